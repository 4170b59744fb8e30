package bot

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/internal/discord"
)

// A lane lets so many jobs run and so many more wait, and refuses the rest.
type lane struct{ running, admitted chan struct{} }

func newLane(running, waiting int) *lane {
	return &lane{make(chan struct{}, running), make(chan struct{}, running+waiting)}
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
		return work()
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
