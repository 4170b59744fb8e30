//go:build !purego

package cell

import "golang.org/x/sys/cpu"

func fastestKernel() kernel {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		return multiplyAVX2
	}
	return multiplyPortably
}

func multiplyAVX2(t *tile) {
	panels := *t
	for range t.outStride / tileWidth {
		multiplyPanel(&panels)
		panels.weights, panels.biases, panels.out = panels.weights[t.rows*t.run*tileWidth:], panels.biases[tileWidth:], panels.out[tileWidth:]
	}
}

// multiplyPanel works out the first tileWidth channels.
//
//go:noescape
func multiplyPanel(t *tile)
