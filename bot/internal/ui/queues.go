package ui

import (
	"context"
	"errors"
	"time"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Queues are where slow work waits, each kind in its own, so that none can crowd out a check.
type Queues struct{ Judging, Thinking, Solving *dispatch.Lane }

// NewQueues returns idle Queues.
func NewQueues() *Queues {
	cores := dispatch.SpareCores()
	return &Queues{Judging: dispatch.NewLane(cores, 128), Thinking: dispatch.NewLane(cores, 128), Solving: dispatch.NewLane(cores, 64)}
}

// thinkTime is what a hint may take.
const thinkTime = 3 * time.Second

// Judge does work of a fixed cost at once. What a link's rules can make costly waits its turn.
func (q *Queues) Judge(ctx context.Context, mayBeCostly bool, work func()) error {
	if !mayBeCostly {
		work()
		return nil
	}
	return q.Judging.Run(ctx, func() error {
		work()
		return nil
	})
}

// Think runs heavy work in its queue, for at most thinkTime. That is the general solver's, unless the rules are classic.
func (q *Queues) Think(ctx context.Context, rules *puzzle.Rules, work func(context.Context) error) error {
	lane := q.Solving
	if rules.Classic() {
		lane = q.Thinking
	}
	return lane.Run(ctx, func() error {
		ctx, cancel := context.WithTimeout(ctx, thinkTime)
		defer cancel()
		err := work(ctx)
		if errors.Is(err, context.DeadlineExceeded) {
			return dispatch.ErrBusy
		}
		return err
	})
}

// ThinkPrivately is Think for work that makes a private reply.
func (q *Queues) ThinkPrivately(ctx context.Context, rules *puzzle.Rules, work func(context.Context) (discord.Post, error)) (r Reply, err error) {
	err = q.Think(ctx, rules, func(ctx context.Context) (err error) {
		r.Post, err = work(ctx)
		return err
	})
	r.Post.Private = true
	return r, err
}
