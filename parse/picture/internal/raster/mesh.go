package raster

import (
	"image"
	"math"
)

// A Quad is a cell's corners: top left, top right, bottom right and bottom left, as its digit stands.
type Quad [4]Point

// At returns the point that lies u of the way across q and v of the way down. Both may be outside 0 to 1.
func (q Quad) At(u, v float32) Point {
	top, bottom := q[0].Plus(q[1].Minus(q[0]).Times(u)), q[3].Plus(q[2].Minus(q[3]).Times(u))
	return top.Plus(bottom.Minus(top).Times(v))
}

// Side returns the mean length of q's sides.
func (q Quad) Side() (side float32) {
	for i := range q {
		side += q[i].Minus(q[(i+1)%len(q)]).Length() / float32(len(q))
	}
	return side
}

// Transposed returns q with its rows for columns.
func (q Quad) Transposed() Quad { return Quad{q[0], q[3], q[2], q[1]} }

// Holds reports whether a point lies in q.
func (q Quad) Holds(p Point) bool {
	for i := range q {
		along, to := q[(i+1)%len(q)].Minus(q[i]), p.Minus(q[i])
		if along.X*to.Y < along.Y*to.X {
			return false
		}
	}
	return true
}

// Side is the number of cells along a classic grid, which is the largest that is read.
const Side = 9

// SmallBoxes holds the columns and rows of a box, for each smaller grid that is read.
var SmallBoxes = []image.Point{{2, 2}, {3, 2}, {2, 3}, {4, 2}, {2, 4}}

// A Mesh is where each cell of a grid lies, row by row. A cell reaches to the middle of
// the line or gap between it and its neighbour in the box, so there may be room between boxes.
type Mesh []Quad

// NewMesh returns a mesh of side×side cells that are yet to be placed.
func NewMesh(side int) Mesh { return make(Mesh, side*side) }

// Side returns the number of cells along the mesh.
func (m Mesh) Side() int { return int(math.Sqrt(float64(len(m)))) }

// Outline returns the grid's corners.
func (m Mesh) Outline() Quad {
	return Quad{m[0][0], m[m.Side()-1][1], m[len(m)-1][2], m[len(m)-m.Side()][3]}
}

// Middle returns the middle of the grid.
func (m Mesh) Middle() Point { return m.Outline().At(0.5, 0.5) }

// Width returns the mean length of the grid's sides.
func (m Mesh) Width() float32 { return m.Outline().Side() }

// Overlaps reports whether the middle of either mesh lies in the other.
func (m Mesh) Overlaps(other Mesh) bool {
	return m.Outline().Holds(other.Middle()) || other.Outline().Holds(m.Middle())
}

// Turned returns the mesh of the same grid, taking what was its right side for its top.
func (m Mesh) Turned() Mesh {
	side := m.Side()
	turned := NewMesh(side)
	for row := range side {
		for column := range side {
			q := m[column*side+side-1-row]
			turned[row*side+column] = Quad{q[1], q[2], q[3], q[0]}
		}
	}
	return turned
}

// Bounds returns the pixels that hold the mesh, and a margin round it.
func (m Mesh) Bounds(margin float32) image.Rectangle {
	least, most := m[0][0], m[0][0]
	for _, q := range m {
		for _, p := range q {
			least, most = Point{min(least.X, p.X), min(least.Y, p.Y)}, Point{max(most.X, p.X), max(most.Y, p.Y)}
		}
	}
	return image.Rect(int(least.X-margin), int(least.Y-margin), int(most.X+margin)+1, int(most.Y+margin)+1)
}
