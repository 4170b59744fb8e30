package render

import (
	"image"
	"slices"
	"strconv"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A painter draws one scene at a time on its canvas.
type painter struct {
	canvas
	*layout
	scene    *Scene
	alphabet string
	boxes    boxMap
	tracks   tracks
	tally
}

// A tally is what the rules of one scene need to know of each other.
type tally struct {
	minima, maxima puzzle.Cells
	clones         []family
	// besideQuadruple are the cells with a quadruple's circle in their first corner.
	besideQuadruple puzzle.Cells
	// slots are the outside clues that stand at each place.
	slots map[image.Point][]puzzle.Rule
	// What the rules drawn so far have taken.
	cagedCells, totalled puzzle.Cells
	shadedRegions        int
	// drawn is the length of the rules' lines so far, and joined that of the breaches' joins.
	drawn, joined lineBudget
}

func (l *layout) tallyOf(rules []puzzle.Rule) (t tally) {
	if l.band > 0 {
		t.slots = map[image.Point][]puzzle.Rule{}
	}
	for _, r := range rules {
		switch {
		case r.Name == puzzle.Minimum:
			t.minima = t.minima.With(r.Cells[0])
		case r.Name == puzzle.Maximum:
			t.maxima = t.maxima.With(r.Cells[0])
		case r.Name == puzzle.Quadruple:
			t.besideQuadruple = t.besideQuadruple.With(slices.Max(r.Cells))
		case r.Name == puzzle.Clone:
			t.clones = withClone(t.clones, r)
		case isOutside(r):
			t.slots[l.slotOf(r)] = append(t.slots[l.slotOf(r)], r)
		}
	}
	return t
}

// drawPaper starts a picture: a margin of some colour, round the thin lines on white.
func (p *painter) drawPaper(margin byte) {
	p.fill(image.Rect(0, 0, side, p.margin+1), margin)
	first := p.line(p.margin)
	clear(first[p.margin:p.end])
	for i := 1; i < int(p.size); i++ {
		p.fill(image.Rect(p.edgeAt(i)-halfThin, p.margin, p.edgeAt(i)+halfThin, p.margin+1), silver.solid())
	}
	for y := p.margin + 1; y < p.end; y++ {
		copy(p.line(y)[:], first[:])
	}
	for i := 1; i < int(p.size); i++ {
		p.fill(image.Rect(p.margin, p.edgeAt(i)-halfThin, p.end, p.edgeAt(i)+halfThin), silver.solid())
	}
	p.fill(image.Rect(0, p.end, side, side), margin)
}

// newLabels returns the names of all rows and columns, from the picture's corner.
func (l *layout) newLabels() (all stencil) {
	if !l.labelled {
		return nil
	}
	height := 26.0
	if l.size > puzzle.ClassicSize || l.band > 0 {
		height = min(21, float64(l.cellSide)/2) // for two figures, and to be taken for no clue
	}
	face := newFace(regular(), height)
	write := func(label string, x, y int) {
		for _, d := range l.trace(l.lettering(face, label)) {
			all = append(all, dot{d.offset + int32(y*side+x), d.share})
		}
	}
	for n := 1; n <= int(l.size); n++ {
		middle, beside := l.centreOf(puzzle.CellAt(n, n)), (l.margin-l.band)/2-1
		write("r"+strconv.Itoa(n), beside, middle.Y)
		write("c"+strconv.Itoa(n), middle.X, beside)
	}
	return all
}

func (p *painter) draw(s *Scene, f format) {
	p.layout, p.alphabet = layoutOf(f), s.Alphabet()
	p.scene, p.tally, p.boxes = s, p.tallyOf(s.Extra), p.usualBoxes
	if s.Regions != nil {
		p.boxes = boxMapOf(s.Regions)
	}
	p.drawBackground(s.Verdict)
	p.drawTints(s)
	p.drawRules(s, shading, wideLines, narrowLines, thinLines)
	p.drawClones()
	p.drawWalls()
	p.drawRules(s, outlines)
	p.drawJoins(s)
	p.drawFaintNotes(s)
	p.drawRays(s)
	p.drawLines(s)
	p.drawDigits(s)
	p.drawRules(s, clues)
	p.drawOutsideClues()
	p.drawNotes(s)
	p.drawArgument(s)
	p.drawDoubts(s.Unsure)
	p.drawRules(s, totals)
}

func (p *painter) drawTints(s *Scene) {
	offending := s.offending()
	for c := range offending.Or(s.Focus).Or(s.Pattern).All() {
		shade := focusTint
		if s.Pattern.Has(c) {
			shade = patternTint
		} else if !s.Focus.Has(c) { // the rings still show a conflict
			shade = conflictTint
		}
		p.fill(p.squareOf(c).Inset(halfThin), byte(shade))
	}
}

// drawWalls draws the thick lines round the boxes.
func (p *painter) drawWalls() {
	wall := func(x1, y1, x2, y2 int) {
		p.fill(image.Rect(p.edgeAt(x1), p.edgeAt(y1), p.edgeAt(x2), p.edgeAt(y2)).Inset(-p.halfWall), black.solid())
	}
	for line := 0; line <= int(p.size); line++ {
		for i := 1; i <= int(p.size); i++ {
			if p.boxes.wallBelow(line, i) {
				wall(i-1, line, i, line)
			}
			if p.boxes.wallAfter(i, line) {
				wall(line, i-1, line, i)
			}
		}
	}
}

func (p *painter) glyphOf(d puzzle.Digit) *glyph { return p.glyphs[p.alphabet[d-1]]() }

func (p *painter) drawDigits(s *Scene) {
	kit, flagged := p.shapes(), s.flagged()
	for c := range s.Filled().Or(flagged).Or(s.Latest).All() {
		centre, colour := p.centreOf(c).Add(p.digitShift), s.inkOf(c, flagged)
		if flagged.Has(c) {
			centre = p.ringOf(c)
		}
		switch d := s.Digits[c]; {
		case d == puzzle.Blank:
		case s.Entered.Has(c):
			p.stamp(p.glyphOf(d).entered, centre, colour)
		default:
			p.stamp(p.glyphOf(d).given, centre, colour)
		}
		if flagged.Has(c) {
			p.stamp(kit.ring, centre, colour)
		} else if s.Placed.Has(c) {
			p.stamp(kit.frame, p.centreOf(c), colour)
		}
		if s.Latest.Has(c) {
			p.stamp(kit.rim, p.centreOf(c), colour)
		}
	}
}

func (p *painter) drawNotes(s *Scene) {
	for c, digits := range s.Notes { // in any order, as no two overlap
		if s.Digits[c] == puzzle.Blank {
			p.drawCandidates(c, digits)
		}
	}
}

// drawFaintNotes comes before a hint's lines and candidates, which may cover them.
func (p *painter) drawFaintNotes(s *Scene) {
	for c, digits := range s.Faint {
		if s.Digits[c] != puzzle.Blank {
			continue
		}
		for d := range (digits &^ s.Notes[c]).All() {
			p.stamp(p.glyphOf(d).faint, p.spotOf(puzzle.Candidate{Cell: c, Digit: d}), steel)
		}
	}
}

func (p *painter) drawCandidates(c puzzle.Cell, digits puzzle.Digits) {
	for d := range digits.All() {
		spot := p.spotOf(puzzle.Candidate{Cell: c, Digit: d})
		p.clear(p.shapes().smallDisc, spot) // lines pass behind
		p.stamp(p.glyphOf(d).small, spot, grey)
	}
}

// drawDoubts keeps to the rim of each cell, and so clear of its digit, ring and notes.
func (p *painter) drawDoubts(unsure puzzle.Cells) {
	kit := p.shapes()
	for c := range unsure.All() {
		p.stamp(kit.dashedFrame, p.centreOf(c), violet)
	}
	for c := range unsure.All() { // last, on top of the neighbours' frames
		corner := p.cornerOf(c)
		if p.caged { // a total may stand in the corner
			corner.X += p.cellSide - p.pixels(badgeRadius)
		}
		p.clear(kit.badgeDisc, corner)
		p.stamp(kit.badge, corner, violet)
	}
}
