package logic

import "github.com/sudokubot/sudokubot/sudoku"

func placing(c sudoku.Cell, d sudoku.Digit, units ...sudoku.Unit) *Step {
	return &Step{Cells: sudoku.CellsOf(c), Digits: sudoku.DigitsOf(d), Units: units, Place: []sudoku.Candidate{{Cell: c, Digit: d}}}
}

// boxesFirst is the order in which people scan.
func boxesFirst(u sudoku.Unit) sudoku.Unit { return (u + firstBox) % sudoku.UnitCount }

func lastDigit(g *grid, yield func(*Step) bool) {
	for u := range sudoku.UnitCount {
		u = boxesFirst(u)
		if open := g.open.And(u.Cells()); open.Len() == 1 && g.candidates[open.First()] != 0 {
			if !yield(placing(open.First(), g.candidates[open.First()].First(), u)) {
				return
			}
		}
	}
}

func hiddenSingle(g *grid, yield func(*Step) bool) {
	for u := range sudoku.UnitCount {
		u = boxesFirst(u)
		for d := range sudoku.AllDigits.All() {
			if places := g.placesIn(u, d); places.Len() == 1 {
				step := placing(places.First(), d, u)
				step.premises.add(step.Digits, u.Cells())
				if u.Kind() != sudoku.Box {
					step.Rating = 0.3
				}
				if !yield(step) {
					return
				}
			}
		}
	}
}

func nakedSingle(g *grid, yield func(*Step) bool) {
	for c := range g.withCandidates(1).All() {
		step := placing(c, g.candidates[c].First())
		step.premises.add(sudoku.AllDigits, step.Cells)
		if !yield(step) {
			return
		}
	}
}

// reveal picks a cell with the fewest candidates, where a digit helps most.
func reveal(g *grid, yield func(*Step) bool) {
	for n := 1; n <= 9; n++ {
		if cells := g.withCandidates(n); !cells.Empty() {
			yield(placing(cells.First(), g.solution[cells.First()]))
			return
		}
	}
}

// fillSingles places every single without making Steps of them, for grading.
func (g *grid) fillSingles() {
	for before := (sudoku.Cells{}); before != g.open; {
		before = g.open
		for c := range g.open.All() {
			if g.candidates[c].Len() == 1 {
				g.place(c, g.candidates[c].First())
			}
		}
		for u := range sudoku.UnitCount {
			var once, twice sudoku.Digits
			for c := range g.open.And(u.Cells()).All() {
				once, twice = once|g.candidates[c], twice|once&g.candidates[c]
			}
			for d := range (once &^ twice).All() {
				g.place(g.placesIn(u, d).First(), d)
			}
		}
	}
}
