package store

import (
	"database/sql"

	"github.com/sudokubot/sudokubot/internal/game"
)

// seats returns who has moved in a play. Only a shared play stores them.
func (t transaction) seats(key game.Key) ([]game.Player, error) {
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

// takeSeat returns a user's seat in a locked play: the next one, if they have none yet.
func (t transaction) takeSeat(user game.UserID, play *game.Play) (seat int, err error) {
	seat, seated := play.SeatOf(user)
	if seated || !play.Key.Together() {
		return seat, nil
	}
	seat = len(play.Seats)
	return seat, t.exec(`INSERT INTO seats (puzzle_id, owner, seat, user_id) VALUES ($1, $2, $3, $4)`, play.Key.Puzzle, ownerOf(play.Key), seat, user)
}
