package store

import (
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/storetest"
)

func TestRacersAreThoseWhoStillPlayInThatPlace(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		id := r.share()
		r.move(by(ann), r.start(game.Key{Puzzle: id, User: ann}, here), "r1c3=4, r1c4=2")
		r.finish(by(bob), r.start(game.Key{Puzzle: id, User: bob}, here), time.Minute)
		r.start(game.Key{Puzzle: id, User: "3"}, "elsewhere")
		racers := must(r.Racers(t.Context(), id, here))
		if len(racers) != 1 || racers[0].User != ann || racers[0].Filled != 2 || racers[0].Blanks != 51 {
			t.Errorf("%+v", racers)
		}
	})
}
