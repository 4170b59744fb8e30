// Package photo finds a ruled 9×9 grid in a photo: at any angle, in perspective, on a curled page.
//
// Any four-sided shape may be a cell, a box or a whole grid. From each such seed a lattice grows
// a row or a column at a time, along the lines that it finds, until it has nine of each. So
// neither the grid's outline nor any other one part of it needs to be whole.
package photo

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

const (
	// workingPixels is the most that is kept of a picture.
	workingPixels = 1_400_000
	// smallestCell is in working pixels.
	smallestCell = 7
	mostMeshes   = 3
	// mostGrowths bounds the time spent on a picture that is full of squares.
	mostGrowths = 36
	// growthsAfterFind is how many more are tried for a better grid once there is one.
	growthsAfterFind = 8
	// triesInPlace is how many lattices of one cell size and kind of seed may fail at one place before it is given up.
	triesInPlace = 4
)

// Find returns a few grids, the likeliest first. A mesh is never mirrored, but any side of it may be its top.
func Find(picture image.Image) (meshes []raster.Mesh) {
	whole := search(picture, picture.Bounds())
	for _, g := range whole.grids {
		meshes = append(meshes, whole.sharpest(picture, g))
	}
	return meshes
}

// A view is a part of the picture, with the grids in it.
type view struct {
	shrunk *raster.Image
	grids  []grid
}

func search(picture image.Image, area image.Rectangle) (v view) {
	scale := max(1, int(math.Ceil(math.Sqrt(float64(area.Dx())*float64(area.Dy())/workingPixels))))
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
		if len(v.grids) < mostMeshes && !slices.ContainsFunc(v.grids, g.repeats) {
			v.grids = append(v.grids, g)
		}
	}
	return v
}

// sharpest returns a grid's mesh, after a closer look if shrinking left its cells too small to be traced well.
func (v view) sharpest(picture image.Image, g grid) raster.Mesh {
	const smallCell, margin = 16, 2 // working pixels, and cells
	mesh := g.mesh(v.shrunk)
	if v.shrunk.Scale == 1 || g.cellSize() >= smallCell {
		return mesh
	}
	closer := search(picture, mesh.Bounds(margin*g.cellSize()*float32(v.shrunk.Scale)).Intersect(picture.Bounds()))
	if len(closer.grids) == 0 {
		return mesh
	}
	return closer.grids[0].mesh(closer.shrunk)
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
	left := mostGrowths
	outdone := func(l lattice) bool {
		return slices.ContainsFunc(found, func(g grid) bool { return g.outdoes(l) })
	}
	for _, seed := range p.seeds(quads, outdone) {
		if slices.ContainsFunc(found, grid.likely) {
			left = min(left, growthsAfterFind)
		}
		if left == 0 {
			break
		}
		if outdone(seed) || seed.countCovering(grown[seed.rows()]) >= triesInPlace {
			continue
		}
		l := p.grow(seed)
		grown[seed.rows()] = append(grown[seed.rows()], l)
		left--
		g, whole := p.judge(l)
		if whole {
			found = append(found, g)
		}
	}
	return found
}
