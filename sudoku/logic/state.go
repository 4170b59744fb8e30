package logic

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// ErrMissingCandidate means that a position's candidates lack a digit of its solution.
var ErrMissingCandidate = errors.New("logic: a cell's candidates lack its true digit")

// Uses returns every step of a technique that applies to a position as it stands,
// each once; its Notes are the candidates. One with many solutions will do, but for
// a technique that assumes one. Its error is ErrNotOneSolution, ErrMissingCandidate,
// the context's, or one that names an unknown technique.
func Uses(ctx context.Context, p puzzle.Position, t Technique) ([]Deduction, error) {
	if !slices.Contains(AllTechniques(), t) {
		return nil, fmt.Errorf("logic: no technique %q", t)
	}
	g, err := provenGrid(ctx, p)
	if errors.Is(err, ErrNotOneSolution) && !t.assumesOneSolution() && p.Solve(ctx).Solutions == sudoku.Many {
		g, err = newGrid(ctx, p), nil
	}
	if err != nil {
		return nil, err
	}
	g.listing = true
	var steps []Deduction
	r, seen := t.rung(), map[identity]bool{}
	r.find(g, func(step *Deduction) bool {
		if id := identityOf(step); !seen[id] {
			seen[id], steps = true, append(steps, g.shown(r.named(step)))
		}
		return !g.stopped()
	})
	err = ctx.Err()
	if err != nil {
		return nil, err
	}
	return steps, nil
}

func (t Technique) assumesOneSolution() bool {
	return slices.Contains([]Technique{UniqueRectangle, HiddenRectangle, AvoidableRectangle, BUGPlusOne}, t)
}

// An identity is the same for two steps that do the same with the same cells.
type identity struct {
	cells            puzzle.Cells
	place, eliminate candidateSet
}

func identityOf(step *Deduction) identity {
	return identity{step.Cells, setOf(step.Place), setOf(step.Eliminate)}
}

func setOf(candidates []puzzle.Candidate) (set candidateSet) {
	for _, c := range candidates {
		set[c.Digit] = set[c.Digit].With(c.Cell)
	}
	return set
}

// provenGrid makes sure of what the uniqueness techniques assume: that the givens
// alone have one solution, and that the candidates still hold it.
func provenGrid(ctx context.Context, p puzzle.Position) (*grid, error) {
	result := p.Solve(ctx)
	if result.Solutions == sudoku.Unknown {
		return nil, ctx.Err()
	} else if result.Solutions != sudoku.One {
		return nil, ErrNotOneSolution
	}
	g := newGrid(ctx, p)
	g.solution = result.Solution
	for c := range g.open.All() {
		if !g.candidates[c].Has(g.solution[c]) {
			return nil, fmt.Errorf("%w: %v", ErrMissingCandidate, c)
		}
	}
	if g.usual && !p.Entered.Empty() && solveWithout(ctx, p, p.Entered).Solutions == sudoku.One {
		g.givens = g.givens.Minus(p.Entered)
	}
	return g, nil
}
