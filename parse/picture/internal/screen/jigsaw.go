package screen

import "slices"

// jigsaw reports whether the heavier stretches of the upright and the level lines
// fence in regions of nine cells that are not square.
func jigsaw(upright, level *weights) bool {
	const leastRegions, leastCrooked = 7, 2
	var all []float32
	for line := 1; line < side; line++ {
		all = append(append(all, upright[line][:]...), level[line][:]...)
	}
	light, heavy := quantile(all, 0.3), quantile(all, 0.85)
	if heavy < heavier*light+leastWeight {
		return false
	}
	for _, share := range []float32{0.2, 0.4, 0.6} {
		regions, crooked := 0, 0
		for _, cells := range fencedIn(upright, level, light+share*(heavy-light)) {
			if len(cells) != side {
				continue
			}
			regions++
			if !isSquare(cells) {
				crooked++
			}
		}
		if regions >= leastRegions && crooked >= leastCrooked {
			return true
		}
	}
	return false
}

// isSquare reports whether nine cells have a box's shape, wherever they lie.
func isSquare(cells []int) bool {
	corner := slices.Min(cells)
	return !slices.ContainsFunc(cells, func(c int) bool {
		return c/side >= corner/side+boxSide || c%side < corner%side || c%side >= corner%side+boxSide
	})
}

// fencedIn returns the groups of cells that no stretch heavier than fence divides.
func fencedIn(upright, level *weights, fence float32) (regions [][]int) {
	var seen [side * side]bool
	cells := make([]int, 0, len(seen))
	var visit func(row, column int)
	visit = func(row, column int) {
		if seen[row*side+column] {
			return
		}
		seen[row*side+column], cells = true, append(cells, row*side+column)
		for _, step := range []int{-1, 1} {
			if next := column + step; next >= 0 && next < side && upright[max(column, next)][row] < fence {
				visit(row, next)
			}
			if next := row + step; next >= 0 && next < side && level[max(row, next)][column] < fence {
				visit(next, column)
			}
		}
	}
	for cell := range seen {
		before := len(cells)
		visit(cell/side, cell%side)
		if len(cells) > before {
			regions = append(regions, cells[before:])
		}
	}
	return regions
}
