// Package render draws a position and its marks, as a PNG or as text. It draws
// what it is given, judges nothing, and uses no words.
package render

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Scene is a position and what to point out in it.
//
// The position's rules are drawn as solvers know them, and its digits in its own symbols.
// Its Entered digits are blue, and lighter than the givens. Its Notes
// are drawn small. Its Unsure cells have a dashed frame and a question mark.
type Scene struct {
	puzzle.Position
	// Verdict is drawn only by PNG.
	Verdict Verdict
	// Conflicts are red, ringed and joined, and their units tinted.
	Conflicts []puzzle.Conflict
	// Breaches are marked like conflicts: their culprits are red, ringed and joined, and their cage or line is tinted.
	Breaches []puzzle.Breach
	// Wrong cells are red and ringed.
	Wrong puzzle.Cells
	// Focus is tinted blue: where to look.
	Focus puzzle.Cells
	// Pattern is tinted yellow: the cells that an argument rests on.
	Pattern puzzle.Cells
	// Placed digits are green and boxed.
	Placed puzzle.Cells
	// Latest cells are boxed, in their own colour.
	Latest puzzle.Cells
	// Teams colour a player's digits blue, green, orange, violet and brown, and then round again.
	Teams []puzzle.Cells
	// Faint notes are paler and thinner than the position's: a player's others, beside those that a hint is about.
	Faint puzzle.Notes
	// Key candidates are white on a green disc, and Denied ones on a violet square.
	// Struck ones are white on a red disc with a stroke through it.
	Key, Denied, Struck []puzzle.Candidate
	// Starts are the candidates that an argument begins with. They have a ring round them.
	Starts []puzzle.Candidate
	// Lines are arrows between candidates, which go round other digits.
	Lines []Line
	// Rays cross out the blanks that a digit rules out.
	Rays []Ray
}

// A Line joins two candidates: solid if Strong, otherwise dashed.
type Line struct {
	From, To puzzle.Candidate
	Strong   bool
}

// A Ray runs along a row or a column, from a digit to a cell that it rules out.
type Ray struct{ From, To puzzle.Cell }

// flagged returns the cells that are red and ringed.
func (s *Scene) flagged() puzzle.Cells {
	cells := s.Wrong
	for _, conflict := range s.Conflicts {
		cells = cells.Or(conflict.Cells)
	}
	for _, breach := range s.Breaches {
		cells = cells.Or(puzzle.CellsOf(breach.Culprits...))
	}
	return cells
}

// offending returns the cells of the units that hold a conflict, and of the rules that are broken.
func (s *Scene) offending() (cells puzzle.Cells) {
	for _, conflict := range s.Conflicts {
		cells = cells.Or(conflict.Unit.Cells)
	}
	for _, breach := range s.Breaches {
		cells = cells.Or(puzzle.CellsOf(breach.Cells...)).Or(puzzle.CellsOf(breach.Rule.Cells...))
	}
	return cells
}

// inkOf returns the colour of each cell's digit.
func (s *Scene) inkOf(c puzzle.Cell, flagged puzzle.Cells) ink {
	switch {
	case flagged.Has(c):
		return red
	case s.Placed.Has(c):
		return green
	case s.Entered.Has(c):
		team := slices.IndexFunc(s.Teams, func(cells puzzle.Cells) bool { return cells.Has(c) })
		return teamInks[max(0, team)%len(teamInks)]
	}
	return black
}

var errOffBoard = errors.New("render: a digit or a mark does not fit the board")

func (s *Scene) checkRules() error {
	if s.Classic() && s.Symbols == "" {
		return nil // without the allocations of Validate
	}
	err := s.Validate()
	if err != nil {
		return fmt.Errorf("render: %w", err)
	}
	return nil
}

func (s *Scene) check() error {
	err := s.checkRules()
	if err == nil && !s.onBoard() {
		return errOffBoard
	}
	return err
}

// onBoard reports whether every digit and mark names a real cell and digit.
func (s *Scene) onBoard() bool {
	cells, digits := s.Size.Cells(), s.Size.Digits()
	fits := func(c puzzle.Candidate) bool { return cells.Has(c.Cell) && digits.Has(c.Digit) }
	marked := s.flagged().Or(s.offending()).Or(s.Focus).Or(s.Pattern).Or(s.Unsure).Or(s.Latest)
	ok := marked.Or(s.Filled()).Minus(cells).Empty() && int(slices.Max(s.Digits[:])) <= int(s.Size)
	ok = ok && int(s.Verdict) < len(signs)
	for _, conflict := range s.Conflicts {
		unit := conflict.Unit
		known := slices.Contains(unitKinds[:], unit.Kind) && uint(unit.Number) <= uint(s.Size)
		ok = ok && known && !conflict.Cells.Empty()
	}
	for _, all := range [...]puzzle.Notes{s.Notes, s.Faint} {
		for c, notes := range all {
			ok = ok && cells.Has(c) && notes&^digits == 0
		}
	}
	for _, candidates := range [...][]puzzle.Candidate{s.Key, s.Denied, s.Struck, s.Starts} {
		for _, candidate := range candidates {
			ok = ok && fits(candidate)
		}
	}
	for _, ray := range s.Rays {
		ok = ok && cells.Has(ray.From) && cells.Has(ray.To)
	}
	for _, line := range s.Lines {
		ok = ok && fits(line.From) && fits(line.To)
	}
	return ok
}
