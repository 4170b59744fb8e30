package discord

import (
	"errors"
	"testing"
	"time"
)

func TestALoginIsNotAwaitedForEver(t *testing.T) {
	r := relay{opened: time.Now().Add(-loginTime - time.Second), interval: time.Minute}
	err := r.take(frame{Op: opAck})
	if !errors.Is(err, errNeverReady) {
		t.Errorf("an acknowledgement long after the login gives %v", err)
	}
}
