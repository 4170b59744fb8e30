//go:build !amd64 || purego

package cell

func fastestKernel() kernel { return multiplyPortably }
