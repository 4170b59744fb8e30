// Package layout reads what lies between and beside the cells of a pictured grid, with two small
// networks: one for edges, and one for small numbers. parse/picture/train makes their weights.
package layout

import (
	_ "embed"
	"slices"
	"sync"

	"github.com/sudokubot/sudokubot/parse/picture/internal/cell"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

var (
	//go:embed edges.bin
	edgeWeights []byte
	//go:embed numbers.bin
	numberWeights []byte

	edgeNetwork   = sync.OnceValue(func() *cell.Network { return cell.NewNetwork(edgeWeights) })
	numberNetwork = sync.OnceValue(func() *cell.Network { return cell.NewNetwork(numberWeights) })
)

// An Edge is what may lie between a Pair. Every number is a chance, from 0 to 1.
type Edge struct {
	// Fences are the chances of a cage's outline along the edge, in the first cell and in the second.
	Fences [2]float32
	// Wall is that of a heavy line, as between boxes.
	Wall float32
	// Drawn is that of a thermometer, a dot or any other rule, but not of a highlight or a hint.
	Drawn float32
	// Slashed is that of a line from corner to corner of either cell.
	Slashed float32
}

// Edges reads the edges between some pairs of a mesh's cells.
func Edges(m *raster.Image, mesh raster.Mesh, pairs []Pair) []Edge {
	quads, edges := make([]raster.Quad, len(pairs)), make([]Edge, len(pairs))
	for i, p := range pairs {
		quads[i] = p.Quad(mesh[p[0]], mesh[p[1]])
	}
	edgeNetwork().Run(m, quads, func(i int, scores, _ []float32) {
		chance := func(output int) float32 { return cell.Sigmoid(scores[output]) }
		edges[i] = Edge{Fences: [2]float32{chance(0), chance(1)}, Wall: chance(2), Drawn: chance(3), Slashed: chance(4)}
	})
	return edges
}

// A Number is what may be printed in a cell's Corner, or in a cell's room beside the grid.
type Number struct {
	// Values holds the chance of each number. The first is that of none: a pencil mark is no number.
	Values [50]float32
	// Arrow is the chance of a slanting arrow beside it.
	Arrow float32
}

// Likeliest returns the number, or 0 for none, and its chance.
func (n *Number) Likeliest() (value int, chance float32) {
	chance = slices.Max(n.Values[:])
	return slices.Index(n.Values[:], chance), chance
}

// Where each part of a Number starts in the network's output. The first of the tens is no number.
const unitsAt, arrowAt = 6, 16

// Numbers reads any number of places.
func Numbers(m *raster.Image, quads []raster.Quad) []Number {
	if len(quads) == 0 {
		return nil // without loading the network
	}
	numbers := slices.Repeat([]Number{{Values: [50]float32{0: 1}}}, len(quads))
	numberNetwork().Run(m, quads, func(i int, scores, _ []float32) {
		var tens [unitsAt]float32
		var units [arrowAt - unitsAt]float32
		cell.Softmax(tens[:], scores[:unitsAt])
		cell.Softmax(units[:], scores[unitsAt:arrowAt])
		n := &numbers[i]
		for value := range n.Values {
			n.Values[value] = tens[1+value/len(units)] * units[value%len(units)]
		}
		n.Values[0], n.Arrow = tens[0], cell.Sigmoid(scores[arrowAt])
	})
	return numbers
}
