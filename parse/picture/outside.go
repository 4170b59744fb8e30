package picture

import (
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/cell"
	"github.com/sudokubot/sudokubot/parse/picture/internal/layout"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// beyond returns the room of a cell at a row and column that may lie just outside the grid.
func (s *survey) beyond(row, column int) raster.Quad {
	nearRow, nearColumn := max(0, min(s.side-1, row)), max(0, min(s.side-1, column))
	centre := raster.Point{X: 0.5 + float32(column-nearColumn), Y: 0.5 + float32(row-nearRow)}
	return part(s.Mesh[nearRow*s.side+nearColumn], centre, 1)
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
	for _, n := range layout.Numbers(s.whole, slices.DeleteFunc(places, s.isEmpty)) {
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

// overlapsAnother reports whether cells go on round a corner, but not along the sides, as in a samurai.
func (s *survey) overlapsAnother() bool {
	framed := func(places ...raster.Quad) bool {
		return !slices.ContainsFunc(places, func(q raster.Quad) bool { return cell.Read(s.whole, []raster.Quad{q})[0].Framed < settledFraming })
	}
	inward := map[int]int{-1: 1, s.side: s.side - 2}
	for row, innerRow := range inward {
		for column, innerColumn := range inward {
			corner := s.beyond(row, column)
			// The lines of the other grid cross the way round the corner.
			lined := !s.isEmpty(part(corner, raster.Point{X: 0.5 + float32(innerColumn-column)*0.75, Y: 0.5}, 1))
			if lined && framed(corner, s.beyond(row, innerColumn), s.beyond(innerRow, column)) && !framed(s.beyond(row, s.side/2)) {
				return true
			}
		}
	}
	return false
}
