//go:build !linux

package dispatch

func lowerThreadPriority() {}
