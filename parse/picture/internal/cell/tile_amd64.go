//go:build !purego

package cell

import "golang.org/x/sys/cpu"

func fastestKernel() kernel {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA { // every such processor has F16C too
		return multiplyAVX2
	}
	return multiplyPortably
}

func multiplyAVX2(t *tile) {
	panels := *t
	for range t.outStride / tileWidth {
		multiplyPanel(&panels)
		panels.weights.halves = panels.weights.halves[t.rows*t.run*tileWidth*halfBytes:]
		panels.biases, panels.out = panels.biases[tileWidth:], panels.out[tileWidth:]
	}
}

// multiplyPanel works out the first tileWidth channels.
//
//go:noescape
func multiplyPanel(t *tile)
