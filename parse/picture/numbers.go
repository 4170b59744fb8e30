package picture

import (
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/layout"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// beyond returns the room of a cell at a row and column that may lie just outside the grid.
func (s *survey) beyond(row, column int) raster.Quad {
	nearRow, nearColumn := max(0, min(s.side-1, row)), max(0, min(s.side-1, column))
	middle := raster.Point{X: 0.5 + float32(column-nearColumn), Y: 0.5 + float32(row-nearRow)}
	return part(s.Mesh[nearRow*s.side+nearColumn], middle, 1)
}

// hasOutsideClues reports whether a number has a slanting arrow, or numbers stand at both rows and columns.
// Those that only rise or fall are labels or a keypad.
func (s *survey) hasOutsideClues() bool {
	var atRows, atColumns bool
	for _, outside := range []int{-1, s.side} {
		var rows, columns []raster.Quad
		for n := range s.side {
			rows, columns = append(rows, s.beyond(n, outside)), append(columns, s.beyond(outside, n))
		}
		ofRows, rowArrow := s.numbersAt(rows)
		ofColumns, columnArrow := s.numbersAt(columns)
		if rowArrow || columnArrow {
			return true
		}
		atRows, atColumns = atRows || areClues(ofRows), atColumns || areClues(ofColumns)
	}
	return atRows && atColumns
}

func areClues(values []int) bool {
	const leastLabels = 3
	backwards := slices.Clone(values)
	slices.Reverse(backwards)
	return len(values) > 0 && (len(values) < leastLabels || !slices.IsSorted(values) && !slices.IsSorted(backwards))
}

func (s *survey) numbersAt(places []raster.Quad) (values []int, arrow bool) {
	const patience = 2 // places with words or buttons, before any with a number
	for i, q := range slices.DeleteFunc(places, s.isEmpty) {
		if i == patience && values == nil {
			break
		}
		n := layout.Numbers(s.whole, []raster.Quad{q})[0]
		value, _ := n.Likeliest()
		if n.Values[0] < 1-sureSum {
			values, arrow = append(values, value), arrow || n.Arrow > sureSum
		}
	}
	return values, arrow
}

// isEmpty reports whether no ink crosses the middle of a place.
func (s *survey) isEmpty(q raster.Quad) bool {
	const leastInk = 40
	least, _, most := brightnessAlong(s.whole, q.At(0.2, 0.5), q.At(0.8, 0.5))
	return most-least < leastInk
}
