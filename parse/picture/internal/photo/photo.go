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
	mostGrowths = 60
	// triesInPlace is how many lattices of one cell size may fail at one place before it is given up.
	triesInPlace = 4
)

// Find returns a few grids, the likeliest first. A mesh is never mirrored, but any side of it may be its top.
func Find(picture image.Image) []raster.Mesh {
	area := picture.Bounds()
	scale := max(1, int(math.Ceil(math.Sqrt(float64(area.Dx())*float64(area.Dy())/workingPixels))))
	if min(area.Dx(), area.Dy())/scale < raster.Side*smallestCell {
		return nil
	}
	shrunk := raster.Shrink(picture, area, scale)
	sheet := pageOf(shrunk)
	grids := sheet.addGrids(nil)
	sheet.invert() // for light lines on dark
	grids = sheet.addGrids(grids)
	slices.SortStableFunc(grids, func(a, b grid) int { return cmp.Compare(b.merit(), a.merit()) })

	var meshes []raster.Mesh
	for i, g := range grids {
		if len(meshes) < mostMeshes && !slices.ContainsFunc(grids[:i], g.repeats) {
			meshes = append(meshes, g.mesh(shrunk))
		}
	}
	return meshes
}

// addGrids adds the grids of dark lines on the page to those found. One may be added several times.
func (p page) addGrids(found []grid) []grid {
	var grown []lattice
	outdone := func(l lattice) bool {
		return slices.ContainsFunc(found, func(g grid) bool { return g.outdoes(l) })
	}
	for _, seed := range p.seeds(outdone) {
		if len(grown) == mostGrowths {
			break
		}
		if outdone(seed) || seed.countCovering(grown) >= triesInPlace {
			continue
		}
		l := p.grow(seed)
		grown = append(grown, l)
		g, whole := p.judge(l)
		if whole {
			found = append(found, g)
		}
	}
	return found
}
