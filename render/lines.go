package render

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

var unitKinds = [...]sudoku.UnitKind{sudoku.Row, sudoku.Column, sudoku.Box}

// drawJoins joins each cell of a conflict or a breach to the next.
func (p *painter) drawJoins(s *Scene) {
	var joined [len(puzzle.Grid{})]puzzle.Cells // two cells can share a line and a box: one join will do
	joinOnce := func(a, b puzzle.Cell, detours *int) {
		if from, to := min(a, b), max(a, b); from != to && !joined[from].Has(to) {
			joined[from] = joined[from].With(to)
			p.join(&s.Digits, from, to, detours)
		}
	}
	var detours [len(unitKinds)][puzzle.MaxSize + 1]int
	for _, conflict := range s.Conflicts {
		from := conflict.Cells.First()
		for to := range conflict.Cells.Without(from).All() {
			joinOnce(from, to, &detours[slices.Index(unitKinds[:], conflict.Unit.Kind)][conflict.Unit.Number])
			from = to
		}
	}
	for _, breach := range s.Breaches {
		for i := 1; i < len(breach.Culprits) && !p.joined.exhausted(); i++ {
			p.joined.spend(p.middleOf(breach.Culprits[i]).minus(p.middleOf(breach.Culprits[i-1])).length())
			joinOnce(breach.Culprits[i-1], breach.Culprits[i], new(int))
		}
	}
}

// join draws a line from ring to ring. Where digits stand between the two, it
// swerves, so that it neither strikes them out nor seems to include them. A
// unit's detours take different lanes.
func (p *painter) join(digits *puzzle.Grid, from, to puzzle.Cell, detours *int) {
	const longestBend = 3 // cells
	width, radius, cell := p.lineWidth(4), p.ringRadius, float64(p.cellSide)
	a, b := vectorOf(p.ringOf(from)), vectorOf(p.ringOf(to))
	ahead := b.minus(a).unit()
	var afterA, beforeB vector // the bends next to each end
	switch {
	case !p.digitBetween(digits, from, to):
		p.stroke(a.plus(ahead.times(radius)), b.minus(ahead.times(radius)), width, red)
		return
	case from.Row() == to.Row() || from.Column() == to.Column() || b.minus(a).length() > longestBend*cell:
		lane := [...]float64{31, -31, 24, -24}[*detours%4] * p.scale
		aboveWall := ahead.y == 0 && p.boxes.wallBelow(from.Row(), from.Column())
		leftOfWall := ahead.x == 0 && p.boxes.wallAfter(from.Row(), from.Column())
		if aboveWall || leftOfWall {
			lane = -lane // away from the thick box line
		}
		*detours++
		aside, along := vector{ahead.y, ahead.x}.times(lane), ahead.times(cell*0.6)
		if ahead.x != 0 && ahead.y != 0 {
			aside = ahead.turned().times(lane)
		}
		afterA, beforeB = a.plus(aside).plus(along), b.plus(aside).minus(along)
		p.stroke(afterA, beforeB, width, red)
	default: // across a box, round the corner of its middle cell
		afterA = a.plus(b).times(0.5).minus(ahead.turned().times(cell * 0.55))
		beforeB = afterA
	}
	p.stroke(a.plus(afterA.minus(a).unit().times(radius)), afterA, width, red)
	p.stroke(beforeB, b.plus(beforeB.minus(b).unit().times(radius)), width, red)
}

// digitBetween reports whether the straight line between two cells crosses the digit of a third.
func (l *layout) digitBetween(digits *puzzle.Grid, from, to puzzle.Cell) bool {
	const digitCore = 12
	a, b := l.middleOf(from), l.middleOf(to)
	for c := from + 1; c < to; c++ {
		if digits[c] != puzzle.Blank && l.middleOf(c).distanceTo(a, b) < digitCore*l.scale {
			return true
		}
	}
	return false
}
