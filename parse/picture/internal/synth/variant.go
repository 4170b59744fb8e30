package synth

import (
	"image"
	"slices"
)

// Features are what a board has beyond a classic's.
type Features struct {
	// Killer draws cages, which are ColouredOnly if they have no lines.
	Killer, ColouredOnly bool
	Jigsaw               bool
	// Drawn adds thermometers, dots or the like, and Diagonals a line along each diagonal.
	Drawn, Diagonals bool
	// Paper makes it a photographed page, and Plain leaves out an app's highlights and hints.
	Paper, Plain bool
}

// A Variant is a board with its cages, regions and drawings. Its slices are by cell.
type Variant struct {
	*Board
	// Cages and Regions number each cell's. A cell in no cage has 0.
	Cages, Regions []int
	// Sums holds what is printed in each corner, or 0.
	Sums []int
	// Lined is set if the cages have outlines, and Walled if the regions have heavier lines.
	Lined, Walled bool
	// Slashed is set where a diagonal's line crosses the cell.
	Slashed []bool
	// Drawn is the share of each quarter of a cell, row by row, that a rule's drawing covers.
	Drawn [][4]float32
}

// Variant draws side×side cells with some features.
func (k *Kit) Variant(d Dice, side int, f Features) *Variant {
	g := k.newDrawing(d, k.variantStyle(d, f), side)
	n := len(g.cells)
	v := &Variant{Cages: make([]int, n), Sums: make([]int, n), Slashed: make([]bool, n), Drawn: make([][4]float32, n)}
	v.Regions = g.regions(f.Jigsaw)
	if f.Killer {
		v.Cages, v.Lined = g.scatterCages(!f.ColouredOnly && !f.Plain && d.Chance(0.15)), !f.ColouredOnly
	}
	for i := range g.cells {
		if d.Chance(g.filled) {
			g.cells[i].Digit, g.cells[i].Given = 1+d.IntN(min(9, max(side, 9*(side%2)))), d.Chance(0.5)
		}
		g.paintGround(i)
	}
	switch {
	case f.ColouredOnly, f.Killer && d.Chance(0.2):
		g.tint(v.Cages)
	case f.Jigsaw && d.Chance(0.4), d.Chance(0.05):
		g.tint(v.Regions)
	}
	if f.Paper {
		g.showThrough()
	} else if !f.Plain && d.Chance(0.08) {
		g.texture(d)
	}
	v.Walled = g.wall(v.Regions, f.Jigsaw)
	if f.Drawn || f.Diagonals {
		g.drawRules(v, f)
	}
	if f.Killer {
		g.drawCages(v)
	}
	g.fillCells(f)
	if f.Paper || !f.Plain && d.Chance(0.05) {
		softness := float32(1.1)
		if f.Killer || f.Drawn || f.Diagonals {
			softness = 0.45 // or fine lines would be past seeing
		}
		g.photograph(d, softness, !f.Paper)
	}
	v.Board = g.board()
	if !f.Plain {
		v.Board = v.resent(d)
	}
	return v
}

func (k *Kit) variantStyle(d Dice, f Features) style {
	s := k.screenStyle(d)
	if f.Paper {
		s = k.paperStyle(d)
	}
	if f.Killer || f.Plain {
		side := pick(d, d.Between(36, 50), d.Between(44, 62), d.Between(48, 62), d.Between(55, 85))
		s.cell, s.height = pt(side*(1+d.sometimes(0.1, d.Around(0.1))), side), min(s.height, d.Between(0.4, 0.62))
		s.filled *= pick[float32](d, 0, 0.5, 1, 1.3)
		s.noted, s.decorated = d.sometimes(0.4, s.noted), s.decorated/5
	}
	if f.Plain || (f.Killer || f.Jigsaw || f.Drawn) && d.Chance(0.9) {
		s.ruling, s.boxGap, s.backed, s.backedGivens = lines, 0, 0, false
	}
	if f.Jigsaw {
		s.ruling, s.boxGap, s.shadedBoxes = pick(d, lines, lines, lines, lines, lines, lines, s.ruling), 0, false
	}
	if f.Plain {
		s.highlighted, s.decorated, s.noted, s.shadedGivens, s.ruling = 0, 0, 0, false, lines
	}
	if f.Jigsaw || d.Chance(0.85) {
		s.lineWidth = min(s.lineWidth, 0.045)
		s.boxWidth = min(0.14, max(s.lineWidth*d.Between(1.7, 3.5), d.Between(0.025, 0.08)))
		s.boxLine = pick(d, s.given, s.given, d.ink(s.boxLine, s.ground, max(60, min(120, s.line.apart(s.ground)))))
		if s.boxLine.apart(s.ground) < s.line.apart(s.ground) {
			s.boxLine = s.line
		}
	}
	return s
}

