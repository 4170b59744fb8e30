package cell

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/parse/picture/internal/synth"
)

var kernels = map[string]kernel{"fastest": fastestKernel(), "portable": multiplyPortably}

func trainedWith(multiply kernel) *Network {
	n := NewNetwork(weightsFile)
	n.multiply = multiply
	return n
}

func likeliest(chances []float32) int { return slices.Index(chances, slices.Max(chances)) }

func pixelsOf(picture image.Image) *raster.Image { return raster.Shrink(picture, picture.Bounds(), 1) }

// drawn calls check with each cell of some boards and its reading, after move has had its way with the mesh.
func drawn(draw func(synth.Dice, int) *synth.Board, move func(raster.Mesh), check func(synth.Cell, Reading)) {
	const boards, unlearnt = 8, 1 << 50 // seeds that the trainer does not reach
	for seed := range uint64(boards) {
		b := draw(synth.NewDice(unlearnt+seed), raster.Side)
		mesh := b.Mesh()
		move(mesh)
		for i, r := range Read(pixelsOf(b.Picture), mesh) {
			check(b.Cells[i], r)
		}
	}
}

func inPlace(raster.Mesh) {}

type tally struct{ right, all int }

func (s *tally) add(right bool) {
	s.all++
	if right {
		s.right++
	}
}

func (s *tally) want(t *testing.T, what string, least float64) {
	t.Helper()
	t.Logf("%s: %d of %d", what, s.right, s.all)
	if s.all == 0 || float64(s.right) < least*float64(s.all) {
		t.Errorf("%s: want %.1f%%", what, 100*least)
	}
}

func TestOutputsAreThoseOfTheTrainer(t *testing.T) {
	type example struct {
		Patch  Patch
		Output [32]float32
	}
	file, err := os.ReadFile("testdata/examples.bin")
	if err != nil {
		t.Fatal(err)
	}
	examples := make([]example, len(file)/binary.Size(example{}))
	_, err = binary.Decode(file, binary.LittleEndian, examples)
	if err != nil || len(examples) < tileHeight {
		t.Fatalf("%d examples, %v", len(examples), err)
	}
	for name, multiply := range kernels {
		n, b := trainedWith(multiply), new(batch)
		for count := 1; count <= tileHeight; count++ {
			some := examples[len(examples)-count:]
			for slot := range some {
				b.put(slot, &some[slot].Patch)
			}
			b.run(n, count, func(slot int, scores, _ []float32) {
				near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-3 }
				if want := some[slot].Output[:]; !slices.EqualFunc(scores, want, near) {
					t.Errorf("%s, cell %d of %d: got %v, want %v", name, slot, count, scores, want)
				}
			})
		}
	}
}

func TestKernelsReadABoardAlike(t *testing.T) {
	b := synth.GoKit().Paper(synth.NewDice(1), raster.Side)
	mesh, m := b.Mesh(), pixelsOf(b.Picture)
	chances := func(r Reading) []float32 {
		return slices.Concat(r.Digits[:], r.Turns[:], r.Marks[:], []float32{r.Framed, r.Handwritten})
	}
	near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-4 }
	fast := Read(m, mesh)
	for i, portable := range read(trainedWith(multiplyPortably), m, mesh) {
		if !slices.EqualFunc(chances(fast[i]), chances(portable), near) {
			t.Errorf("cell %d: %v, but portably %v", i, fast[i], portable)
		}
	}
}

func TestReadsScreens(t *testing.T) {
	var digits, marks, framed, printed tally
	drawn(synth.GoKit().Screen, inPlace, func(c synth.Cell, r Reading) {
		digits.add(likeliest(r.Digits[:]) == c.Digit)
		framed.add(r.Framed >= 0.5)
		if c.Digit != 0 {
			printed.add(r.Handwritten < 0.5)
		}
		if c.Marks != [10]bool{} {
			marks.add(slices.EqualFunc(c.Marks[:], r.Marks[:], func(marked bool, chance float32) bool { return marked == (chance > 0.5) }))
		}
	})
	digits.want(t, "digits and blanks", 0.99)
	marks.want(t, "cells of marks", 0.8)
	framed.want(t, "framed", 0.98)
	printed.want(t, "taken for print", 0.98)
}

func TestReadsPaperAndKnowsWhenItIsSure(t *testing.T) {
	var digits, sure, written tally
	drawn(synth.GoKit().Paper, inPlace, func(c synth.Cell, r Reading) {
		digit := likeliest(r.Digits[:])
		digits.add(digit == c.Digit)
		if r.Digits[digit] > 0.99 {
			sure.add(digit == c.Digit)
		}
		if c.Digit != 0 {
			written.add(c.Handwritten == (r.Handwritten > 0.5))
		}
	})
	digits.want(t, "digits and blanks", 0.95)
	sure.want(t, "sure cells", 0.997)
	written.want(t, "print or hand", 0.95)
}

