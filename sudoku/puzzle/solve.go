package puzzle

import (
	"context"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Result is what Solve found.
type Result struct {
	Solutions sudoku.Solutions
	// Solution is set with One and Many; Other, a different one, with Many.
	Solution, Other Grid
}

// Solve tells whether p has no solution, one or many, under the rules that are checked,
// which must be valid. It answers Unknown if the context ends first.
func (p *Position) Solve(ctx context.Context) Result {
	if !p.Classic() {
		rules, digits := p.Rules, p.Digits // copies, so that a classic position stays off the heap
		s := newSolver(ctx, &rules)
		s.addImplied(&rules)
		return s.solve(&digits)
	}
	result := p.Digits.Board().Solve(ctx)
	return Result{result.Solutions, GridOf(result.Solution), GridOf(result.Other)}
}

// Suspects returns each filled cell whose erasure alone gives p a solution, which it
// must lack. With none, more than one digit is wrong. The only error is the context's.
func (p *Position) Suspects(ctx context.Context) (suspects Cells, _ error) {
	if p.Classic() {
		classic, err := p.Digits.Board().Suspects(ctx)
		return SetOf(classic), err
	}
	for c := range p.Filled().All() {
		erased := *p
		erased.Digits[c] = Blank
		switch erased.Solve(ctx).Solutions {
		case sudoku.Unknown:
			return Cells{}, ctx.Err()
		case sudoku.One, sudoku.Many:
			suspects = suspects.With(c)
		}
	}
	return suspects, nil
}
