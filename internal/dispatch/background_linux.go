package dispatch

import "syscall"

// backgroundNiceness gets about a tenth of a core that others want.
const backgroundNiceness = 10

func lowerThreadPriority() {
	_ = syscall.Setpriority(syscall.PRIO_PROCESS, syscall.Gettid(), backgroundNiceness) // where that is refused, the work is only less polite
}
