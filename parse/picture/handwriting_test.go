package picture

import (
	"testing"

	"github.com/sudokubot/sudokubot/parse/picture/internal/cell"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/parse/picture/internal/synth"
)

func TestWrittenNotesAreToldBySizeAndPlace(t *testing.T) {
	inkAt := func(level, width, height float32) ink {
		return ink{middle: raster.Point{X: 0.5, Y: level}, size: raster.Point{X: width, Y: height}}
	}
	large, small := inkAt(0.5, 0.4, 0.65), inkAt(0.5, 0.22, 0.33)
	for name, test := range map[string]struct {
		others, own ink
		digit       int
		doubted     bool
	}{
		"like the others":         {large, large, 8, false},
		"58 along the top":        {large, inkAt(0.33, 0.6, 0.4), 0, true},
		"a small 8 at the top":    {large, inkAt(0.28, 0.2, 0.3), 0, true},
		"too faint to measure":    {large, ink{}, 8, false},
		"a middling 8 at the top": {large, inkAt(0.34, 0.3, 0.43), 8, true},
		"58 in the middle":        {large, inkAt(0.5, 0.65, 0.45), 8, true},
		"high in a small hand":    {small, inkAt(0.3, 0.2, 0.3), 8, false},
	} {
		g := &grid{}
		g.Mesh = raster.NewMesh(4)
		for range g.Mesh {
			g.readings = append(g.readings, cell.Reading{Digits: [10]float32{8: 0.975}, Handwritten: 1})
			g.inks = append(g.inks, test.others)
		}
		g.inks[0] = test.own
		g.findWrittenNotes()
		if digit := likeliest(g.readings[0]); digit != test.digit || g.doubted.Empty() == test.doubted {
			t.Errorf("%s: read %d, and doubted %v", name, digit, g.doubted)
		}
	}
}

func TestThePagesOtherDigitsSettleAOneOrASeven(t *testing.T) {
	tried, settled := 0, 0
	for seed := uint64(0); tried < 10; seed++ {
		b := synth.GoKit().Paper(synth.NewDice(1<<50+seed), raster.Side)
		g := &grid{pixels: raster.Shrink(b.Picture, b.Picture.Bounds(), 1)}
		g.Mesh = b.Mesh()
		g.readings = cell.Read(g.pixels, g.Mesh)
		var cells [10][]int
		for _, i := range g.written() {
			if digit := b.Cells[i].Digit; g.readings[i].Digits[digit] >= settledChance {
				cells[digit] = append(cells[digit], i)
			}
		}
		if len(cells[1]) < 2 || len(cells[7]) < 2 {
			continue
		}
		g.readings[cells[1][0]].Digits = [10]float32{1: 0.4, 7: 0.6}
		g.readings[cells[7][0]].Digits = [10]float32{1: 0.6, 7: 0.4}
		g.compareHands()
		for _, digit := range []int{1, 7} {
			tried++
			if likeliest(g.readings[cells[digit][0]]) == digit {
				settled++
			}
		}
	}
	if settled < tried-1 {
		t.Errorf("%d of %d settled rightly", settled, tried)
	}
}
