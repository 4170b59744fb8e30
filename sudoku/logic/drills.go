package logic

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// Drillable returns the techniques that Drill knows, easiest first.
func Drillable() []Technique {
	return slices.DeleteFunc(Techniques(), func(t Technique) bool { return examples[t] == "" })
}

// Drill returns the easiest step of a fresh position with one solution, which is
// of technique t. Within a release, the same source gives the same; a nil one is random.
func Drill(ctx context.Context, t Technique, source rand.Source) (Step, error) {
	example, ok := Example(t)
	if !ok {
		return Step{}, fmt.Errorf("logic: no drill for technique %q", t)
	}
	if source == nil {
		source = rand.NewPCG(rand.Uint64(), rand.Uint64())
	}
	steps, err := randomSymmetry(rand.New(source)).state(State{Board: example.Board, Entered: example.Entered}).Steps(ctx, t)
	if err != nil {
		return Step{}, err
	}
	return steps[0], nil
}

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
