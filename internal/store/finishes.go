package store

import (
	"context"
	"database/sql"

	"github.com/sudokubot/sudokubot/internal/game"
)

// Results implements game.Store.
func (s *Store) Results(ctx context.Context, puzzle game.PuzzleID, place game.PlaceID) ([]game.Finish, error) {
	return s.finishes(ctx, `puzzle_id = $1 AND owner IN (SELECT owner FROM places WHERE puzzle_id = $1 AND place = $2)`, puzzle, place)
}

// Finishes implements game.Store.
func (s *Store) Finishes(ctx context.Context, user game.UserID) ([]game.Finish, error) {
	return s.finishes(ctx, `owner = $1`, user)
}

func (s *Store) finishes(ctx context.Context, condition string, args ...any) (all []game.Finish, err error) {
	err = s.transact(ctx, func(t transaction) (err error) {
		all, err = queryAll(t, scanFinish, `SELECT puzzle_id, owner, grade, day, started_at, finished_at, hints
			FROM plays JOIN puzzles ON id = puzzle_id WHERE finished_at IS NOT NULL AND `+condition+`
			ORDER BY finished_at - started_at, hints, finished_at, owner`, args...)
		return err
	})
	return all, err
}

func scanFinish(row *sql.Rows) (f game.Finish, err error) {
	var owner string
	err = row.Scan(&f.Puzzle, &owner, &f.Grade, &f.Day, instant{&f.Started}, instant{&f.Finished}, &f.Hints)
	f.Key = keyOf(f.Puzzle, owner)
	return f, err
}
