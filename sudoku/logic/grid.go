package logic

import (
	"context"
	"iter"
	"math/bits"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A grid is a board with its candidates, by cell and by digit.
type grid struct {
	*geometry
	rules      *puzzle.Rules
	board      puzzle.Grid
	open       puzzle.Cells
	candidates puzzle.Candidates
	places     candidateSet
	solution   puzzle.Grid // for Reveal alone
	// givens are digits that have just one solution by themselves. Where the
	// puzzle's own are unknown, every digit of the first position counts as one.
	givens puzzle.Cells
	done   <-chan struct{} // closed when the context ends
	// listing asks too for steps that are too slow to find, or too hard, for a hint.
	listing bool
	// effort counts the work on clues since the last digit was placed.
	effort int
	// pairs remembers each digit's pairLinks, which many techniques ask for, and the places that they are of.
	pairs [puzzle.MaxSize + 1]struct {
		places puzzle.Cells
		links  []link
	}
}

// newGrid starts from a position's notes. A cell without any has all that the digits allow.
func newGrid(ctx context.Context, p puzzle.Position) *grid {
	g := &grid{geometry: geometryOf(&p.Rules), rules: new(p.Rules), board: p.Digits, givens: p.Filled(), done: ctx.Done()}
	g.open = g.cells.Minus(g.givens)
	g.places.add(g.digits, g.open)
	for c := range g.givens.All() {
		g.places[g.board[c]] = g.places[g.board[c]].Minus(g.peers[c])
	}
	for d := range g.digits.All() {
		for c := range g.places[d].All() {
			g.candidates[c] |= puzzle.DigitsOf(d)
		}
	}
	for c, noted := range p.Notes {
		if noted != 0 {
			for d := range (g.candidates[c] &^ noted).All() {
				g.remove(c, d)
			}
		}
	}
	return g
}

// position has no notes.
func (g *grid) position() puzzle.Position {
	return puzzle.Position{Rules: *g.rules, Digits: g.board, Entered: g.cells.Minus(g.open).Minus(g.givens)}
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

func (g *grid) place(c puzzle.Cell, d puzzle.Digit) {
	for other := range g.candidates[c].All() {
		g.places[other] = g.places[other].Without(c)
	}
	for peer := range g.places[d].And(g.peers[c]).All() {
		g.candidates[peer] &^= puzzle.DigitsOf(d)
	}
	g.effort = 0
	g.board[c], g.candidates[c], g.open, g.places[d] = d, 0, g.open.Without(c), g.places[d].Minus(g.peers[c])
}

func (g *grid) remove(c puzzle.Cell, d puzzle.Digit) {
	g.candidates[c] &^= puzzle.DigitsOf(d)
	g.places[d] = g.places[d].Without(c)
}

// shown returns a step with the grid as its position, and with the causes that the search does not stop to find.
func (g *grid) shown(step *Deduction) Deduction {
	shown := *step
	shown.Before = &Situation{g.position(), g.candidates, g.peers}
	if step.Technique == RuleStep {
		shown.Pivot = g.causes(step, g.options())
	}
	for i := range step.Then {
		if then := &step.Then[i]; then.clue != nil {
			then.Pivot = g.causes(then, &then.Before.Candidates)
		}
	}
	return shown
}

func (g *grid) apply(step *Deduction) {
	for _, e := range step.Eliminate {
		g.remove(e.Cell, e.Digit)
	}
	for _, p := range step.Place {
		g.place(p.Cell, p.Digit)
	}
}

// placesIn returns where in a unit a digit may stand.
func (g *grid) placesIn(u *puzzle.Unit, d puzzle.Digit) puzzle.Cells {
	return g.places[d].And(u.Cells)
}

// among returns the candidates of some digits in some cells.
func (g *grid) among(digits puzzle.Digits, cells puzzle.Cells) (found []puzzle.Candidate) {
	for d := range digits.All() {
		for c := range g.places[d].And(cells).All() {
			found = append(found, puzzle.Candidate{Cell: c, Digit: d})
		}
	}
	return found
}

// digitsAt returns the digits that stand in some cells.
func digitsAt(cells puzzle.Cells, board *puzzle.Grid) (digits puzzle.Digits) {
	for c := range cells.All() {
		digits |= puzzle.DigitsOf(board[c])
	}
	return digits &^ puzzle.DigitsOf(puzzle.Blank)
}

// withCandidates returns the cells that have exactly n.
func (g *grid) withCandidates(n int) (cells puzzle.Cells) {
	for c := range g.open.All() {
		if g.candidates[c].Len() == n {
			cells = cells.With(c)
		}
	}
	return cells
}

// lockedSets yields each n of the sets (each of two to n members) that have just
// n members between them: the heart of subsets and fish alike. It gives a bit for
// each chosen set, and their union.
func lockedSets(sets []uint32, n int) iter.Seq2[uint32, uint32] {
	return func(yield func(chosen, union uint32) bool) { extendLocked(sets, n, 0, 0, 0, yield) }
}

// extendLocked reports whether yield wants more.
func extendLocked(sets []uint32, n, from int, chosen, union uint32, yield func(chosen, union uint32) bool) bool {
	if bits.OnesCount32(chosen) == n {
		return yield(chosen, union)
	}
	for i := from; i < len(sets); i++ {
		fits := bits.OnesCount32(sets[i]) >= 2 && bits.OnesCount32(union|sets[i]) <= n
		if fits && !extendLocked(sets, n, i+1, chosen|1<<i, union|sets[i], yield) {
			return false
		}
	}
	return true
}
