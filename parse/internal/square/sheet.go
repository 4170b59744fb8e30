package square

import (
	"slices"

	"github.com/sudokubot/sudokubot/parse/internal/board"
)

// This file finds a board in a spreadsheet that is a little larger.

func (r row) isEmpty() bool {
	return !slices.ContainsFunc(r.tokens, func(t token) bool { return t.text != "" })
}

// unpadded takes off a title, empty rows, and the empty field after a last delimiter.
// It returns nil if there are none, or if it cannot tell them from the board's own.
func unpadded(rows []row) []row {
	kept := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.inProse() && r.isEmpty() })
	width := usualWidth(kept)
	uneven := slices.ContainsFunc(kept, func(r row) bool { return len(r.tokens) != width })
	if uneven || width < fewestInRow || width == board.Side {
		return nil
	}
	filledAt := func(column int) bool {
		return slices.ContainsFunc(kept, func(r row) bool { return r.tokens[column].text != "" })
	}
	side := width
	if slices.Contains(sides, width-1) && filledAt(0) && !filledAt(width-1) {
		side--
	}
	kept = withoutEmptyRows(kept, side)
	if len(kept) == len(rows) && side == width {
		return nil
	}
	for i := range kept {
		kept[i].tokens = kept[i].tokens[:side]
	}
	return kept
}

// withoutEmptyRows returns as many rows as a side has, or nil. An empty row at
// one end is the board's own only if the other end has none that could be.
func withoutEmptyRows(rows []row, side int) []row {
	start, end := 0, len(rows)
	for end > 0 && rows[end-1].isEmpty() {
		end--
	}
	for start < end && rows[start].isEmpty() {
		start++
	}
	switch {
	case len(rows) < side, end-start > side, end == 0:
		return nil
	case end-start == side:
		return rows[start:end]
	case start == 0, len(rows) == side:
		return rows[:side]
	case end == len(rows):
		return rows[end-side:]
	}
	return nil
}
