package picture

import (
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/layout"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A cover that lines up with the cells looks to the network like blanks. What gives it away is that the lines stop.

// crossings is in how many places the line between two cells is looked for.
const crossings = 13

// A line has at least leastLineContrast, and is missing where less than a trace of its usual contrast is left.
const leastLineContrast, trace = 8, 0.125

// sameColour is how far apart two colours may be, and still be one.
const sameColour = 8

// A line is how much the colour changes on the way from one cell to its neighbour, at each crossing.
type line [crossings]float32

// lines returns those between the pairs of the grid, which must have been read.
func (g *grid) lines() []line {
	if g.knownLines != nil {
		return g.knownLines
	}
	for _, p := range layout.Pairs(g.Mesh.Side()) {
		first, second := g.Mesh[p[0]], g.Mesh[p[1]]
		if !p.Across() {
			first, second = first.Transposed(), second.Transposed()
		}
		g.knownLines = append(g.knownLines, lineBetween(g.pixels, first, second))
	}
	return g.knownLines
}

// unlined returns the cells without a digit that lack a line between them, in a grid that has its lines elsewhere.
// A highlight may hide lines too, and is known by the digits that stand on its colour.
func (g *grid) unlined() (covered puzzle.Cells) {
	bare := g.besideMissingLines()
	var highlights []colour
	for _, i := range bare {
		r := g.readings[i]
		if likeliest(r) != 0 && settled(r) {
			highlights = append(highlights, g.looks()[i].paper)
		}
	}
	for _, i := range bare {
		highlighted := slices.ContainsFunc(highlights, func(c colour) bool { return c.distance(g.looks()[i].paper) <= sameColour })
		if !highlighted {
			covered = covered.With(g.cellAt(i))
		}
	}
	return covered
}

// besideMissingLines returns the cells beside each line that shows far less than most do, or none if many are faint.
func (g *grid) besideMissingLines() (cells []int) {
	const leastLength = 0.5 // of the usual line's, which may be dashed
	var contrasts, lengths []float32
	for _, l := range g.lines() {
		contrasts = append(contrasts, middleOf(l[:]))
	}
	slices.Sort(contrasts)
	faint := contrasts[len(contrasts)/4]
	if faint < leastLineContrast {
		return nil
	}
	for _, l := range g.lines() {
		shown := slices.DeleteFunc(l[:], func(contrast float32) bool { return contrast < trace*faint })
		lengths = append(lengths, float32(len(shown)))
	}
	usual := middleOf(slices.Clone(lengths))
	for i, p := range layout.Pairs(g.Mesh.Side()) {
		if lengths[i] < leastLength*usual {
			cells = append(cells, p[:]...)
		}
	}
	return cells
}

// lineBetween walks from just inside one cell to just inside the one on its right, clear of the corners.
func lineBetween(m *raster.Image, left, right raster.Quad) (contrasts line) {
	const inside, corner = 0.13, 0.2 // of a cell
	for n := range contrasts {
		v := corner + (1-2*corner)*float32(n)/(crossings-1)
		from, to := m.Local(left.At(1-inside, v)), m.Local(right.At(inside, v))
		steps := int(to.Minus(from).Length()) + 1
		step, first := to.Minus(from).Times(1/float32(steps)), colourAt(m, from)
		var most float32
		for range steps {
			from = from.Plus(step)
			change := colourAt(m, from).squaredDistance(first)
			if change > most {
				most = change
			}
		}
		contrasts[n] = float32(math.Sqrt(float64(most)))
	}
	return contrasts
}

// blotted returns the empty cells whose colour is far from any that a digit stands on. The cell that
// a player has chosen may look so too, but its colour is even and seldom the opposite of the paper's.
func (g *grid) blotted(notes puzzle.Notes) (blots puzzle.Cells) {
	const opposite, strange, pale = 128, 60, 20
	var papers []colour
	for i, r := range g.readings {
		if likeliest(r) != 0 {
			papers = append(papers, g.looks()[i].paper)
		}
	}
	if papers == nil {
		return blots
	}
	fromPaper := func(c colour) float32 {
		nearest := float32(math.MaxFloat32)
		for _, paper := range papers {
			nearest = min(nearest, paper.distance(c))
		}
		return nearest
	}
	isPaper := func(c colour) bool { return fromPaper(c) <= sameColour }
	for i, l := range g.looks() {
		nearest := fromPaper(l.paper)
		standsOut := nearest > opposite || nearest > strange && !isBare(g.pixels, g.Mesh[i]) || nearest > pale && g.underSticker(i, isPaper)
		if standsOut && notes[g.cellAt(i)] == 0 {
			blots = blots.With(g.cellAt(i))
		}
	}
	return blots
}

// underSticker reports whether a cell's colour leaves the paper bare in its corners, or else reaches
// a little way over two of its lines. A highlight keeps to the cell's shape.
func (g *grid) underSticker(i int, isPaper func(colour) bool) bool {
	const corner, over, beyond = 0.08, 0.06, 0.3 // of a cell
	if likeliest(g.readings[i]) != 0 || g.inks[i].clear {
		return false // something shows on it
	}
	q, own, bareCorners, crossed := g.Mesh[i], g.looks()[i].paper, 0, 0
	at := func(u, v float32) colour { return colourAt(g.pixels, g.pixels.Local(q.At(u, v))) }
	for range q {
		if isPaper(at(corner, corner)) {
			bareCorners++
		}
		if at(0.5, -over).distance(own) <= sameColour && isPaper(at(0.5, -beyond)) {
			crossed++
		}
		q = raster.Quad{q[1], q[2], q[3], q[0]}
	}
	return bareCorners == len(q) || crossed > 1
}

// cut returns the cells of which the picture's edge or a seam has taken a part.
func (g *grid) cut() (cut puzzle.Cells) {
	const margin = 0.2 // of a cell, which holds nothing of a digit
	for i, q := range g.Mesh {
		inner := part(q, centre, 1-2*margin)
		outside := slices.ContainsFunc(inner[:], func(p raster.Point) bool { return !g.whole.Holds(p) })
		if outside || slices.ContainsFunc(g.Seams, func(seam raster.Quad) bool { return seam.Holds(q.At(0.5, 0.5)) }) {
			cut = cut.With(g.cellAt(i))
		}
	}
	return cut.Or(g.split(true)).Or(g.split(false))
}

// split returns the rows, or else the columns, in which all the lines break off at one place, where in most they do not.
func (g *grid) split(rows bool) (cells puzzle.Cells) {
	side := g.Mesh.Side()
	strongest, members := make([]line, side), make([]puzzle.Cells, side)
	for i, p := range layout.Pairs(g.Mesh.Side()) {
		if p.Across() != rows {
			continue
		}
		unit := p[0] % side
		if rows {
			unit = p[0] / side
		}
		members[unit] = members[unit].Or(g.cellsOf(p))
		for n, contrast := range g.lines()[i] {
			strongest[unit][n] = max(strongest[unit][n], contrast)
		}
	}
	var weakest []float32
	for _, l := range strongest {
		weakest = append(weakest, slices.Min(l[:]))
	}
	usual := slices.Sorted(slices.Values(weakest))[side/3]
	for unit, l := range strongest {
		lined := usual >= leastLineContrast && slices.Max(l[:]) > usual/2
		if lined && weakest[unit] < trace*usual {
			cells = cells.Or(members[unit])
		}
	}
	return cells
}
