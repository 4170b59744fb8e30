package logic

import (
	"math/bits"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Sum says that the digits of Cells, less those of Outies, come to Total. Filled cells count too.
type Sum struct {
	Cells, Outies puzzle.Cells
	Total         int
	// Cages holds, for the rule of 45, the totals that were taken from that of the step's Units to leave Total.
	Cages []int
	// Combinations are the sets of digits that the blanks can still hold, where those all differ.
	Combinations []puzzle.Digits
}

// countable reports whether a clue is a sum whose fillings are few enough to go through.
func (g *grid) countable(k *clue, now *puzzle.Candidates) bool {
	const mostUndecided = 5
	undecided := 0
	for _, c := range k.cells {
		undecided += min(now[c].Len()-1, 1)
	}
	return k.weights != nil && (undecided <= mostUndecided || g.goesBySets(k))
}

// goesBySets reports whether a sum's fillings can be gone through by their sets of digits, whatever their order.
func (g *geometry) goesBySets(k *clue) bool {
	return k.distinct && g.digits.Len() <= classicDigits && slices.Min(k.weights) == slices.Max(k.weights)
}

// A filling goes through the ways to make a sum, with different digits in cells that see each other.
type filling struct {
	*grid
	*outcome
	clue        *clue
	now         *puzzle.Candidates
	least, most []int // that the cells from each on can add
	holders     candidateSet
	// For a sum that goes by sets: whether a set of digits in the first cells was tried, and whether it can be finished.
	bySets       bool
	tried, works [2 << classicDigits]bool
}

func (g *grid) fill(k *clue, now *puzzle.Candidates) *outcome {
	n := len(k.cells)
	f := filling{grid: g, outcome: &outcome{left: make([]puzzle.Digits, n)}, clue: k, now: now, least: make([]int, n+1), most: make([]int, n+1)}
	for i, c := range slices.Backward(k.cells) {
		low, high := k.weights[i]*int(now[c].First()), k.weights[i]*(bits.Len32(uint32(now[c]))-1)
		f.least[i], f.most[i] = f.least[i+1]+min(low, high), f.most[i+1]+max(low, high)
	}
	f.bySets = g.goesBySets(k)
	f.possible = f.from(0, 0, k.total)
	return f.outcome
}

// from reports whether the cells from the ith on can add up to rest.
func (f *filling) from(i int, used puzzle.Digits, rest int) (works bool) {
	k := f.clue
	if i == len(k.cells) {
		if k.distinct && !slices.Contains(f.combinations, used) {
			f.combinations = append(f.combinations, used)
		}
		return true
	}
	if f.bySets && f.tried[used] {
		return f.works[used]
	}
	f.effort++
	c := k.cells[i]
	for d := range f.now[c].All() {
		after, holders := rest-k.weights[i]*int(d), f.holders[d]
		if after < f.least[i+1] || after > f.most[i+1] || !holders.And(f.peers[c]).Empty() {
			continue
		}
		f.holders[d] = holders.With(c)
		finished := f.from(i+1, used|1<<d, after)
		f.holders[d] = holders
		if finished {
			f.left[i], works = f.left[i]|1<<d, true
		}
	}
	if f.bySets {
		f.tried[used], f.works[used] = true, works
	}
	return works
}
