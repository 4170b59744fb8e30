package logic

import (
	"iter"
	"math/bits"
	"sync"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A claim is a candidate as one number, for the tables of the chain searches.
type claim uint16

const claimCount = 81 * 9

func claimOf(c sudoku.Cell, d sudoku.Digit) claim { return claim(c)*9 + claim(d-1) }

func (x claim) cell() sudoku.Cell   { return sudoku.Cell(x / 9) }
func (x claim) digit() sudoku.Digit { return sudoku.Digit(x%9 + 1) }
func (x claim) node() Node          { return Node{x.digit(), sudoku.CellsOf(x.cell())} }

// A claimSet has a bit for each claim.
type claimSet [(claimCount + 63) / 64]uint64

func (s *claimSet) add(x claim)      { s[x/64] |= 1 << (x % 64) }
func (s *claimSet) has(x claim) bool { return s[x/64]&(1<<(x%64)) != 0 }

func (s *claimSet) keep(t *claimSet) {
	for i := range s {
		s[i] &= t[i]
	}
}

// shared counts the claims that are in both sets.
func (s *claimSet) shared(t *claimSet) (n int) {
	for i := range s {
		n += bits.OnesCount64(s[i] & t[i])
	}
	return n
}

func (s *claimSet) all() iter.Seq[claim] {
	return func(yield func(claim) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(claim(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

func (s *claimSet) candidates() (found []sudoku.Candidate) {
	for x := range s.all() {
		found = append(found, sudoku.Candidate{Cell: x.cell(), Digit: x.digit()})
	}
	return found
}

// clashes holds, for each claim, those that are false if it is true.
var clashes = sync.OnceValue(func() *[claimCount]claimSet {
	var table [claimCount]claimSet
	for x := range claim(claimCount) {
		for d := range (sudoku.AllDigits &^ sudoku.DigitsOf(x.digit())).All() {
			table[x].add(claimOf(x.cell(), d))
		}
		for c := range x.cell().Peers().All() {
			table[x].add(claimOf(c, x.digit()))
		}
	}
	return &table
})

// claims returns all of the grid's candidates.
func (g *grid) claims() (live claimSet) {
	for c := range g.open.All() {
		for d := range g.candidates[c].All() {
			live.add(claimOf(c, d))
		}
	}
	return live
}

// clashing returns those of some claims that are false if a node is true.
func clashing(claims claimSet, n Node) claimSet {
	for c := range n.Cells.All() {
		claims.keep(&clashes()[claimOf(c, n.Digit)])
	}
	return claims
}
