package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

const placeMark = "@"

func ownerOf(key game.Key) string {
	if key.Together() {
		return placeMark + string(key.Place)
	}
	return string(key.User)
}

func keyOf(puzzle game.PuzzleID, owner string) game.Key {
	if place, ok := strings.CutPrefix(owner, placeMark); ok {
		return game.Key{Puzzle: puzzle, Place: game.PlaceID(place)}
	}
	return game.Key{Puzzle: puzzle, User: game.UserID(owner)}
}

// Open implements game.Store.
func (s *Store) Open(ctx context.Context, key game.Key, place game.PlaceID, now time.Time) (play game.Play, err error) {
	err = s.transact(ctx, func(t transaction) (err error) {
		if _, err = t.puzzle(key.Puzzle); err != nil {
			return err
		}
		if _, err = t.exec(`INSERT INTO plays (puzzle_id, owner, started_at, touched_at) VALUES ($1, $2, $3, $3)
			ON CONFLICT (puzzle_id, owner) DO UPDATE SET touched_at = $3`, key.Puzzle, ownerOf(key), now.UnixMilli()); err != nil {
			return err
		}
		if _, err = t.exec(`INSERT INTO places (puzzle_id, owner, place) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, key.Puzzle, ownerOf(key), place); err != nil {
			return err
		}
		play, err = t.play(key)
		return err
	})
	return play, err
}

// Play implements game.Store. It takes the play's lock too, so as to see entries and finish at one moment.
func (s *Store) Play(ctx context.Context, key game.Key) (game.Play, error) {
	return s.Update(ctx, key, func(*game.Play) error { return nil })
}

// Update implements game.Store.
func (s *Store) Update(ctx context.Context, key game.Key, change func(*game.Play) error) (play game.Play, err error) {
	err = s.transact(ctx, func(t transaction) (err error) {
		if s.file == "" { // in SQLite, the transaction is the lock
			if _, err = t.exec(`SELECT 1 FROM plays WHERE puzzle_id = $1 AND owner = $2 FOR UPDATE`, key.Puzzle, ownerOf(key)); err != nil {
				return err
			}
		}
		if play, err = t.play(key); err != nil {
			return err
		}
		saved := len(play.Entries)
		if err := change(&play); err != nil {
			return refusal{err}
		}
		for ; saved < len(play.Entries) && err == nil; saved++ {
			err = t.addEntry(&play, saved)
		}
		return err
	})
	return play, err
}

func (t transaction) addEntry(play *game.Play, number int) error {
	e, puzzle, owner := play.Entries[number], play.Key.Puzzle, ownerOf(play.Key)
	_, err := t.exec(`INSERT INTO entries (puzzle_id, owner, number, action_id, user_id, kind, moves, undoes, made_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`, puzzle, owner, number, e.Action, e.User, e.Kind, encodeMoves(e.Moves), e.Undoes, e.At.UnixMilli())
	if err == nil {
		finished := sql.NullInt64{Int64: play.Finished.UnixMilli(), Valid: !play.Finished.IsZero()}
		_, err = t.exec(`UPDATE plays SET touched_at = $3, finished_at = $4, hints = $5 WHERE puzzle_id = $1 AND owner = $2`,
			puzzle, owner, e.At.UnixMilli(), finished, play.Hints())
	}
	return err
}

func (t transaction) play(key game.Key) (play game.Play, err error) {
	play.Key = key
	if play.Puzzle, err = t.puzzle(key.Puzzle); err != nil {
		return play, err
	}
	if err = t.tx.QueryRowContext(t.ctx, `SELECT started_at, finished_at FROM plays WHERE puzzle_id = $1 AND owner = $2`, key.Puzzle, ownerOf(key)).
		Scan(instant{&play.Started}, instant{&play.Finished}); err != nil {
		return play, err
	}
	play.Entries, err = queryAll(t, scanEntry, `SELECT action_id, user_id, kind, moves, undoes, made_at FROM entries
		WHERE puzzle_id = $1 AND owner = $2 ORDER BY number`, key.Puzzle, ownerOf(key))
	return play, err
}

func scanEntry(row *sql.Rows) (e game.Entry, err error) {
	var moves []byte
	if err := row.Scan(&e.Action, &e.User, &e.Kind, &moves, &e.Undoes, instant{&e.At}); err != nil {
		return e, err
	}
	for m := range slices.Chunk(moves, 3) {
		if len(m) < 3 || m[0]-'1' > 8 || m[1]-'1' > 8 || m[2]-'0' > 9 {
			return e, fmt.Errorf("entry %s is damaged", e.Action)
		}
		e.Moves = append(e.Moves, sudoku.Candidate{Cell: sudoku.CellAt(int(m[0]-'0'), int(m[1]-'0')), Digit: sudoku.Digit(m[2] - '0')})
	}
	return e, nil
}

func encodeMoves(moves []sudoku.Candidate) string {
	var text []byte
	for _, move := range moves {
		text = fmt.Appendf(text, "%d%d%d", move.Cell.Row().Number(), move.Cell.Column().Number(), move.Digit)
	}
	return string(text)
}
