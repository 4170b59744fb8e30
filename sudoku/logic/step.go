// Package logic solves a puzzle as a person would, one named technique at a
// time, and so grades puzzles, gives hints, finds mistakes and makes puzzles.
//
// [Next], [Walk], [Uses], [Rate], [Gauge] and [Diagnose] take any [puzzle.Position] whose rules are valid.
// [State], [Step] and the functions on a [sudoku.Board] are the same for the classic 9×9 alone.
package logic

import (
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Deduction is one use of a technique. Its pattern is in the fields that suit the technique.
type Deduction struct {
	Technique Technique
	// Variety tells the types of a technique apart, where it has several.
	Variety Variety
	// Rating is the step's difficulty, on about the scale of Sukaku Explainer.
	Rating float64
	// Before is how things stand just before the step.
	Before *Situation

	// Cells and Digits are what the pattern is made of.
	Cells  puzzle.Cells
	Digits puzzle.Digits
	// Pivot is the part of Cells with a role of its own: a wing's hinge, a rectangle's corners
	// that have further candidates, or the cells whose digits or candidates a RuleStep follows from.
	Pivot puzzle.Cells
	// Units hold the pattern; Cover are the units that it removes candidates from.
	Units, Cover []*puzzle.Unit
	// Chain is read in pairs: if the first of a pair is false, the second is
	// true, and then the first of the next pair is false.
	Chain []Statement
	// Links are the inferences of a chain, in order. Each branch of a forcing chain is a run of them.
	Links []Implication
	// Groups are the parts of a pattern with roles of their own: fins, colours, almost locked sets.
	Groups []puzzle.Cells
	// Rule is the cage, line or the like that a step uses, and Left what that leaves in the cells that it narrows.
	Rule *puzzle.Rule
	Left puzzle.Notes
	// Sum is the arithmetic of a step on cages.
	Sum *Sum
	// Then is what follows, in a RuleChain, if the candidate that it eliminates were true. The last
	// of these steps is the one that fails. One on a rule has a Before with Candidates alone, where a filled cell has its digit.
	Then []Deduction

	Place, Eliminate []puzzle.Candidate

	// premises are the candidates that the argument surveys. An earlier
	// elimination matters to this step only if it is among them.
	premises survey
	// places are the candidates among which a path found the step.
	places *candidateSet
	// clue is what a step on a cage or a rule applies.
	clue *clue
}

// A Situation is a position as the techniques see it. Its Entered are known not to be givens, and it has no Notes.
type Situation struct {
	puzzle.Position
	// Candidates are those of the blanks. A filled cell has none.
	Candidates puzzle.Candidates
	// Peers, like the units of a Deduction, are shared and must not be changed.
	Peers *puzzle.Peers
}

// Marks returns the candidates of some digits in some cells, as pencil marks.
func (s *Situation) Marks(cells puzzle.Cells, digits puzzle.Digits) puzzle.Notes {
	notes := puzzle.Notes{}
	for c := range cells.All() {
		if shown := s.Candidates[c] & digits; shown != 0 {
			notes[c] = shown
		}
	}
	return notes
}

// A Variety is one type of a technique.
type Variety string

// An Implication is one inference. If it is Strong, To is true where From is false;
// otherwise To is false where From is true.
type Implication struct {
	From, To Statement
	Strong   bool
	Reason   Reason
	// Unit is where a link holds, if its Reason is SameUnit. One that a further rule makes has that rule's name as its Kind.
	Unit *puzzle.Unit
}

// A Reason is why an Implication holds.
type Reason string

// The reasons of simple links.
const (
	SameCell Reason = "same-cell"
	SameUnit Reason = "same-unit"
	// SeeEachOther is for peers that share no unit.
	SeeEachOther Reason = "see-each-other"
)

// A Statement of a chain says that a digit stands in one of its cells.
type Statement struct {
	Digit puzzle.Digit
	Cells puzzle.Cells
}

// A candidateSet holds cells for each digit.
type candidateSet [puzzle.MaxSize + 1]puzzle.Cells

func (s *candidateSet) add(digits puzzle.Digits, cells puzzle.Cells) {
	for d := range digits.All() {
		s[d] = s[d].Or(cells)
	}
}

// A survey is candidates as a list, which is lighter than a candidateSet for the many steps that are passed over.
type survey []cellSet

func (s *survey) add(digits puzzle.Digits, cells puzzle.Cells) {
	*s = append(*s, cellSet{cells, digits})
}

func (s survey) addTo(set candidateSet) candidateSet {
	for _, part := range s {
		set.add(part.digits, part.cells)
	}
	return set
}
