package logic

import (
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func placing(c puzzle.Cell, d puzzle.Digit, units ...*puzzle.Unit) *Deduction {
	return &Deduction{Cells: puzzle.CellsOf(c), Digits: puzzle.DigitsOf(d), Units: units, Place: []puzzle.Candidate{{Cell: c, Digit: d}}}
}

func lastDigit(g *grid, yield func(*Deduction) bool) {
	if g.small && !g.listing {
		return
	}
	for _, u := range g.boxesFirst {
		if open := g.open.And(u.Cells); open.Len() == 1 && g.candidates[open.First()] != 0 {
			if !yield(placing(open.First(), g.candidates[open.First()].First(), u)) {
				return
			}
		}
	}
}

func hiddenSingle(g *grid, yield func(*Deduction) bool) {
	const ratingOfLine = 0.3 // one in a box is easier to see
	for _, u := range g.boxesFirst {
		for d := range g.withOnePlace(u).All() {
			step := placing(g.placesIn(u, d).First(), d, u)
			step.premises.add(step.Digits, u.Cells)
			if u.Kind != sudoku.Box {
				step.Rating = ratingOfLine
			}
			if !yield(step) {
				return
			}
		}
	}
}

// withOnePlace returns the digits that have just one in a unit.
func (g *grid) withOnePlace(u *puzzle.Unit) puzzle.Digits {
	var once, twice puzzle.Digits
	for c := range g.open.And(u.Cells).All() {
		once, twice = once|g.candidates[c], twice|once&g.candidates[c]
	}
	return once &^ twice
}

func nakedSingle(g *grid, yield func(*Deduction) bool) {
	for c := range g.withCandidates(1).All() {
		step := placing(c, g.candidates[c].First())
		step.premises.add(g.digits, step.Cells)
		if !yield(step) {
			return
		}
	}
}

// reveal picks a cell with the fewest candidates, where a digit helps most.
func reveal(g *grid, yield func(*Deduction) bool) {
	for n := 1; n <= g.digits.Len(); n++ {
		if cells := g.withCandidates(n); !cells.Empty() {
			yield(placing(cells.First(), g.solution[cells.First()]))
			return
		}
	}
}

// fillSingles places every single without making Steps of them, for grading.
func (g *grid) fillSingles() {
	for before := (puzzle.Cells{}); before != g.open; {
		before = g.open
		for c := range g.open.All() {
			if g.candidates[c].Len() == 1 {
				g.place(c, g.candidates[c].First())
			}
		}
		for _, u := range g.units {
			for d := range g.withOnePlace(u).All() {
				g.place(g.placesIn(u, d).First(), d)
			}
		}
	}
}
