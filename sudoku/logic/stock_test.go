package logic

import (
	"cmp"
	"context"
	"flag"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

var update = flag.Bool("update", false, "search anew for each technique whose positions in stock.txt no longer fit it")

func TestStock(t *testing.T) {
	for _, technique := range Drillable() {
		t.Run(string(technique), func(t *testing.T) {
			stock, random := stockOf(technique), rand.New(rand.NewPCG(0, 0))
			stale := len(stock) == 0 || slices.ContainsFunc(stock, func(s puzzle.Position) bool {
				return !isEasiestIn(t.Context(), technique, randomSymmetry(random).apply(s))
			})
			if stale && *update {
				restock(t, technique)
			} else if stale {
				t.Error("stock.txt is stale: run go generate ./sudoku/logic")
			}
		})
	}
}

// restock replaces a technique's lines in stock.txt, from a seed that its name gives.
func restock(t *testing.T, technique Technique) {
	t.Helper()
	const fewest, most, quickSearches = 3, 6, 30
	random := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(technique))), 0))
	var stock []puzzle.Position
	for i := 0; len(stock) < fewest || len(stock) < most && i < quickSearches && technique.Grade() != Extreme; i++ {
		search := searchDrill
		switch {
		case technique.Grade() == Extreme:
			search = wander
		case i >= quickSearches && technique != AvoidableRectangle: // anneal enters no digits of its own
			search = anneal
		}
		state, found := search(t.Context(), technique, random)
		if found && (len(stock) > 0 || hintStartsWith(t.Context(), technique, state)) { // Drill needs one such
			stock = append(stock, state)
			t.Log(state)
		}
	}
	size := func(s puzzle.Position) int {
		step := technique.rung().try(newGridOf(t, s))
		return step.Cells.Len() + len(step.Links)
	}
	slices.SortStableFunc(stock, func(a, b puzzle.Position) int { return cmp.Compare(size(a), size(b)) })
	lines := slices.DeleteFunc(slices.Collect(strings.Lines(stockText)), func(line string) bool { return strings.HasPrefix(line, string(technique)+" ") })
	for _, s := range stock {
		line := string(technique) + " " + s.String()
		if !s.Entered.Empty() {
			line += " " + s.Givens().String()
		}
		lines = append(lines, line+"\n")
	}
	slices.SortStableFunc(lines, func(a, b string) int { return cmp.Compare(strings.Fields(a)[0], strings.Fields(b)[0]) })
	stockText = strings.Join(lines, "")
	err := os.WriteFile("stock.txt", []byte(stockText), 0o644)
	if err != nil {
		t.Fatal(err)
	}
}

// anneal changes a puzzle one clue at a time, towards one in which singles stop
// where t applies and little that is easier does, until fillTowards can do the rest.
func anneal(ctx context.Context, t Technique, random *rand.Rand) (puzzle.Position, bool) {
	const moves, temperature = 50_000, 0.7
	givens, cost := sudoku.Board{}, math.Inf(1)
	for range moves {
		var next sudoku.Board
		if math.IsInf(cost, 1) {
			next = thinOut(ctx, roomy(randomSolution(ctx, random), random), random)
		} else {
			next = mutated(givens, random)
		}
		result := next.Solve(ctx)
		if next == givens || result.Solutions != sudoku.One {
			continue
		}
		g := newGrid(ctx, puzzle.Of(next))
		g.fillSingles()
		g.givens = g.board.Filled()
		allowed := cost + temperature*random.ExpFloat64()
		if g.open.Empty() || !addsSomething(g, t) {
			continue
		}
		nextCost := easierSteps(g, t, allowed)
		if nextCost > allowed {
			continue
		}
		givens, cost = next, nextCost
		state, found := fillTowards(ctx, t, givens, result.Solution, random)
		if found {
			return state, true
		}
	}
	return puzzle.Position{}, false
}

// wander changes a puzzle one clue at a time, keeping to those with few quick
// steps. It suits a technique above chains, which are too slow to count at every move.
func wander(ctx context.Context, t Technique, random *rand.Rand) (puzzle.Position, bool) {
	const moves, temperature = 20_000, 0.7
	givens, cost := thinOut(ctx, randomSolution(ctx, random), random), math.Inf(1)
	tried := map[puzzle.Grid]bool{}
	for range moves {
		next := mutated(givens, random)
		if next == givens || next.Solve(ctx).Solutions != sudoku.One {
			continue
		}
		g := newGrid(ctx, puzzle.Of(next))
		g.fillSingles()
		allowed := cost + temperature*random.ExpFloat64()
		nextCost := easierSteps(g, XChain, allowed)
		if g.open.Empty() || nextCost > allowed {
			continue
		}
		givens, cost = next, nextCost
		if cost == 0 && !tried[g.board] && isEasiestIn(ctx, t, puzzle.Of(g.board.Board())) {
			return puzzle.Of(g.board.Board()), true
		}
		tried[g.board] = true
	}
	return puzzle.Position{}, false
}

// roomy erases one digit everywhere or one unit, since big fish and subsets need the room.
func roomy(board sudoku.Board, random *rand.Rand) sudoku.Board {
	if random.IntN(2) == 0 {
		for c := range sudoku.Unit(random.IntN(int(sudoku.UnitCount))).Cells().All() {
			board[c] = sudoku.Blank
		}
		return board
	}
	for c, d := range board {
		if d == 1 {
			board[c] = puzzle.Blank
		}
	}
	return board
}

// mutated erases a clue, adds one, or both.
func mutated(givens sudoku.Board, random *rand.Rand) sudoku.Board {
	const erasing, adding = 0.9, 0.7
	if clues := slices.Collect(givens.Filled().All()); random.Float64() < erasing {
		givens[clues[random.IntN(len(clues))]] = puzzle.Blank
	}
	if g := newGrid(context.Background(), puzzle.Of(givens)); random.Float64() < adding {
		candidates := g.among(g.digits, g.open)
		added := candidates[random.IntN(len(candidates))]
		givens[classicCell(added.Cell)] = added.Digit
	}
	return givens
}

// addsSomething reports whether t's first step is more than an easier step in disguise.
func addsSomething(g *grid, t Technique) bool {
	step := t.rung().try(g)
	if step == nil {
		return false
	}
	left := setOf(step.Eliminate)
	for _, r := range ladder[:slices.Index(Techniques(), t)] {
		r.find(g, func(easier *Deduction) bool {
			for _, e := range easier.Eliminate {
				left[e.Digit] = left[e.Digit].Without(e.Cell)
			}
			return true
		})
		if step.Place == nil && left == (candidateSet{}) {
			return false
		}
	}
	return true
}

// easierSteps counts the cells in which the rungs below t change something, and gives up once past limit.
func easierSteps(g *grid, t Technique, limit float64) float64 {
	var changed puzzle.Cells
	within := func() bool { return float64(changed.Len()) <= limit }
	for _, r := range ladder[:slices.Index(Techniques(), t)] {
		if !within() {
			break
		}
		r.find(g, func(step *Deduction) bool {
			for _, c := range slices.Concat(step.Place, step.Eliminate) {
				changed = changed.With(c.Cell)
			}
			return within()
		})
	}
	return float64(changed.Len())
}
