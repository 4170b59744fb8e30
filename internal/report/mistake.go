package report

import (
	"context"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Mistake is what can be said of a position without a solution.
type Mistake struct {
	// Cells are the wrong entries if Exact. Otherwise they are the suspects, each
	// of which alone could be at fault; with none, more than one digit is wrong.
	Cells puzzle.Cells
	Exact bool
	// Right holds the digits that belong in Cells, where that is known.
	Right []puzzle.Candidate
	// Contradiction is set where a short one exists.
	Contradiction *logic.Contradiction
}

// FindMistake sets the Mistake of a position without a solution. The only error is the context's.
func (r *Report) FindMistake(ctx context.Context) error {
	if r.Solutions != sudoku.None {
		return nil
	}
	found, err := logic.FindMistake(ctx, r.Digits.Board(), r.Entered.Classic())
	if err != nil {
		return err
	}
	r.Mistake = &Mistake{Cells: puzzle.SetOf(found.Cells), Exact: found.Exact, Contradiction: found.Contradiction}
	if found.Solution != nil {
		for c := range found.Cells.All() {
			r.Mistake.Right = append(r.Mistake.Right, puzzle.Candidate{Cell: puzzle.CellOf(c), Digit: found.Solution[c]})
		}
	}
	return nil
}

// NeedsGivens reports whether several digits are wrong, which only the puzzle's givens could name.
func (r *Report) NeedsGivens() bool {
	return r.Mistake != nil && r.Mistake.Cells.Empty() && r.Entered.Empty()
}

// Suspects returns each cell of a DeadEnd whose erasure alone makes it solvable, givens or not.
func (r *Report) Suspects(ctx context.Context) (puzzle.Cells, error) {
	suspects, err := r.Digits.Board().Suspects(ctx)
	return puzzle.SetOf(suspects), err
}
