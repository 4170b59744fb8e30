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
	joinOnce := func(a, b puzzle.Cell, arcs *int) {
		if from, to := min(a, b), max(a, b); from != to && !joined[from].Has(to) {
			joined[from] = joined[from].With(to)
			p.join(&s.Digits, from, to, arcs)
		}
	}
	var arcs [len(unitKinds)][puzzle.MaxSize + 1]int
	for _, conflict := range s.Conflicts {
		from := conflict.Cells.First()
		for to := range conflict.Cells.Without(from).All() {
			joinOnce(from, to, &arcs[slices.Index(unitKinds[:], conflict.Unit.Kind)][conflict.Unit.Number])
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

// join draws a line from ring to ring. Where digits stand between the two it is
// an arc, which neither strikes them out nor seems to include them.
func (p *painter) join(digits *puzzle.Grid, from, to puzzle.Cell, arcs *int) {
	const pieces, splay = 12, 0.9 // an arc leaves its ring about halfway between ahead and aside
	width := p.lineWidth(3.5)
	a, b := vectorOf(p.ringOf(from)), vectorOf(p.ringOf(to))
	ahead := b.minus(a).unit()
	if !p.digitBetween(digits, from, to) {
		p.stroke(a.plus(ahead.times(p.ringRadius)), b.minus(ahead.times(p.ringRadius)), width, red)
		return
	}
	aside, rise := p.bow(a, b, *arcs)
	*arcs++
	a = a.plus(aside.times(splay).plus(ahead).unit().times(p.ringRadius))
	b = b.plus(aside.times(splay).minus(ahead).unit().times(p.ringRadius))
	last := a
	for i := 1; i <= pieces; i++ {
		t := float64(i) / pieces
		next := a.plus(b.minus(a).times(t)).plus(aside.times(rise * 4 * t * (1 - t)))
		p.stroke(last, next, width, red)
		last = next
	}
}

// bow returns the side to which an arc bends, and how far. The first of a unit's arcs bends
// away from the nearer wall, the next the other way unless that leaves the board, and later ones less.
func (p *painter) bow(a, b vector, earlier int) (aside vector, rise float64) {
	const risePerLength, highest, flatter = 0.085, 30, 0.55
	aside, rise = b.minus(a).unit().turned(), min(highest*p.scale, risePerLength*b.minus(a).length())
	beside := func(way vector) vector { return a.plus(way.times(float64(p.cellSide))) }
	if !p.sameBox(a, beside(aside)) {
		aside = aside.times(-1)
	}
	switch other := aside.times(-1); {
	case earlier%2 == 1 && p.within(beside(other)):
		aside = other
	case earlier > 0:
		rise *= flatter
	}
	return aside, rise
}

// within reports whether a point is on the board.
func (l *layout) within(v vector) bool {
	return min(v.x, v.y) >= float64(l.margin) && max(v.x, v.y) <= float64(l.end)
}

func (p *painter) sameBox(a, b vector) bool {
	boxAt := func(v vector) uint8 { return p.boxes[p.cellUnder(v).Row()][p.cellUnder(v).Column()] }
	return p.within(b) && boxAt(a) == boxAt(b)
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
