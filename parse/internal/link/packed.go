package link

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// This file serves the sites whose links carry compressed JSON.

var (
	errSwollen = errors.New("compressed data swells too much")
	errCorrupt = errors.New("compressed data is corrupt")
)

// unpackLimit is generous for real puzzles, which shrink about tenfold, and
// keeps the work in proportion to the input.
func unpackLimit(packed string) int {
	const allowance, mostGrowth = 4096, 100
	return min(text.MaxStretch, allowance+mostGrowth*len(packed))
}

func (a address) notUnpacked(err error) board.Finding {
	if errors.Is(err, errSwollen) {
		return a.Complain(board.Fault{Cause: board.TooLarge})
	}
	return a.broken()
}

// A scalar is a number that a site may write as a string, or a string.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if string(data) != "null" {
		*s = scalar(bytes.Trim(data, `"`))
	}
	return nil
}

// cellOf returns the cell that holds a value, or else the pencil marks of some lists.
func cellOf(value scalar, marks ...[]scalar) board.Cell {
	cell := board.CellOf(string(value))
	if cell.Notes != 0 {
		return board.Cell{Bad: string(value)}
	}
	for _, mark := range slices.Concat(marks...) {
		cell.Notes |= puzzle.DigitsOf(board.CellOf(string(mark)).Digit) & puzzle.ClassicSize.Digits()
	}
	return cell
}

// properties are the fields of an object.
type properties map[string]json.RawMessage

// uses reports whether a field is there, and neither off nor empty.
func (p properties) uses(name string) bool {
	return !slices.Contains([]string{"", "false", "null", "0", `""`, "[]", "{}"}, string(p[name]))
}
