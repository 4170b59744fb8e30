package report

import (
	"context"
	"errors"
	"maps"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// judgeMarks tells a list of candidates from jottings. A list covers nearly every
// blank. Jottings can too, late in a game, but then many cells lack their digit.
func (r *Report) judgeMarks() {
	const leastCovered, mostLacking, fewMistakes = 0.9, 0.25, 3
	blanks := r.Size.Cells().Minus(r.Filled())
	var noted int
	var lacking []puzzle.Candidate
	for c := range blanks.All() {
		if r.Notes[c] == 0 {
			continue
		}
		noted++
		if r.Solutions == sudoku.One && !r.Notes[c].Has(r.Solution[c]) {
			lacking = append(lacking, puzzle.Candidate{Cell: c, Digit: r.Solution[c]})
		}
	}
	covered := float64(noted) >= leastCovered*float64(blanks.Len())
	r.FullMarks = covered && len(lacking) <= max(fewMistakes, int(mostLacking*float64(noted)))
	if r.FullMarks {
		r.Removed = lacking
	}
}

// start is where a hint starts: from the player's marks if they are a list, and otherwise from the digits.
func (r *Report) start() puzzle.Position {
	start := r.Position
	if !r.FullMarks || r.Removed != nil {
		start.Notes = nil
	}
	return start
}

// Hintable reports whether all the rules are checked, as a hint needs. A mistake can be found on any.
func (r *Report) Hintable() bool { return len(r.Unchecked) == 0 }

// FindHint sets the Steps to the next digit of a Solvable position, unless a mistake in
// the marks comes first. The only error is the context's.
func (r *Report) FindHint(ctx context.Context) (err error) {
	if r.Outcome() == Solvable && r.Removed == nil && r.Hintable() {
		r.Steps, err = logic.Next(ctx, r.start())
	}
	return err
}

// FindPath sets the whole Walkthrough of a position with one solution; after a mistake in the
// marks, only its grade and rating. The only error is the context's.
func (r *Report) FindPath(ctx context.Context) (err error) {
	if r.Solutions == sudoku.One && r.Hintable() {
		r.Walkthrough, err = logic.Walk(ctx, r.start())
	}
	if r.Removed != nil {
		r.Steps = nil
	}
	return err
}

// FindGrade sets the Grade and Rating of a position with one solution. The only error is the context's, which leaves them unset.
func (r *Report) FindGrade(ctx context.Context) (err error) {
	if r.Solutions == sudoku.One && r.Hintable() {
		r.Grade, r.Rating, err = logic.Gauge(ctx, r.start())
	}
	return err
}

// FindSteps sets the Steps to every use of one technique, unless there is a mistake.
func (r *Report) FindSteps(ctx context.Context, technique logic.Technique) (err error) {
	if r.Solutions != sudoku.None && r.Removed == nil && r.Hintable() {
		r.Steps, err = logic.Uses(ctx, r.start(), technique)
	}
	if errors.Is(err, logic.ErrNotOneSolution) {
		return nil
	}
	return err
}

// AfterHint returns the position with its Steps made: the digit entered, and the marks that they remove
// gone. After a mistake in the marks, it has the first such digit back.
func (r *Report) AfterHint() puzzle.Position {
	next := r.Position
	next.Notes = maps.Clone(r.Notes)
	if len(r.Steps) > 1 { // the next hint must not teach these eliminations again, so the candidates become the marks
		next.Notes = r.Steps[0].Before.Marks(r.Size.Cells(), r.Size.Digits())
	}
	remove := func(c puzzle.Cell, digits puzzle.Digits) {
		if left := next.Notes[c] &^ digits; left != 0 {
			next.Notes[c] = left
		} else {
			delete(next.Notes, c)
		}
	}
	if r.Removed != nil {
		next.Notes[r.Removed[0].Cell] |= puzzle.DigitsOf(r.Removed[0].Digit)
	}
	for _, step := range r.Steps {
		for _, struck := range step.Eliminate {
			remove(struck.Cell, puzzle.DigitsOf(struck.Digit))
		}
		for _, placed := range step.Place {
			c := placed.Cell
			next.Digits[c], next.Entered = placed.Digit, next.Entered.With(c)
			remove(c, r.Size.Digits())
			for peer := range step.Before.Peers[c].All() {
				remove(peer, puzzle.DigitsOf(placed.Digit))
			}
		}
	}
	return next
}
