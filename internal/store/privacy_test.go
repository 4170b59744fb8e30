package store

import (
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/storetest"
)

const dm game.PlaceID = "700000000000000007"

func TestForgetLeavesNoChannel(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		for steps := range 4 { // opened, posted, hinted, and a move that changes nothing
			key := game.Key{Puzzle: r.share(), Place: dm}
			must(r.Open(t.Context(), named(bob, "Bob", dm), key))
			for _, step := range []func(game.Action) error{
				func(a game.Action) error { return errorOf(r.ClaimPosting(t.Context(), a, key)) },
				func(a game.Action) error { return errorOf(r.CountHint(t.Context(), a, key, game.Hint{})) },
				func(a game.Action) error { return r.tryMove(a, key, "r1c3=0") },
			}[:steps] {
				check(step(named(bob, "Bob", dm)))
			}
			check(r.Forget(t.Context(), bob))
			r.wantNowhere(string(dm), string(bob), "Bob")
		}
	})
}

func TestANameStaysInItsPlaceUntilForgottenOrExpired(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r, ctx := open(t, location), t.Context()
		const nick, elsewhere, bobs = "<@1> '); 安", "Annie", "Bobby"
		id := must(r.Share(ctx, named(ann, nick, here), classic, "easy", "")).ID
		own, shared := game.Key{Puzzle: id, User: ann}, game.Key{Puzzle: id, Place: here}
		atHome, away := must(r.Open(ctx, named(ann, nick, here), own)), must(r.Open(ctx, named(ann, elsewhere, there), own))
		finished := r.finish(named(ann, elsewhere, there), own, 0)
		finish, _ := finished.Finish()
		if atHome.Puzzle.SharerName != nick || away.Puzzle.SharerName != "" || finish.Name != elsewhere {
			t.Errorf("got %q, %q and %q", atHome.Puzzle.SharerName, away.Puzzle.SharerName, finish.Name)
		}
		for place, want := range map[game.PlaceID][2]game.Name{here: {nick, nick}, there: {"", elsewhere}} {
			puzzle, results, err := r.Results(ctx, id, place)
			if err != nil || len(results) != 1 || [2]game.Name{puzzle.SharerName, results[0].Name} != want {
				t.Errorf("in %s: %+v, %+v, %v", place, puzzle, results, err)
			}
		}
		r.start(shared, here)
		r.move(named(ann, nick, here), shared, "r1c3=4")
		r.move(named(bob, "before", here), shared, "r1c4=6")
		r.move(named(bob, bobs+"\x00", here), shared, "r1c6=8")
		shares := r.play(shared).Shares()
		if len(shares) != 2 || shares[0].Name != bobs || shares[1].Name != nick {
			t.Errorf("got %+v", shares)
		}
		check(r.Forget(ctx, ann))
		r.wantNowhere(nick, elsewhere, string(ann))
		must(r.Share(ctx, named(bob, bobs, dm), classic, "easy", ""))
		r.now = monday.AddDate(2, 0, 0)
		check(r.Expire(ctx))
		r.wantNowhere(bobs, string(bob), string(dm))
	})
}
