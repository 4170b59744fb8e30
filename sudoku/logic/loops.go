package logic

import "github.com/sudokubot/sudokubot/sudoku"

// The varieties of a chain that returns to its start.
const (
	// ContinuousLoop has a last, weak link to its first node. One end of each of its weak links is true.
	ContinuousLoop Variety = "continuous-loop"
	// DiscontinuousLoop ends in its first node, which is therefore true.
	DiscontinuousLoop Variety = "discontinuous-loop"
)

// conclude makes a step of a chain, with all that follows from it.
func (g *grid) conclude(chain []link) *Step {
	step, live := linkedStep(chain), g.claims()
	var out claimSet
	oneIsTrue := func(a, b Node) {
		lost := clashing(clashing(live, a), b)
		for x := range lost.all() {
			out.add(x)
		}
	}
	first, last := &chain[0].from, &chain[len(chain)-1].to
	oneIsTrue(first.Node, last.Node)
	switch {
	case first.Node == last.Node:
		step.Variety = DiscontinuousLoop
		if first.Cells.Len() == 1 {
			step.Place = []sudoku.Candidate{{Cell: first.Cells.First(), Digit: first.Digit}}
		}
	case last.excludes(first):
		step.Variety = ContinuousLoop
		step.addLink(weakLink(last.Node, first.Node))
		for _, l := range step.Links {
			if !l.Strong {
				oneIsTrue(l.From, l.To)
			}
		}
		for _, l := range chain { // a set lacks one of its link's digits, so it holds all its others
			for d := range (sudoku.AllDigits &^ sudoku.DigitsOf(l.from.Digit, l.to.Digit)).All() {
				if held := (Node{d, g.places[d].And(l.set)}); !held.Cells.Empty() {
					oneIsTrue(held, held)
				}
			}
		}
	}
	step.Eliminate = out.candidates()
	return step
}