// fillCells adds the digits, the notes and what an app or a player draws over them.
func (g *drawing) fillCells(f Features) {
	w, byHand := g.kit.newWriter(g.Dice), f.Paper && g.Chance(0.6)
	for i, c := range g.cells {
		switch {
		case byHand && !c.Given:
			g.cells[i].Digit = 0
			w.fillIn(g.canvas, &g.cells[i], 0.6, g.noted)
		case c.Digit != 0:
			g.printDigit(i)
		case !f.Paper && g.Chance(g.noted):
			g.printMarks(i)
		}
		if g.Chance(g.decorated) {
			g.decorate(i)
		}
	}
	if f.Paper && g.Chance(0.4) {
		g.creases()
	}
	if f.Paper || f.Plain {
		return
	}
	if g.Chance(0.25) {
		g.hintArrows()
	}
	if g.Chance(0.03) {
		g.conflicts()
	}
}

// creases draws the folds of a page, and the slips of a pen.
func (g *drawing) creases() {
	for range 1 + g.IntN(5) {
		at, reach := g.whole().at(g.Float32(), g.Float32()), g.px(g.Between(0.5, 4))
		line := smooth(path{at, at.Plus(g.offset(reach)), at.Plus(g.offset(reach)), at.Plus(g.offset(reach))})
		if reach < g.px(1.5) {
			g.stroke(g.px(g.Between(0.015, 0.04)), paint{pick(g.Dice, grey(60), colour{30, 40, 150}), g.Between(0.3, 0.9)}, line)
			continue
		}
		for range 3 {
			g.stroke(g.px(g.low(0.02, 0.3)), paint{pick(g.Dice, grey(0), grey(0), grey(255)), g.Between(0.02, 0.09)}, line)
		}
	}
}

// steps lead to a cell's neighbours, clockwise from the one above.
var steps = [4]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

// beside returns the cell that is a step from another, or -1.
func (g *drawing) beside(i int, step image.Point) int {
	at := image.Pt(i%g.side, i/g.side).Add(step)
	if !at.In(image.Rect(0, 0, g.side, g.side)) {
		return -1
	}
	return at.Y*g.side + at.X
}

// regions returns the boxes, or what is left of them after neighbours have traded many cells.
func (g *drawing) regions(jigsaw bool) []int {
	regions, box := make([]int, len(g.cells)), image.Pt(boxSide, boxSide)
	phase := g.phase
	if g.side%2 == 0 {
		box, phase = image.Pt(g.side/2, 2), image.Point{}
	}
	for i := range regions {
		regions[i] = 1 + (i%g.side+phase.X)/box.X + (i/g.side+phase.Y)/box.Y*g.side
	}
	for trades := 0; jigsaw && trades < 12*len(regions); trades++ {
		a, b := g.IntN(len(regions)), g.IntN(len(regions))
		regions[a], regions[b] = regions[b], regions[a]
		if !g.joined(regions, a) || !g.joined(regions, b) {
			regions[a], regions[b] = regions[b], regions[a]
		}
	}
	return regions
}

// joined reports whether a cell's group is in one piece.
func (g *drawing) joined(groups []int, start int) bool {
	reached := append(make([]int, 0, 16), start)
	for n := 0; n < len(reached); n++ {
		for _, step := range steps {
			next := g.beside(reached[n], step)
			if next >= 0 && groups[next] == groups[start] && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	for i, group := range groups {
		if group == groups[start] && !slices.Contains(reached, i) {
			return false
		}
	}
	return true
}

// tint colours groups of cells so that neighbours differ.
func (g *drawing) tint(groups []int) {
	hues := []colour{{255, 230, 0}, {0, 140, 255}, {255, 60, 120}, {40, 200, 40}, {140, 60, 255}, {255, 130, 0}, {0, 210, 200}, {110, 110, 110}}
	g.Shuffle(len(hues), func(i, j int) { hues[i], hues[j] = hues[j], hues[i] })
	strength, chosen := g.Between(0.18, 0.5), map[int]int{}
	for i, group := range groups {
		if chosen[group] == 0 {
			var taken []int
			for j, other := range groups {
				for _, step := range steps {
					next := g.beside(j, step)
					if other == group && next >= 0 {
						taken = append(taken, chosen[groups[next]])
					}
				}
			}
			for chosen[group] = 1; slices.Contains(taken, chosen[group]); {
				chosen[group]++
			}
		}
		g.fill(g.boxes[i], 0, paint{hues[chosen[group]%len(hues)], strength})
	}
}

// wall draws the lines, heavy between regions, and reports whether the heavy ones can be told.
func (g *drawing) wall(regions []int, jigsaw bool) bool {
	if g.ruling == tiles && !jigsaw {
		return g.boxGap > 0.05
	}
	for _, thick := range []bool{false, true} {
		for i, b := range g.boxes {
			corners := b.corners()
			for e, step := range steps {
				next := g.beside(i, step)
				heavy := next < 0 || regions[next] != regions[i]
				if heavy == thick && (next < i || heavy && g.boxGap > 0) {
					g.edge(corners[e], corners[(e+1)%len(corners)], thick)
				}
			}
		}
	}
	return g.boxWidth*g.boxLine.apart(g.ground) > 1.5*g.lineWidth*g.line.apart(g.ground)
}
