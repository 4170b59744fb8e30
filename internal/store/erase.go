package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// On PostgreSQL a statement that waits for a row's lock still sees other tables
// as they were when it began. So what is to be deleted is locked by one
// statement, and judged by the next.

// playsOfUser selects the plays that $1 takes part in. Format 1 did not record
// who opened a shared board, so one without any player counts too if it is on
// the user's puzzle, or in a place where the user has played.
const playsOfUser = `(puzzle_id, owner) IN (
	SELECT puzzle_id, owner FROM players WHERE user_id = $1
	UNION SELECT puzzle_id, owner FROM plays WHERE owner = $1
	UNION SELECT puzzle_id, owner FROM (
		SELECT puzzle_id, owner FROM plays WHERE puzzle_id IN (SELECT id FROM puzzles WHERE shared_by = $1)
		UNION SELECT puzzle_id, owner FROM plays WHERE owner IN (
			SELECT '@' || place FROM players WHERE user_id = $1
			UNION SELECT '@' || shared_in FROM puzzles WHERE shared_by = $1
			UNION SELECT '@' || $1)
	) near WHERE owner LIKE '@%' AND NOT EXISTS (SELECT 1 FROM players p WHERE p.puzzle_id = near.puzzle_id AND p.owner = near.owner))`

// Forget implements game.Store.
func (s *Store) Forget(ctx context.Context, user game.UserID) error {
	return s.transact(ctx, access{board: game.Key{User: user}, writes: true}, func(t transaction) error {
		err := t.lockUser(user, exclusive)
		if err != nil {
			return err
		}
		return t.execAll([]string{
			// In order, or two users who are forgotten at once could deadlock.
			`SELECT 1 FROM plays WHERE ` + playsOfUser + ` ORDER BY puzzle_id, owner` + t.locking(`FOR UPDATE`),
			`DELETE FROM plays WHERE ` + playsOfUser + ` AND (owner = $1 OR NOT EXISTS
				(SELECT 1 FROM players p WHERE p.puzzle_id = plays.puzzle_id AND p.owner = plays.owner AND p.user_id <> $1))`,
			`DELETE FROM players WHERE user_id = $1`,
			`UPDATE entries SET user_id = '' WHERE user_id = $1`,
			`UPDATE seats SET user_id = '' WHERE user_id = $1`,
			`UPDATE puzzles SET shared_by = '', sharer_name = '', shared_in = '', title = '' WHERE shared_by = $1`,
		}, user)
	})
}

// sweepSize is how many plays or puzzles one transaction expires, so that players never wait long.
const sweepSize = 50

// Expire implements game.Store. It passes over whatever is in use.
func (s *Store) Expire(ctx context.Context, plays, puzzles time.Time) error {
	err := s.sweep(ctx, func(t transaction) (int, error) { return t.expirePlays(plays) })
	if err != nil {
		return err
	}
	return s.sweep(ctx, func(t transaction) (int, error) { return t.expirePuzzles(puzzles) })
}

func (s *Store) sweep(ctx context.Context, expire func(transaction) (found int, err error)) (err error) {
	for found := sweepSize; found == sweepSize && err == nil; {
		err = s.transact(ctx, access{writes: true}, func(t transaction) (err error) {
			found, err = expire(t)
			return err
		})
	}
	return err
}

func (t transaction) expirePlays(before time.Time) (found int, err error) {
	keys, err := queryAll(t, scanKey, `SELECT puzzle_id, owner FROM plays WHERE finished_at IS NULL AND touched_at < $1 LIMIT $2`+
		t.locking(`FOR UPDATE SKIP LOCKED`), before.UnixMilli(), sweepSize)
	if err != nil {
		return 0, err
	}
	for _, key := range keys {
		err := t.exec(`DELETE FROM plays WHERE puzzle_id = $1 AND owner = $2`, key.Puzzle, ownerOf(key))
		if err != nil {
			return 0, err
		}
	}
	return len(keys), nil
}

func (t transaction) expirePuzzles(before time.Time) (found int, err error) {
	const unplayed = `NOT EXISTS (SELECT 1 FROM plays WHERE puzzle_id = id)`
	ids, err := queryAll(t, scanPuzzleID, `SELECT id FROM puzzles WHERE created_at < $1 AND `+unplayed+` LIMIT $2`+
		t.locking(`FOR UPDATE SKIP LOCKED`), before.UnixMilli(), sweepSize)
	if err != nil {
		return 0, err
	}
	for _, id := range ids {
		err := t.exec(`DELETE FROM puzzles WHERE id = $1 AND `+unplayed, id)
		if err != nil {
			return 0, err
		}
	}
	return len(ids), nil
}

func scanPuzzleID(row *sql.Rows) (id game.PuzzleID, err error) {
	err = row.Scan(&id)
	return id, err
}
