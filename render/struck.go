package render

import (
	"image"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// This file draws eliminations. They are the result of a step, and so as large as their cell allows.

// A strikeSize says how much room an elimination has.
type strikeSize int

const (
	amongNotes strikeSize = iota
	alone
	strikeSizes
)

func (l *layout) strikeScales() [strikeSizes]float64 {
	const inCage, aloneInCell = 1.15, 1.4 // against notes and cell
	scales := [...]float64{amongNotes: l.noteScale, alone: aloneInCell * l.scale}
	if l.caged {
		scales[amongNotes] *= inCage
	}
	return scales
}

// struckDisc has its stroke behind the digit, which would otherwise become a smudge.
func struckDisc(v vector) float64 {
	const radius, reach, halfWidth = 12.5, 13, 2.4
	return max(radius-v.length(), halfWidth-v.distanceTo(vector{-reach, reach}, vector{reach, -reach}))
}

// shown returns the small digits of each cell.
func (s *Scene) shown() (digits [len(puzzle.Grid{})]puzzle.Digits) {
	for c := range s.Size.Cells().All() {
		digits[c] = s.Notes[c] | s.Faint[c]
	}
	for _, c := range slices.Concat(s.Key, s.Denied, s.Struck) {
		digits[c.Cell] |= puzzle.DigitsOf(c.Digit)
	}
	return digits
}

// loneSpotOf is high in the cell, since a large mark in the middle passes for the cell's digit. In a cage it shuns the total instead.
func (l *layout) loneSpotOf(c puzzle.Candidate) image.Point {
	const inward = 0.85 // to stay within the cell
	if l.caged {
		return l.spotOf(c).Add(l.ringOf(c.Cell)).Div(2)
	}
	return l.middleOf(c.Cell).plus(vectorOf(image.Pt(l.spots[c.Digit].X, l.spots[1].Y)).times(inward)).point()
}

// drawStruck takes the plain notes off first and cuts the digits out last, as neighbouring discs overlap.
func (p *painter) drawStruck(s *Scene) {
	struck := slices.DeleteFunc(slices.Clone(s.Struck), func(c puzzle.Candidate) bool { return s.Digits[c.Cell] != puzzle.Blank })
	shown := s.shown()
	place := func(c puzzle.Candidate) (strikeSize, image.Point) {
		if shown[c.Cell].Len() > 1 {
			return amongNotes, p.spotOf(c)
		}
		return alone, p.loneSpotOf(c)
	}
	for _, c := range struck {
		p.clear(p.shapes().smallDisc, p.spotOf(c))
	}
	for _, c := range struck {
		size, at := place(c)
		p.stamp(p.hints().struck[size], at, red)
	}
	for _, c := range struck {
		size, at := place(c)
		p.carve(p.hintGlyphOf(c.Digit).struck[size], at, red)
	}
}
