package logic

import (
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// The varieties of a chain that returns to its start.
const (
	// ContinuousLoop has a last, weak link to its first node. One end of each of its weak links is true.
	ContinuousLoop Variety = "continuous-loop"
	// DiscontinuousLoop ends in its first node, which is therefore true.
	DiscontinuousLoop Variety = "discontinuous-loop"
)

// conclude makes a step of a chain, with all that follows from it.
func (t *claimTable) conclude(chain []link) *Deduction {
	step, out := t.linkedStep(chain), t.newSet()
	oneIsTrue := func(a, b Statement) {
		for x := range t.clashing(a).common(t.clashing(b)) {
			out.add(x)
		}
	}
	first, last := &chain[0].from, &chain[len(chain)-1].to
	oneIsTrue(first.Statement, last.Statement)
	switch {
	case first.Statement == last.Statement:
		step.Variety = DiscontinuousLoop
		if first.Cells.Len() == 1 {
			step.Place = []puzzle.Candidate{{Cell: first.Cells.First(), Digit: first.Digit}}
		}
	case last.excludes(first):
		step.Variety = ContinuousLoop
		step.addLink(t.weakLink(last.Statement, first.Statement))
		for _, l := range step.Links {
			if !l.Strong {
				oneIsTrue(l.From, l.To)
			}
		}
		for _, l := range chain { // a set lacks one of its link's digits, so it holds all its others
			for d := range (t.digits &^ puzzle.DigitsOf(l.from.Digit, l.to.Digit)).All() {
				if held := (Statement{d, t.places[d].And(l.set)}); !held.Cells.Empty() {
					oneIsTrue(held, held)
				}
			}
		}
	}
	step.Eliminate = t.candidatesOf(out)
	return step
}
