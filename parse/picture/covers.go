package picture

import (
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A cover that lines up with the cells looks to the network like blanks. What gives it away is that the lines stop.

// crossings is in how many places the line between two cells is looked for.
const crossings = 13

// A border is what lies between two neighbouring cells, which it holds as indices of a mesh.
type border struct {
	cells [2]int
	// contrasts holds how much the colour changes on the way across, at each crossing.
	contrasts [crossings]float32
}

// unlined returns the cells without a digit that lack a line between them, in a grid that has its lines elsewhere.
// A highlight may hide lines too, and is known by the digits that stand on its colour.
func (g *grid) unlined() (covered puzzle.Cells) {
	const sameColour = 8
	var bare []int
	for _, b := range missing(g.borders()) {
		bare = append(bare, b.cells[:]...)
	}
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

// missing returns the borders that show far less than most do, or none if many are faint.
func missing(borders []border) (found []border) {
	const (
		leastContrast = 8
		trace         = 0.125 // of a faint line's contrast
		leastLength   = 0.5   // of the usual line's, which may be dashed
	)
	var contrasts, lengths []float32
	for _, b := range borders {
		contrasts = append(contrasts, middleOf(b.contrasts[:]))
	}
	slices.Sort(contrasts)
	faint := contrasts[len(contrasts)/4]
	if faint < leastContrast {
		return nil
	}
	for _, b := range borders {
		shown := slices.DeleteFunc(b.contrasts[:], func(contrast float32) bool { return contrast < trace*faint })
		lengths = append(lengths, float32(len(shown)))
	}
	usual := middleOf(slices.Clone(lengths))
	for i, b := range borders {
		if lengths[i] < leastLength*usual {
			found = append(found, b)
		}
	}
	return found
}

func (g *grid) borders() (borders []border) {
	side := g.Mesh.Side()
	for i, q := range g.Mesh {
		if i%side > 0 {
			borders = append(borders, border{[2]int{i - 1, i}, contrastsBetween(g.pixels, g.Mesh[i-1], q)})
		}
		if above := i - side; above >= 0 {
			borders = append(borders, border{[2]int{above, i}, contrastsBetween(g.pixels, transposed(g.Mesh[above]), transposed(q))})
		}
	}
	return borders
}

func transposed(q raster.Quad) raster.Quad { return raster.Quad{q[0], q[3], q[2], q[1]} }

// contrastsBetween walks from just inside one cell to just inside the one on its right, clear of the corners.
func contrastsBetween(m *raster.Image, left, right raster.Quad) (contrasts [crossings]float32) {
	const inside, corner = 0.13, 0.2 // of a cell
	for n := range contrasts {
		v := corner + (1-2*corner)*float32(n)/(crossings-1)
		from, to := m.Local(left.At(1-inside, v)), m.Local(right.At(inside, v))
		steps := int(to.Minus(from).Length()) + 1
		step, first := to.Minus(from).Times(1/float32(steps)), colourAt(m, from)
		for range steps {
			from = from.Plus(step)
			contrasts[n] = max(contrasts[n], colourAt(m, from).distance(first))
		}
	}
	return contrasts
}

// blotted returns the empty cells whose colour is far from any that a digit stands on. The cell that
// a player has chosen may look so too, but its colour is even and seldom the opposite of the paper's.
func (g *grid) blotted(notes puzzle.Notes) (blots puzzle.Cells) {
	const opposite, strange = 128, 60
	var papers []colour
	for i, r := range g.readings {
		if likeliest(r) != 0 {
			papers = append(papers, g.looks()[i].paper)
		}
	}
	if papers == nil {
		return blots
	}
	for i, l := range g.looks() {
		nearest := float32(math.MaxFloat32)
		for _, paper := range papers {
			nearest = min(nearest, paper.distance(l.paper))
		}
		standsOut := nearest > opposite || nearest > strange && !isBare(g.pixels, g.Mesh[i])
		if standsOut && notes[g.cellAt(i)] == 0 {
			blots = blots.With(g.cellAt(i))
		}
	}
	return blots
}
