package store

import (
	"context"
	"sync"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// How many calls may be running or waiting, and how long one waits for its turn on a board.
const (
	maxCalls         = 600
	maxCallsPerBoard = 450
	queueTime        = 10 * time.Second
)

// A turn is a lock that a context can give up on.
type turn chan struct{}

func newTurn() turn { return make(turn, 1) }

func (t turn) take(ctx context.Context) error {
	select {
	case t <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (t turn) release() { <-t }

// An admission bounds the calls in a store. A board runs one writer and one
// reader at a time, so however it stalls it holds two connections at most.
type admission struct {
	mu     sync.Mutex
	calls  int
	boards map[game.Key]*queue
}

type queue struct {
	calls          int
	writer, reader turn
}

// run does work when it is its turn, or returns game.ErrBusy.
func (a *admission) run(ctx context.Context, how access, work func() error) error {
	q, admitted := a.join(how.board)
	if !admitted {
		return game.ErrBusy
	}
	defer a.leave(how.board, q)
	if how.board == (game.Key{}) {
		return work()
	}
	next := q.reader
	if how.writes {
		next = q.writer
	}
	ctx, cancel := context.WithTimeout(ctx, queueTime)
	defer cancel()
	err := next.take(ctx)
	if err != nil {
		return game.ErrBusy
	}
	defer next.release()
	return work()
}

func (a *admission) join(board game.Key) (q *queue, admitted bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	q = a.boards[board]
	if q == nil {
		q = &queue{writer: newTurn(), reader: newTurn()}
	}
	if a.calls == maxCalls || q.calls == maxCallsPerBoard {
		return nil, false
	}
	a.calls++
	q.calls++
	a.boards[board] = q
	return q, true
}

func (a *admission) leave(board game.Key, q *queue) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.calls--
	q.calls--
	if q.calls == 0 {
		delete(a.boards, board)
	}
}
