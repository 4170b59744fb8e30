package photo

import (
	"cmp"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

const (
	boxSide = 3
	// seedLevels is how many of the page's planes are searched for shapes: sharp thin lines show in the first, and blurred ones in the next.
	seedLevels = 3
	mostQuads  = 400
	// Below these supports a seed is dropped, and a lattice stops growing.
	leastSeedSupport, leastStripSupport = 0.18, 0.1
)

// seeds returns the shapes that fit lines when taken for a cell, a box or a grid, the most promising first.
func (p page) seeds(outdone func(lattice) bool) []lattice {
	var quads []raster.Quad
	for _, level := range p[:seedLevels] {
		quads = append(quads, level.quads()...)
	}
	quads = slices.DeleteFunc(quads, func(q raster.Quad) bool { return outdone(latticeOf(q, 1)) })
	slices.SortStableFunc(quads, func(a, b raster.Quad) int { return cmp.Compare(areaOf(b), areaOf(a)) })
	type seed struct {
		lattice
		promise float32
	}
	var seeds []seed
	for _, q := range quads[:min(len(quads), mostQuads)] {
		for _, n := range [...]int{1, boxSide, raster.Side} {
			if q.Side() < float32(n*smallestCell) || !p.divides(q, n) {
				continue
			}
			l, support := p.fit(latticeOf(q, n), middling)
			if support >= leastSeedSupport {
				const cellBonus = 0.02 // a larger seed is less likely to fit by chance
				seeds = append(seeds, seed{l, support + cellBonus*float32(n)})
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
func (p page) fit(l lattice, r reach) (lattice, float32) {
	l, down := p.fitRows(l, r)
	l, across := p.fitRows(l.turned(), r)
	return l, (down + across) / 2
}

// fitRows looks for each line where its neighbours say that it should be, so that one that has strayed comes back.
func (p page) fitRows(l lattice, r reach) (fitted lattice, support float32) {
	fitted = slices.Clone(l)
	follow := func(row int, guess, across line, r reach) {
		t := p.trace(guess, across, r)
		fitted[row] = t.line
		support += t.support() / float32(len(l))
	}
	last := l.rows()
	if last == 1 {
		follow(0, l[0], l.across(0), r)
		follow(1, l[1], l.across(1), r)
		return fitted, support
	}
	for row := 1; row < last; row++ {
		follow(row, fitted.halfway(row-1, row+1), fitted.across(row), r)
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
	for !l.full() {
		var best lattice
		most := float32(leastStripSupport)
		for range sides {
			l = l.turned()
			if l.rows() == raster.Side {
				continue
			}
			s := p.stripBelow(l)
			if s.support() > most {
				best, most = append(slices.Clone(l), s.bottom), s.support()
			}
		}
		if best == nil {
			return l
		}
		l, _ = p.fitRows(best.turned(), middling)
	}
	l, _ = p.fit(l, middling)
	l, _ = p.fit(p.slide(l), middling)
	return l
}

// slide moves a full lattice by whole cells while it gains a better strip than it loses. That mends one that took in a title.
func (p page) slide(l lattice) lattice {
	const mostSlides, leastGain = 3, 1.25
	for range sides {
		l = l.turned()
		for range mostSlides {
			s := p.stripBelow(l)
			_, lost := p.fitRungs(l[:2])
			if s.rungs <= leastGain*lost {
				break
			}
			l = append(slices.Clone(l[1:]), s.bottom)
		}
	}
	return l
}
