package sudoku

import (
	"errors"
	"strconv"
)

// A Cell is a place on the board: 0 to 80 in reading order.
type Cell uint8

// CellAt returns the cell in a row and a column, both counted from 1. It panics off the board.
func CellAt(row, column int) Cell {
	if row < 1 || row > 9 || column < 1 || column > 9 {
		panic("sudoku: rows and columns count from 1 to 9")
	}
	return Cell((row-1)*9 + column - 1)
}

// Row returns the row that holds c.
func (c Cell) Row() Unit { return Unit(c / 9) }

// Column returns the column that holds c.
func (c Cell) Column() Unit { return Unit(9 + c%9) }

// Box returns the box that holds c.
func (c Cell) Box() Unit { return Unit(18 + c/27*3 + c%9/3) }

// Peers returns the 20 other cells that share a unit with c.
func (c Cell) Peers() Cells { return peers[c] }

// String returns "r1c1" to "r9c9".
func (c Cell) String() string { return string([]byte{'r', '1' + byte(c/9), 'c', '1' + byte(c%9)}) }

// MarshalText returns the form that String returns.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the form that String returns.
func (c *Cell) UnmarshalText(text []byte) error {
	isDigit := func(char byte) bool { return '1' <= char && char <= '9' }
	shaped := len(text) == len("r1c1") && text[0] == 'r' && text[2] == 'c'
	if !shaped || !isDigit(text[1]) || !isDigit(text[3]) {
		return errors.New("sudoku: a cell is r1c1 to r9c9")
	}
	*c = CellAt(int(text[1]-'0'), int(text[3]-'0'))
	return nil
}

// A UnitKind tells rows, columns and boxes apart.
type UnitKind string

// The kinds of unit.
const (
	Row    UnitKind = "row"
	Column UnitKind = "column"
	Box    UnitKind = "box"
)

// A Unit is nine cells in which no digit may repeat: 0 to 8 are the rows, 9 to
// 17 the columns and 18 to 26 the boxes, left to right and then down.
type Unit uint8

// UnitCount is the number of units, for use in a range clause.
const UnitCount Unit = 27

// Kind tells whether u is a row, a column or a box.
func (u Unit) Kind() UnitKind { return [...]UnitKind{Row, Column, Box}[u/9] }

// Number returns u's place among its kind, 1 to 9.
func (u Unit) Number() int { return int(u%9) + 1 }

// Cells returns the nine cells of u.
func (u Unit) Cells() Cells { return unitCells[u] }

// String returns a name such as "column 1".
func (u Unit) String() string { return string(u.Kind()) + " " + strconv.Itoa(u.Number()) }

var unitCells, peers = func() (units [UnitCount]Cells, peers [81]Cells) {
	for c := range Cell(81) {
		for _, u := range [...]Unit{c.Row(), c.Column(), c.Box()} {
			units[u] = units[u].With(c)
		}
	}
	for c := range Cell(81) {
		peers[c] = units[c.Row()].Or(units[c.Column()]).Or(units[c.Box()]).Without(c)
	}
	return units, peers
}()
