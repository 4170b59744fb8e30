package render

import (
	"image"
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// This file draws the rules that mark whole cells. Their signs keep to the rim, clear of the digit.

func (p *painter) odd(r puzzle.Rule)  { p.stamp(p.ruleKit().odd, p.centreOf(r.Cells[0]), mist) }
func (p *painter) even(r puzzle.Rule) { p.stamp(p.ruleKit().even, p.centreOf(r.Cells[0]), mist) }

// shaded returns a drawing that shades a rule's cells.
func shaded(colour ink) func(*painter, puzzle.Rule) {
	return func(p *painter, r puzzle.Rule) { p.shade(puzzle.CellsOf(r.Cells...), colour) }
}

// extreme has a chevron towards each neighbour that is not marked alike. It points at the lower digit.
func (p *painter) extreme(r puzzle.Rule) {
	alike, chevrons := p.maxima, &p.ruleKit().outward
	if r.Name == puzzle.Minimum {
		alike, chevrons = p.minima, &p.ruleKit().inward
	}
	for i, out := range sides {
		if holds(p.size.Cells().Minus(alike), r.Cells[0], out) {
			p.stamp(chevrons[i], p.centreOf(r.Cells[0]), grey)
		}
	}
}

// chevron returns a figure at the side of a cell, with its tip and its arms so far from the centre.
func chevron(out image.Point, tip, arms float64) figure {
	const halfSpan, halfWidth = 9, 2
	ahead := vectorOf(out)
	return func(v vector) float64 {
		return halfWidth - vector{v.dot(ahead), math.Abs(v.dot(ahead.turned()))}.distanceTo(vector{tip, 0}, vector{arms, halfSpan})
	}
}

// indexer has a sign for where its digit points: along its row, along its column, or into its box.
func (p *painter) indexer(r puzzle.Rule) {
	p.stamp(p.ruleKit().indexers[r.Name], p.centreOf(r.Cells[0]), grey)
}

// twoWayArrow lies along one side of a cell.
func twoWayArrow(out image.Point) figure {
	const from, reach, barb, halfWidth = 27, 15, 4.5, 1.4
	return func(v vector) float64 {
		folded := vector{math.Abs(v.dot(vectorOf(out).turned())), math.Abs(v.dot(vectorOf(out)) - from)}
		tip := vector{reach, 0}
		return halfWidth - min(folded.distanceTo(vector{}, tip), folded.distanceTo(tip, vector{reach - barb - 1, barb}))
	}
}

// A family is the shapes that are clones of each other.
type family []puzzle.Cells

// withClone adds a rule's two shapes, which unite the families that hold either.
func withClone(families []family, r puzzle.Rule) []family {
	half := len(r.Cells) / 2
	pair := family{puzzle.CellsOf(r.Cells[:half]...), puzzle.CellsOf(r.Cells[half:]...)}
	united, others := pair, families[:0]
	for _, f := range families {
		if slices.Contains(f, pair[0]) || slices.Contains(f, pair[1]) {
			united = append(f, united...)
		} else {
			others = append(others, f)
		}
	}
	return append(others, united)
}

// drawClones shades each family, and gives it a letter. A cell has room for two.
func (p *painter) drawClones() {
	const letters, pitch = 26, 15
	var once, twice puzzle.Cells
	for i, shapes := range p.clones {
		var cells puzzle.Cells
		for _, shape := range shapes {
			cells = cells.Or(shape)
		}
		p.shade(cells.Minus(once), regionInks[i%len(regionInks)])
		for c := range cells.Minus(twice).All() {
			at := p.centreOf(c).Add(image.Pt(p.pixels(25), -p.pixels(24)))
			if once.Has(c) {
				at.X -= p.pixels(pitch)
			}
			p.stamp(p.clueGlyphs['a'+i%letters](), at, grey)
		}
		once, twice = once.Or(cells), twice.Or(once.And(cells))
	}
}

// pencilMarks has a folded corner, and shows its digits while the cell has no others.
func (p *painter) pencilMarks(r puzzle.Rule) {
	c := r.Cells[0]
	p.stamp(p.ruleKit().fold, p.centreOf(c), grey)
	allowed, notes := puzzle.DigitsOf(r.Digits...), p.scene.Notes[c]
	if p.scene.Digits[c] == puzzle.Blank && notes == 0 {
		p.drawCandidates(c, allowed)
	}
}

// quadruple is a circle between its cells, with its digits two to a line.
func (p *painter) quadruple(r puzzle.Rule) {
	const perLine, mostShown = 2, 4
	kit, centre := p.ruleKit(), p.amid(r.Cells)
	p.plate(kit.quadruple, centre, black)
	digits := r.Digits[:min(len(r.Digits), mostShown)]
	lines := (len(digits) + perLine - 1) / perLine
	for i, d := range digits {
		inLine := min(perLine, len(digits)-i/perLine*perLine)
		offset := image.Pt((2*(i%perLine)+1-inLine)*(kit.room.X+2), (2*(i/perLine)+1-lines)*kit.room.Y).Div(2)
		p.stamp(p.clueGlyphs[p.alphabet[d-1]](), centre.Add(offset), black)
	}
}

// amid returns the mean of some cells' centres.
func (l *layout) amid(cells []puzzle.Cell) (sum image.Point) {
	for _, c := range cells {
		sum = sum.Add(l.centreOf(c))
	}
	return sum.Div(len(cells))
}
