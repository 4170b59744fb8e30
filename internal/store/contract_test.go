package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/internal/storetest"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A replica is a service on its own connections, with a clock that the test moves.
type replica struct {
	*game.Service
	t     testing.TB
	store *Store
	now   time.Time
}

var (
	monday  = time.Date(2026, 12, 21, 12, 0, 0, 0, time.UTC)
	actions atomic.Int64
)

const (
	ann, bob    game.UserID  = "100000000000000001", "100000000000000002"
	here, there game.PlaceID = "8001", "8002"
	title                    = "Ann's 数独'); DROP TABLE plays; --"
)

func open(t testing.TB, location string) *replica {
	r := &replica{t: t, store: must(New(location)), now: monday}
	t.Cleanup(func() { r.store.Close() })
	r.Service = game.NewService(r.store, func() time.Time { return r.now })
	return r
}

func isFile(location string) bool { return filepath.IsAbs(location) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var classic = puzzle.Of(sample.Board(sample.Valid))

func by(user game.UserID) game.Action {
	return game.Action{ID: game.ActionID(strconv.FormatInt(actions.Add(1), 10)), User: user, Place: here}
}

func named(user game.UserID, name game.Name, place game.PlaceID) game.Action {
	a := by(user)
	a.Name, a.Place = name, place
	return a
}

func (r *replica) share() game.PuzzleID {
	return must(r.Share(r.t.Context(), by(ann), classic, logic.Easy, title)).ID
}

func (r *replica) start(key game.Key, place game.PlaceID) game.Key {
	_, err := r.Open(r.t.Context(), game.Action{Place: place}, key)
	if err != nil {
		r.t.Fatal(err)
	}
	return key
}

func (r *replica) move(a game.Action, key game.Key, text string) game.Play {
	return must(r.Move(r.t.Context(), a, key, movesOf(text, 9)))
}

func (r *replica) finish(a game.Action, key game.Key, after time.Duration) game.Play {
	r.now = r.now.Add(after)
	givens := must(r.store.Puzzle(r.t.Context(), key.Puzzle)).Givens
	solution := givens.Solve(r.t.Context()).Solution
	return must(r.Paste(r.t.Context(), a, key, &solution))
}

func (r *replica) play(key game.Key) *game.Play { return new(must(r.store.Play(r.t.Context(), key))) }

func TestAPlayFromStartToFinish(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		key := r.start(game.Key{Puzzle: r.share(), User: ann}, here)
		first, undo, hint, last := by(ann), by(ann), by(ann), by(ann)
		r.move(first, key, "r1c3=4, r1c4=6")
		r.move(by(ann), key, "r1c3=0, r1c1=5")
		for range 2 { // each delivered twice
			must(r.Undo(t.Context(), undo, key))
			must(r.CountHint(t.Context(), hint, key, game.Hint{}))
			r.move(first, key, "r1c3=4, r1c4=6")
		}
		_, err := r.Move(t.Context(), by(ann), key, movesOf("r1c6=8, r1c1=1", 9))
		if _, ok := errors.AsType[*game.GivenError](err); !ok {
			t.Errorf("a changed given: %v", err)
		}
		p := open(t, location).play(key)
		if p.Position().String() != "5346"+sample.Valid[4:] || p.Hints() != 1 || p.Version() != 4 || p.Puzzle.Title != title {
			t.Errorf("after a restart: %+v", p)
		}
		must(r.CountHint(t.Context(), by(ann), key, game.Hint{})) // the same hint again
		early := must(r.ClaimAnnouncement(t.Context(), key))
		r.finish(last, key, time.Minute)
		p = new(r.finish(last, key, time.Minute))
		if p.Hints() != 1 || !p.Finished.Equal(monday.Add(time.Minute)) {
			t.Errorf("finished: %+v", p)
		}
		once, twice := must(r.ClaimAnnouncement(t.Context(), key)), must(r.ClaimAnnouncement(t.Context(), key))
		if early || !once || twice {
			t.Error("the finish is not announced exactly once")
		}
		_, err = r.Undo(t.Context(), by(ann), key)
		if !errors.Is(err, game.ErrFinished) {
			t.Errorf("undo after the finish: %v", err)
		}
		_, err = r.Open(t.Context(), by(ann), game.Key{Puzzle: "none", User: ann})
		if !errors.Is(err, game.ErrGone) {
			t.Errorf("an unknown puzzle: %v", err)
		}
	})
}

