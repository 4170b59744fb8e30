package store

import (
	"flag"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

var newFixture = flag.String("fixture", "", "write a fixture of today's format to this new file")

func writeFixture(t *testing.T, file string) {
	r := open(t, file)
	must(r.Share(t.Context(), game.Action{ID: "42", User: ann, Name: "Ann", Place: here}, classic, "easy", title))
	own, shared := r.start(game.Key{Puzzle: "42", User: ann}, here), r.start(game.Key{Puzzle: "42", Place: here}, here)
	r.move(by(ann), own, "r1c3=4, r1c4=6")
	r.move(by(ann), own, "r1c4=0")
	r.move(by(ann), own, "r1c6=1")
	must(r.Undo(t.Context(), by(ann), own))
	must(r.CountHint(t.Context(), by(ann), own, game.Hint{Reveals: puzzle.CellsOf(3)}))
	must(r.ClaimPosting(t.Context(), by(ann), shared))
	r.move(by(ann), shared, "r1c3=4")
	r.move(named(bob, "Bob", here), shared, "r1c4=6, r1c6=8")
	must(r.FillNotes(t.Context(), by(ann), shared))
	daily := r.start(game.Key{Puzzle: must(r.Daily(t.Context())).ID, User: bob}, here)
	r.finish(by(bob), daily, 5*time.Minute)
	must(r.ClaimAnnouncement(t.Context(), daily))
	r.schedule(here, 19*60+30, "Asia/Taipei")
	must(r.Share(t.Context(), game.Action{ID: "43", User: bob, Place: here}, everyRule(), "easy", ""))
	r.store.Close()
}

// Each file in testdata was written by a release, and is never rewritten. A new format adds one.
func TestEveryReleasedDatabaseOpensWhole(t *testing.T) {
	if *newFixture != "" {
		writeFixture(t, *newFixture)
	}
	fixtures := must(filepath.Glob("testdata/*.db"))
	if len(fixtures) != len(must(migrations.ReadDir("migrations"))) {
		t.Fatalf("each format needs a fixture, made with -fixture; there are %v", fixtures)
	}
	for _, fixture := range fixtures {
		file := filepath.Join(t.TempDir(), "copy.db")
		err := os.WriteFile(file, must(os.ReadFile(fixture)), 0o600)
		if err != nil {
			t.Fatal(err)
		}
		r := open(t, file)
		own, shared := game.Key{Puzzle: "42", User: ann}, game.Key{Puzzle: "42", Place: here}
		p := r.play(own)
		samePuzzle := p.Puzzle.Title == title && p.Puzzle.SharedBy == ann
		if !samePuzzle || p.Position().String() != "534"+sample.Valid[3:] || p.Hints() != 1 || !p.Started.Equal(monday) {
			t.Errorf("%s: %+v", fixture, p)
		}
		if (p.Log.Revealed == puzzle.CellsOf(3)) != (fixture >= "testdata/v5.db") {
			t.Errorf("%s: revealed: %v", fixture, p.Log.Revealed)
		}
		variant, _ := r.store.Puzzle(t.Context(), "43")
		if cmp.Equal(variant.Givens, everyRule(), cellsAsValues) != (fixture >= "testdata/v6.db") || !p.Puzzle.Givens.Plain() {
			t.Errorf("%s: the rules are %+v and %+v", fixture, variant.Givens.Rules, p.Puzzle.Givens.Rules)
		}
		shares := r.play(shared).Shares()
		if len(shares) != 2 || shares[0].User != bob || shares[0].Player != 1 || len(shares[0].Digits) != 2 {
			t.Errorf("%s: %+v", fixture, shares)
		}
		hasNotes := len(r.play(shared).Position().Notes) > 0
		if hasNotes != (fixture >= "testdata/v3.db") {
			t.Errorf("%s: has notes: %v", fixture, hasNotes)
		}
		results := must(r.store.Results(t.Context(), must(r.Daily(t.Context())).ID, here))
		announcedAgain := must(r.ClaimAnnouncement(t.Context(), results[0].Key))
		pastedInFiveMinutes := results[0].Pasted && results[0].Took() == 5*time.Minute
		if len(results) != 1 || !pastedInFiveMinutes || must(r.Stats(t.Context(), bob)).Streak != 1 || announcedAgain {
			t.Errorf("%s: %+v", fixture, results)
		}
		schedule := must(r.Schedule(t.Context(), here))
		runs := schedule.Ended == "" && schedule.Zone == "Asia/Taipei" && schedule.Due.Equal(monday.Add(23*time.Hour+30*time.Minute))
		if runs != (fixture >= "testdata/v4.db") {
			t.Errorf("%s: %+v", fixture, schedule)
		}
		turn := must(r.Undo(t.Context(), game.Action{ID: "later", User: ann}, own))
		if turn.Position().String() != "5346"+sample.Valid[4:] {
			t.Errorf("%s: after an undo, %v", fixture, turn.Digits())
		}
	}
}
