package logic

import (
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A symmetry moves cells and renames digits in a way that keeps the rules.
type symmetry struct {
	cell  [81]sudoku.Cell
	digit [10]sudoku.Digit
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
	for c := range s.cell {
		row, column := rows[c/9], columns[c%9]
		if transposed {
			row, column = column, row
		}
		s.cell[c] = sudoku.CellAt(row, column)
	}
	for d, to := range random.Perm(9) {
		s.digit[d+1] = sudoku.Digit(to + 1)
	}
	return s
}

func (s symmetry) state(from State) (to State) {
	for c := range allCells.All() {
		to.Board[s.cell[c]] = s.digit[from.Board[c]]
		if from.Entered.Has(c) {
			to.Entered = to.Entered.With(s.cell[c])
		}
		for d := range from.Candidates[c].All() {
			to.Candidates[s.cell[c]] |= sudoku.DigitsOf(s.digit[d])
		}
	}
	return to
}