func TestReplicasAgree(t *testing.T) {
	storetest.EachDatabase(t, replicasAgree)
	t.Run("pooler", func(t *testing.T) { replicasAgree(t, storetest.Pooled(t, 3)) })
	t.Run("pooler of one session", func(t *testing.T) { replicasAgree(t, storetest.Pooled(t, 1)) })
}

func replicasAgree(t *testing.T, location string) {
	replicas := []*replica{open(t, location), open(t, location)}
	if isFile(location) { // one process makes an SQLite file
		replicas[0].share()
	}
	var racing sync.WaitGroup
	dailies := make([]game.Puzzle, 6)
	for i := range dailies {
		racing.Go(func() { dailies[i] = must(replicas[i%2].Daily(t.Context())) })
	}
	racing.Wait()
	other := dailies[0]
	other.Givens.Digits = puzzle.Grid{}
	for _, daily := range append(dailies, must(replicas[1].store.AddPuzzle(t.Context(), other))) {
		if !cmp.Equal(daily, dailies[0], cellsAsValues) {
			t.Fatalf("two puzzles of the day: %v and %v", daily, dailies[0])
		}
	}
	key := replicas[0].start(game.Key{Puzzle: replicas[0].share(), Place: here}, here)
	var announced atomic.Int32
	for c := range sudoku.Cell(81) {
		if isFile(location) && c%9 == 0 {
			racing.Wait() // SQLite's lock is not fair between replicas: a long burst on one starves the other
		}
		a := by(game.UserID(strconv.Itoa(int(c % 5))))
		for _, r := range replicas {
			if sample.Valid[c] == '.' {
				racing.Go(func() {
					r.move(a, key, fmt.Sprintf("%v=%c", c, sample.Solution[c]))
					claimed := must(r.ClaimAnnouncement(t.Context(), key))
					if claimed {
						announced.Add(1)
					}
				})
			}
		}
	}
	racing.Wait()
	p := replicas[1].play(key)
	if p.Position().String() != sample.Solution || p.Version() != 51 || len(p.Shares()) != 5 || announced.Load() != 1 {
		t.Errorf("%v in %d entries, announced %d times", p.Digits(), p.Version(), announced.Load())
	}
}

func TestOnlyItsClaimantReleasesAPosting(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		key := r.start(game.Key{Puzzle: r.share(), Place: here}, here)
		first, second := by(ann), by(bob)
		must(r.ClaimPosting(t.Context(), first, key))
		for _, a := range []game.Action{second, first} {
			check(r.ReleasePosting(t.Context(), a, key))
			claimed := must(r.ClaimPosting(t.Context(), second, key))
			if claimed != (a == first) {
				t.Errorf("after a release by %s, claimed: %v", a.User, claimed)
			}
		}
	})
}

func TestUndoTakesBackOnlyYourOwn(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		key := r.start(game.Key{Puzzle: r.share(), Place: here}, here)
		first := by(ann)
		for _, a := range []game.Action{first, by(bob), first} {
			claimed := must(r.ClaimPosting(t.Context(), a, key))
			if claimed != (a == first) {
				t.Error("the board is not posted by the first action alone")
			}
		}
		r.move(by(ann), key, "r1c3=1, r1c4=6")
		p := r.move(by(bob), key, "r1c3=4")
		if p.Replaced() != puzzle.CellsOf(2) {
			t.Errorf("replaced: %v", p.Replaced())
		}
		r.move(by(ann), key, "r1c6=1")
		r.move(by(bob), key, "r1c6=0") // nothing of that entry of hers is left to undo
		turn := must(r.Undo(t.Context(), by(ann), key))
		if turn.Position().String() != "534"+sample.Valid[3:] {
			t.Errorf("got %v", turn.Digits())
		}
		_, err := r.Undo(t.Context(), by(ann), key)
		if !errors.Is(err, game.ErrNothingToUndo) {
			t.Errorf("a second undo: %v", err)
		}
	})
}

