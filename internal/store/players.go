package store

import (
	"database/sql"

	"github.com/sudokubot/sudokubot/internal/game"
)

// players returns who has moved in a play. Only a shared play stores their numbers, which the schema calls seats.
func (t transaction) players(key game.Key) ([]game.Player, error) {
	if !key.Together() {
		return []game.Player{{User: key.User}}, nil
	}
	return queryAll(t, scanPlayer, `SELECT user_id,
			COALESCE((SELECT name FROM players p WHERE p.puzzle_id = $1 AND p.owner = $2 AND p.user_id = seats.user_id AND p.place = $3), '')
		FROM seats WHERE puzzle_id = $1 AND owner = $2 ORDER BY seat`, key.Puzzle, ownerOf(key), key.Place)
}

func scanPlayer(row *sql.Rows) (p game.Player, err error) {
	err = row.Scan(&p.User, &p.Name)
	return p, err
}

// numberPlayer returns a user's number in a locked play: the next one, if they have none yet.
func (t transaction) numberPlayer(user game.UserID, play *game.Play) (game.PlayerNumber, error) {
	number, hasMoved := play.NumberOf(user)
	if hasMoved || !play.Key.Together() {
		return number, nil
	}
	number = game.PlayerNumber(len(play.Players))
	return number, t.exec(`INSERT INTO seats (puzzle_id, owner, seat, user_id) VALUES ($1, $2, $3, $4)`, play.Key.Puzzle, ownerOf(play.Key), number, user)
}
