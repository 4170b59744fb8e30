// Package parse reads 9×9 boards as people write them: lines, grids,
// spreadsheets, source code, chat messages, programs' files and links.
//
// It reads and never judges: the rules of Sudoku play no part in choosing a
// reading. What it cannot read for certain is an [*Error] with a cause and a
// place. No link is ever fetched.
//
// The way of the text: decode.go makes lines of the bytes; fold.go makes each
// line plain; lexer.go finds the stretches that could hold cells; the link,
// line, wrapped and grid readers offer findings; scanner.go decides which of
// them the caller sees.
package parse

import (
	"io"
	"iter"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// maxStretch is the most bytes that one line may have, and the most that may
// pass without a board. Past it, reading ends with [TooLarge].
const maxStretch = 1 << 20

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

// All yields every board in r, in order and in steady memory. An unreadable
// board yields an [*Error], and reading goes on; any other error is r's and is
// the last. All yields at least once. After 1 MiB in one line, or without a
// board, it ends with [TooLarge].
func All(r io.Reader) iter.Seq2[Reading, error] {
	return func(yield func(Reading, error) bool) {
		(&scanner{yield: yield}).scan(r)
	}
}

// First returns the first thing that [All] yields for text.
func First(text string) (first Reading, err error) {
	for first, err = range All(strings.NewReader(text)) {
		break
	}
	return first, err
}

// Found is a position and where it stood.
type Found struct {
	puzzle.Position
	// Line is where the board starts, counted from 1.
	Line int
}

// Positions yields every board in r as [All] does, with all that its form tells.
func Positions(r io.Reader) iter.Seq2[Found, error] {
	return func(yield func(Found, error) bool) {
		for reading, err := range All(r) {
			var found Found
			if err == nil {
				found = Found{puzzle.Of(reading.Board), reading.Line}
				found.Entered = puzzle.SetOf(reading.Entered)
			}
			if reading.Variant {
				found.Unchecked = []puzzle.RuleName{"unknown"}
			}
			if !yield(found, err) {
				return
			}
		}
	}
}
