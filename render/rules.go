package render

import (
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
	totals   // over all
	layerCount
)

// A drawing is what a rule puts on each layer.
type drawing [layerCount]func(*painter, puzzle.Rule)

// drawings says how each rule is drawn. One that has no place on the board, such as anti-knight,
// has no row. Nor have clones and outside clues, which are drawn in groups.
var drawings = map[puzzle.RuleName]drawing{
	puzzle.RisingDiagonal:  {thinLines: (*painter).risingDiagonal},
	puzzle.FallingDiagonal: {thinLines: (*painter).fallingDiagonal},
	puzzle.KillerCage:      {outlines: (*painter).cage, totals: (*painter).cageTotal},
	puzzle.ExtraRegion:     {shading: (*painter).extraRegion},
	puzzle.Thermometer:     {wideLines: (*painter).thermometer},
	puzzle.Arrow:           {thinLines: (*painter).arrow},
	puzzle.Difference:      {clues: (*painter).whiteDot},
	puzzle.Ratio:           {clues: (*painter).blackDot},
	puzzle.XV:              {clues: (*painter).xv},
	puzzle.Odd:             {wideLines: (*painter).odd},
	puzzle.Even:            {wideLines: (*painter).even},
	puzzle.Renban:          {narrowLines: (*painter).renban},
	puzzle.Whispers:        {thinLines: (*painter).whispers, outlines: (*painter).leastDifference},
	puzzle.Quadruple:       {clues: (*painter).quadruple},
	puzzle.RowIndexer:      {shading: shaded(mint), outlines: (*painter).indexer},
	puzzle.ColumnIndexer:   {shading: shaded(gold), outlines: (*painter).indexer},
	puzzle.BoxIndexer:      {shading: shaded(sky), outlines: (*painter).indexer},
	puzzle.Minimum:         {shading: shaded(silver), outlines: (*painter).extreme},
	puzzle.Maximum:         {shading: shaded(steel), outlines: (*painter).extreme},
	puzzle.PencilMarks:     {clues: (*painter).pencilMarks},
	puzzle.SlowThermometer: {wideLines: (*painter).slowThermometer},
	puzzle.Nabner:          {narrowLines: (*painter).nabner},
	puzzle.Palindrome:      {narrowLines: (*painter).palindrome},
	puzzle.RegionSumLine:   {narrowLines: (*painter).regionSumLine},
	puzzle.ZipperLine:      {narrowLines: (*painter).zipperLine},
	puzzle.BetweenLine:     {thinLines: (*painter).betweenLine},
	puzzle.Lockout:         {thinLines: (*painter).lockout, outlines: (*painter).leastDifference},
	puzzle.DoubleArrow:     {thinLines: (*painter).doubleArrow},
	puzzle.EntropicLine:    {thinLines: (*painter).entropicLine},
	puzzle.ModularLine:     {thinLines: (*painter).modularLine},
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
	p.stroke(vector{float64(p.margin), float64(p.end)}, vector{float64(p.end), float64(p.margin)}, p.lineWidth(5), sky)
}

func (p *painter) fallingDiagonal(puzzle.Rule) {
	p.stroke(vector{float64(p.margin), float64(p.margin)}, vector{float64(p.end), float64(p.end)}, p.lineWidth(5), sky)
}

func (p *painter) arrow(r puzzle.Rule) {
	const shortOfCentre = 16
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
	p.arrowhead(tip, ahead, width, steel)
}

// pill draws a line that keeps its distance round up to three cells: a circle, if there is one.
func (p *painter) pill(cells []puzzle.Cell, radius, width float64) {
	start := p.centreOf(cells[0])
	bend, end := p.centreOf(cells[len(cells)/2]).Sub(start), p.centreOf(cells[len(cells)-1]).Sub(start)
	p.drawn.spend(2*(vectorOf(bend).length()+vectorOf(end.Sub(bend)).length()) + radius)
	if !p.drawn.exhausted() {
		p.stamp(p.tracks.stencilOf(track{bend, end, radius, width}), start, steel)
	}
}

// hasTotals reports whether a cage's total stands in some cell.
func hasTotals(rules *puzzle.Rules) bool {
	return slices.ContainsFunc(rules.Extra, func(r puzzle.Rule) bool { return r.Name == puzzle.KillerCage && r.Value > 0 })
}
