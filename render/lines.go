package render

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

var unitKinds = [...]sudoku.UnitKind{sudoku.Row, sudoku.Column, sudoku.Box}

// drawJoins joins each cell of a conflict to the next.
func (cv *canvas) drawJoins(digits *puzzle.Grid, conflicts []puzzle.Conflict) {
	var joined [len(puzzle.Grid{})]puzzle.Cells // two cells can share a line and a box: one join will do
	var detours [len(unitKinds)][lineCells + 1]int
	for _, conflict := range conflicts {
		from := conflict.Cells.First()
		for to := range conflict.Cells.Without(from).All() {
			if !joined[from].Has(to) {
				joined[from] = joined[from].With(to)
				cv.join(digits, from, to, &detours[slices.Index(unitKinds[:], conflict.Unit.Kind)][conflict.Unit.Number])
			}
			from = to
		}
	}
}

// join draws a line from ring to ring. Where digits stand between the two, it
// swerves, so that it neither strikes them out nor seems to include them. A
// unit's detours take different lanes.
func (cv *canvas) join(digits *puzzle.Grid, from, to puzzle.Cell, detours *int) {
	const width = 4
	a, b := vectorOf(centreOf(from)), vectorOf(centreOf(to))
	ahead := b.minus(a).unit()
	var afterA, beforeB vector // the bends next to each end
	switch {
	case !digitBetween(digits, from, to):
		cv.stroke(a.plus(ahead.times(ringRadius)), b.minus(ahead.times(ringRadius)), width, red)
		return
	case from.Row() == to.Row() || from.Column() == to.Column():
		lane := [...]float64{31, -31, 24, -24}[*detours%4]
		aboveBoxEdge := ahead.x != 0 && boxEdge(from.Row())
		leftOfBoxEdge := ahead.y != 0 && boxEdge(from.Column())
		if aboveBoxEdge || leftOfBoxEdge {
			lane = -lane // away from the thick box line
		}
		*detours++
		aside, along := vector{ahead.y, ahead.x}.times(lane), ahead.times(cellSide*0.6)
		afterA, beforeB = a.plus(aside).plus(along), b.plus(aside).minus(along)
		cv.stroke(afterA, beforeB, width, red)
	default: // across a box, round the corner of its middle cell
		afterA = a.plus(b).times(0.5).plus(vector{ahead.y, -ahead.x}.times(cellSide * 0.55))
		beforeB = afterA
	}
	cv.stroke(a.plus(afterA.minus(a).unit().times(ringRadius)), afterA, width, red)
	cv.stroke(beforeB, b.plus(beforeB.minus(b).unit().times(ringRadius)), width, red)
}

// digitBetween reports whether the straight line between two cells crosses a filled one.
func digitBetween(digits *puzzle.Grid, from, to puzzle.Cell) bool {
	a, b := vectorOf(centreOf(from)), vectorOf(centreOf(to))
	for c := from + 1; c < to; c++ {
		if digits[c] != puzzle.Blank && vectorOf(centreOf(c)).distanceTo(a, b) < 1 {
			return true
		}
	}
	return false
}
