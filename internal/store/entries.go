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

// enter adds an entry to a locked play, and returns the play as it then is.
func (t transaction) enter(a game.Action, play game.Play, e game.Entry) (game.Play, error) {
	key := play.Key
	undone, err := t.changeBoard(a, &play, e)
	if err != nil {
		return play, err
	}
	err = t.exec(`INSERT INTO entries (puzzle_id, owner, number, action_id, user_id, kind, moves, undoes, made_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`, key.Puzzle, ownerOf(key), play.Log.Next, a.ID, a.User, e.Kind, encodeChanges(e.Changes...), undone, e.At.UnixMilli())
	if err != nil {
		return play, err
	}
	err = t.addPlayer(a, key)
	if err != nil {
		return play, err
	}
	err = t.row(`SELECT `+marksOfPlay, key.Puzzle, ownerOf(key)).Scan(markList{&play.Marks})
	if err != nil {
		return play, err
	}
	play.Players, err = t.players(key)
	if err != nil {
		return play, err
	}
	play.Log.Hints, play.Log.Revealed = play.Log.Hints+e.Hints, play.Log.Revealed.Or(e.Reveals)
	play.Log.Next, play.Log.Last, play.Log.LastAction = play.Log.Next+1, e.Kind, a.ID
	if play.Finished.IsZero() && play.Solved() {
		play.Finished = e.At
	}
	finish, finished := play.Finish()
	finishedAt := sql.NullInt64{Int64: play.Finished.UnixMilli(), Valid: finished}
	return play, t.exec(`UPDATE plays SET touched_at = $3, finished_at = $4, pasted = $5, hints = $6, next_entry = $7, revealed = $8
		WHERE puzzle_id = $1 AND owner = $2`,
		key.Puzzle, ownerOf(key), e.At.UnixMilli(), finishedAt, finished && finish.Pasted, play.Log.Hints, play.Log.Next, play.Log.Revealed.String())
}

// changeBoard makes an entry's changes or, for an undo, returns the action that it took back.
func (t transaction) changeBoard(a game.Action, play *game.Play, e game.Entry) (undone game.ActionID, err error) {
	switch e.Kind {
	case game.Moved:
		player, err := t.numberPlayer(a.User, play)
		if err != nil {
			return "", err
		}
		return "", t.pushMoves(play.Key, play.Log.Next, player, e.Changes)
	case game.Undone:
		return t.dropMoves(play.Key, e.Undoes)
	}
	return "", nil
}
