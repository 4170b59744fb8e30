package photo

import (
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

const (
	leastSupport = 0.2
	// leastThinSupport is what the lines inside boxes must have above that of paper and digits, to count as seen.
	leastThinSupport = 0.08
	// smallestUnruledCell is in working pixels. Smaller cells without lines are parts of something else.
	smallestUnruledCell = 18
	mostUnevenness      = 1.3
	// mostOverhang is how far, in cells, a crossing may be outside the picture.
	mostOverhang = 0.35
	// leastBoxLineRatio compares the ink of the faintest line between boxes with that of the darkest inside them.
	leastBoxLineRatio = 1.15

	// These are shares of the mean support of a lattice's lines.
	leastRowShare    = 0.45 // of any row's rungs
	mostOutsideShare = 0.6  // of rungs that run on beyond the frame
	mostHalfwayShare = 0.75 // of lines through the cells' middles
	gapShare         = 0.3  // of a cell's side that counts as a gap
)

// A grid is a lattice that was judged to be a whole Sudoku.
type grid struct {
	lattice
	support float32
	gaps    int  // cells' sides with hardly a line
	ruled   bool // the lines inside its boxes show
	tall    bool // its boxes are higher than wide
}

// likely reports whether the lattice is on lines, and not only on edges such as those of a chequered cloth.
func (g grid) likely() bool {
	const likelySupport = 0.45
	return g.ruled && g.support >= likelySupport
}

// clear reports whether the lattice is surely on a grid, though a corner of it may have strayed.
func (g grid) clear() bool {
	const mostGaps = 18
	return g.likely() && g.gaps <= mostGaps
}

// flawless reports whether no other seed would give a better lattice of the same grid.
func (g grid) flawless() bool {
	const mostGaps = 2
	return g.likely() && g.gaps <= mostGaps
}

func (g grid) holds(l lattice) bool { return g.outline().Holds(l.outline().At(0.5, 0.5)) }

// outdoes reports whether a seed is not worth growing beside g.
func (g grid) outdoes(seed lattice) bool {
	const muchSmaller = 0.45
	settled := g.flawless() && g.holds(seed)
	return settled || g.likely() && seed.cellSize() < muchSmaller*g.cellSize()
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

// placed returns the grid in the picture's positions, with the side that is highest there for its top.
func (g grid) placed(shrunk *raster.Image) Grid {
	rightward := func(l lattice) float32 {
		q := l.outline()
		direction := q.At(1, 0.5).Minus(q.At(0, 0.5))
		return direction.X / direction.Length()
	}
	upright, l := g.lattice, g.lattice
	onItsSide := false
	for turn := 1; turn < sides; turn++ {
		l = l.turned()
		if rightward(l) > rightward(upright) {
			upright, onItsSide = l, turn%2 == 1
		}
	}
	m := raster.NewMesh(l.rows())
	for i := range m {
		for corner, p := range upright.cell(i/l.rows(), i%l.rows()) {
			m[i][corner] = shrunk.Global(p)
		}
	}
	return Grid{m, g.tall != onItsSide}
}

// A survey is what the lines that run one way through a lattice look like.
type survey struct {
	support float32
	gaps    int  // cells' sides with hardly a line
	sound   bool // they are clear enough, evenly spaced and of full length, with no more lines between them
	ruled   bool // those inside boxes show; if not, they are blurred away, or the boxes are really cells
	boxed   bool // those between boxes are heavier
}

func (p page) survey(l lattice, boxRows int) (s survey) {
	crossed := make([]float32, l.columns()) // the support in each row of cells that the lines cross
	var allSides, thinSupport, thinInk, boxInk []float32
	for row := range l {
		t := p.trace(l[row], l.across(row), near)
		allSides = append(allSides, t.sides...)
		for i, side := range t.sides {
			crossed[i] += side / float32(len(l))
		}
		switch {
		case row%boxRows != 0:
			thinSupport, thinInk = append(thinSupport, t.support()), append(thinInk, t.ink)
		case row%l.rows() != 0:
			boxInk = append(boxInk, t.ink)
		}
	}
	s.support = mean(allSides)
	for _, side := range allSides {
		if side < gapShare*s.support {
			s.gaps++
		}
	}
	usual, secondBest := p.halfwaySupport(l, mean(thinInk))
	fullLength := slices.Min(crossed) >= leastRowShare*s.support
	s.sound = s.support >= leastSupport && fullLength && secondBest <= mostHalfwayShare*s.support && l.unevenness() <= mostUnevenness
	s.ruled = mean(thinSupport) > usual+leastThinSupport
	s.boxed = slices.Min(boxInk) > leastBoxLineRatio*slices.Max(thinInk)
	return s
}

// halfwaySupport looks for lines through the middles of the rows. One much paler
// than the grid's own counts for less, since a grid may be drawn on squared paper.
func (p page) halfwaySupport(l lattice, gridInk float32) (usual, secondBest float32) {
	supports := make([]float32, l.rows())
	for row := range supports {
		t := p.trace(l.halfway(row, row+1), l.across(row), middling)
		supports[row] = t.support()
		if t.ink < gridInk {
			supports[row] *= t.ink / gridInk
		}
	}
	slices.Sort(supports)
	return supports[len(supports)/2], supports[len(supports)-2]
}

// judge reports whether a lattice is the whole of a 9×9 grid.
func (p page) judge(l lattice) (grid, bool) {
	if !l.full() || !p.shows(l) {
		return grid{}, false
	}
	rows, columns := p.survey(l, boxSide), p.survey(l.turned(), boxSide)
	if !rows.sound || !columns.sound {
		return grid{}, false
	}
	ruled, boxed := rows.ruled && columns.ruled, rows.boxed && columns.boxed
	if !ruled && (!boxed || l.cellSize() < smallestUnruledCell) {
		return grid{}, false
	}
	g := grid{l, (rows.support + columns.support) / 2, rows.gaps + columns.gaps, ruled, false}
	// Lines that run on are those of a larger grid, unless cells and boxes both show where this one ends.
	bounded := boxed && g.clear()
	return g, bounded || !p.runsOn(l, rows, columns)
}

// judgeSmall reports whether the ruled part of a lattice is the whole of a smaller grid. It
// must show its boxes and its end, since a calendar or the lit part of a classic grid is square too.
func (p page) judgeSmall(l lattice) (grid, bool) {
	l = p.trim(l)
	if l.rows() != l.columns() || !p.shows(l) {
		return grid{}, false
	}
	for _, box := range raster.SmallBoxes {
		if box.X*box.Y != l.rows() {
			continue
		}
		l, _ := p.fit(l)
		rows, columns := p.survey(l, box.Y), p.survey(l.turned(), box.X)
		g := grid{l, (rows.support + columns.support) / 2, rows.gaps + columns.gaps, rows.ruled && columns.ruled, box.Y > box.X}
		boxed := rows.sound && columns.sound && rows.boxed && columns.boxed
		if boxed && g.flawless() && !p.runsOn(l, rows, columns) {
			return g, true
		}
	}
	return grid{}, false
}

// runsOn reports whether the lines go on beyond any side of the lattice.
func (p page) runsOn(l lattice, rows, columns survey) bool {
	for _, rungs := range [sides]survey{columns, rows, columns, rows} {
		if p.stripBelow(l).rungs > mostOutsideShare*rungs.support {
			return true
		}
		l = l.turned()
	}
	return false
}

// shows reports whether every cell is in the picture, and neither folded nor crushed.
func (p page) shows(l lattice) bool {
	const leastArea = 0.15 // of the mean cell's
	size := l.cellSize()
	for i := range l.rows() * l.rows() {
		q := l.cell(i/l.rows(), i%l.rows())
		outside := slices.ContainsFunc(q[:], func(corner point) bool { return !p.holds(corner, mostOverhang*size) })
		if outside || areaOf(q) < leastArea*size*size {
			return false
		}
	}
	return size >= smallestCell
}
