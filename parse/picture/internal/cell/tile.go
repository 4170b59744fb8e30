package cell

// A tile is tileWidth channels of tileHeight pixels: as many sums as AVX2's registers hold.
const (
	tileHeight = 6
	tileWidth  = 16
)

// A tile is one piece of a layer's work. Each pixel reads rows of run values, inStride apart.
type tile struct {
	in                   [tileHeight][]float32
	weights, biases, out []float32
	rows, run            int
	inStride, outStride  int
	floor                float32
}

// A kernel works a tile out.
type kernel func(*tile)

// multiplyPortably is the kernel for any processor.
func multiplyPortably(t *tile) {
	const half = tileWidth / 2 // sums, few enough to stay in registers
	for pixel, in := range t.in {
		for channel := 0; channel < tileWidth; channel += half {
			b := t.biases[channel:][:half]
			s0, s1, s2, s3, s4, s5, s6, s7 := b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7]
			at := channel
			for row := range t.rows {
				for _, v := range in[row*t.inStride:][:t.run] {
					w := (*[half]float32)(t.weights[at : at+half])
					s0, s1, s2, s3 = s0+v*w[0], s1+v*w[1], s2+v*w[2], s3+v*w[3]
					s4, s5, s6, s7 = s4+v*w[4], s5+v*w[5], s6+v*w[6], s7+v*w[7]
					at += tileWidth
				}
			}
			for i, sum := range [half]float32{s0, s1, s2, s3, s4, s5, s6, s7} {
				t.out[pixel*t.outStride+channel+i] = max(sum, t.floor)
			}
		}
	}
}
