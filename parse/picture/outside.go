package picture

import (
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/layout"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// leastClues is how many numbers are taken for clues: one may be a score, or a puzzle's number.
const leastClues = 2

// leastOutsideInk is the contrast of what is printed round a grid.
const leastOutsideInk = 40

// hasRulesOutside reports whether clues stand round a grid, or another grid shares a corner with it.
func (g *grid) hasRulesOutside() bool {
	const sides = 4
	clues, mesh := 0, g.Mesh
	for turns := range sides {
		if sharesCorner(g.whole, mesh) || isPointedAt(g.whole, mesh) {
			return true
		}
		clues += countClues(g.whole, placesAbove(g.whole, mesh, turns))
		mesh = mesh.Turned()
	}
	return clues >= leastClues
}

// placesAbove returns the rooms of a cell above a turned mesh that have ink in their middle, as the grid's digits stand.
func placesAbove(pixels *raster.Image, mesh raster.Mesh, turns int) (places []raster.Quad) {
	for _, below := range mesh[:mesh.Side()] {
		q := part(below, raster.Point{X: 0.5, Y: -0.5}, 1)
		least, _, most := brightnessAlong(pixels, q.At(0.2, 0.5), q.At(0.8, 0.5))
		darkest, _, lightest := brightnessAlong(pixels, q.At(0.5, 0.2), q.At(0.5, 0.8))
		if max(most-least, lightest-darkest) < leastOutsideInk {
			continue
		}
		for range turns {
			q = raster.Quad{q[3], q[0], q[1], q[2]}
		}
		places = append(places, q)
	}
	return places
}

// countClues counts the numbers along one side. It gives none if half of what stands there
// is something else, as in a title or a toolbar, or if they count up or down, as labels and keys do.
func countClues(pixels *raster.Image, places []raster.Quad) int {
	const patience = 3 // more places with words or buttons than with numbers
	var values []int
	for read, q := range places {
		if read-2*len(values) >= patience {
			return 0
		}
		n := layout.Numbers(pixels, []raster.Quad{q})[0]
		value, _ := n.Likeliest()
		if n.Values[0] > 1-sureSum {
			continue
		}
		if n.Arrow > sureSum {
			return leastClues
		}
		values = append(values, value)
	}
	switch {
	case 2*len(values) <= len(places):
		return 0
	case !counts(values):
		return len(values)
	case len(values) == leastClues: // in order by chance, if another side has clues too
		return 1
	}
	return 0
}

// counts reports whether numbers are digits that only go up, or only down. They may skip,
// as keys do whose digits are used up, and one of many may be misread.
func counts(values []int) bool {
	const many = 6
	var ups, downs int
	for i, value := range values[1:] {
		switch {
		case max(value, values[i]) > raster.Side:
		case value > values[i]:
			ups++
		case value < values[i]:
			downs++
		}
	}
	steps := len(values) - 1
	return steps > 0 && max(ups, downs) >= steps-steps/many
}

// isPointedAt reports whether a stroke slants up and away from where a line meets the top of a mesh.
// That is a little killer's arrow, which some apps draw too large for the room of one cell.
func isPointedAt(pixels *raster.Image, mesh raster.Mesh) bool {
	const tip, tail, flank = 0.22, 0.34, 0.1 // of a cell
	for _, q := range mesh[:mesh.Side()] {
		for _, q := range []raster.Quad{q, {q[1], q[0], q[3], q[2]}} {
			along := func(off float32) (least, mean, most float32) {
				return brightnessAlong(pixels, q.At(-tip-off, -tip+off), q.At(-tail-off, -tail+off))
			}
			darkest, _, lightest := along(0)
			leftLeast, _, leftMost := along(flank)
			rightLeast, _, rightMost := along(-flank)
			stroke := max(min(leftLeast, rightLeast)-lightest, darkest-max(leftMost, rightMost))
			if stroke > leastOutsideInk {
				return true
			}
		}
	}
	return false
}

// sharesCorner reports whether the lines of the top right box go on both upwards and to the right, as in
// a samurai. On squared paper those of the other boxes do too.
func sharesCorner(pixels *raster.Image, mesh raster.Mesh) bool {
	last, turned := mesh.Side()-1, mesh.Turned()
	inCorner := goesOn(pixels, mesh, last) && goesOn(pixels, mesh, last-1) && goesOn(pixels, turned, 1) && goesOn(pixels, turned, 2)
	allAlong := inCorner && goesOn(pixels, mesh, 1) && goesOn(pixels, mesh, last/2)
	return inCorner && !allAlong
}

// goesOn reports whether the line before a column goes on through the two rows above the mesh, about as it is within.
func goesOn(pixels *raster.Image, mesh raster.Mesh, column int) bool {
	contrast := func(above float32) float32 {
		middle := raster.Point{X: 0.5, Y: 0.5 - above}
		contrasts := lineBetween(pixels, part(mesh[column-1], middle, 1), part(mesh[column], middle, 1))
		return slices.Min(contrasts[:])
	}
	if !pixels.Holds(mesh[column].At(0, -1.5)) {
		return false
	}
	return min(contrast(1), contrast(2)) > max(leastLineContrast, contrast(0)/3)
}
