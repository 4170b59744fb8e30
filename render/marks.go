// Package render draws a board and its marks, as a PNG or as text. It draws
// what it is given, judges nothing, and uses no words.
package render

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// Marks is what to draw on a board besides its digits. The zero Marks adds nothing.
type Marks struct {
	// Entered are a player's digits: blue, and lighter than the givens.
	Entered sudoku.Cells
	// Conflicts are red, ringed and joined, and their units tinted.
	Conflicts []sudoku.Conflict
	// Wrong cells are red and ringed.
	Wrong sudoku.Cells
	// Focus is tinted blue: where to look.
	Focus sudoku.Cells
	// Pattern is tinted yellow: the cells that an argument rests on.
	Pattern sudoku.Cells
	// Placed digits are green and boxed.
	Placed sudoku.Cells
	// Candidates are drawn small in blank cells.
	Candidates [81]sudoku.Digits
	// Key candidates are green and ringed; Struck ones are red and crossed out.
	Key, Struck []sudoku.Candidate
	// Links join candidates.
	Links []Link
}

// A Link is a line between two candidates: solid if Strong, otherwise dashed.
type Link struct {
	From, To sudoku.Candidate
	Strong   bool
}

// flagged returns the cells that are red and ringed.
func (m *Marks) flagged() sudoku.Cells {
	cells := m.Wrong
	for _, conflict := range m.Conflicts {
		cells = cells.Or(conflict.Cells)
	}
	return cells
}

// inkOf returns the colour of each cell's digit.
func (m *Marks) inkOf(c sudoku.Cell, flagged sudoku.Cells) ink {
	switch {
	case flagged.Has(c):
		return red
	case m.Placed.Has(c):
		return green
	case m.Entered.Has(c):
		return blue
	}
	return black
}

// onBoard reports whether every mark names a real cell, unit and digit.
func (m *Marks) onBoard() bool {
	fits := func(c sudoku.Candidate) bool { return c.Cell < 81 && c.Digit >= 1 && c.Digit <= 9 }
	ok := true
	for c := range m.flagged().Or(m.Focus).Or(m.Pattern).All() {
		ok = ok && c < 81
	}
	for _, conflict := range m.Conflicts {
		ok = ok && conflict.Unit < sudoku.UnitCount && !conflict.Cells.Empty()
	}
	for _, candidate := range slices.Concat(m.Key, m.Struck) {
		ok = ok && fits(candidate)
	}
	for _, link := range m.Links {
		ok = ok && fits(link.From) && fits(link.To)
	}
	return ok
}
