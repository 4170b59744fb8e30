package logic

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Drillable returns the techniques that Exercise knows, easiest first: all below forcing chains.
func Drillable() []Technique {
	techniques := Techniques()
	return techniques[:slices.Index(techniques, CellForcingChain)]
}

// Exercise returns the easiest step of a fresh classic position with one solution, which is
// of technique t and needs no earlier eliminations. It prefers a position whose
// hint starts with t. Within a release, the same source gives the same step; a nil one is random.
func Exercise(ctx context.Context, t Technique, source rand.Source) (Deduction, error) {
	if !slices.Contains(Drillable(), t) {
		return Deduction{}, fmt.Errorf("logic: no drill for technique %q", t)
	}
	p, found := drillPosition(ctx, t, randomFrom(source))
	if !found {
		return Deduction{}, fmt.Errorf("logic: no position in stock for technique %q", t)
	}
	steps, err := Uses(ctx, p, t)
	if err != nil {
		return Deduction{}, err
	}
	if len(steps) == 0 {
		return Deduction{}, fmt.Errorf("logic: a position in stock has no step of technique %q", t)
	}
	return steps[0], nil
}

// drillPosition prefers a position whose hint starts with t: a hint leaves out
// even the easiest step, if its digit does not need it.
func drillPosition(ctx context.Context, t Technique, random *rand.Rand) (p puzzle.Position, found bool) {
	const searches, fromStock = 4, 30
	for range searches {
		p, found = searchDrill(ctx, t, random)
		if !found {
			break
		}
		if hintStartsWith(ctx, t, p) {
			return p, true
		}
	}
	stock := stockOf(t)
	if len(stock) == 0 {
		return p, found
	}
	for range fromStock {
		p = randomSymmetry(random).apply(stock[random.IntN(len(stock))])
		if ctx.Err() != nil || hintStartsWith(ctx, t, p) {
			break
		}
	}
	return p, true
}

func hintStartsWith(ctx context.Context, t Technique, p puzzle.Position) bool {
	steps, err := Next(ctx, p)
	return err == nil && len(steps) > 0 && steps[0].Technique == t
}

// searchDrill looks for a position whose easiest step is t, in a few new puzzles.
func searchDrill(ctx context.Context, t Technique, random *rand.Rand) (puzzle.Position, bool) {
	const puzzles = 100 // a count, not a time, so that a source always gives the same
	for range puzzles {
		solution := randomSolution(ctx, random)
		givens := thinOut(ctx, solution, random)
		if ctx.Err() != nil {
			break
		}
		p, found := fillTowards(ctx, t, givens, solution, random)
		if found {
			return p, true
		}
	}
	return puzzle.Position{}, false
}

// fillTowards enters true digits that do away with each easier step, for as long as t still applies.
func fillTowards(ctx context.Context, t Technique, givens, solution sudoku.Board, random *rand.Rand) (puzzle.Position, bool) {
	easier := ladder[:slices.Index(Techniques(), t)]
	g := newGrid(ctx, puzzle.Of(givens))
	g.solution = puzzle.GridOf(solution)
	comesWithDigits := t.Grade() == Easy || t == AvoidableRectangle // so it need not apply yet
	applies := func(g *grid) bool {
		if t.Grade() != Easy {
			g.fillSingles()
		}
		if t != AvoidableRectangle { // the only technique that tells entries from givens
			g.givens = g.cells.Minus(g.open)
		}
		return !g.open.Empty() && (comesWithDigits || t.rung().try(g) != nil)
	}
	for going := applies(g); going; {
		step := g.easiest(easier)
		if step == nil && t.rung().try(g) != nil {
			return g.position(), true
		}
		going = false
		for _, c := range shuffled(random, g.cellsThatUndo(step).All()) {
			next := *g
			next.place(c, g.solution[c])
			if applies(&next) {
				g, going = &next, true
				break
			}
		}
	}
	return puzzle.Position{}, false
}

// cellsThatUndo returns the open cells whose digits may leave a step with nothing to do. With no step, any may help.
func (g *grid) cellsThatUndo(step *Deduction) puzzle.Cells {
	if step == nil {
		return g.open
	}
	cells := step.Cells
	for _, e := range step.Eliminate {
		cells = cells.With(e.Cell)
	}
	return cells.And(g.open)
}
