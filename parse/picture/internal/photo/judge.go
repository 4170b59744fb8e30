package photo

import (
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

const (
	leastSupport = 0.25
	// mostOverhang is how far, in cells, a crossing may be outside the picture.
	mostOverhang = 0.35
	// These are shares of the support that the lattice's lines usually have.
	leastRowShare     = 0.45 // of any row's rungs
	mostOutsideShare  = 0.65 // of rungs that run on beyond the frame
	mostHalfwayShare  = 0.75 // of lines through the cells' middles
	leastBoxLineRatio = 1.15 // the ink of the faintest line between boxes to that of the darkest between cells
)

// A grid is a lattice that was judged to be a whole Sudoku.
type grid struct {
	lattice
	support float32
}

// merit prefers the larger of two clear grids, such as a puzzle to yesterday's solution.
func (g grid) merit() float32 { return g.support * float32(math.Sqrt(float64(g.cellSize()))) }

// repeats reports whether two grids have the same corners.
func (g grid) repeats(other grid) bool {
	const sameCorner = 0.5 // cells
	corners := other.outline()
	for _, corner := range g.outline() {
		if !slices.ContainsFunc(corners[:], func(p point) bool { return p.Minus(corner).Length() < sameCorner*g.cellSize() }) {
			return false
		}
	}
	return true
}

// mesh returns the grid in the picture's positions, with the side that is highest there for its top.
func (g grid) mesh(shrunk *raster.Image) (m raster.Mesh) {
	rightward := func(l lattice) float32 {
		q := l.outline()
		direction := q.At(1, 0.5).Minus(q.At(0, 0.5))
		return direction.X / direction.Length()
	}
	upright, l := g.lattice, g.lattice
	for range sides - 1 {
		l = l.turned()
		if rightward(l) > rightward(upright) {
			upright = l
		}
	}
	for i := range m {
		for corner, p := range upright.cell(i/raster.Side, i%raster.Side) {
			m[i][corner] = shrunk.Global(p)
		}
	}
	return m
}

// A survey is what the lines that run one way through a lattice look like.
type survey struct {
	support float32
	weakest float32 // their support in the worst row of cells that they cross
	halfway float32 // the support of lines halfway between them
	boxed   bool    // every third is heavier
}

func (p page) survey(l lattice) (s survey) {
	var crossed [raster.Side]float32
	faintestBox, darkestCell := float32(math.MaxFloat32), float32(0)
	for row := range l {
		t := p.trace(l[row], l.across(row), near)
		for i, clarity := range t.pieces {
			crossed[i/piecesInCell] += clarity / float32(piecesInCell*len(l))
		}
		switch {
		case row%boxSide != 0:
			darkestCell = max(darkestCell, t.ink)
		case row%raster.Side != 0:
			faintestBox = min(faintestBox, t.ink)
		}
		if row > 0 {
			halfway := make(line, len(l[row]))
			for i := range halfway {
				halfway[i] = between(l[row-1][i], l[row][i], 0.5)
			}
			s.halfway += p.trace(halfway, l.across(row), near).support() / raster.Side
		}
	}
	s.support, s.weakest, s.boxed = mean(crossed[:]), slices.Min(crossed[:]), faintestBox > leastBoxLineRatio*darkestCell
	return s
}

// judge reports whether a lattice is the whole of a 9×9 grid.
func (p page) judge(l lattice) (grid, bool) {
	if !l.full() || !p.shows(l) {
		return grid{}, false
	}
	rows, columns := p.survey(l), p.survey(l.turned())
	for _, s := range [...]survey{rows, columns} {
		if s.support < leastSupport || s.weakest < leastRowShare*s.support || s.halfway > mostHalfwayShare*s.support {
			return grid{}, false
		}
	}
	// Lines that run on are those of a larger grid, unless the boxes show that they are a neighbour's.
	if !rows.boxed || !columns.boxed {
		for _, rungs := range [sides]survey{rows, columns, rows, columns} {
			l = l.turned()
			if p.stripBelow(l).rungs > mostOutsideShare*rungs.support {
				return grid{}, false
			}
		}
	}
	return grid{l, (rows.support + columns.support) / 2}, true
}

// shows reports whether every cell is in the picture, and neither folded nor crushed.
func (p page) shows(l lattice) bool {
	const leastArea = 0.15 // of the mean cell's
	size := l.cellSize()
	for i := range raster.Side * raster.Side {
		q := l.cell(i/raster.Side, i%raster.Side)
		outside := slices.ContainsFunc(q[:], func(corner point) bool { return !p.holds(corner, mostOverhang*size) })
		if outside || areaOf(q) < leastArea*size*size {
			return false
		}
	}
	return size >= smallestCell
}
