// Package sudoku holds the 9×9 board and its one rule: no digit repeats in a
// row, a column or a box. It finds duplicates and counts solutions.
package sudoku

import (
	"errors"
	"strconv"
)

// A Digit is 1 to 9, or Blank.
type Digit uint8

// Blank is the Digit of an empty cell.
const Blank Digit = 0

// String returns "1" to "9", or "." for Blank.
func (d Digit) String() string {
	if d == Blank {
		return "."
	}
	return strconv.Itoa(int(d))
}

// A Board holds a Digit for each Cell. The zero Board is empty.
type Board [81]Digit

// Filled returns the cells that hold a digit.
func (b Board) Filled() Cells {
	var filled Cells
	for c, d := range b {
		if d != Blank {
			filled = filled.With(Cell(c))
		}
	}
	return filled
}

// String returns 81 characters, row by row, with "." for a blank.
func (b Board) String() string {
	text, _ := b.MarshalText()
	return string(text)
}

// AppendText appends the form that String returns. It never fails.
func (b Board) AppendText(text []byte) ([]byte, error) {
	var cells [81]byte
	for c, d := range b {
		cells[c] = ".123456789?"[min(d, 10)]
	}
	return append(text, cells[:]...), nil
}

// MarshalText returns the form that String returns.
func (b Board) MarshalText() ([]byte, error) {
	return b.AppendText(make([]byte, 0, len(b)))
}

var errBoardText = errors.New(`sudoku: a board is 81 characters, each a digit or "."`)

// UnmarshalText reads 81 characters, with "." or "0" for a blank. Package
// parse reads boards as people write them.
func (b *Board) UnmarshalText(text []byte) error {
	if len(text) != len(b) {
		return errBoardText
	}
	var read Board
	for c, char := range text {
		read[c] = digitOfChar[char]
		if read[c] > 9 {
			return errBoardText
		}
	}
	*b = read
	return nil
}

// digitOfChar is a table because a branch on "." is mispredicted half the time.
var digitOfChar = func() (table [256]Digit) {
	for char := range table {
		table[char] = Digit(char - '0')
	}
	table['.'] = Blank
	return table
}()
