package layout

import "github.com/sudokubot/sudokubot/parse/picture/internal/raster"

// A Pair is two cells that share an edge, by their indexes in a mesh. The first is above or left of the second.
type Pair [2]int

// Pairs returns every inner edge of a grid.
func Pairs(side int) (pairs []Pair) {
	for i := range side * side {
		if i%side < side-1 {
			pairs = append(pairs, Pair{i, i + 1})
		}
		if i/side < side-1 {
			pairs = append(pairs, Pair{i, i + side})
		}
	}
	return pairs
}

// Across reports whether the cells are side by side.
func (p Pair) Across() bool { return p[1] == p[0]+1 }

// Quad reaches from the middle of the first cell, on its left, to that of the second.
func (p Pair) Quad(first, second raster.Quad) raster.Quad {
	if p.Across() {
		return raster.Quad{first.At(0.5, 0), second.At(0.5, 0), second.At(0.5, 1), first.At(0.5, 1)}
	}
	return raster.Quad{first.At(0, 0.5), second.At(0, 0.5), second.At(1, 0.5), first.At(1, 0.5)}
}

// Corner returns the part of a cell in which a cage's sum stands.
func Corner(q raster.Quad) raster.Quad {
	const left, right, top, bottom = 0, 0.56, -0.02, 0.44
	return raster.Quad{q.At(left, top), q.At(right, top), q.At(right, bottom), q.At(left, bottom)}
}
