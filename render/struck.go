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

const struckLetter = 25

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

// crowded reports whether a candidate must keep its size and place: its cell shows another, or a chain touches it.
func (s *Scene) crowded(c puzzle.Candidate) bool {
	shown := s.Notes[c.Cell] | s.Faint[c.Cell]
	for _, other := range slices.Concat(s.Key, s.Denied, s.Struck) {
		if other.Cell == c.Cell {
			shown |= puzzle.DigitsOf(other.Digit)
		}
	}
	linked := slices.ContainsFunc(s.Lines, func(l Line) bool { return l.From == c || l.To == c })
	return shown.Len() > 1 || linked || slices.Contains(s.Starts, c)
}

// loneSpotOf is at the top of the cell, since a large mark in the middle passes for the cell's digit.
func (l *layout) loneSpotOf(c puzzle.Candidate) image.Point {
	const furthest = 18 // from the middle, to stay within the cell
	reach := l.pixels(furthest)
	across := max(-reach, min(reach, l.spots[c.Digit].X))
	if l.caged {
		across = reach // clear of the total
	}
	return l.centreOf(c.Cell).Add(image.Pt(across, -reach))
}

// drawStruck takes the plain notes off first and cuts the digits out last, as neighbouring discs overlap.
func (p *painter) drawStruck(s *Scene) {
	type strike struct {
		digit puzzle.Digit
		size  strikeSize
		at    image.Point
	}
	var strikes []strike
	for _, c := range s.Struck {
		if s.Digits[c.Cell] != puzzle.Blank {
			continue
		}
		p.clear(p.shapes().smallDisc, p.spotOf(c))
		if s.crowded(c) {
			strikes = append(strikes, strike{c.Digit, amongNotes, p.spotOf(c)})
		} else {
			strikes = append(strikes, strike{c.Digit, alone, p.loneSpotOf(c)})
		}
	}
	for _, k := range strikes {
		p.stamp(p.hints().struck[k.size], k.at, red)
	}
	for _, k := range strikes {
		p.carve(p.hintGlyphOf(k.digit).struck[k.size], k.at, red)
	}
}
