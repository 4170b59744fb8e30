package logic

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Mistake is what can be said of a board without a solution.
type Mistake struct {
	// Cells are the wrong entries if Exact. Otherwise they are the suspects, each
	// of which alone could be at fault; with none, more than one digit is wrong.
	Cells sudoku.Cells
	Exact bool
	// Solution is what the board was meant to become: surely if Exact, and
	// otherwise if its only suspect is its only mistake. It is nil where unknown.
	Solution *sudoku.Board
	// Contradiction is set where a short one exists.
	Contradiction *Contradiction
}

// A Contradiction is a cell with no digit left or, if Digit is set, a unit with no place left for it.
type Contradiction struct {
	// Forced are the singles that lead to it, in order.
	Forced []sudoku.Candidate
	Cell   sudoku.Cell
	Digit  sudoku.Digit
	Unit   sudoku.Unit
}

// FindMistake examines a board without a solution; for any other, the Mistake is
// zero. Entered holds the player's digits, if they are known apart from the givens.
// The only error is the context's.
func FindMistake(ctx context.Context, board sudoku.Board, entered sudoku.Cells) (m Mistake, err error) {
	if board.Solve(ctx).Solutions != sudoku.None {
		return m, ctx.Err()
	}
	if board.Valid() {
		m.Contradiction = findContradiction(board)
	}
	givens := erased(board, entered).Solve(ctx)
	if givens.Solutions == sudoku.One {
		for c := range entered.And(board.Filled()).All() {
			if board[c] != givens.Solution[c] {
				m.Cells = m.Cells.With(c)
			}
		}
		m.Exact, m.Solution = true, &givens.Solution
		return m, nil
	}
	m.Cells, err = board.Suspects(ctx)
	if givens.Solutions == sudoku.Many && !m.Cells.And(entered).Empty() {
		m.Cells = m.Cells.And(entered) // otherwise a given was miscopied
	}
	if m.Cells.Len() == 1 {
		if mended := erased(board, m.Cells).Solve(ctx); mended.Solutions == sudoku.One {
			m.Solution = &mended.Solution
		}
	}
	return m, err
}

func erased(board sudoku.Board, cells sudoku.Cells) sudoku.Board {
	for c := range cells.All() {
		board[c] = sudoku.Blank
	}
	return board
}

// findContradiction places singles until it is stuck, and then keeps only those that the contradiction needs.
func findContradiction(board sudoku.Board) *Contradiction {
	const maxForced = 4
	var forced []sudoku.Candidate
	for g := newGrid(board); g.contradiction() == nil; {
		step := g.easiest(ladder[:3])
		if step == nil {
			return nil
		}
		g.apply(step)
		forced = append(forced, step.Place...)
	}
	for i := len(forced) - 1; i >= 0; i-- {
		if fewer := slices.Delete(slices.Clone(forced), i, i+1); contradictionAfter(board, fewer) != nil {
			forced = fewer
		}
	}
	if len(forced) > maxForced {
		return nil
	}
	return contradictionAfter(board, forced)
}

// contradictionAfter returns nil unless each placement is a single in its turn, and they end in a contradiction.
func contradictionAfter(board sudoku.Board, forced []sudoku.Candidate) *Contradiction {
	g := newGrid(board)
	for _, p := range forced {
		units := unitsOf(p.Cell)
		if g.candidates[p.Cell].Len() > 1 && !slices.ContainsFunc(units[:], func(u sudoku.Unit) bool { return g.placesIn(u, p.Digit).Len() == 1 }) {
			return nil
		}
		g.place(p.Cell, p.Digit)
	}
	found := g.contradiction()
	if found != nil {
		found.Forced = forced
	}
	return found
}

func (g *grid) contradiction() *Contradiction {
	if stuck := g.withCandidates(0); !stuck.Empty() {
		return &Contradiction{Cell: stuck.First()}
	}
	for u := range sudoku.UnitCount {
		missing := sudoku.AllDigits
		for c := range u.Cells().All() {
			missing &^= g.candidates[c] | sudoku.DigitsOf(g.board[c])
		}
		if missing != 0 {
			return &Contradiction{Digit: missing.First(), Unit: u}
		}
	}
	return nil
}
