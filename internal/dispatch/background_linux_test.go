package dispatch

import (
	"strings"
	"syscall"
	"testing"
)

// niceness returns the calling thread's. The system call gives 20 less that.
func niceness() int {
	priority, _ := syscall.Getpriority(syscall.PRIO_PROCESS, syscall.Gettid()) // it cannot fail for the caller itself
	return 20 - priority
}

func TestOnlyBackgroundWorkGivesWay(t *testing.T) {
	before := niceness()
	if before >= backgroundNiceness {
		t.Skip("the tests run at a low priority already")
	}
	for range 50 {
		var during int
		InBackground(func() { during = niceness() })
		if after := niceness(); during != backgroundNiceness || after != before {
			t.Fatalf("niceness %d, then %d, then %d", before, during, after)
		}
	}
}

func TestAPanicInTheBackgroundReachesTheCaller(t *testing.T) {
	err := func() (err error) {
		defer recoverInto(&err)
		InBackground(func() { panic("a bug") })
		return nil
	}()
	if err == nil || !strings.Contains(err.Error(), "a bug") {
		t.Errorf("got %v", err)
	}
}
