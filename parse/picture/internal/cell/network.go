package cell

import (
	"encoding/binary"
	"math"
	"sync"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// inputScale turns a Patch's values into the network's.
const inputScale = 1.0 / 64

// A Network is convolutions of a Patch without padding, with negative values dropped between them.
// The last has one pixel.
type Network struct {
	layers   []layer
	multiply kernel
}

// NewNetwork reads a row of layers. Each is its kernel, stride, inputs and outputs as uint16s,
// and then its biases and weights as float16s, all little-endian.
func NewNetwork(file []byte) *Network {
	return &Network{layers: parseLayers(file), multiply: fastestKernel()}
}

// Run crops each quad, and calls use with its index, its scores and the features that the last layer
// made them from. Both are good until use returns. It skips a quad that is all of one colour.
func (n *Network) Run(m *raster.Image, quads []raster.Quad, use func(i int, scores, features []float32)) {
	b := batches.Get().(*batch)
	defer batches.Put(b)
	var waiting []int // the quads in the batch
	var patch Patch
	for i, q := range quads {
		flat := patch.Crop(m, q)
		if !flat {
			b.put(len(waiting), &patch)
			waiting = append(waiting, i)
		}
		if len(waiting) == tileHeight || i == len(quads)-1 {
			b.run(n, len(waiting), func(slot int, scores, features []float32) { use(waiting[slot], scores, features) })
			waiting = waiting[:0]
		}
	}
}

// A layer reads squares of pixels, row by row, with the channels of a pixel together.
type layer struct {
	kernel, stride  int
	inSide, outSide int
	inputs, outputs int // channels
	floor           float32
	biases          []float32
	weights         weights
}

// weights are in panels of tileWidth outputs, each by row, column, input and output.
type weights struct {
	// halves is a part of the file. AVX2 reads it in place, which spares a short run the widening.
	halves  []byte
	widened func() []float32
}

// halfBytes is the size of a float16.
const halfBytes = 2

func parseLayers(file []byte) (n []layer) {
	next := func() int {
		value := binary.LittleEndian.Uint16(file)
		file = file[2:]
		return int(value)
	}
	nextHalves := func(count int) []byte {
		halves := file[:count*halfBytes]
		file = file[len(halves):]
		return halves
	}
	for side := Size; len(file) > 0; side = n[len(n)-1].outSide {
		l := layer{kernel: next(), stride: next(), inputs: next(), outputs: next(), inSide: side}
		l.outSide = (side-l.kernel)/l.stride + 1
		l.biases = widen(nextHalves(l.outputs))
		halves := nextHalves(l.kernel * l.kernel * l.inputs * l.outputs)
		l.weights = weights{halves, sync.OnceValue(func() []float32 { return widen(halves) })}
		n = append(n, l)
	}
	n[len(n)-1].floor = -math.MaxFloat32
	return n
}

func widen(halves []byte) []float32 {
	values := make([]float32, len(halves)/halfBytes)
	for i := range values {
		values[i] = fromHalf(binary.LittleEndian.Uint16(halves[i*halfBytes:]))
	}
	return values
}

// fromHalf widens a finite float16.
func fromHalf(half uint16) float32 {
	const sign, extraFraction, extraBias = 1 << 15, 13, 0x1p112
	return math.Float32frombits(uint32(half&sign)<<16|uint32(half&^sign)<<extraFraction) * extraBias
}

// A batch has room for a layer's input and its output, of tileHeight cells. Each layer's output is the next one's input.
type batch [2][tileHeight * mostValues]float32

// mostValues is at least what any layer makes of one cell.
const mostValues = 12 << 10

// batches saves clearing half a megabyte for every few cells.
var batches = sync.Pool{New: func() any { return new(batch) }}

func (b *batch) put(slot int, p *Patch) {
	input := b[0][slot*len(p):][:len(p)]
	for i, value := range p {
		input[i] = float32(value) * inputScale
	}
}

// run works out the first count cells.
func (b *batch) run(n *Network, count int, use func(slot int, scores, features []float32)) {
	features, scores := b[1][:], b[0][:]
	for i := range n.layers {
		features, scores = scores, features
		n.layers[i].apply(scores, features, count, n.multiply)
	}
	last := &n.layers[len(n.layers)-1]
	for slot := range count {
		use(slot, scores[slot*last.outputs:][:last.outputs], features[slot*last.inputs:][:last.inputs])
	}
}

func (l *layer) apply(out, in []float32, cells int, multiply kernel) {
	t := tile{
		weights: l.weights, biases: l.biases, floor: l.floor,
		rows: l.kernel, run: l.kernel * l.inputs, inStride: l.inSide * l.inputs, outStride: l.outputs,
	}
	pixels := cells * l.outSide * l.outSide
	var cell, x, y int
	for first := 0; first < pixels; first += tileHeight {
		// A last tile runs on into the next slot, which is there and is not in use.
		for i := range t.in {
			t.in[i] = in[((cell*l.inSide+y*l.stride)*l.inSide+x*l.stride)*l.inputs:]
			x++
			if x == l.outSide {
				x, y = 0, y+1
			}
			if y == l.outSide {
				y, cell = 0, cell+1
			}
		}
		t.out, t.pixels = out[first*l.outputs:], min(tileHeight, pixels-first)
		multiply(&t)
	}
}
