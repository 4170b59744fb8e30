package logic

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// Drillable returns the techniques that Drill knows, easiest first: all below forcing chains.
func Drillable() []Technique {
	techniques := Techniques()
	return techniques[:slices.Index(techniques, CellForcingChain)]
}

// Drill returns the easiest step of a fresh position with one solution, which is
// of technique t and needs no earlier eliminations. It prefers a position whose
// hint starts with t. Within a release, the same source gives the same step; a nil one is random.
func Drill(ctx context.Context, t Technique, source rand.Source) (Step, error) {
	if !slices.Contains(Drillable(), t) {
		return Step{}, fmt.Errorf("logic: no drill for technique %q", t)
	}
	if source == nil {
		source = rand.NewPCG(rand.Uint64(), rand.Uint64())
	}
	state, found := drillPosition(ctx, t, rand.New(source))
	if !found {
		return Step{}, fmt.Errorf("logic: no position in stock for technique %q", t)
	}
	steps, err := state.Steps(ctx, t)
	if err != nil {
		return Step{}, err
	}
	if len(steps) == 0 {
		return Step{}, fmt.Errorf("logic: a position in stock has no step of technique %q", t)
	}
	return steps[0], nil
}

// drillPosition prefers a position whose hint starts with t: a hint leaves out
// even the easiest step, if its digit does not need it.
func drillPosition(ctx context.Context, t Technique, random *rand.Rand) (state State, found bool) {
	const searches, fromStock = 4, 30
	for range searches {
		state, found = searchDrill(ctx, t, random)
		if !found {
			break
		}
		if hintStartsWith(ctx, t, state) {
			return state, true
		}
	}
	stock := stockOf(t)
	if len(stock) == 0 {
		return state, found
	}
	for range fromStock {
		state = randomSymmetry(random).state(stock[random.IntN(len(stock))])
		if ctx.Err() != nil || hintStartsWith(ctx, t, state) {
			break
		}
	}
	return state, true
}

func hintStartsWith(ctx context.Context, t Technique, state State) bool {
	steps, err := state.Hint(ctx)
	return err == nil && len(steps) > 0 && steps[0].Technique == t
}

// searchDrill looks for a position whose easiest step is t, in a few new puzzles.
func searchDrill(ctx context.Context, t Technique, random *rand.Rand) (State, bool) {
	const puzzles = 100 // a count, not a time, so that a source always gives the same
	for range puzzles {
		solution := randomSolution(ctx, random)
		puzzle := thinOut(ctx, solution, random)
		if ctx.Err() != nil {
			break
		}
		state, found := fillTowards(ctx, t, puzzle, solution, random)
		if found {
			return state, true
		}
	}
	return State{}, false
}

// fillTowards enters true digits that do away with each easier step, for as long as t still applies.
func fillTowards(ctx context.Context, t Technique, puzzle, solution sudoku.Board, random *rand.Rand) (State, bool) {
	easier := ladder[:slices.Index(Techniques(), t)]
	g := State{Board: puzzle}.grid(ctx)
	comesWithDigits := t.Grade() == Easy || t == AvoidableRectangle // so it need not apply yet
	applies := func(g *grid) bool {
		if t.Grade() != Easy {
			g.fillSingles()
		}
		if t != AvoidableRectangle { // the only technique that tells entries from givens
			g.givens = g.board.Filled()
		}
		return !g.open.Empty() && (comesWithDigits || t.rung().try(g) != nil)
	}
	for going := applies(g); going; {
		step := g.easiest(easier)
		if step == nil && t.rung().try(g) != nil {
			return State{Board: g.board, Entered: g.board.Filled().Minus(g.givens)}, true
		}
		cells := slices.Collect(g.cellsThatUndo(step).All())
		random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
		going = false
		for _, c := range cells {
			next := *g
			next.place(c, solution[c])
			if applies(&next) {
				g, going = &next, true
				break
			}
		}
	}
	return State{}, false
}

// cellsThatUndo returns the open cells whose digits may leave a step with nothing to do. With no step, any may help.
func (g *grid) cellsThatUndo(step *Step) sudoku.Cells {
	if step == nil {
		return g.open
	}
	cells := step.Cells
	for _, e := range step.Eliminate {
		cells = cells.With(e.Cell)
	}
	return cells.And(g.open)
}
