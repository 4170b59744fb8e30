//go:build !purego

package cell

import "golang.org/x/sys/cpu"

func fastestKernel() kernel {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		return multiplyAVX2
	}
	return multiplyPortably
}

//go:noescape
func multiplyAVX2(t *tile)
