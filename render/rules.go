package render

import (
	"image"
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A layer is a stage of the drawing. Wide things come before narrow ones, so that neither hides the other.
type layer int

const (
	shading layer = iota
	wideLines
	narrowLines
	thinLines
	outlines // over the walls of the boxes
	clues    // over the rings and joins
	layerCount
)

// A drawing is what a rule puts on each layer.
type drawing [layerCount]func(*painter, puzzle.Rule)

// drawings says how each rule is drawn. One that has no place on the board, such as anti-knight, has no row.
var drawings = map[puzzle.RuleName]drawing{
	puzzle.RisingDiagonal:  {thinLines: (*painter).risingDiagonal},
	puzzle.FallingDiagonal: {thinLines: (*painter).fallingDiagonal},
	puzzle.KillerCage:      {outlines: (*painter).cage, clues: (*painter).cageTotal},
	puzzle.ExtraRegion:     {shading: (*painter).extraRegion},
	puzzle.Thermometer:     {wideLines: (*painter).thermometer},
	puzzle.Arrow:           {thinLines: (*painter).arrow},
	puzzle.Difference:      {clues: (*painter).whiteDot},
	puzzle.Ratio:           {clues: (*painter).blackDot},
	puzzle.XV:              {clues: (*painter).xv},
	puzzle.Odd:             {wideLines: (*painter).odd},
	puzzle.Even:            {wideLines: (*painter).even},
	puzzle.Renban:          {narrowLines: (*painter).renban},
	puzzle.Whispers:        {thinLines: (*painter).whispers, outlines: (*painter).whispersGap},
}

func (p *painter) drawRules(s *Scene, layers ...layer) {
	for _, l := range layers {
		for _, rule := range s.Extra {
			if draw := drawings[rule.Name][l]; draw != nil {
				draw(p, rule)
			}
		}
	}
}

func (p *painter) risingDiagonal(puzzle.Rule) {
	p.stroke(vector{float64(p.margin), gridEnd}, vector{gridEnd, float64(p.margin)}, p.lineWidth(5), sky)
}

func (p *painter) fallingDiagonal(puzzle.Rule) {
	p.stroke(vector{float64(p.margin), float64(p.margin)}, vector{gridEnd, gridEnd}, p.lineWidth(5), sky)
}

func (p *painter) odd(r puzzle.Rule)  { p.stamp(p.ruleKit().odd, p.centreOf(r.Cells[0]), mist) }
func (p *painter) even(r puzzle.Rule) { p.stamp(p.ruleKit().even, p.centreOf(r.Cells[0]), mist) }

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
		p.stroke(from, to, width, colour)
	}
}

func (p *painter) thermometer(r puzzle.Rule) {
	p.path(r.Cells, 24*p.scale, mist)
	p.stamp(p.ruleKit().bulb, p.centreOf(r.Cells[0]), mist)
}

// renban is a plain band.
func (p *painter) renban(r puzzle.Rule) { p.path(r.Cells, 16*p.scale, lilac) }

// whispers is a string of beads, to differ from renban by more than its colour.
func (p *painter) whispers(r puzzle.Rule) {
	const beadsPerCell = 4
	p.path(r.Cells, 6*p.scale, mint)
	for i := 1; i < len(r.Cells) && !p.drawn.exhausted(); i++ {
		from := p.middleOf(r.Cells[i-1])
		along := p.middleOf(r.Cells[i]).minus(from)
		gaps := max(1, int(along.length()*beadsPerCell)/p.cellSide)
		for bead := range gaps + 1 {
			p.stamp(p.ruleKit().bead, from.plus(along.times(float64(bead)/float64(gaps))).point(), mint)
		}
	}
}

func (p *painter) arrow(r puzzle.Rule) {
	const bulbRadius, shortOfCentre, headLength, headSpread = 31, 16, 13, 0.85
	width, radius := p.lineWidth(4), bulbRadius*p.scale
	bulb, shaft := r.Cells[:r.Value], r.Cells[r.Value:]
	p.pill(bulb, radius, width)

	first := p.middleOf(shaft[0])
	from := p.middleOf(bulb[0])
	for _, c := range bulb {
		if p.middleOf(c).minus(first).length() < from.minus(first).length() {
			from = p.middleOf(c)
		}
	}
	ahead, tip := vector{}, from
	for i, c := range shaft {
		to := p.middleOf(c)
		if to == from {
			continue
		}
		ahead, tip = to.minus(from).unit(), to
		if i == len(shaft)-1 { // clear of the digit, and of other arrows that end here
			tip = to.minus(ahead.times(shortOfCentre * p.scale / ahead.reach()))
		}
		p.segment(from.plus(ahead.times(radius)), tip, width, steel)
		from, radius = to, 0
	}
	for _, spread := range [...]float64{headSpread, -headSpread} {
		p.stroke(tip, tip.minus(ahead.plus(ahead.turned().times(spread)).times(headLength*p.scale)), width, steel)
	}
}

// pill draws a line that keeps its distance round some cells: a circle, if there is one.
func (p *painter) pill(cells []puzzle.Cell, radius, width float64) {
	var area image.Rectangle
	for _, c := range cells {
		area = area.Union(p.squareOf(c))
	}
	p.drawn.spend(float64(area.Dx() * area.Dy() * len(cells) / p.cellSide)) // each pixel of the area is measured against each cell
	if p.drawn.exhausted() {
		return
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		line := p.line(y)
		for x := area.Min.X; x < area.Max.X; x++ {
			distance := math.Inf(1)
			for i, c := range cells {
				distance = min(distance, pixelCentre(x, y).distanceTo(p.middleOf(cells[max(0, i-1)]), p.middleOf(c)))
			}
			paint(&line[x], steel, coverageAt(width/2-math.Abs(distance-radius)))
		}
	}
}

// hasTotals reports whether a cage's total stands in some cell.
func hasTotals(rules *puzzle.Rules) bool {
	return slices.ContainsFunc(rules.Extra, func(r puzzle.Rule) bool { return r.Name == puzzle.KillerCage && r.Value > 0 })
}
