// Package report works out all that is found about a Position, once, for Discord
// and the terminal alike. It has no sentences and draws nothing.
package report

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Report is a position and what has been found about it so far.
type Report struct {
	puzzle.Position
	Conflicts []puzzle.Conflict
	Breaches  []puzzle.Breach
	// Result is zero unless the position was solved.
	puzzle.Result
	// FullMarks is set when the notes are a list of candidates, and not just some jottings.
	FullMarks bool
	// Removed holds the digits of the one solution that such a list lacks.
	Removed []puzzle.Candidate
	// Mistake is set by FindMistake, Steps by FindHint or FindPath, and the Grade and Rating by FindPath.
	Mistake *logic.Diagnosis
	logic.Walkthrough
}

// An Outcome sums a Report up.
type Outcome int

// The outcomes.
const (
	Broken    Outcome = iota // a rule is broken
	DeadEnd                  // none is, but there is no solution
	Solvable                 // one solution, and blanks
	Solved                   // no blanks
	Open                     // many solutions
	Undecided                // not solved, not in time, or with a rule that is not checked
)

// Glance holds a position to its rules, and does not solve it.
func Glance(p puzzle.Position) (r Report) {
	r.judge(&p)
	return r
}

// judge fills r in place, since copying a Report costs a twentieth of solving an easy board.
func (r *Report) judge(p *puzzle.Position) {
	r.Position, r.Conflicts, r.Breaches = *p, p.Conflicts(), p.Breaches()
}

// Of also solves it, unless ctx ends first.
func Of(ctx context.Context, p puzzle.Position) (r Report) {
	r.judge(&p)
	r.Solutions = sudoku.None
	if r.Valid() {
		r.Result = p.Solve(ctx)
	}
	if len(p.Unchecked) > 0 && r.Solutions != sudoku.None { // a further rule can only take solutions away
		r.Result = puzzle.Result{Solutions: sudoku.Unknown}
	}
	if len(p.Notes) > 0 {
		r.judgeMarks()
	}
	return r
}

// Valid reports whether no rule is broken.
func (r *Report) Valid() bool { return len(r.Conflicts)+len(r.Breaches) == 0 }

// RestsOn reports whether a conflict would be none if the unsure cells were misread.
func RestsOn(c puzzle.Conflict, unsure puzzle.Cells) bool { return c.Cells.Minus(unsure).Len() < 2 }

// InDoubt reports whether the outcome could be another if the unsure cells were misread.
func (r *Report) InDoubt() bool {
	if r.Unsure.Empty() {
		return false
	}
	surelyBroken := slices.ContainsFunc(r.Conflicts, func(c puzzle.Conflict) bool { return !RestsOn(c, r.Unsure) })
	surelyBreached := slices.ContainsFunc(r.Breaches, func(b puzzle.Breach) bool { return puzzle.CellsOf(b.Cells...).And(r.Unsure).Empty() })
	return !surelyBroken && !surelyBreached
}

// DigitsToAsk returns the unsure digits that matter most: those that a broken rule rests on,
// or else those that were read as filled, since no blank makes a dead end, or else the blanks.
func (r *Report) DigitsToAsk() puzzle.Cells {
	var accused puzzle.Cells
	for _, c := range r.Conflicts {
		if RestsOn(c, r.Unsure) {
			accused = accused.Or(c.Cells)
		}
	}
	for _, b := range r.Breaches {
		accused = accused.Or(puzzle.CellsOf(b.Cells...))
	}
	unsure := r.Unsure.Minus(r.UnsureRules)
	return cmp.Or(unsure.And(accused), unsure.And(r.Filled()), unsure)
}

// Outcome sums r up.
func (r *Report) Outcome() Outcome {
	switch {
	case !r.Valid():
		return Broken
	case r.Full() && len(r.Unchecked) == 0:
		return Solved
	case r.Solutions == sudoku.None:
		return DeadEnd
	case r.Solutions == sudoku.One:
		return Solvable
	case r.Solutions == sudoku.Many:
		return Open
	}
	return Undecided
}

// HasHiddenMistake reports whether FindMistake can tell more than the conflicts do.
func (r *Report) HasHiddenMistake() bool {
	return r.Outcome() == DeadEnd || r.Outcome() == Broken && !r.Entered.Empty()
}

// FindMistake sets the Mistake of a position without a solution. The only error is the context's.
func (r *Report) FindMistake(ctx context.Context) error {
	if r.Solutions != sudoku.None {
		return nil
	}
	found, err := logic.Diagnose(ctx, r.Position)
	if err == nil {
		r.Mistake = &found
	}
	return err
}

// NeedsGivens reports whether several digits are wrong, which only the puzzle's givens could name.
func (r *Report) NeedsGivens() bool {
	return r.Mistake != nil && r.Mistake.Cells.Empty() && r.Entered.Empty() && !r.Filled().Empty()
}

// Completed returns the position with the first solution filled in, as a player's digits.
func (r *Report) Completed() puzzle.Position {
	givens := r.Givens()
	completed := puzzle.Position{Rules: r.Rules, Digits: r.Solution, Unsure: r.Unsure}
	completed.TakeGivens(&givens)
	return completed
}

// Difference returns the cells in which the two solutions of an Open position differ.
func (r *Report) Difference() (cells puzzle.Cells) {
	for c := range r.Size.Cells().All() {
		if r.Solution[c] != r.Other[c] {
			cells = cells.With(c)
		}
	}
	return cells
}
