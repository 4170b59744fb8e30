package cell

import "math"

// A tile is tileHeight pixels of a layer's output. Its channels are in panels of tileWidth: as many sums as AVX2's registers hold.
const (
	tileHeight = 6
	tileWidth  = 16
)

// A tile is one piece of a layer's work. Each pixel reads rows of run values, inStride apart.
type tile struct {
	in                  [tileHeight][]float32
	weights             weights
	biases, out         []float32
	rows, run           int
	inStride, outStride int
	floor               float32
	// pixels is how many are wanted. There is room for all.
	pixels int
}

// A kernel works a tile out.
type kernel func(*tile)

// A term is a value that a pixel reads, and the place of its weights in a panel.
type term struct {
	value float32
	at    uint32
}

// mostTerms is at least what any pixel reads.
const mostTerms = 1024

// multiplyPortably is the kernel for any processor. Most values are zero, so it lists the others first.
func multiplyPortably(t *tile) {
	const half = tileWidth / 2 // sums, few enough to stay in registers
	var room [mostTerms]term
	weights := t.weights.widened()
	for pixel, in := range t.in[:t.pixels] {
		terms, out := t.terms(&room, in), t.out[pixel*t.outStride:][:t.outStride]
		for channel := 0; channel < len(out); channel += half {
			sums := (*[half]float32)(out[channel:])
			*sums = [half]float32(t.biases[channel:])
			addTerms(sums, terms, weights[channel/tileWidth*t.rows*t.run*tileWidth+channel%tileWidth:])
		}
		for i, sum := range out {
			out[i] = max(sum, t.floor)
		}
	}
}

func (t *tile) terms(room *[mostTerms]term, in []float32) []term {
	var count, at uint32
	for row := range t.rows {
		for _, value := range in[row*t.inStride:][:t.run] {
			room[count%mostTerms] = term{value, at}
			at += tileWidth
			// Zeros fall at random, so this is arithmetic and not a branch.
			count += min(math.Float32bits(value), 1)
		}
	}
	return room[:count]
}

func addTerms(sums *[tileWidth / 2]float32, terms []term, weights []float32) {
	s0, s1, s2, s3, s4, s5, s6, s7 := sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7]
	for _, t := range terms {
		v, at := t.value, int(t.at)
		w := weights[at : at+len(sums) : at+len(sums)]
		s0, s1, s2, s3 = s0+v*w[0], s1+v*w[1], s2+v*w[2], s3+v*w[3]
		s4, s5, s6, s7 = s4+v*w[4], s5+v*w[5], s6+v*w[6], s7+v*w[7]
	}
	*sums = [...]float32{s0, s1, s2, s3, s4, s5, s6, s7}
}
