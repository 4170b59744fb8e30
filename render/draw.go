package render

import (
	"image"
	"sync"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// emptyGrid is the start of every picture.
var emptyGrid = sync.OnceValue(func() *canvas {
	cv, kit := new(canvas), stencils()
	rule := func(i int, colour ink) {
		at, half := edgeAt(i), halfWidth(i)
		cv.fill(image.Rect(at-half, margin-half, at+half, gridEnd+half), byte(colour)|byte(solid))
		cv.fill(image.Rect(margin-half, at-half, gridEnd+half, at+half), byte(colour)|byte(solid))
	}
	for i := range lineCells {
		rule(i, silver)
	}
	for i := 0; i <= lineCells; i += boxCells { // thick lines last, on top
		rule(i, black)
	}
	for n := 1; n <= lineCells; n++ {
		middle := centreOf(puzzle.CellAt(n, n))
		cv.stamp(kit.rowLabel[n], image.Pt(margin/2-1, middle.Y), grey)
		cv.stamp(kit.columnLabel[n], image.Pt(middle.X, margin/2-1), grey)
	}
	return cv
})

func (cv *canvas) draw(s *Scene) {
	*cv = *emptyGrid()
	cv.drawTints(s)
	cv.drawJoins(&s.Digits, s.Conflicts)
	cv.drawRays(s)
	cv.drawLines(s)
	cv.drawDigits(s)
	cv.drawNotes(s)
	cv.drawArgument(s)
	cv.drawDoubts(s.Unsure)
}

func (cv *canvas) drawTints(s *Scene) {
	offending := s.offending()
	for c := range offending.Or(s.Focus).Or(s.Pattern).All() {
		shade := focusTint
		if s.Pattern.Has(c) {
			shade = patternTint
		} else if !s.Focus.Has(c) { // the rings still show a conflict
			shade = conflictTint
		}
		cv.fill(insideOf(c), byte(shade))
	}
}

func (cv *canvas) drawDigits(s *Scene) {
	kit, flagged := stencils(), s.flagged()
	for c := range s.Filled().Or(flagged).Or(s.Latest).All() {
		glyphs, colour := &kit.given, s.inkOf(c, flagged)
		if s.Entered.Has(c) {
			glyphs = &kit.entered
		}
		cv.stamp(glyphs[s.Digits[c]], centreOf(c), colour)
		if flagged.Has(c) {
			cv.stamp(kit.ring, centreOf(c), colour)
		} else if s.Placed.Has(c) {
			cv.stamp(kit.frame, centreOf(c), colour)
		}
		if s.Latest.Has(c) {
			cv.stamp(kit.rim, centreOf(c), colour)
		}
	}
}

func (cv *canvas) drawNotes(s *Scene) {
	kit := stencils()
	for c, digits := range s.Notes { // in any order, as no two overlap
		for d := range digits.All() {
			if spot := spotOf(puzzle.Candidate{Cell: c, Digit: d}); s.Digits[c] == puzzle.Blank {
				cv.clear(kit.smallDisc, spot) // lines pass behind
				cv.stamp(kit.small[d], spot, grey)
			}
		}
	}
}

// drawDoubts keeps to the rim of each cell, and so clear of its digit, ring and notes.
func (cv *canvas) drawDoubts(unsure puzzle.Cells) {
	kit := stencils()
	for c := range unsure.All() {
		cv.stamp(kit.dashedFrame, centreOf(c), violet)
	}
	for c := range unsure.All() { // last, on top of the neighbours' frames
		cv.clear(kit.badgeDisc, cornerOf(c))
		cv.stamp(kit.badge, cornerOf(c), violet)
	}
}
