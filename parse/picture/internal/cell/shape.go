package cell

import (
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// A Shape is what the network makes of a cell, just before it names the digit.
type Shape []float32

// Shapes returns the shape of each cell. A flat one has none.
func Shapes(m *raster.Image, quads []raster.Quad) []Shape {
	shapes := make([]Shape, len(quads))
	trained().Run(m, quads, func(i int, _, features []float32) { shapes[i] = slices.Clone(features) })
	return shapes
}

// Likeness is 1 for the same shape, and 0 for two that share nothing.
func (s Shape) Likeness(other Shape) float32 {
	shared := s.dot(other)
	if shared == 0 {
		return 0
	}
	return shared / float32(math.Sqrt(float64(s.dot(s)*other.dot(other))))
}

func (s Shape) dot(other Shape) (sum float32) {
	for i := range min(len(s), len(other)) {
		sum += s[i] * other[i]
	}
	return sum
}
