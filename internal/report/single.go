package report

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Single is the hint for a small board: a digit with one place left in a Unit or, without a Unit, a cell with one digit left.
type Single struct {
	puzzle.Candidate
	Unit *puzzle.Unit
}

// Small reports whether the position is a plain 4×4 or 6×6, whose hints are singles.
func (r *Report) Small() bool {
	const largest = 6
	return r.Size <= largest && r.Plain()
}

// findSingle looks in the boxes first, where they are easiest to see.
func (r *Report) findSingle() *Single {
	units, taken := r.Units(), map[puzzle.Cell]puzzle.Digits{}
	for _, unit := range units {
		var digits puzzle.Digits
		for c := range unit.Cells.All() {
			digits |= puzzle.DigitsOf(r.Digits[c])
		}
		for c := range unit.Cells.All() {
			taken[c] |= digits
		}
	}
	for _, unit := range slices.Backward(units) {
		for d := range r.Size.Digits().All() {
			places := slices.DeleteFunc(slices.Collect(unit.Cells.Minus(r.Filled()).All()), func(c puzzle.Cell) bool { return taken[c].Has(d) })
			if len(places) == 1 {
				return &Single{puzzle.Candidate{Cell: places[0], Digit: d}, &unit}
			}
		}
	}
	for c := range r.Size.Cells().Minus(r.Filled()).All() {
		if (r.Size.Digits() &^ taken[c]).Len() == 1 {
			return &Single{Candidate: puzzle.Candidate{Cell: c, Digit: r.Solution[c]}}
		}
	}
	return nil
}
