package picture

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse/picture/internal/cell"
	"github.com/sudokubot/sudokubot/parse/picture/internal/layout"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/parse/picture/internal/screen"
	"github.com/sudokubot/sudokubot/parse/picture/internal/synth"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// gridOf returns a drawn board as if its cells had been found and its digits read.
func gridOf(b *synth.Board) (*grid, puzzle.Position) {
	pixels := raster.Shrink(b.Picture, b.Picture.Bounds(), 1)
	var mesh raster.Mesh
	for _, c := range b.Cells {
		mesh = append(mesh, c.Quad)
	}
	g := newGrid(b.Picture, pixels, screen.Proposal{Mesh: mesh})
	g.readings, g.inks = make([]cell.Reading, len(g.Mesh)), make([]ink, len(g.Mesh))
	g.measureInks()
	p := puzzle.Position{Rules: puzzle.Rules{Size: puzzle.Size(g.Mesh.Side())}}
	for i, c := range b.Cells {
		g.readings[i].Digits[c.Digit], p.Digits[g.cellAt(i)] = 1, puzzle.Digit(c.Digit)
	}
	return g, p
}

func layoutOf(b *synth.Board) puzzle.Position {
	g, p := gridOf(b)
	g.addLayout(&p)
	return p
}

// sameLayout reports whether a position has just the cages and regions that were drawn.
func sameLayout(p puzzle.Position, v *synth.Variant) bool {
	side := int(p.Size)
	var want puzzle.Position
	for _, cage := range synth.Groups(v.Cages, side) {
		sum := v.Sums[(cage.First().Row()-1)*side+cage.First().Column()-1]
		want.Extra = append(want.Extra, puzzle.Rule{Cells: slices.Collect(cage.All()), Value: sum})
	}
	return slices.Equal(cagesOf(p), cagesOf(want)) && slices.Equal(p.Boxes(), synth.Groups(v.Regions, side)) && p.Unchecked == nil
}

func TestDrawnLayoutsAreRead(t *testing.T) {
	const boards = 10
	app := func(side int) func(synth.Dice, synth.Features) *synth.Variant {
		return func(d synth.Dice, f synth.Features) *synth.Variant { return synth.GoKit().Variant(d, side, f) }
	}
	for name, test := range map[string]struct {
		draw       func(synth.Dice, synth.Features) *synth.Variant
		features   synth.Features
		leastRight int
	}{
		"classic":          {app(9), synth.Features{Plain: true}, boards},
		"classic in play":  {app(9), synth.Features{}, 9},
		"killer":           {app(9), synth.Features{Killer: true, Plain: true}, 7},
		"6×6 killer":       {app(6), synth.Features{Killer: true, Plain: true}, 7},
		"coloured killer":  {app(9), synth.Features{Killer: true, ColouredOnly: true, Plain: true}, 5},
		"jigsaw":           {app(9), synth.Features{Jigsaw: true, Plain: true}, 8},
		"jigsaw on paper":  {app(9), synth.Features{Jigsaw: true, Paper: true}, 7},
		"our killer":       {synth.Own, synth.Features{Killer: true, Plain: true}, 9},
		"our jigsaw":       {synth.Own, synth.Features{Jigsaw: true, Plain: true}, boards},
		"our marks, hints": {synth.Own, synth.Features{}, boards},
	} {
		t.Run(name, func(t *testing.T) {
			right := 0
			for seed := range uint64(boards) {
				v := test.draw(synth.NewDice(seed), test.features)
				p := layoutOf(v.Board)
				if sameLayout(p, v) {
					right++
					continue
				}
				t.Logf("seed %d: %d cages, unchecked %v, unsure of %v", seed, len(p.Extra), p.Unchecked, p.Unsure)
				if p.Unchecked == nil && p.Unsure.Empty() {
					t.Errorf("seed %d is misread without a warning", seed)
				}
			}
			if right < test.leastRight {
				t.Errorf("%d of %d are right, want %d", right, boards, test.leastRight)
			}
		})
	}
}

func TestDrawnRulesAreNoticed(t *testing.T) {
	for seed := range uint64(10) {
		for _, f := range []synth.Features{{Drawn: true, Plain: true}, {Diagonals: true, Plain: true}} {
			for _, v := range []*synth.Variant{synth.GoKit().Variant(synth.NewDice(seed), 9, f), synth.Own(synth.NewDice(seed), f)} {
				want := []puzzle.RuleName{puzzle.OtherRule}
				if f.Diagonals {
					want = []puzzle.RuleName{puzzle.RisingDiagonal, puzzle.FallingDiagonal}
				}
				got := layoutOf(v.Board).Unchecked
				if !slices.Equal(slices.Sorted(slices.Values(got)), want) {
					t.Errorf("seed %d, %+v, %v: got %v unchecked", seed, f, v.Picture.Bounds(), got)
				}
			}
		}
	}
}

