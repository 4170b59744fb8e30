package store

import (
	"database/sql"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
)

// hasEntry asks by the action alone, so that no other index can be chosen.
func (t transaction) hasEntry(action game.ActionID, key game.Key) (bool, error) {
	if action == "" {
		return false, nil
	}
	keys, err := queryAll(t, scanKey, `SELECT puzzle_id, owner FROM entries WHERE action_id = $1`, action)
	return slices.Contains(keys, keyOf(key.Puzzle, ownerOf(key))), err
}

func scanKey(row *sql.Rows) (game.Key, error) {
	var puzzle game.PuzzleID
	var owner string
	err := row.Scan(&puzzle, &owner)
	return keyOf(puzzle, owner), err
}

// enter adds an entry to a locked play, and brings play up to date.
func (t transaction) enter(a game.Action, play *game.Play, e game.Entry) (err error) {
	key, number := play.Key, play.Log.Next
	var undone game.ActionID
	switch e.Kind {
	case game.Moved:
		err = t.pushMoves(key, number, e.Moves)
	case game.Undone:
		undone, err = t.dropMoves(key, e.Undoes)
	case game.Hinted:
		play.Log.Hints++
	}
	if err != nil {
		return err
	}
	err = t.exec(`INSERT INTO entries (puzzle_id, owner, number, action_id, user_id, kind, moves, undoes, made_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`, key.Puzzle, ownerOf(key), number, a.ID, a.User, e.Kind, encodeMoves(e.Moves...), undone, e.At.UnixMilli())
	if err != nil {
		return err
	}
	err = t.addPlayer(a, key)
	if err != nil {
		return err
	}
	play.Marks, err = t.marks(key)
	if err != nil {
		return err
	}
	play.Log.Next, play.Log.Last = number+1, e.Kind
	if number == 0 {
		play.Log.First = a.ID
	}
	if play.Finished.IsZero() && play.Solved() {
		play.Finished = e.At
	}
	finished := sql.NullInt64{Int64: play.Finished.UnixMilli(), Valid: !play.Finished.IsZero()}
	return t.exec(`UPDATE plays SET touched_at = $3, finished_at = $4, hints = $5, next_entry = $6 WHERE puzzle_id = $1 AND owner = $2`,
		key.Puzzle, ownerOf(key), e.At.UnixMilli(), finished, play.Log.Hints, play.Log.Next)
}
