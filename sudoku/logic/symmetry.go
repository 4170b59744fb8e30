package logic

import (
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A symmetry moves cells and renames digits in a way that keeps the classic rules.
type symmetry struct {
	cell  [maxCells]puzzle.Cell
	digit [10]puzzle.Digit
}

func randomSymmetry(random *rand.Rand) (s symmetry) {
	shuffledLines := func() (lines []int) {
		for _, band := range random.Perm(3) {
			for _, line := range random.Perm(3) {
				lines = append(lines, 3*band+line+1)
			}
		}
		return lines
	}
	rows, columns, transposed := shuffledLines(), shuffledLines(), random.IntN(2) == 0
	for c := range puzzle.ClassicSize.Cells().All() {
		row, column := rows[c.Row()-1], columns[c.Column()-1]
		if transposed {
			row, column = column, row
		}
		s.cell[c] = puzzle.CellAt(row, column)
	}
	for d, to := range random.Perm(9) {
		s.digit[d+1] = puzzle.Digit(to + 1)
	}
	return s
}

// apply leaves out the notes.
func (s symmetry) apply(from puzzle.Position) puzzle.Position {
	to := puzzle.Position{Rules: from.Rules}
	for c := range from.Filled().All() {
		to.Digits[s.cell[c]] = s.digit[from.Digits[c]]
		if from.Entered.Has(c) {
			to.Entered = to.Entered.With(s.cell[c])
		}
	}
	return to
}
