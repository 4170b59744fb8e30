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
	if !r.Classic() {
		return r.findMistakeUnderRules(ctx)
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
	return r.Mistake != nil && r.Mistake.Cells.Empty() && r.Entered.Empty() && !r.Filled().Empty()
}

// Suspects returns each cell of a DeadEnd whose erasure alone makes it solvable, givens or not.
func (r *Report) Suspects(ctx context.Context) (suspects puzzle.Cells, _ error) {
	if r.Classic() {
		classic, err := r.Digits.Board().Suspects(ctx)
		return puzzle.SetOf(classic), err
	}
	for c := range r.Filled().All() {
		erased := r.Position
		erased.Digits[c] = puzzle.Blank
		switch erased.Solve(ctx).Solutions {
		case sudoku.Unknown:
			return puzzle.Cells{}, ctx.Err()
		case sudoku.One, sudoku.Many:
			suspects = suspects.With(c)
		}
	}
	return suspects, nil
}

// findMistakeUnderRules goes by the solution of the givens, if they have one, and otherwise names the suspects.
func (r *Report) findMistakeUnderRules(ctx context.Context) error {
	givens, m := r.Givens(), new(Mistake)
	var meant puzzle.Result
	if !r.Entered.Empty() {
		meant = givens.Solve(ctx)
	}
	if meant.Solutions != sudoku.One {
		var err error
		m.Cells, err = r.Suspects(ctx)
		if err == nil {
			m.Right, r.Mistake = r.rightIfAlone(ctx, m.Cells), m
		}
		return err
	}
	for c := range r.Entered.And(r.Filled()).All() {
		if r.Digits[c] != meant.Solution[c] {
			m.Cells, m.Right = m.Cells.With(c), append(m.Right, puzzle.Candidate{Cell: c, Digit: meant.Solution[c]})
		}
	}
	m.Exact, r.Mistake = true, m
	return nil
}

// rightIfAlone returns the digit that belongs in the only suspect, if erasing that leaves one solution.
func (r *Report) rightIfAlone(ctx context.Context, suspects puzzle.Cells) []puzzle.Candidate {
	if suspects.Len() != 1 {
		return nil
	}
	erased, c := r.Position, suspects.First()
	erased.Digits[c] = puzzle.Blank
	result := erased.Solve(ctx)
	if result.Solutions != sudoku.One {
		return nil
	}
	return []puzzle.Candidate{{Cell: c, Digit: result.Solution[c]}}
}
