// Package logic solves a board as a person would, one named technique at a
// time, and so grades puzzles, gives hints, finds mistakes and makes puzzles.
package logic

import "github.com/sudokubot/sudokubot/sudoku"

// A Step is one use of a technique. Its pattern is in the fields that suit the technique.
type Step struct {
	Technique Technique
	// Variety tells the types of a technique apart, where it has several.
	Variety Variety
	// Rating is the step's difficulty, on about the scale of Sukaku Explainer.
	Rating float64
	// Board and Candidates are the position just before the step.
	Board      sudoku.Board
	Candidates [81]sudoku.Digits
	// Entered are the digits of Board that are known not to be givens.
	Entered sudoku.Cells

	// Cells and Digits are what the pattern is made of.
	Cells  sudoku.Cells
	Digits sudoku.Digits
	// Pivot is the part of Cells with a role of its own: a wing's hinge, or a
	// rectangle's corners that have further candidates.
	Pivot sudoku.Cells
	// Units hold the pattern; Cover are the units that it removes candidates from.
	Units, Cover []sudoku.Unit
	// Chain is read in pairs: if the first of a pair is false, the second is
	// true, and then the first of the next pair is false.
	Chain []Node
	// Links are the inferences of a chain, in order. Each branch of a forcing chain is a run of them.
	Links []Link
	// Groups are the parts of a pattern with roles of their own: fins, colours, almost locked sets.
	Groups []sudoku.Cells

	Place, Eliminate []sudoku.Candidate

	// premises are the candidates that the argument surveys. An earlier
	// elimination matters to this step only if it is among them.
	premises candidateSet
	// places are the candidates among which a path found the step.
	places candidateSet
}

// A Variety is one type of a technique.
type Variety string

// A Link is one inference. If it is Strong, To is true where From is false;
// otherwise To is false where From is true.
type Link struct {
	From, To Node
	Strong   bool
	Reason   Reason
	// Unit is where a link holds, if its Reason is SameUnit.
	Unit sudoku.Unit
}

// A Reason is why a Link holds.
type Reason string

// The reasons of simple links.
const (
	SameCell Reason = "same-cell"
	SameUnit Reason = "same-unit"
)

// A Node of a chain says that a digit stands in one of its cells.
type Node struct {
	Digit sudoku.Digit
	Cells sudoku.Cells
}

// A candidateSet holds cells for each digit.
type candidateSet [10]sudoku.Cells

func (s *candidateSet) add(digits sudoku.Digits, cells sudoku.Cells) {
	for d := range digits.All() {
		s[d] = s[d].Or(cells)
	}
}
