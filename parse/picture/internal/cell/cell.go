// Package cell reads single cells of a pictured grid with a small convolutional
// network. parse/picture/train makes its weights.
package cell

import (
	_ "embed"
	"math"
	"slices"
	"sync"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

//go:embed weights.bin
var weightsFile []byte

var trained = sync.OnceValue(func() *Network { return NewNetwork(weightsFile) })

// A Reading is what a cell may hold. Every number is a chance, from 0 to 1.
type Reading struct {
	// Digits is the chance of a blank, and of each large digit. It means little unless the digit is upright.
	Digits [10]float32
	// Framed is the chance that the quad is one whole, uncovered cell of a Sudoku.
	Framed float32
	// Turns is the chance that the large digit needs that many calls of
	// Mesh.Turned to stand upright. It means nothing for a blank.
	Turns [4]float32
	// Marks is the chance of each pencil mark, 1 to 9.
	Marks [10]float32
	// Handwritten is the chance that the large digit is written by hand.
	Handwritten float32
	// Flat is set for a cell of one colour, with no line round it, which the network is not asked about.
	Flat bool
}

// featureless is the reading of a cell of one flat colour, with no line round it:
// a blank, though nothing says whether of a grid.
var featureless = Reading{Digits: [10]float32{1}, Framed: 0.5, Turns: [4]float32{0.25, 0.25, 0.25, 0.25}, Flat: true}

// Read reads any number of cells. They should be about 40 to 90 of m's
// pixels wide, or as wide as the picture has them.
func Read(m *raster.Image, quads []raster.Quad) []Reading {
	return read(trained(), m, quads)
}

func read(n *Network, m *raster.Image, quads []raster.Quad) []Reading {
	readings := slices.Repeat([]Reading{featureless}, len(quads))
	n.Run(m, quads, func(i int, scores, _ []float32) { readings[i] = readingOf(scores) })
	return readings
}

// Where each part of a Reading starts in the network's output.
const (
	digitsAt      = 0
	turnsAt       = 10
	marksAt       = 14
	framedAt      = 23
	handwrittenAt = 24
)

func readingOf(scores []float32) Reading {
	r := Reading{Framed: Sigmoid(scores[framedAt]), Handwritten: Sigmoid(scores[handwrittenAt])}
	Softmax(r.Digits[:], scores[digitsAt:turnsAt])
	Softmax(r.Turns[:], scores[turnsAt:marksAt])
	for i, score := range scores[marksAt:framedAt] {
		r.Marks[1+i] = Sigmoid(score)
	}
	return r
}

// Sigmoid turns a score into a chance.
func Sigmoid(score float32) float32 { return float32(1 / (1 + math.Exp(float64(-score)))) }

// Softmax turns the scores of alternatives into their chances.
func Softmax(chances, scores []float32) {
	best := slices.Max(scores)
	var sum float32
	for i, score := range scores {
		chances[i] = float32(math.Exp(float64(score - best)))
		sum += chances[i]
	}
	for i := range chances {
		chances[i] /= sum
	}
}