func TestShadingIsARuleUnlessItIsAnApps(t *testing.T) {
	inWindow := func(n int) bool { return n%4 != 0 }
	for name, test := range map[string]struct {
		shaded func(row, column int) bool
		want   []puzzle.RuleName
	}{
		"a diagonal":          {func(r, c int) bool { return r == c }, []puzzle.RuleName{puzzle.FallingDiagonal, puzzle.OtherRule}},
		"both diagonals":      {func(r, c int) bool { return r == c || r+c == 8 }, []puzzle.RuleName{puzzle.RisingDiagonal, puzzle.FallingDiagonal}},
		"windows":             {func(r, c int) bool { return inWindow(r) && inWindow(c) }, []puzzle.RuleName{puzzle.OtherRule}},
		"scattered cells":     {func(r, c int) bool { return (r*r+2*c)%5 == 0 }, []puzzle.RuleName{puzzle.OtherRule}},
		"row, column and box": {func(r, c int) bool { return r == 4 || c == 4 || r/3 == 1 && c/3 == 1 }, nil},
		"every other row":     {func(r, _ int) bool { return r%2 == 0 }, nil},
		"every other box":     {func(r, c int) bool { return (r/3+c/3)%2 == 0 }, nil},
		"every other cell":    {func(r, c int) bool { return (r+c)%2 == 0 }, nil},
	} {
		b := synth.Own(synth.NewDice(1), synth.Features{Plain: true}).Board
		picture := b.Picture.(*image.RGBA)
		for i, c := range b.Cells {
			area := raster.Mesh{c.Quad}.Bounds(0)
			for y := area.Min.Y; y < area.Max.Y-1 && test.shaded(i/9, i%9); y++ {
				for at := picture.PixOffset(area.Min.X, y); at < picture.PixOffset(area.Max.X-1, y); at += 4 {
					picture.Pix[at], picture.Pix[at+1] = picture.Pix[at]/8*7, picture.Pix[at+1]/8*7
				}
			}
		}
		p := layoutOf(b)
		if !slices.Equal(p.Unchecked, test.want) || p.Regions != nil {
			t.Errorf("%s: got %v unchecked and %d regions, want %v", name, p.Unchecked, len(p.Regions), test.want)
		}
	}
}

func TestCluesOutsideTheGridAreNoticed(t *testing.T) {
	alarms := 0
	for seed := range uint64(10) {
		for _, clues := range []bool{true, false} {
			b := synth.GoKit().Surround(synth.NewDice(seed), 11, clues).Board
			all := b.Cells
			b.Cells = nil
			for row := 1; row <= 9; row++ {
				b.Cells = append(b.Cells, all[row*11+1:][:9]...)
			}
			noticed := slices.Contains(layoutOf(b).Unchecked, puzzle.OtherRule)
			if clues && !noticed {
				t.Errorf("seed %d: the clues were not noticed", seed)
			}
			if noticed && !clues {
				alarms++
			}
		}
	}
	if alarms > 1 {
		t.Errorf("words and buttons were taken for clues on %d of 10 pages", alarms)
	}
}

func TestAWrongTotalRaisesADoubtAndChangesNoSum(t *testing.T) {
	number := func(value int, chance float32, other int) *layout.Number {
		var n layout.Number
		n.Values[other] = 1 - chance
		n.Values[value] = chance
		return &n
	}
	first, second := puzzle.CellAt(1, 1), puzzle.CellAt(3, 1)
	for name, test := range map[string]struct {
		printed sums
		want    puzzle.Cells
	}{
		"they total 40":   {sums{first: number(18, 0.9, 13), second: number(22, 1, 0)}, puzzle.Cells{}},
		"one could mend":  {sums{first: number(13, 0.99, 18), second: number(22, 1, 0)}, puzzle.CellsOf(first)},
		"none could mend": {sums{first: number(13, 1, 0), second: number(22, 1, 0)}, puzzle.Size(4).Cells()},
	} {
		before := *test.printed[first]
		if got := test.printed.doubts(4, true); got != test.want || before != *test.printed[first] {
			t.Errorf("%s: doubts %v, want %v", name, got, test.want)
		}
	}
}

// BenchmarkLayout reads our own pictures whole, and then their layouts alone.
func BenchmarkLayout(b *testing.B) {
	for name, f := range map[string]synth.Features{"classic": {Plain: true}, "killer": {Plain: true, Killer: true}} {
		board := synth.Own(synth.NewDice(2), f).Board
		var file bytes.Buffer
		_ = png.Encode(&file, board.Picture) // into memory
		b.Run(name+"/whole", func(b *testing.B) {
			for b.Loop() {
				_, _ = Read(b.Context(), file.Bytes())
			}
		})
		g, p := gridOf(board)
		b.Run(name+"/layout", func(b *testing.B) {
			for b.Loop() {
				p := p
				g.addLayout(&p)
			}
		})
	}
}

// TestClassicsRaiseNoAlarm counts the shared classics in which cages, regions or other rules are seen.
func TestClassicsRaiseNoAlarm(t *testing.T) {
	pictures := slices.DeleteFunc(screens(t), func(l labelled) bool { return len(l.expected) != 81 })
	if *allPhotos {
		for _, folder := range []string{"pictures/photos/", "pictures/pencilled/"} {
			for _, row := range sample.Table(t, folder+"labels.tsv") {
				pictures = append(pictures, labelled{path: folder + row[0]})
			}
		}
	}
	alarms := 0
	for _, l := range pictures {
		p, err := Read(t.Context(), []byte(sample.Shared(t, l.path)))
		if err == nil && (p.Extra != nil || p.Regions != nil || p.Unchecked != nil) {
			alarms++
			t.Logf("%s: %d cages, %d regions, unchecked %v", l.path, len(p.Extra), len(p.Regions), p.Unchecked)
		}
	}
	t.Logf("%d false alarms in %d pictures", alarms, len(pictures))
	if alarms > 1+len(pictures)/100 {
		t.Error("that is too many")
	}
}
