package picture

import (
	"cmp"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/layout"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A survey is what lies between the cells of a grid.
type survey struct {
	*grid
	side  int
	pairs []layout.Pair
	// edges is by pair. It is left blank if the likeliest places show nothing but a classic's lines.
	edges []layout.Edge
	// boxes and tints are the borders of the usual boxes, and those that the cells' colours make.
	boxes, tints borders
}

// addLayout gives a position the regions and cages that are drawn, and names whatever else is.
func (g *grid) addLayout(p *puzzle.Position) {
	s := &survey{grid: g, side: g.Mesh.Side(), pairs: layout.Pairs(g.Mesh.Side())}
	s.boxes, s.tints = s.bordersOf((&puzzle.Rules{Size: p.Size}).Boxes()), s.colourChanges()
	s.readEdges()
	s.addRegions(p)
	s.addCages(p)
	s.addDrawings(p)
}

// readEdges spares a classic the reading of all its edges.
func (s *survey) readEdges() {
	suspects := s.suspects()
	pairs := make([]layout.Pair, len(suspects))
	for n, i := range suspects {
		pairs[n] = s.pairs[i]
	}
	for n, e := range layout.Edges(s.pixels, s.Mesh, pairs) {
		strayWall := e.Wall > even && s.boxes[suspects[n]] == 0
		if strayWall || s.Jigsaw || max(e.Fences[0], e.Fences[1], e.Drawn, e.Slashed) > even {
			s.edges = layout.Edges(s.pixels, s.Mesh, s.pairs)
			return
		}
	}
	s.edges = make([]layout.Edge, len(s.pairs))
}

// suspects returns the edges that are least like a classic's: the roughest, the heaviest
// within boxes, and the first of each diagonal.
func (s *survey) suspects() []int {
	const roughest, heaviest = 6, 4
	roughness, weight := make([]float32, len(s.pairs)), make([]float32, len(s.pairs))
	for i, p := range s.pairs {
		q := p.Quad(s.Mesh[p[0]], s.Mesh[p[1]])
		for _, u := range []float32{0.43, 0.57} {
			least, _, most := brightnessAlong(s.pixels, q.At(u, 0.09), q.At(u, 0.91))
			roughness[i] += most - least
		}
		for _, v := range []float32{0.3, 0.7} {
			_, mean, _ := brightnessAlong(s.pixels, q.At(0.34, v), q.At(0.66, v))
			paper := (s.looks()[p[0]].paper.brightness() + s.looks()[p[1]].paper.brightness()) / 2
			weight[i] += max(mean-paper, paper-mean) * (1 - s.boxes[i])
		}
	}
	corners := []int{0, slices.Index(s.pairs, layout.Pair{s.side - 2, s.side - 1})}
	return slices.Concat(ascending(roughness)[len(s.pairs)-roughest:], ascending(weight)[len(s.pairs)-heaviest:], corners)
}

// brightnessAlong measures about every pixel of a line.
func brightnessAlong(m *raster.Image, from, to raster.Point) (least, mean, most float32) {
	from, to = m.Local(from), m.Local(to)
	points := 1 + int(to.Minus(from).Length())
	step := to.Minus(from).Times(1 / float32(points))
	least = colourAt(m, from).brightness()
	for range points {
		brightness := colourAt(m, from).brightness()
		least, mean, most = min(least, brightness), mean+brightness, max(most, brightness)
		from = from.Plus(step)
	}
	return least, mean / float32(points), most
}

// ascending returns the indexes of values, from that of the least.
func ascending(values []float32) []int {
	order := make([]int, len(values))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(values[a], values[b]) })
	return order
}

// leaveUnchecked names a rule that is seen and not read.
func leaveUnchecked(p *puzzle.Position, names ...puzzle.RuleName) {
	for _, name := range names {
		if !slices.Contains(p.Unchecked, name) {
			p.Unchecked = append(p.Unchecked, name)
		}
	}
}
