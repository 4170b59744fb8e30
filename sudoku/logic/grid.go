package logic

import (
	"iter"
	"math/bits"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A grid is a board with its candidates, by cell and by digit.
type grid struct {
	board      sudoku.Board
	open       sudoku.Cells
	candidates [81]sudoku.Digits
	places     candidateSet
	solution   sudoku.Board // for Reveal alone
	// givens are digits that have just one solution by themselves. Where the
	// puzzle's own are unknown, every digit of the first position counts as one.
	givens sudoku.Cells
	done   <-chan struct{} // closed when the context ends
	// listing asks too for steps that are too slow to find, or too hard, for a hint.
	listing bool
}

var allCells = func() (cells sudoku.Cells) {
	for c := range sudoku.Cell(81) {
		cells = cells.With(c)
	}
	return cells
}()

func newGrid(board sudoku.Board) *grid {
	g := &grid{board: board, givens: board.Filled(), open: allCells.Minus(board.Filled())}
	g.places.add(sudoku.AllDigits, g.open)
	for c := range board.Filled().All() {
		g.places[board[c]] = g.places[board[c]].Minus(c.Peers())
	}
	for d := range sudoku.AllDigits.All() {
		for c := range g.places[d].All() {
			g.candidates[c] |= sudoku.DigitsOf(d)
		}
	}
	return g
}

// stopped reports that the context has ended, so that a long search should too.
func (g *grid) stopped() bool {
	select {
	case <-g.done:
		return true
	default:
		return false
	}
}

func (g *grid) place(c sudoku.Cell, d sudoku.Digit) {
	for other := range g.candidates[c].All() {
		g.places[other] = g.places[other].Without(c)
	}
	for peer := range g.places[d].And(c.Peers()).All() {
		g.candidates[peer] &^= sudoku.DigitsOf(d)
	}
	g.board[c], g.candidates[c], g.open, g.places[d] = d, 0, g.open.Without(c), g.places[d].Minus(c.Peers())
}

func (g *grid) remove(c sudoku.Cell, d sudoku.Digit) {
	g.candidates[c] &^= sudoku.DigitsOf(d)
	g.places[d] = g.places[d].Without(c)
}

// shown returns a step with the grid as its position.
func (g *grid) shown(step *Step) Step {
	shown := *step
	shown.Board, shown.Entered, shown.Candidates = g.board, g.board.Filled().Minus(g.givens), g.candidates
	return shown
}

func (g *grid) apply(step *Step) {
	for _, e := range step.Eliminate {
		g.remove(e.Cell, e.Digit)
	}
	for _, p := range step.Place {
		g.place(p.Cell, p.Digit)
	}
}

// placesIn returns where in a unit a digit may stand.
func (g *grid) placesIn(u sudoku.Unit, d sudoku.Digit) sudoku.Cells {
	return g.places[d].And(u.Cells())
}

// among returns the candidates of some digits in some cells.
func (g *grid) among(digits sudoku.Digits, cells sudoku.Cells) (found []sudoku.Candidate) {
	for d := range digits.All() {
		for c := range g.places[d].And(cells).All() {
			found = append(found, sudoku.Candidate{Cell: c, Digit: d})
		}
	}
	return found
}

// withCandidates returns the cells that have exactly n.
func (g *grid) withCandidates(n int) (cells sudoku.Cells) {
	for c := range g.open.All() {
		if g.candidates[c].Len() == n {
			cells = cells.With(c)
		}
	}
	return cells
}

// seenByAll returns the cells that are peers of each of cells.
func seenByAll(cells sudoku.Cells) sudoku.Cells {
	seen := allCells
	for c := range cells.All() {
		seen = seen.And(c.Peers())
	}
	return seen
}

func unitsOf(c sudoku.Cell) [3]sudoku.Unit { return [3]sudoku.Unit{c.Row(), c.Column(), c.Box()} }

func within(cells sudoku.Cells, u sudoku.Unit) bool { return cells.Minus(u.Cells()).Empty() }

const firstColumn, firstBox sudoku.Unit = 9, 18

// lockedSets yields each n of the sets (each of two to n members) that have just
// n members between them: the heart of subsets and fish alike. It gives a bit for
// each chosen set, and their union.
func lockedSets(sets []uint16, n int) iter.Seq2[uint16, uint16] {
	return func(yield func(chosen, union uint16) bool) { extendLocked(sets, n, 0, 0, 0, yield) }
}

// extendLocked reports whether yield wants more.
func extendLocked(sets []uint16, n, from int, chosen, union uint16, yield func(chosen, union uint16) bool) bool {
	if bits.OnesCount16(chosen) == n {
		return yield(chosen, union)
	}
	for i := from; i < len(sets); i++ {
		fits := bits.OnesCount16(sets[i]) >= 2 && bits.OnesCount16(union|sets[i]) <= n
		if fits && !extendLocked(sets, n, i+1, chosen|1<<i, union|sets[i], yield) {
			return false
		}
	}
	return true
}
