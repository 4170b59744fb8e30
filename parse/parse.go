// Package parse reads boards as people write them: lines, grids,
// spreadsheets, source code, chat messages, programs' files and links.
//
// It reads and never judges: the rules of Sudoku play no part in choosing a
// reading. What it cannot read for certain is an [*Error] with a cause and a
// place. No link is ever fetched.
//
// Its parts are under internal: text makes lines of the bytes; named reads the
// formats that name themselves; loose reads all other text, link the links in it,
// and clues the cages and regions beside a board. Each picks among the readings of its own
// part of the text, and offers findings in the terms of board. scan.go reports the sure
// ones, or else the least doubtful.
package parse

import (
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Reading is a board and what its form told about it.
type Reading struct {
	Board sudoku.Board
	// Entered holds a player's digits, where the form tells them from the givens.
	Entered sudoku.Cells
	// Line is where the board starts, counted from 1.
	Line int
	// PencilMarks is set when cells with several digits were read as blank.
	PencilMarks bool
	// Variant is set when a link declares extra rules, such as killer cages.
	Variant bool
}

// Found is a position and where it stood.
type Found struct {
	puzzle.Position
	// Line is where the board starts, counted from 1.
	Line int
	// Link is the link or code that held the board, as it was written, or "".
	Link string
	// Title is the link's own, as one line of at most 100 characters, or "". Markup in it is not escaped.
	Title string
	// Array is set where the board was written as a program's array of rows.
	Array bool
}

// Positions yields every board in r, in order and in steady memory. An
// unreadable board yields an [*Error], and reading goes on; any other error is
// r's and is the last. Positions yields at least once. After 1 MiB in one
// line, or without a board, it ends with [TooLarge].
func Positions(r io.Reader) iter.Seq2[Found, error] {
	return func(yield func(Found, error) bool) {
		scan(r, func(f *board.Finding, err error) bool {
			if err != nil {
				return yield(Found{}, err)
			}
			return yield(Found{f.Position, f.Line, f.Link, f.Title, f.Array}, nil)
		})
	}
}

// All is [Positions] for those who need only classic boards. Another size, or a jigsaw, is a [Size] error.
func All(r io.Reader) iter.Seq2[Reading, error] {
	return func(yield func(Reading, error) bool) {
		scan(r, func(f *board.Finding, err error) bool {
			err = notClassic(f, err)
			if err != nil {
				return yield(Reading{}, err)
			}
			reading := Reading{
				Board: f.Digits.Board(), Line: f.Line,
				PencilMarks: len(f.Notes) > 0 && !f.NotesImplied,
				Variant:     len(f.Extra)+len(f.Unchecked) > 0,
			}
			if !f.Entered.Empty() {
				reading.Entered = f.Entered.Classic()
			}
			return yield(reading, nil)
		})
	}
}

// notClassic returns a [Size] error for what is no classic board, even with a slip in it, and otherwise err.
func notClassic(f *board.Finding, err error) error {
	e, isFault := errors.AsType[*Error](err)
	switch {
	case isFault && e.Side != 0:
		return &Error{Cause: Size, Line: e.Line, Count: e.Side, Excerpt: e.Excerpt}
	case err != nil:
		return err
	case f.Size != puzzle.ClassicSize:
		return errorOf(&board.Fault{Cause: board.Size, Count: int(f.Size), Line: f.Line, Excerpt: f.Excerpt})
	case f.Regions != nil:
		return errorOf(&board.Fault{Cause: board.Size, Detail: board.Jigsaw, Line: f.Line, Excerpt: f.Excerpt})
	}
	return nil
}

// First returns the first thing that [All] yields for text.
func First(text string) (first Reading, err error) {
	for first, err = range All(strings.NewReader(text)) {
		break
	}
	return first, err
}
