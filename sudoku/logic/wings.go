package logic

import (
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// xyWing finds a pivot xy that sees xz and yz: one of those two is z.
func xyWing(g *grid, yield func(*Deduction) bool) {
	pairs := g.withCandidates(2)
	for pivot := range pairs.All() {
		middle := g.cellLink(pivot, g.candidates[pivot].First())
		x, y, near := middle.from.Digit, middle.to.Digit, pairs.And(g.peers[pivot])
		for a := range near.And(g.places[x]).Minus(g.places[y]).All() {
			z := (g.candidates[a] &^ g.candidates[pivot]).First()
			for b := range near.And(g.places[y]).And(g.places[z]).All() {
				if step := g.chainStep(g.cellLink(a, z), middle, g.cellLink(b, y)); step != nil {
					step.Pivot = middle.from.Cells
					if !yield(step) {
						return
					}
				}
			}
		}
	}
}

// xyzWing finds a pivot xyz that sees xz and yz: one of the three is z.
func xyzWing(g *grid, yield func(*Deduction) bool) {
	pairs := g.withCandidates(2)
	for pivot := range g.withCandidates(3).All() {
		near := pairs.And(g.peers[pivot])
		for a := range near.All() {
			for b := range near.All() {
				if b <= a || g.candidates[a]|g.candidates[b] != g.candidates[pivot] {
					continue
				}
				cells := puzzle.CellsOf(pivot, a, b)
				if eliminate := g.among(g.candidates[a]&g.candidates[b], g.seenByAll(cells)); eliminate != nil {
					step := &Deduction{Cells: cells, Pivot: puzzle.CellsOf(pivot), Digits: g.candidates[pivot], Eliminate: eliminate}
					step.premises.add(g.digits, cells)
					if !yield(step) {
						return
					}
				}
			}
		}
	}
}

// wWing finds two cells xz that see the two places of x in a unit: one of the two is z.
func wWing(g *grid, yield func(*Deduction) bool) {
	pairs := g.withCandidates(2)
	for x := range g.digits.All() {
		for _, bridge := range g.pairLinks(x) {
			pivot := bridge.from.Cells.Or(bridge.to.Cells)
			wings := pairs.And(g.places[x]).Minus(pivot)
			for a := range wings.And(bridge.from.seen).All() {
				for b := range wings.And(bridge.to.seen).All() {
					if b <= a || g.candidates[a] != g.candidates[b] {
						continue
					}
					last := g.cellLink(b, x)
					if step := g.chainStep(g.cellLink(a, last.to.Digit), bridge, last); step != nil {
						step.Pivot = pivot
						if !yield(step) {
							return
						}
					}
				}
			}
		}
	}
}
