package picture

import (
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/cell"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// One person wrote the page, so its other cells show how large their digits are, where they stand and what they look like.

// handwrittenDigits is how many digits by hand show a board on paper.
const handwrittenDigits = 3

// written returns the cells whose digits are written by hand.
func (g *grid) written() (cells []int) {
	for i, r := range g.readings {
		if likeliest(r) != 0 && r.Handwritten > even {
			cells = append(cells, i)
		}
	}
	return cells
}

// findWrittenNotes doubts a written digit that is far shorter than the page's others and stands off their
// place, or is wider than it is tall. One that is both, or aside and as small as a mark, is taken for notes.
func (g *grid) findWrittenNotes() {
	const offMiddle, wide = 0.12, 1.25 // of a cell, and of the ink's height
	var heights, levels []float32
	for _, i := range g.written() {
		heights, levels = append(heights, g.inks[i].size.Y), append(levels, g.inks[i].middle.Y)
	}
	if len(heights) < handwrittenDigits {
		return
	}
	height, level := middleOf(heights), middleOf(levels)
	for _, i := range g.written() {
		ink := g.inks[i]
		aside := ink.size.Y < doubtfulHeight*height && max(ink.middle.Y-level, level-ink.middle.Y) > offMiddle
		inRow := ink.size.Y < height && ink.size.X > wide*ink.size.Y
		if ink.length() == 0 || !aside && !inRow {
			continue
		}
		if aside || !settled(g.readings[i]) {
			g.doubted = g.doubted.With(g.cellAt(i))
		}
		if aside && (inRow || ink.size.Y < markHeight*height) {
			g.readings[i].Digits = [10]float32{0: 1}
		}
	}
}

// enlargeSmallHand has a small written digit seen from closer, should it be read again.
func (g *grid) enlargeSmallHand() {
	const usualHand = 0.6 // of a cell
	for _, i := range g.written() {
		ink := g.inks[i]
		if ink.clear && ink.length() < usualDigit {
			g.closeUps[i] = part(g.Mesh[i], ink.middle, ink.length()/usualHand)
		}
	}
}

// compareHands weighs the two likeliest digits of a doubtful cell by how like it is to the page's sure ones of each.
func (g *grid) compareHands() {
	// weight turns a lead in likeness into the logarithm of odds.
	const weight = 10
	var doubtful []int
	var sure [10][]raster.Quad
	for _, i := range g.written() {
		digit := likeliest(g.readings[i])
		if g.readings[i].Digits[digit] >= settledChance {
			sure[digit] = append(sure[digit], g.Mesh[i])
		} else {
			doubtful = append(doubtful, i)
		}
	}
	var shapes [10][]cell.Shape
	likeness := func(s cell.Shape, digit int) (best float32) {
		if shapes[digit] == nil {
			shapes[digit] = cell.Shapes(g.pixels, sure[digit])
		}
		for _, other := range shapes[digit] {
			best = max(best, s.Likeness(other))
		}
		return best
	}
	for _, i := range doubtful {
		chances := &g.readings[i].Digits
		first, others := likeliest(g.readings[i]), *chances
		others[first] = 0
		second := slices.Index(others[:], slices.Max(others[:]))
		if sure[first] == nil || sure[second] == nil {
			continue
		}
		shape, both := cell.Shapes(g.pixels, g.Mesh[i:i+1])[0], chances[first]+chances[second]
		odds := chances[second] / chances[first] * float32(math.Exp(float64(weight*(likeness(shape, second)-likeness(shape, first)))))
		chances[first], chances[second] = both/(1+odds), both*odds/(1+odds)
	}
}
