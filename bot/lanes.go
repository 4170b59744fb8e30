package bot

import (
	"context"
	"errors"
	"time"

	"golang.org/x/time/rate"

	"github.com/sudokubot/sudokubot/internal/discord"
)

// A lane lets so many jobs run and so many more wait, and refuses the rest.
type lane struct {
	running, admitted chan struct{}
	// time, if set, holds the microseconds of work that the lane may do.
	time *rate.Limiter
}

func newLane(running, waiting int) *lane {
	return &lane{running: make(chan struct{}, running), admitted: make(chan struct{}, running+waiting)}
}

// A paced lane may work for pacedAllowance at a stretch, and then for pacedShare of the time.
const (
	pacedAllowance = time.Second
	pacedShare     = 0.25
)

// newPacedLane is for work that keeps a core busy: a queue alone would still let it take one for good.
func newPacedLane(waiting int) *lane {
	l := newLane(1, waiting)
	l.time = rate.NewLimiter(rate.Limit(pacedShare*float64(time.Second.Microseconds())), int(pacedAllowance.Microseconds()))
	return l
}

// paced waits until the lane is out of debt, and then charges it for the work.
func (l *lane) paced(ctx context.Context, work func() error) error {
	if l.time == nil {
		return work()
	}
	err := l.time.Wait(ctx)
	if err != nil {
		return errBusy
	}
	defer func(start time.Time) {
		l.time.ReserveN(time.Now(), int(min(time.Since(start), pacedAllowance).Microseconds()))
	}(time.Now())
	return work()
}

// run does work when it is its turn, or returns errBusy.
func (l *lane) run(ctx context.Context, work func() error) error {
	select {
	case l.admitted <- struct{}{}:
		defer func() { <-l.admitted }()
	default:
		return errBusy
	}
	select {
	case l.running <- struct{}{}:
		defer func() { <-l.running }()
		return l.paced(ctx, work)
	case <-ctx.Done():
		return errBusy
	}
}

// think runs heavy work in its lane, for at most thinkTime.
func (b *Bot) think(ctx context.Context, work func(context.Context) error) error {
	return b.thinking.run(ctx, func() error {
		ctx, cancel := context.WithTimeout(ctx, thinkTime)
		defer cancel()
		if err := work(ctx); !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
		return errBusy
	})
}

func (b *Bot) thinkPrivately(ctx context.Context, work func(context.Context) (discord.Post, error)) (r reply, err error) {
	err = b.think(ctx, func(ctx context.Context) (err error) {
		r.post, err = work(ctx)
		return err
	})
	r.post.Private = true
	return r, err
}
