package store

import (
	"context"
	"database/sql"

	"github.com/sudokubot/sudokubot/internal/game"
)

// Results implements game.Store.
func (s *Store) Results(ctx context.Context, puzzle game.PuzzleID, place game.PlaceID) ([]game.Finish, error) {
	return s.finishes(ctx, place, `puzzle_id = $2 AND owner IN (SELECT owner FROM places WHERE puzzle_id = $2 AND place = $1)`, puzzle)
}

// Finishes implements game.Store.
func (s *Store) Finishes(ctx context.Context, user game.UserID) ([]game.Finish, error) {
	return s.finishes(ctx, "", `(puzzle_id, owner) IN (
		SELECT puzzle_id, owner FROM plays WHERE owner = $2
		UNION ALL SELECT puzzle_id, owner FROM seats s WHERE user_id = $2 AND (SELECT 1 FROM moves m
			WHERE m.puzzle_id = s.puzzle_id AND m.owner = s.owner AND m.seat = s.seat AND length(slot) = 2 AND value <> '0' LIMIT 1) = 1)`, user)
}

// finishes gives the names that are used in a place, which is $1. The condition may use arg as $2.
func (s *Store) finishes(ctx context.Context, place game.PlaceID, condition string, arg any) (all []game.Finish, err error) {
	err = s.transact(ctx, access{}, func(t transaction) (err error) {
		all, err = queryAll(t, scanFinish, `SELECT puzzle_id, owner, size, rules, grade, day, started_at, finished_at, hints, pasted,
				COALESCE((SELECT name FROM players p WHERE p.puzzle_id = plays.puzzle_id AND p.owner = plays.owner AND user_id = plays.owner AND place = $1), '')
			FROM plays JOIN puzzles ON id = puzzle_id WHERE finished_at IS NOT NULL AND `+condition+`
			ORDER BY pasted, finished_at - started_at, hints, finished_at, owner`, place, arg)
		return err
	})
	return all, err
}

func scanFinish(row *sql.Rows) (f game.Finish, err error) {
	var owner, stored string
	err = row.Scan(&f.Puzzle, &owner, &f.Size, &stored, &f.Grade, &f.Day, instant{&f.Started}, instant{&f.Finished}, &f.Hints, &f.Pasted, &f.Name)
	if err != nil {
		return f, err
	}
	rules, err := decodeRules(f.Size, stored)
	f.Key, f.Variant = keyOf(f.Puzzle, owner), game.VariantOf(&rules)
	return f, err
}
