package logic

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A claim is a candidate as one number, for the tables of the chain searches.
// Only a grid's live candidates are numbered, in reading order, which keeps the tables small on any board.
type claim uint16

// A claimTable holds those of a grid as it stands.
type claimTable struct {
	*grid
	claims []puzzle.Candidate
	first  [maxCells]claim
	// clashes holds, for each claim, those that are false if it is true.
	clashes []claimSet
	live    claimSet // all of them
}

func (g *grid) newClaimTable() *claimTable {
	t := &claimTable{grid: g, claims: make([]puzzle.Candidate, 0, 4*g.open.Len())}
	for c := range g.open.All() {
		t.first[c] = claim(len(t.claims))
		for d := range g.candidates[c].All() {
			t.claims = append(t.claims, puzzle.Candidate{Cell: c, Digit: d})
		}
	}
	t.live, t.clashes = t.newSet(), make([]claimSet, len(t.claims))
	room := make(claimSet, len(t.claims)*len(t.live))
	for x, c := range t.claims {
		t.live.add(claim(x))
		t.clashes[x] = room[x*len(t.live):][:len(t.live)]
		for d := range (g.candidates[c.Cell] &^ puzzle.DigitsOf(c.Digit)).All() {
			t.clashes[x].add(t.claimOf(c.Cell, d))
		}
		for peer := range g.places[c.Digit].And(g.peers[c.Cell]).All() {
			t.clashes[x].add(t.claimOf(peer, c.Digit))
		}
	}
	return t
}

// claimOf takes a live candidate.
func (t *claimTable) claimOf(c puzzle.Cell, d puzzle.Digit) claim {
	return t.first[c] + claim((t.candidates[c] & (1<<d - 1)).Len())
}

func (t *claimTable) node(x claim) Statement {
	return Statement{t.claims[x].Digit, puzzle.CellsOf(t.claims[x].Cell)}
}

func (t *claimTable) newSet() claimSet { return make(claimSet, (len(t.claims)+63)/64) }

// clashing returns the claims that are false if a node is true.
func (t *claimTable) clashing(n Statement) claimSet {
	claims := slices.Clone(t.live)
	for c := range n.Cells.All() {
		claims.keep(t.clashes[t.claimOf(c, n.Digit)])
	}
	return claims
}

func (t *claimTable) candidatesOf(s claimSet) (found []puzzle.Candidate) {
	for x := range s.common(t.live) {
		found = append(found, t.claims[x])
	}
	return found
}

// A claimSet has a bit for each claim of a table.
type claimSet []uint64

func (s claimSet) add(x claim)      { s[x/64] |= 1 << (x % 64) }
func (s claimSet) has(x claim) bool { return s[x/64]&(1<<(x%64)) != 0 }

func (s claimSet) keep(t claimSet) {
	for i := range s {
		s[i] &= t[i]
	}
}

// shared counts the claims that are in both sets.
func (s claimSet) shared(t claimSet) (n int) {
	for i := range s {
		n += bits.OnesCount64(s[i] & t[i])
	}
	return n
}

// common yields them.
func (s claimSet) common(t claimSet) iter.Seq[claim] {
	return func(yield func(claim) bool) {
		for i := range s {
			for word := s[i] & t[i]; word != 0; word &= word - 1 {
				if !yield(claim(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}
