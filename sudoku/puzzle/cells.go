package puzzle

import (
	"fmt"
	"iter"
	"math/bits"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku"
)

// The sides of the smallest board and the largest.
const (
	MinSize = 4
	MaxSize = 16
)

// A Cell is a row and a column. It is the same on boards of every size, and cells compare in reading order.
type Cell uint8

// CellAt returns the cell in a row and a column, both counted from 1. It panics past MaxSize.
func CellAt(row, column int) Cell {
	if row < 1 || row > MaxSize || column < 1 || column > MaxSize {
		panic("puzzle: rows and columns count from 1 to 16")
	}
	return Cell((row-1)*MaxSize + column - 1)
}

// CellOf returns a cell of the classic board.
func CellOf(c sudoku.Cell) Cell { return Cell(c/9*MaxSize + c%9) }

// Row counts from 1.
func (c Cell) Row() int { return int(c)/MaxSize + 1 }

// Column counts from 1.
func (c Cell) Column() int { return int(c)%MaxSize + 1 }

// String returns a name such as "r4c1".
func (c Cell) String() string { return "r" + strconv.Itoa(c.Row()) + "c" + strconv.Itoa(c.Column()) }

// MarshalText returns the form that String returns.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the form that String returns.
func (c *Cell) UnmarshalText(text []byte) error {
	var row, column int
	_, err := fmt.Sscanf(string(text), "r%dc%d", &row, &column)
	onBoard := err == nil && min(row, column) >= 1 && max(row, column) <= MaxSize
	if !onBoard || CellAt(row, column).String() != string(text) {
		return fmt.Errorf("puzzle: a cell is r1c1 to r16c16, not %q", text)
	}
	*c = CellAt(row, column)
	return nil
}

// Cells is a set of cells. It is a value: methods return a new set, and == compares two.
type Cells struct{ a, b, c, d uint64 } // not an array, which Go would not keep in registers

// CellsOf returns the set of the given cells.
func CellsOf(cells ...Cell) (set Cells) {
	for _, c := range cells {
		set = set.With(c)
	}
	return set
}

// SetOf returns a set of cells of the classic board.
func SetOf(classic sudoku.Cells) (set Cells) {
	for c := range classic.All() {
		set = set.With(CellOf(c))
	}
	return set
}

// Classic returns the cells of s that lie on the classic board.
func (s Cells) Classic() (classic sudoku.Cells) {
	for c := range s.And(ClassicSize.Cells()).All() {
		classic = classic.With(sudoku.CellAt(c.Row(), c.Column()))
	}
	return classic
}

// only relies on a shift of 64 or more giving 0, and on the differences wrapping round.
func only(c Cell) Cells { return Cells{1 << c, 1 << (c - 64), 1 << (c - 128), 1 << (c - 192)} }

// With returns s and c.
func (s Cells) With(c Cell) Cells { return s.Or(only(c)) }

// Without returns s less c.
func (s Cells) Without(c Cell) Cells { return s.Minus(only(c)) }

// Has reports whether c is in s.
func (s Cells) Has(c Cell) bool { return [...]uint64{s.a, s.b, s.c, s.d}[c/64]>>(c%64)&1 != 0 }

// And returns the cells that are in both sets.
func (s Cells) And(t Cells) Cells { return Cells{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d} }

// Or returns the cells that are in either set.
func (s Cells) Or(t Cells) Cells { return Cells{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d} }

// Minus returns the cells of s that are not in t.
func (s Cells) Minus(t Cells) Cells { return Cells{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d} }

// Empty reports whether s has no cell.
func (s Cells) Empty() bool { return s.a|s.b|s.c|s.d == 0 }

// Len returns the number of cells in s.
func (s Cells) Len() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) + bits.OnesCount64(s.d)
}

// First returns the first cell of s in reading order. s must not be empty.
func (s Cells) First() Cell {
	for c := range s.All() {
		return c
	}
	panic("puzzle: an empty set has no first cell")
}

// All yields the cells of s in reading order.
func (s Cells) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for rest, base := s, 0; !rest.Empty(); rest, base = (Cells{rest.b, rest.c, rest.d, 0}), base+64 {
			for word := rest.a; word != 0; word &= word - 1 {
				if !yield(Cell(base + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// String lists the cells: "r1c1 r4c1".
func (s Cells) String() string {
	var names []string
	for c := range s.All() {
		names = append(names, c.String())
	}
	return strings.Join(names, " ")
}
