package dispatch

import (
	"runtime"
	"sync"
)

// SpareCores is how many jobs of one heavy kind may run at once: half of the cores.
var SpareCores = sync.OnceValue(func() int { return max(1, runtime.GOMAXPROCS(0)/2) })

// MakeRoomForBackground raises GOMAXPROCS, since a thread keeps its place there while it gives way.
func MakeRoomForBackground() { runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + SpareCores()) }

// InBackground does long work on a thread that gives way to all others, where the
// system has such threads. A queue alone still lets the work hold a core that checks need.
// A panic in the work goes on in the caller.
func InBackground(work func()) {
	panicked := make(chan error)
	go func() {
		var err error
		defer func() { panicked <- err }()
		defer recoverInto(&err)
		runtime.LockOSThread() // for good: its priority cannot be raised again, so it ends with the work
		lowerThreadPriority()
		work()
	}()
	err := <-panicked
	if err != nil {
		panic(err)
	}
}
