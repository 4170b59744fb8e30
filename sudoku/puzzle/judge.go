package puzzle

import (
	"context"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Conflict is a digit that stands more than once in a unit.
type Conflict struct {
	Digit Digit
	Unit  Unit
	Cells Cells // every cell of the unit that holds the digit
}

// ConflictOf returns a conflict of the classic board.
func ConflictOf(c sudoku.Conflict) Conflict { return Conflict{c.Digit, UnitOf(c.Unit), SetOf(c.Cells)} }

// Conflicts returns one Conflict for each digit and unit in which it repeats:
// rows first, then columns, then boxes, and within a unit by digit.
func (p *Position) Conflicts() (conflicts []Conflict) {
	for _, c := range p.Digits.Board().Conflicts() {
		conflicts = append(conflicts, ConflictOf(c))
	}
	return conflicts
}

// A Result is what Solve found.
type Result struct {
	Solutions sudoku.Solutions
	// Solution is set with One and Many; Other, a different one, with Many.
	Solution, Other Grid
}

// Solve tells whether p has no solution, one or many, under the rules that are checked.
func (p *Position) Solve(ctx context.Context) Result {
	result := p.Digits.Board().Solve(ctx)
	return Result{result.Solutions, GridOf(result.Solution), GridOf(result.Other)}
}
