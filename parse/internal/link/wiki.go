package link

import (
	"slices"
	"strconv"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// readWiki reads SudokuWiki's two codes, which both have two characters to a cell.
func readWiki(a address) *draft {
	if code, ok := a.after("S9B"); ok {
		return a.readPairs(trimCode(code), 36, wikiCell)
	}
	if code := trimCode(a.parameter("bd")); len(code) == 2*board.Cells {
		return a.readPairs(code, 32, oldWikiCell)
	}
	return nil
}

func (a address) readPairs(code string, base int, cellOf func(uint64) (board.Cell, bool)) *draft {
	if len(code) != 2*board.Cells {
		return broken()
	}
	var cells []board.Cell
	for pair := range slices.Chunk([]byte(code), 2) {
		n, err := strconv.ParseUint(string(pair), base, 16)
		cell, ok := cellOf(n)
		if err != nil || !ok {
			return broken()
		}
		cells = append(cells, cell)
	}
	return classicDraft(cells, a.rulesInPath()...)
}

// wikiCell counts through the givens, then a player's digits, then the sets of marks.
func wikiCell(n uint64) (board.Cell, bool) {
	const lastGiven, lastEntry = uint64(board.Side), uint64(2 * board.Side)
	switch {
	case n <= lastGiven:
		return board.Cell{Digit: puzzle.Digit(n)}, true
	case n <= lastEntry:
		return board.Cell{Digit: puzzle.Digit(n - lastGiven), Entered: true}, true
	}
	notes, ok := board.NotesOfMask(n - lastEntry)
	return board.Cell{Notes: notes}, ok
}

// oldWikiCell reads a bit that says a given, below a bit for each digit.
func oldWikiCell(n uint64) (board.Cell, bool) {
	digits, ok := board.NotesOfMask(n >> 1)
	given := n&1 != 0
	if digits.Len() != 1 {
		return board.Cell{Notes: digits}, ok && !given
	}
	return board.Cell{Digit: digits.First(), Entered: !given}, ok
}
