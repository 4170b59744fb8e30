package store

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// Forget implements game.Store.
func (s *Store) Forget(ctx context.Context, user game.UserID) error {
	err := s.transact(ctx, func(t transaction) error {
		for _, statement := range []string{
			`DELETE FROM plays WHERE owner = $1`,
			`DELETE FROM plays WHERE (puzzle_id, owner) IN (SELECT puzzle_id, owner FROM entries WHERE user_id = $1) AND NOT EXISTS
				(SELECT 1 FROM entries e WHERE e.puzzle_id = plays.puzzle_id AND e.owner = plays.owner AND e.user_id NOT IN ('', $1))`,
			`UPDATE entries SET user_id = '' WHERE user_id = $1`,
			`UPDATE puzzles SET shared_by = '', title = '' WHERE shared_by = $1`,
		} {
			if _, err := t.exec(statement, user); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		s.emptyLog(ctx)
	}
	return err
}

// emptyLog removes deleted pages from SQLite's write-ahead log. That fails while
// a backup reads the log, and the next expiry then does it.
func (s *Store) emptyLog(ctx context.Context) {
	if s.file != "" {
		_, _ = s.db.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	}
}

// Expire implements game.Store. It deletes a little at a time, so that players never wait long.
func (s *Store) Expire(ctx context.Context, plays, puzzles time.Time) error {
	for _, sweep := range []struct {
		statement string
		before    time.Time
	}{
		// The condition is repeated outside, where PostgreSQL tests it again if a move comes in between.
		{`DELETE FROM plays WHERE finished_at IS NULL AND touched_at < $1 AND (puzzle_id, owner) IN
			(SELECT puzzle_id, owner FROM plays WHERE finished_at IS NULL AND touched_at < $1 LIMIT 200)`, plays},
		{`DELETE FROM puzzles WHERE id IN
			(SELECT id FROM puzzles WHERE created_at < $1 AND NOT EXISTS (SELECT 1 FROM plays WHERE puzzle_id = id) LIMIT 200)`, puzzles},
	} {
		for more := true; more; {
			if err := s.transact(ctx, func(t transaction) (err error) {
				more, err = t.exec(sweep.statement, sweep.before.UnixMilli())
				return err
			}); err != nil {
				return err
			}
		}
	}
	s.emptyLog(ctx)
	return nil
}
