package logic

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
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
func finnedFish(n int) finder {
	return func(g *grid, yield func(*Step) bool) {
		var steps []*Step
		for d := range sudoku.AllDigits.All() {
			for _, net := range g.fishNets(d) {
				for base := range subsetsOf(net.linesWithChoice()) {
					if bits.OnesCount16(base) == n {
						steps = append(steps, withSiamese(g.finnedFishOn(&net, base))...)
					}
				}
			}
		}
		yieldSmallestFirst(steps, yield)
	}
}

// subsetsOf yields each set of a mask's bits, from all of them to none.
func subsetsOf(mask uint16) iter.Seq[uint16] {
	return func(yield func(uint16) bool) {
		for subset := mask; ; subset = (subset - 1) & mask {
			if !yield(subset) || subset == 0 {
				return
			}
		}
	}
}

func (net *fishNet) linesWithChoice() (chosen uint16) {
	for i, crossings := range net.crossings {
		if bits.OnesCount16(crossings) >= 2 {
			chosen |= 1 << i
		}
	}
	return chosen
}

// crossed returns the cover lines in which some base lines have a place.
func (net *fishNet) crossed(base uint16) (cover uint16) {
	for ; base != 0; base &= base - 1 {
		cover |= net.crossings[bits.TrailingZeros16(base)]
	}
	return cover
}

// finnedFishOn tries each box for the fins.
func (g *grid) finnedFishOn(net *fishNet, base uint16) (steps []*Step) {
	thirds := [3]uint16{0o007, 0o070, 0o700}
	all := net.crossed(base)
	surplus := bits.OnesCount16(all) - bits.OnesCount16(base)
	if surplus <= 0 {
		return nil
	}
	for _, band := range thirds {
		onlyInBand := all &^ net.crossed(base&^band)
		for _, stack := range thirds {
			for finLines := range subsetsOf(onlyInBand & stack) {
				if bits.OnesCount16(finLines) != surplus {
					continue
				}
				step := g.finnedStep(net, base, all&^finLines)
				if step != nil {
					steps = append(steps, step)
				}
			}
		}
	}
	return steps
}

func (g *grid) finnedStep(net *fishNet, base, cover uint16) *Step {
	step := g.fishStep(net, base, cover)
	if step == nil {
		return nil
	}
	body := step.Cells.Minus(step.Pivot)
	step.Variety, step.Groups = Finned, []sudoku.Cells{body, step.Pivot}
	for _, u := range step.Units {
		if body.And(u.Cells()).Len() < 2 {
			step.Variety = Sashimi
		}
	}
	return step
}

// withSiamese adds to the fish of one base each pair of them that removes more than either.
func withSiamese(single []*Step) []*Step {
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
			both.Groups = []sudoku.Cells{a.Cells.Minus(both.Pivot), a.Pivot, b.Pivot}
			both.Cover, both.Eliminate = slices.Concat(without(a.Cover, ownA), ownA, ownB), slices.Concat(a.Eliminate, more)
			all = append(all, &both)
		}
	}
	return all
}

func without[T comparable](items, unwanted []T) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return slices.Contains(unwanted, item) })
}
