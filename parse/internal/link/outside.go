package link

import (
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// This file reads the clues that stand outside the board, in rows and columns 0 and side+1.

// A step leads from a place to the next.
type step struct{ down, right int }

var diagonalSteps = map[string]step{"UL": {-1, -1}, "UR": {-1, 1}, "DL": {1, -1}, "DR": {1, 1}}

func (d *draft) holds(row, column int) bool {
	return min(row, column) >= 1 && max(row, column) <= d.side
}

// ray returns the cells that a clue looks along: none, unless it stands outside and faces the board.
func (d *draft) ray(row, column int, ahead step) (cells []puzzle.Cell) {
	if d.holds(row, column) {
		return nil
	}
	for d.holds(row+ahead.down, column+ahead.right) {
		row, column = row+ahead.down, column+ahead.right
		cells = append(cells, puzzle.CellAt(row, column))
	}
	return cells
}

// firstRay returns the ray of the first step that has one.
func (d *draft) firstRay(row, column int, steps ...step) (cells []puzzle.Cell) {
	for _, ahead := range steps {
		if cells == nil {
			cells = d.ray(row, column, ahead)
		}
	}
	return cells
}

// lineFrom returns the row or column beside a place.
func (d *draft) lineFrom(row, column int) []puzzle.Cell {
	return d.firstRay(row, column, step{1, 0}, step{-1, 0}, step{0, 1}, step{0, -1})
}

// addOutsideClue passes over a clue without a value, unless it leaves an arrow, which may mean anything.
func (d *draft) addOutsideClue(name puzzle.RuleName, cells []puzzle.Cell, written scalar) {
	value, ok := d.valueOf(name, strings.TrimSpace(string(written)))
	switch {
	case written == "" && name != puzzle.LittleKiller:
	case !ok, cells == nil, value == 0 && name != puzzle.Sandwich:
		d.skip(name)
	default:
		d.add(name, cells, value)
	}
}
