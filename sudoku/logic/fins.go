package logic

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// The varieties of a finned fish.
const (
	Finned Variety = "finned"
	// Sashimi has a line with just one place besides its fins.
	Sashimi Variety = "sashimi"
	// Siamese is two fish on the same lines, whose covers differ in one. Its Groups are what
	// they share and the fins of each; its Cover ends with the first's own line and the second's.
	Siamese Variety = "siamese"
)

// finnedFish finds a fish of n lines but for some further places, its fins, all
// in one box. Its Groups are the fish and the fins; the fins are its Pivot too.
func finnedFish(g *grid, n int, yield func(*Deduction) bool) {
	var steps []*Deduction
	spans := g.boxSpans()
	for d := range g.digits.All() {
		for way, net := range g.fishNets(d) {
			for base := range subsetsOf(net.linesWithChoice()) {
				if bits.OnesCount32(base) == n {
					steps = append(steps, withSiamese(g.finnedFishOn(&net, base, spans[way]))...)
				}
			}
		}
	}
	yieldSmallestFirst(steps, yield)
}

// subsetsOf yields each set of a mask's bits, from all of them to none.
func subsetsOf(mask uint32) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for subset := mask; ; subset = (subset - 1) & mask {
			if !yield(subset) || subset == 0 {
				return
			}
		}
	}
}

func (net *fishNet) linesWithChoice() (chosen uint32) {
	for i, crossings := range net.crossings {
		if bits.OnesCount32(crossings) >= 2 {
			chosen |= 1 << i
		}
	}
	return chosen
}

// crossed returns the cover lines in which some base lines have a place.
func (net *fishNet) crossed(base uint32) (cover uint32) {
	for ; base != 0; base &= base - 1 {
		cover |= net.crossings[bits.TrailingZeros32(base)]
	}
	return cover
}

// A span is the base lines and the cover lines that cross a box.
type span struct{ band, stack uint32 }

// boxSpans returns them for each of the fishNets, in the order of its base lines.
func (g *geometry) boxSpans() (spans [2][]span) {
	for _, box := range g.boxes {
		var rows, columns uint32
		for c := range box.Cells.All() {
			rows, columns = rows|1<<(c.Row()-1), columns|1<<(c.Column()-1)
		}
		spans[0], spans[1] = append(spans[0], span{rows, columns}), append(spans[1], span{columns, rows})
	}
	slices.SortStableFunc(spans[1], func(a, b span) int { return cmp.Compare(a.band, b.band) })
	return spans
}

// finnedFishOn tries each box for the fins.
func (g *grid) finnedFishOn(net *fishNet, base uint32, boxes []span) (steps []*Deduction) {
	all := net.crossed(base)
	surplus := bits.OnesCount32(all) - bits.OnesCount32(base)
	if surplus <= 0 {
		return nil
	}
	for _, box := range boxes {
		room := all & box.stack
		if bits.OnesCount32(room) < surplus {
			continue
		}
		for finLines := range subsetsOf(room &^ net.crossed(base&^box.band)) {
			if bits.OnesCount32(finLines) != surplus {
				continue
			}
			step := g.finnedStep(net, base, all&^finLines)
			if step != nil {
				steps = append(steps, step)
			}
		}
	}
	return steps
}

func (g *grid) finnedStep(net *fishNet, base, cover uint32) *Deduction {
	step := g.fishStep(net, base, cover)
	if step == nil {
		return nil
	}
	body := step.Cells.Minus(step.Pivot)
	step.Variety, step.Groups = Finned, []puzzle.Cells{body, step.Pivot}
	for _, u := range step.Units {
		if body.And(u.Cells).Len() < 2 {
			step.Variety = Sashimi
		}
	}
	return step
}

// withSiamese adds to the fish of one base each pair of them that removes more than either.
func withSiamese(single []*Deduction) []*Deduction {
	all := slices.Clip(single)
	for i, a := range single {
		for _, b := range single[i+1:] {
			ownA, ownB := without(a.Cover, b.Cover), without(b.Cover, a.Cover)
			more := without(b.Eliminate, a.Eliminate)
			if len(ownA) != 1 || len(more) == 0 || len(without(a.Eliminate, b.Eliminate)) == 0 {
				continue
			}
			both := *a
			both.Variety, both.Pivot = Siamese, a.Pivot.Or(b.Pivot)
			both.Groups = []puzzle.Cells{a.Cells.Minus(both.Pivot), a.Pivot, b.Pivot}
			both.Cover, both.Eliminate = slices.Concat(without(a.Cover, ownA), ownA, ownB), slices.Concat(a.Eliminate, more)
			all = append(all, &both)
		}
	}
	return all
}

func without[T comparable](items, unwanted []T) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return slices.Contains(unwanted, item) })
}
