package store

import (
	"github.com/sudokubot/sudokubot/internal/game"
)

func (r *replica) schedule(place game.PlaceID, at game.ClockTime, zone game.Zone) game.Schedule {
	return must(r.SetSchedule(r.t.Context(), place, func(game.Schedule) (game.Settings, error) {
		return game.Settings{Channel: "7001", At: at, Zone: zone, Locale: "en"}, nil
	}))
}
