package loose

import (
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
)

// This file reads grids that draw each cell as a small keypad, three lines tall.

// readTall reads a run if it is such a grid, and not three boards one below the other.
func readTall(run []stretch) (board.Finding, bool) {
	const height = side * board.Box
	if len(run) < height || len(run) > height+2 { // a header and a footer
		return board.Finding{}, false
	}
	var lines [][]string
	for _, row := range run {
		if row.whole.isLong() {
			continue
		}
		if pieces := piecesOf(row.whole.text); len(pieces) == side {
			lines = append(lines, pieces)
		}
	}
	if len(lines) != height {
		return board.Finding{}, false
	}
	cells, hasMarks := make([]board.Cell, whole), false
	for i := range cells {
		var keypad [board.Box]string
		for k := range keypad {
			keypad[k] = lines[i/side*board.Box+k][i%side]
			hasMarks = hasMarks || len(text.Digits(keypad[k])) > 1
		}
		cells[i] = keypadCell(keypad)
	}
	return run[0].place().Read(cells), hasMarks && board.Count(cells, board.Cell.IsBad) < side
}

// piecesOf returns a line's part of each cell: between bars, or where bars part only boxes, between spaces.
func piecesOf(line string) []string {
	pieces := strings.FieldsFunc(strings.TrimSpace(line), func(r rune) bool { return r == '|' })
	if len(pieces) == side+1 { // a label
		pieces = pieces[1:]
	}
	if len(pieces) == side {
		return pieces
	}
	return strings.Fields(strings.Join(pieces, " "))
}

// keypadCell reads a digit alone in the middle as filled, and digits on their own lines as marks.
func keypadCell(keypad [board.Box]string) board.Cell {
	middle, all := keypad[1], text.Digits(strings.Join(keypad[:], ""))
	if at := strings.Index(middle, all); len(all) == 1 && at >= 0 {
		offCentre := 2*at + 1 - len(middle)
		couldBeAMark := all == "4" && offCentre < -1 || all == "6" && offCentre > 1
		if !couldBeAMark {
			return board.CellOf(all)
		}
	}
	for k, piece := range keypad {
		if strings.Trim(text.Digits(piece), "123456789"[k*board.Box:][:board.Box]) != "" {
			return board.Cell{Bad: all}
		}
	}
	notes, _ := board.NotesOf(all)
	return board.Cell{Notes: notes}
}
