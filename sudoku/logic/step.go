// Package logic solves a board as a person would, one named technique at a
// time, and so grades puzzles, gives hints, finds mistakes and makes puzzles.
package logic

import "github.com/sudokubot/sudokubot/sudoku"

// A Step is one use of a technique. Its pattern is in the fields that suit the technique.
type Step struct {
	Technique Technique
	// Rating is the step's difficulty, on about the scale of Sukaku Explainer.
	Rating float64
	// Board and Candidates are the position just before the step.
	Board      sudoku.Board
	Candidates [81]sudoku.Digits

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

	Place, Eliminate []sudoku.Candidate

	// premises are the candidates that the argument surveys. An earlier
	// elimination matters to this step only if it is among them.
	premises candidateSet
}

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
