package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func pointing(g *grid, yield func(*Deduction) bool) { lockedCandidates(g, g.boxes, yield) }

func claiming(g *grid, yield func(*Deduction) bool) {
	lockedCandidates(g, slices.Concat(g.lines(), g.further), yield)
}

// lockedCandidates finds a digit whose places in one unit all lie in a second, which so has it nowhere else.
func lockedCandidates(g *grid, units []*puzzle.Unit, yield func(*Deduction) bool) {
	for _, u := range units {
		for d := range g.digits.All() {
			places, digit := g.placesIn(u, d), puzzle.DigitsOf(d)
			if places.Len() < 2 {
				continue
			}
			for _, cover := range g.unitsAt[places.First()] {
				if rest := g.placesIn(cover, d).Minus(places); within(places, cover) && !rest.Empty() {
					step := &Deduction{Cells: places, Digits: digit, Units: []*puzzle.Unit{u}, Cover: []*puzzle.Unit{cover}, Eliminate: g.among(digit, rest)}
					step.premises.add(digit, u.Cells)
					if !yield(step) {
						return
					}
				}
			}
		}
	}
}

// commonPeer finds a cell that sees all of a digit's places in a unit, as cages and knight's moves allow.
func commonPeer(g *grid, yield func(*Deduction) bool) {
	for _, u := range g.units {
		for d := range g.digits.All() {
			places, digit := g.placesIn(u, d), puzzle.DigitsOf(d)
			if places.Len() < 2 {
				continue
			}
			if out := g.among(digit, g.seenByAll(places)); out != nil {
				step := &Deduction{Cells: places, Digits: digit, Units: []*puzzle.Unit{u}, Eliminate: out}
				step.premises.add(digit, u.Cells)
				if !yield(step) {
					return
				}
			}
		}
	}
}
