package render

import (
	"math"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// This file draws the rules that are lines. Each differs from the others by more than its colour.

// A lineBudget counts the length of lines, in pixels. A small link can ask for thousands that cross the whole board.
type lineBudget float64

func (b *lineBudget) spend(length float64) { *b += lineBudget(length) }

// exhausted reports whether further lines would only cover each other.
func (b *lineBudget) exhausted() bool {
	const most = 80 * side // about three lines through every cell of the largest board
	return *b > most
}

// path draws a line through the centres of some cells.
func (p *painter) path(cells []puzzle.Cell, width float64, colour ink) {
	for i, c := range cells {
		if i > 0 || len(cells) == 1 {
			p.segment(p.middleOf(cells[max(0, i-1)]), p.middleOf(c), width, colour)
		}
	}
}

// segment draws a straight part of a rule's line.
func (p *painter) segment(from, to vector, width float64, colour ink) {
	p.drawn.spend(to.minus(from).length() + width)
	if !p.drawn.exhausted() {
		end := to.point().Sub(from.point())
		p.stamp(p.tracks.stencilOf(track{bend: end, end: end, radius: width / 2}), from.point(), colour)
	}
}

// along cuts a line into pieces, so many to a cell's side, and has each drawn.
func (p *painter) along(cells []puzzle.Cell, perCell int, draw func(from, to vector)) {
	for i := 1; i < len(cells) && !p.drawn.exhausted(); i++ {
		from := p.middleOf(cells[i-1])
		whole := p.middleOf(cells[i]).minus(from)
		pieces := int(whole.length()) * perCell / p.cellSide
		for piece := range pieces {
			draw(from.plus(whole.times(float64(piece)/float64(pieces))), from.plus(whole.times(float64(piece+1)/float64(pieces))))
		}
	}
}

func midway(a, b vector) vector { return a.plus(b).times(0.5) }

// arrowhead draws the two barbs behind a tip.
func (p *painter) arrowhead(tip, ahead vector, width float64, colour ink) {
	const length, spread = 13, 0.85
	for _, side := range [...]float64{spread, -spread} {
		p.segment(tip, tip.minus(ahead.plus(ahead.turned().times(side)).times(length*p.scale)), width, colour)
	}
}

func (p *painter) thermometer(r puzzle.Rule) {
	p.path(r.Cells, 24*p.scale, mist)
	p.stamp(p.ruleKit().bulb, p.centreOf(r.Cells[0]), mist)
}

// slowThermometer has a bulb too, but its tube is hollow.
func (p *painter) slowThermometer(r puzzle.Rule) {
	p.tube(r.Cells, 22, sky)
	p.stamp(p.ruleKit().bulb, p.centreOf(r.Cells[0]), sky)
}

// regionSumLine is a double line.
func (p *painter) regionSumLine(r puzzle.Rule) { p.tube(r.Cells, 17, sky) }

func (p *painter) tube(cells []puzzle.Cell, width float64, colour ink) {
	const wall = 5.5
	p.path(cells, width*p.scale, colour)
	p.path(cells, (width-2*wall)*p.scale, white)
}

// renban is a plain band.
func (p *painter) renban(r puzzle.Rule) { p.path(r.Cells, 16*p.scale, lilac) }

// nabner is a broken band.
func (p *painter) nabner(r puzzle.Rule) {
	const width, gap = 14, 22
	p.path(r.Cells, 3*p.scale, gold)
	p.along(r.Cells, 2, func(from, to vector) {
		short := to.minus(from).unit().times(gap / 2 * p.scale)
		p.segment(from.plus(short), to.minus(short), width*p.scale, gold)
	})
}

// whispers is a string of beads.
func (p *painter) whispers(r puzzle.Rule) {
	p.path(r.Cells, 6*p.scale, mint)
	p.along(r.Cells, 4, func(from, to vector) {
		p.stamp(p.ruleKit().bead, from.point(), mint)
		p.stamp(p.ruleKit().bead, to.point(), mint)
	})
}

// modularLine is a string of hollow squares.
func (p *painter) modularLine(r puzzle.Rule) {
	p.path(r.Cells, 7*p.scale, mint)
	p.along(r.Cells, 2, func(from, to vector) { p.plate(p.ruleKit().link, midway(from, to).point(), mint) })
}

// entropicLine is a zigzag.
func (p *painter) entropicLine(r puzzle.Rule) {
	const width, swing = 7, 7
	p.path(r.Cells[:1], width*p.scale, gold)
	p.along(r.Cells, 3, func(from, to vector) {
		quarter := to.minus(from).times(0.25)
		aside := quarter.unit().turned().times(swing * p.scale)
		crest, trough := from.plus(quarter).plus(aside), to.minus(quarter).minus(aside)
		p.segment(from, crest, width*p.scale, gold)
		p.segment(crest, trough, width*p.scale, gold)
		p.segment(trough, to, width*p.scale, gold)
	})
}

// zipperLine has teeth, and a disc at its middle.
func (p *painter) zipperLine(r puzzle.Rule) {
	const width, tooth = 6, 10
	p.path(r.Cells, width*p.scale, lilac)
	p.along(r.Cells, 5, func(from, to vector) {
		aside := to.minus(from).unit().turned().times(tooth * p.scale)
		p.segment(midway(from, to).plus(aside), midway(from, to).minus(aside), (width-1)*p.scale, lilac)
	})
	middle := midway(p.middleOf(r.Cells[(len(r.Cells)-1)/2]), p.middleOf(r.Cells[len(r.Cells)/2]))
	p.segment(middle, middle, 36*p.scale, lilac)
}

// palindrome is a grey band with barbs that point to its middle.
func (p *painter) palindrome(r puzzle.Rule) {
	p.path(r.Cells, 12*p.scale, silver)
	for i, last := 0, len(r.Cells)-1; i+1 <= last-i-1; i++ {
		p.barbsBetween(r.Cells[i], r.Cells[i+1], 6*p.scale, silver)
		p.barbsBetween(r.Cells[last-i], r.Cells[last-i-1], 6*p.scale, silver)
	}
	if len(r.Cells)%2 == 0 { // a disc between the two middle cells
		a, b := p.middleOf(r.Cells[len(r.Cells)/2-1]), p.middleOf(r.Cells[len(r.Cells)/2])
		p.segment(midway(a, b), midway(a, b), 26*p.scale, silver)
	}
}

// barbsBetween draws an arrowhead just past the border between two cells.
func (p *painter) barbsBetween(from, to puzzle.Cell, width float64, colour ink) {
	const past = 18
	if from != to {
		a, b := p.middleOf(from), p.middleOf(to)
		ahead := b.minus(a).unit()
		p.arrowhead(midway(a, b).plus(ahead.times(past*p.scale)), ahead, width, colour)
	}
}

// betweenLine joins two circles.
func (p *painter) betweenLine(r puzzle.Rule) {
	p.endedLine(r.Cells, 8*p.scale, p.ruleKit().circle, silver)
}

// lockout joins two diamonds.
func (p *painter) lockout(r puzzle.Rule) { p.endedLine(r.Cells, 8*p.scale, p.ruleKit().diamond, sky) }

// doubleArrow joins two circles, with an arrowhead that leaves each.
func (p *painter) doubleArrow(r puzzle.Rule) {
	last := len(r.Cells) - 1
	p.endedLine(r.Cells, p.lineWidth(4), p.ruleKit().circle, steel)
	p.barbsBetween(r.Cells[0], r.Cells[1], p.lineWidth(4), steel)
	p.barbsBetween(r.Cells[last], r.Cells[last-1], p.lineWidth(4), steel)
}

// endedLine stops short of the shapes at its ends, and so leaves what lies within them.
func (p *painter) endedLine(cells []puzzle.Cell, width float64, end plate, colour ink) {
	last := len(cells) - 1
	for i := range last {
		from, to := p.middleOf(cells[i]), p.middleOf(cells[i+1])
		if from == to {
			continue
		}
		ahead := to.minus(from).unit()
		short := ahead.times(end.radiusTowards(ahead) + width/2)
		if i == 0 {
			from = from.plus(short)
		}
		if i == last-1 {
			to = to.minus(short)
		}
		p.segment(from, to, width, colour)
	}
	p.stamp(end.rim, p.centreOf(cells[0]), colour)
	p.stamp(end.rim, p.centreOf(cells[last]), colour)
}

// radiusTowards returns how far a plate reaches from its centre in a direction.
func (s plate) radiusTowards(ahead vector) float64 {
	centre := s.depth(vector{})
	return math.Abs(centre / (centre - s.depth(ahead)))
}