func TestResultsStayInTheirPlace(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		id := r.share()
		r.finish(by(ann), r.start(game.Key{Puzzle: id, User: ann}, here), time.Hour)
		r.finish(by(bob), r.start(game.Key{Puzzle: id, User: bob}, here), time.Minute)
		r.finish(by("3"), r.start(game.Key{Puzzle: id, User: "3"}, there), time.Second)
		r.start(game.Key{Puzzle: id, User: "4"}, here)
		got := must(r.store.Results(t.Context(), id, here))
		if len(got) != 2 || got[0].User != bob || got[1].Took() != time.Hour {
			t.Errorf("got %+v", got)
		}
	})
}

func TestDailiesAndStreaks(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		var grades []logic.Grade
		for day := range 7 {
			r.now = monday.AddDate(0, 0, day)
			daily := must(r.Daily(t.Context()))
			grades = append(grades, daily.Grade)
			if day == 2 {
				r.now = r.now.AddDate(0, 0, 1) // too late for the streak
			}
			r.finish(by(ann), r.start(game.Key{Puzzle: daily.ID, User: ann}, here), time.Duration(10-day)*time.Minute)
		}
		if got := fmt.Sprint(grades); got != "[easy easy medium medium hard hard expert]" {
			t.Error(got)
		}
		for _, streak := range []int{4, 4, 0} { // on Sunday, Monday and Tuesday
			got := must(r.Stats(t.Context(), ann))
			if got.Streak != streak || got.Solved != 7 || got.ByGrade[logic.Easy] != (game.GradeStats{Solved: 2}) {
				t.Errorf("%v: got %+v", r.now.Weekday(), got)
			}
			r.now = r.now.AddDate(0, 0, 1)
		}
	})
}

func TestForget(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		id := r.share()
		own, shared, bobs := r.start(game.Key{Puzzle: id, User: ann}, here), r.start(game.Key{Puzzle: id, Place: here}, here), r.start(game.Key{Puzzle: id, User: bob}, here)
		r.finish(by(ann), own, time.Minute)
		r.move(by(ann), shared, "r1c3=4")
		must(r.CountHint(t.Context(), by(bob), shared, game.Hint{}))
		inHerDM := r.start(game.Key{Puzzle: id, Place: there}, there)
		r.finish(by(ann), inHerDM, 0)
		r.move(by(bob), bobs, "r1c3=4")
		err := r.store.Forget(t.Context(), ann)
		if err != nil {
			t.Fatal(err)
		}
		want := []game.Share{{Digits: []puzzle.Candidate{{Cell: 2, Digit: 4}}}}
		p := r.play(shared)
		if cmp.Diff(p.Shares(), want) != "" || p.Puzzle.SharedBy != "" || p.Puzzle.Title != "" || r.play(bobs).Version() != 1 {
			t.Errorf("got %+v", p)
		}
		_, err = r.store.Play(t.Context(), own)
		if !errors.Is(err, game.ErrGone) || len(must(r.store.Results(t.Context(), id, here)))+len(must(r.store.Results(t.Context(), id, there))) > 0 {
			t.Errorf("her play is still there: %v", err)
		}
		if isFile(location) {
			wantNotOnDisk(t, location, string(ann), title)
		}
	})
}

func TestOnlyAbandonedGamesExpire(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		id, unplayed := r.share(), r.share()
		abandoned, active, finished := r.start(game.Key{Puzzle: id, User: ann}, here), r.start(game.Key{Puzzle: id, Place: here}, here), r.start(game.Key{Puzzle: id, User: bob}, here)
		r.finish(by(bob), finished, 0)
		r.now = monday.AddDate(0, 0, 300)
		r.move(by(ann), active, "r1c3=4")
		r.now = monday.AddDate(0, 0, 366)
		err := r.Expire(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		_, playErr := r.store.Play(t.Context(), abandoned)
		_, puzzleErr := r.store.Puzzle(t.Context(), unplayed)
		if !errors.Is(playErr, game.ErrGone) || !errors.Is(puzzleErr, game.ErrGone) || r.play(active).Version() != 1 || r.play(finished).Finished.IsZero() {
			t.Errorf("got %v and %v", playErr, puzzleErr)
		}
	})
}
