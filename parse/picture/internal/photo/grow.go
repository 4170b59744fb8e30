package photo

import (
	"cmp"
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

const (
	boxSide = 3
	// Of the largest quads, so many are tried as cells, and so many as boxes and grids too.
	mostQuads, mostDivided = 1500, 250
	// Below these supports a seed is dropped, and a lattice stops growing.
	leastSeedSupport, leastStripSupport = 0.18, 0.1
)

// seeds returns the shapes that fit lines when taken for a cell, a box or a grid, the most promising first.
func (p page) seeds(quads []raster.Quad, outdone func(lattice) bool) []lattice {
	quads = slices.DeleteFunc(quads, func(q raster.Quad) bool { return outdone(lattice{{q[0], q[1]}, {q[3], q[2]}}) })
	slices.SortStableFunc(quads, func(a, b raster.Quad) int { return cmp.Compare(areaOf(b), areaOf(a)) })
	type seed struct {
		lattice
		promise float32
	}
	var seeds []seed
	for i, q := range quads[:min(len(quads), mostQuads)] {
		for _, n := range [...]int{1, boxSide, raster.Side} {
			if n > 1 && i >= mostDivided || q.Side() < float32(n*smallestCell) || !p.divides(q, n) {
				continue
			}
			l, support := p.fit(latticeOf(q, n))
			if support >= leastSeedSupport {
				const sizeBonus = 0.1 // for each doubling of a cell
				seeds = append(seeds, seed{l, support + sizeBonus*float32(math.Log2(float64(l.cellSize())))})
			}
		}
	}
	slices.SortStableFunc(seeds, func(a, b seed) int { return cmp.Compare(b.promise, a.promise) })
	lattices := make([]lattice, len(seeds))
	for i, s := range seeds {
		lattices[i] = s.lattice
	}
	return lattices
}

// divides is a quick test of whether a quad may hold n×n cells: there is a line a third of the way across it.
func (p page) divides(q raster.Quad, n int) bool {
	if n == 1 {
		return true
	}
	l, row := latticeOf(q, n), n/boxSide
	return p.trace(l[row], l.across(row), far).support() >= leastSeedSupport
}

// fit moves every line onto the ink near it, and returns the lines' mean support.
func (p page) fit(l lattice) (lattice, float32) {
	l, down := p.fitRows(l)
	l, across := p.fitRows(l.turned())
	return l, (down + across) / 2
}

// fitRows looks for each line where its neighbours say that it should be, so that one that has strayed comes back.
func (p page) fitRows(l lattice) (fitted lattice, support float32) {
	fitted = slices.Clone(l)
	follow := func(row int, guess, across line, r reach) {
		t := p.trace(guess, across, r)
		fitted[row] = t.line
		support += t.support() / float32(len(l))
	}
	last := l.rows()
	if last == 1 {
		follow(0, l[0], l.across(0), middling)
		follow(1, l[1], l.across(1), middling)
		return fitted, support
	}
	for row := 1; row < last; row++ {
		follow(row, fitted.halfway(row-1, row+1), fitted.across(row), middling)
	}
	guess, steps := lattice{fitted[2], fitted[1]}.next()
	follow(0, guess, steps, far)
	guess, steps = fitted[:last].next()
	follow(last, guess, steps, far)
	return fitted, support
}

// A strip is a row of cells that might be added below a lattice.
type strip struct {
	bottom line
	// closing is the support of the bottom line, and rungs that of the lines between the cells.
	closing, rungs float32
}

// support counts rungs for more, since a title or a neighbouring grid has a closing line too.
func (s strip) support() float32 { return (s.closing + 2*s.rungs) / 3 }

func (p page) stripBelow(l lattice) strip {
	guess, steps := l.next()
	closing := p.trace(guess, steps, far)
	rungs, support := p.fitRungs(lattice{l[l.rows()], closing.line})
	return strip{rungs, closing.support(), support}
}

// fitRungs traces the short lines in one row of cells, and returns their lower ends and their mean support.
func (p page) fitRungs(row lattice) (ends line, support float32) {
	rungs := row.turned()
	ends = make(line, len(rungs))
	for i, rung := range rungs {
		t := p.trace(rung, rungs.across(i), near)
		ends[len(ends)-1-i] = t.line[1]
		support += t.support() / float32(len(rungs))
	}
	return ends, support
}

// grow adds the best supported strip until the lattice is full or no side has one.
func (p page) grow(l lattice) lattice {
	// A side's promise is the support that its strip had when last looked at. It starts above any.
	promise := []float32{2, 2, 2, 2}
	for !l.full() {
		side := l.likeliestSide(promise)
		if promise[side] < leastStripSupport {
			return l
		}
		facing := l.turnedBy(side)
		s := p.stripBelow(facing)
		promise[side] = s.support()
		if promise[side] < leastStripSupport || l.likeliestSide(promise) != side {
			continue
		}
		fitted, _ := p.fitRows(append(slices.Clone(facing), s.bottom).turned())
		l = fitted.turnedBy(sides - 1 - side)
	}
	for range 2 { // the rows settle once more on the fitted columns
		l, _ = p.fit(l)
	}
	return l
}

// likeliestSide returns how often to turn l to have the side to grow at the bottom.
// It keeps l near a square, since a narrow lattice has few lines to steer by.
func (l lattice) likeliestSide(promise []float32) (best int) {
	const lengthOffset = 4 // the larger, the less the shape counts beside the promise
	most := float32(-1)
	for side, length := range [sides]int{l.rows(), l.columns(), l.rows(), l.columns()} {
		worth := promise[side] / float32(length+lengthOffset)
		if length < raster.Side && worth > most {
			best, most = side, worth
		}
	}
	return best
}

// trim drops the outer rows and columns that a lattice has grown into beyond its grid.
func (p page) trim(l lattice) lattice {
	for range sides {
		l = l.turned()
		var rungs []float32
		for row := range l.rows() {
			_, support := p.fitRungs(l[row : row+2])
			rungs = append(rungs, support)
		}
		least := leastRowShare * slices.Max(rungs)
		l = l[slices.IndexFunc(rungs, func(support float32) bool { return support >= least }):]
	}
	return l
}
