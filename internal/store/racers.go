package store

import (
	"context"
	"database/sql"

	"github.com/sudokubot/sudokubot/internal/game"
)

// Racers implements game.Store.
func (s *Store) Racers(ctx context.Context, puzzle game.PuzzleID, place game.PlaceID, most int) (racers []game.Racer, err error) {
	scan := func(row *sql.Rows) (racer game.Racer, err error) {
		var owner string
		err = row.Scan(&owner, &racer.Name)
		racer.Key = keyOf(puzzle, owner)
		return racer, err
	}
	err = s.transact(ctx, access{}, func(t transaction) (err error) {
		racers, err = queryAll(t, scan, `SELECT owner,
				COALESCE((SELECT name FROM players p WHERE p.puzzle_id = $2 AND p.owner = plays.owner AND user_id = plays.owner AND place = $1), '')
			FROM plays WHERE puzzle_id = $2 AND finished_at IS NULL AND owner IN (SELECT owner FROM places WHERE puzzle_id = $2 AND place = $1)
			ORDER BY touched_at DESC, owner LIMIT $3`, place, puzzle, most)
		for i := 0; err == nil && i < len(racers); i++ {
			var play game.Play
			play, err = t.play(racers[i].Key)
			racers[i] = play.Racer(racers[i].Name)
		}
		return err
	})
	return racers, err
}
