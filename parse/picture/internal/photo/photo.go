// Package photo finds a ruled grid in a photo: at any angle, in perspective, on a curled page.
//
// Any four-sided shape may be a cell, a box or a whole grid. From each such seed a lattice grows
// a row or a column at a time, along the lines that it finds, until it has nine of each or they end. So
// neither the grid's outline nor any other one part of it needs to be whole.
package photo

import (
	"cmp"
	"image"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

const (
	// workingPixels is the most that is kept of a picture.
	workingPixels = 1_400_000
	// smallestCell is in working pixels.
	smallestCell = 7
	mostMeshes   = 24
	// mostGrowths bounds the time spent on a picture that is full of squares.
	mostGrowths = 36
	// growthsAfterFind is how many more are tried for a better grid once there is one, and how many for another beside it.
	growthsAfterFind = 8
	// triesInPlace is how many lattices of one cell size and kind of seed may fail at one place before it is given up.
	triesInPlace = 4
)

// A Grid is where a board may lie. Its mesh is never mirrored, but any side of it may be its top.
type Grid struct {
	raster.Mesh
	// Tall tells boxes that are higher than wide from those that are wider than high.
	Tall bool
}

// Find returns a few grids, the likeliest first.
func Find(picture image.Image) (grids []Grid) {
	whole := search(picture, picture.Bounds())
	for _, g := range whole.grids {
		grids = append(grids, whole.sharpest(picture, g))
	}
	return grids
}

// A view is a part of the picture, with the grids in it.
type view struct {
	shrunk *raster.Image
	grids  []grid
}

func search(picture image.Image, area image.Rectangle) (v view) {
	scale := raster.ScaleFor(area, workingPixels)
	if min(area.Dx(), area.Dy())/scale < raster.Side*smallestCell {
		return v
	}
	v.shrunk = raster.Shrink(picture, area, scale)
	sheet := pageOf(v.shrunk)
	room := make([]run, 0, min(len(sheet[0].pix), mostRuns+sheet[0].width))
	grids := sheet.addGrids(nil, sheet.quads(room))
	sheet.invert() // for light lines on dark
	grids = sheet.addTwins(grids)
	if !slices.ContainsFunc(grids, grid.flawless) {
		grids = sheet.addGrids(grids, sheet.quads(room))
	}
	slices.SortStableFunc(grids, func(a, b grid) int { return cmp.Compare(b.merit(), a.merit()) })
	for _, g := range grids {
		if !slices.ContainsFunc(v.grids, g.repeats) {
			v.grids = append(v.grids, g)
		}
	}
	return v
}

// sharpest returns a grid's mesh, after a closer look if shrinking left its cells too small to be traced well.
func (v view) sharpest(picture image.Image, g grid) Grid {
	const smallCell, margin = 16, 2 // working pixels, and cells
	mesh := g.placed(v.shrunk)
	if v.shrunk.Scale == 1 || g.cellSize() >= smallCell {
		return mesh
	}
	closer := search(picture, mesh.Bounds(margin*g.cellSize()*float32(v.shrunk.Scale)).Intersect(picture.Bounds()))
	if len(closer.grids) == 0 {
		return mesh
	}
	return closer.grids[0].placed(closer.shrunk)
}

// addTwins fits the grids again, to the page as it is now. A camera draws dark
// haloes beside light lines, and a grid of those must lose to that of the lines.
func (p page) addTwins(found []grid) []grid {
	for _, g := range found {
		twin, whole := p.judge(p.grow(g.lattice))
		if whole && twin.support > g.support {
			found = append(found, twin)
		}
	}
	return found
}

// addGrids adds the grids of dark lines on the page to those found. It grows them from quads, and may add one several times.
func (p page) addGrids(found []grid, quads []raster.Quad) []grid {
	grown := map[int][]lattice{} // by the rows of their seeds: on a curled page boxes may fail where cells do not
	left, leftWithin := mostGrowths, growthsAfterFind
	outdone := func(l lattice) bool {
		return slices.ContainsFunc(found, func(g grid) bool { return g.outdoes(l) })
	}
	known := func(l lattice) bool {
		return slices.ContainsFunc(found, func(g grid) bool { return g.likely() && g.holds(l) })
	}
	for _, seed := range p.seeds(quads, outdone) {
		if slices.ContainsFunc(found, grid.likely) {
			left = min(left, growthsAfterFind)
		}
		budget := &left
		if known(seed) {
			budget = &leftWithin
		}
		if *budget == 0 || len(found) >= mostMeshes || outdone(seed) || seed.countCovering(grown[seed.rows()]) >= triesInPlace {
			continue
		}
		l := p.grow(seed)
		grown[seed.rows()] = append(grown[seed.rows()], l)
		*budget--
		g, whole := p.judge(l)
		if !whole {
			g, whole = p.judgeSmall(l)
		}
		if !whole {
			continue
		}
		if g.likely() && !known(g.lattice) {
			left = growthsAfterFind
		}
		found = append(found, g)
	}
	return found
}
