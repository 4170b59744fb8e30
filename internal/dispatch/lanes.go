package dispatch

import (
	"context"
	"time"

	"golang.org/x/time/rate"
)

// A Lane lets so many jobs run and so many more wait, and refuses the rest.
type Lane struct {
	running, admitted chan struct{}
	// time, if set, holds the microseconds of work that the lane may do.
	time *rate.Limiter
}

// NewLane returns an idle Lane.
func NewLane(running, waiting int) *Lane {
	return &Lane{running: make(chan struct{}, running), admitted: make(chan struct{}, running+waiting)}
}

// A paced lane may work for pacedAllowance at a stretch, and then for pacedShare of the time.
const (
	pacedAllowance = time.Second
	pacedShare     = 0.25
)

// NewPacedLane is for work that keeps a core busy: a queue alone would still let it take one for good.
func NewPacedLane(waiting int) *Lane {
	l := NewLane(1, waiting)
	l.time = rate.NewLimiter(rate.Limit(pacedShare*float64(time.Second.Microseconds())), int(pacedAllowance.Microseconds()))
	return l
}

// paced waits until the lane is out of debt, and then charges it for the work.
func (l *Lane) paced(ctx context.Context, work func() error) error {
	if l.time == nil {
		return work()
	}
	err := l.time.Wait(ctx)
	if err != nil {
		return ErrBusy
	}
	defer func(start time.Time) {
		l.time.ReserveN(time.Now(), int(min(time.Since(start), pacedAllowance).Microseconds()))
	}(time.Now())
	return work()
}

// Run does work when it is its turn, or returns ErrBusy.
func (l *Lane) Run(ctx context.Context, work func() error) error {
	select {
	case l.admitted <- struct{}{}:
		defer func() { <-l.admitted }()
	default:
		return ErrBusy
	}
	select {
	case l.running <- struct{}{}:
		defer func() { <-l.running }()
		return l.paced(ctx, work)
	case <-ctx.Done():
		return ErrBusy
	}
}
