package store

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

const placeMark = "@"

func ownerOf(key game.Key) string {
	if key.Together() {
		return placeMark + string(key.Place)
	}
	return string(key.User)
}

func keyOf(id game.PuzzleID, owner string) game.Key {
	if place, ok := strings.CutPrefix(owner, placeMark); ok {
		return game.Key{Puzzle: id, Place: game.PlaceID(place)}
	}
	return game.Key{Puzzle: id, User: game.UserID(owner)}
}

// Open implements game.Store.
func (s *Store) Open(ctx context.Context, a game.Action, key game.Key, now time.Time) (play game.Play, err error) {
	err = s.transact(ctx, access{board: key, writes: true, user: a.User}, func(t transaction) error {
		// The lock keeps expiry off the puzzle until it has this play.
		err := t.row(`SELECT 1 FROM puzzles WHERE id = $1`+t.locking(`FOR KEY SHARE`), key.Puzzle).Scan(new(int))
		if err != nil {
			return err
		}
		err = t.exec(`INSERT INTO plays (puzzle_id, owner, started_at, touched_at) VALUES ($1, $2, $3, $3)
			ON CONFLICT (puzzle_id, owner) DO UPDATE SET touched_at = $3`, key.Puzzle, ownerOf(key), now.UnixMilli())
		if err != nil {
			return err
		}
		err = t.exec(`INSERT INTO places (puzzle_id, owner, place) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, key.Puzzle, ownerOf(key), a.Place)
		if err != nil {
			return err
		}
		err = t.addPlayer(a, key)
		if err != nil {
			return err
		}
		play, err = t.play(key)
		return err
	})
	return play, err
}

// addPlayer records who takes part in a play, and their latest name in that place.
func (t transaction) addPlayer(a game.Action, key game.Key) error {
	if a.User == "" {
		return nil
	}
	return t.exec(`INSERT INTO players (puzzle_id, owner, user_id, place, name) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (puzzle_id, owner, user_id, place) DO UPDATE SET name = $5 WHERE $5 NOT IN ('', players.name)`,
		key.Puzzle, ownerOf(key), a.User, a.Place, storable(a.Name))
}

// Play implements game.Store. It reads a snapshot, and waits for no lock.
func (s *Store) Play(ctx context.Context, key game.Key) (play game.Play, err error) {
	err = s.transact(ctx, access{board: key}, func(t transaction) (err error) {
		play, err = t.play(key)
		return err
	})
	return play, err
}

// Update implements game.Store.
func (s *Store) Update(ctx context.Context, a game.Action, key game.Key, decide game.Decision) (play game.Play, err error) {
	err = s.transact(ctx, access{board: key, writes: true, user: a.User}, func(t transaction) error {
		err := t.row(`SELECT 1 FROM plays WHERE puzzle_id = $1 AND owner = $2`+t.locking(`FOR UPDATE`), key.Puzzle, ownerOf(key)).Scan(new(int))
		if err != nil {
			return err
		}
		play, err = t.play(key)
		if err != nil {
			return err
		}
		repeated, err := t.hasEntry(a.ID, key)
		if err != nil || repeated {
			return err
		}
		entry, err := decide(&play)
		if err != nil {
			return refusal{err}
		}
		if entry.Kind == "" {
			return nil
		}
		play, err = t.enter(a, play, entry)
		return err
	})
	return play, err
}

// play uses subqueries where a join would let a planner read every entry.
func (t transaction) play(key game.Key) (play game.Play, err error) {
	play.Key = key
	play.Puzzle, err = t.puzzle(key.Puzzle)
	if err != nil {
		return play, err
	}
	var revealed string
	err = t.row(`SELECT started_at, finished_at, next_entry, hints, revealed,
			COALESCE((SELECT action_id FROM entries WHERE puzzle_id = $1 AND owner = $2 AND number = next_entry - 1), ''),
			COALESCE((SELECT kind FROM entries WHERE puzzle_id = $1 AND owner = $2 AND number = next_entry - 1), ''), `+marksOfPlay+`
		FROM plays WHERE puzzle_id = $1 AND owner = $2`, key.Puzzle, ownerOf(key)).
		Scan(instant{&play.Started}, instant{&play.Finished}, &play.Log.Next, &play.Log.Hints, &revealed, &play.Log.LastAction, &play.Log.Last, markList{&play.Marks})
	if err != nil {
		return play, err
	}
	play.Log.Revealed, err = decodeCells(revealed)
	if err != nil {
		return game.Play{}, fmt.Errorf("%w: %q is stored as cells", game.ErrDamaged, revealed)
	}
	play.Players, err = t.players(key)
	if err != nil {
		return play, err
	}
	lacksPlayer := func(m game.Mark) bool { return m.Player < 0 || int(m.Player) >= len(play.Players) }
	if slices.ContainsFunc(play.Marks, lacksPlayer) {
		return game.Play{}, fmt.Errorf("%w: puzzle %s has a move without a player", game.ErrDamaged, key.Puzzle)
	}
	play.Spoils, err = t.spoils(&play)
	return play, err
}

func (t transaction) spoils(play *game.Play) (spoils bool, err error) {
	if !play.Key.Together() {
		return false, nil
	}
	if play.Puzzle.Day != "" {
		return true, nil
	}
	err = t.row(`SELECT EXISTS (SELECT 1 FROM places WHERE puzzle_id = $1 AND place = $2 AND owner NOT LIKE '@%'
		AND (SELECT finished_at FROM plays p WHERE p.puzzle_id = $1 AND p.owner = places.owner) IS NULL)`, play.Key.Puzzle, play.Key.Place).Scan(&spoils)
	return spoils, err
}

// decodeCells reads what puzzle.Cells.String wrote.
func decodeCells(text string) (cells puzzle.Cells, _ error) {
	for name := range strings.FieldsSeq(text) {
		var c puzzle.Cell
		err := c.UnmarshalText([]byte(name))
		if err != nil {
			return cells, err
		}
		cells = cells.With(c)
	}
	return cells, nil
}