func TestTurnsCountsCallsOfTurned(t *testing.T) {
	for turned := range 4 {
		var turns tally
		turnQuads := func(mesh raster.Mesh) {
			// Only the corners turn: the cells keep their order, and so their labels.
			for range turned {
				after := mesh.Turned()
				for i := range mesh {
					row, column := i/raster.Side, i%raster.Side
					mesh[column*raster.Side+raster.Side-1-row] = after[i]
				}
			}
		}
		drawn(synth.GoKit().Screen, turnQuads, func(c synth.Cell, r Reading) {
			if slices.Contains([]int{2, 3, 4, 5, 7}, c.Digit) {
				turns.add((turned+likeliest(r.Turns[:]))%4 == 0)
			}
		})
		turns.want(t, "turns", 0.95)
	}
}

func TestDigitsOfAShiftedGridAreNotFramed(t *testing.T) {
	var refused tally
	shift := func(mesh raster.Mesh) {
		for i, q := range mesh {
			mesh[i] = raster.Quad{q.At(0.5, 0), q.At(1.5, 0), q.At(1.5, 1), q.At(0.5, 1)}
		}
	}
	drawn(synth.GoKit().Screen, shift, func(c synth.Cell, r Reading) {
		if c.Digit != 0 {
			refused.add(r.Framed < 0.5)
		}
	})
	refused.want(t, "refused", 0.9)
}

func TestACellReadsTheSameInAnyCompany(t *testing.T) {
	b := synth.GoKit().Screen(synth.NewDice(2), raster.Side)
	picture := image.NewRGBA(b.Picture.Bounds())
	draw.Draw(picture, picture.Rect, b.Picture, image.Point{}, draw.Src)
	// A flat band, so that some cells skip the network, the last among them.
	draw.Draw(picture, picture.Rect.Add(image.Pt(picture.Rect.Dx()*2/3, 0)), image.NewUniform(color.White), image.Point{}, draw.Src)
	mesh, m := b.Mesh(), pixelsOf(picture)
	together := Read(m, mesh)
	if together[len(mesh)-1] != featureless {
		t.Errorf("a flat cell: %v", together[len(mesh)-1])
	}
	for i := range mesh {
		if alone := Read(m, mesh[i:i+1])[0]; alone != together[i] {
			t.Errorf("cell %d: %v alone, %v with the others", i, alone, together[i])
		}
	}
}

func BenchmarkRead(b *testing.B) {
	board := synth.GoKit().Paper(synth.NewDice(1), raster.Side)
	mesh, m := board.Mesh(), pixelsOf(board.Picture)
	for name, multiply := range kernels {
		b.Run(name, func(b *testing.B) {
			n := trainedWith(multiply)
			for b.Loop() {
				read(n, m, mesh)
			}
		})
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		NewNetwork(weightsFile)
	}
}

func TestWrittenNotesAreNoSureDigit(t *testing.T) {
	var blank, notSure tally
	drawn(synth.GoKit().Paper, inPlace, func(c synth.Cell, r Reading) {
		if c.Digit == 0 && c.Marks != [10]bool{} {
			blank.add(likeliest(r.Digits[:]) == 0)
			notSure.add(slices.Max(r.Digits[1:]) < 0.85)
		}
	})
	blank.want(t, "read as blanks", 0.95)
	notSure.want(t, "no sure digit", 1)
}

func TestReadsTheCellsOfVariants(t *testing.T) {
	for name, features := range map[string]synth.Features{
		"killer": {Killer: true}, "jigsaw": {Jigsaw: true}, "drawn": {Drawn: true, Diagonals: true},
	} {
		var digits, framed, unmarked tally
		draw := func(d synth.Dice, side int) *synth.Board { return synth.GoKit().Variant(d, side, features).Board }
		drawn(draw, inPlace, func(c synth.Cell, r Reading) {
			digits.add(likeliest(r.Digits[:]) == c.Digit)
			framed.add(r.Framed >= 0.5)
			if c.Marks == [10]bool{} {
				unmarked.add(slices.Max(r.Marks[:]) < 0.5)
			}
		})
		digits.want(t, name+": digits and blanks", 0.97)
		framed.want(t, name+": framed", 0.98)
		unmarked.want(t, name+": without marks", 0.94)
	}
}
