package synth

import (
	"image"
	"reflect"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

func kinds() map[string]func(Dice, int) *Board {
	return map[string]func(Dice, int) *Board{"screen": GoKit().Screen, "paper": GoKit().Paper, "foreign": GoKit().Foreign}
}

func TestASeedGivesOneBoard(t *testing.T) {
	for name, draw := range kinds() {
		first := draw(NewDice(1), 4)
		if !reflect.DeepEqual(first, draw(NewDice(1), 4)) {
			t.Errorf("%s: one seed gave two boards", name)
		}
		if reflect.DeepEqual(first, draw(NewDice(2), 4)) {
			t.Errorf("%s: two seeds gave one board", name)
		}
	}
}

func TestCellsLieInThePicture(t *testing.T) {
	for name, draw := range kinds() {
		for seed := range uint64(60) {
			b := draw(NewDice(seed), 3)
			for _, c := range b.Cells {
				for _, corner := range c.Quad {
					if !image.Pt(int(corner.X), int(corner.Y)).In(b.Picture.Bounds()) {
						t.Fatalf("%s %d: %v is outside %v", name, seed, corner, b.Picture.Bounds())
					}
				}
			}
		}
	}
}

func TestAWholeBoardsMeshGoesRowByRow(t *testing.T) {
	mesh := GoKit().Screen(NewDice(3), raster.Side).Mesh()
	first, right, below := mesh[0], mesh[1], mesh[raster.Side]
	if first[1].Minus(right[0]).Length() > 0.01 || first[3].Minus(below[0]).Length() > 0.01 {
		t.Errorf("%v does not meet %v and %v", first, right, below)
	}
}

func TestEveryDigitCanBeWritten(t *testing.T) {
	for digit := 1; digit <= 9; digit++ {
		if len(ways()[digit]) < 2 {
			t.Errorf("%d has %d ways", digit, len(ways()[digit]))
		}
		for _, way := range ways()[digit] {
			if height := around(slices.Concat(way...)).size().Y; height < 0.85 || height > 1 {
				t.Errorf("a %d is %v high", digit, height)
			}
		}
	}
}

func TestAScanIsDrawnInToItsMiddleLine(t *testing.T) {
	var bar Scan
	for y := 4; y < 24; y++ {
		copy(bar[y*ScanSide+13:], []uint8{255, 255, 255})
	}
	size := around(slices.Concat(bar.strokes()...)).size()
	if size.X > 0.03 || size.Y < 0.9 {
		t.Errorf("a bar of 3 by 20 became %v", size)
	}
}

func TestParseFontRefusesWhatIsNoFont(t *testing.T) {
	_, err := ParseFont([]byte("not a font at all"))
	if err == nil {
		t.Error("no error")
	}
}
