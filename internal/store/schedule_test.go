package store

import (
	"context"
	"flag"
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/storetest"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

var servers = flag.Int("servers", 300, "how many schedules fall due in one minute")

func (r *replica) schedule(place game.PlaceID, at game.ClockTime, zone game.Zone) game.Schedule {
	return must(r.SetSchedule(r.t.Context(), place, func(game.Schedule) (game.Settings, error) {
		return game.Settings{Channel: "7001", At: at, Zone: zone, Locale: "en"}, nil
	}))
}

// onAFakeClock starts a test at midnight UTC on 1 January 2000.
func onAFakeClock(t *testing.T, test func(t *testing.T, location string)) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		t.Parallel()
		synctest.Test(t, func(t *testing.T) { test(t, location) })
	})
}

func openLive(t *testing.T, location string) *replica {
	r := open(t, location)
	r.Service = game.NewService(r.store, time.Now)
	return r
}

// A postbox records requests, and answers each as the test says.
type postbox struct {
	answer func(game.Edition) game.Receipt

	mutex    sync.Mutex
	editions []game.Edition
	times    []time.Time
}

func answering(fate game.Fate) *postbox {
	return &postbox{answer: func(game.Edition) game.Receipt { return game.Receipt{Fate: fate, Ending: game.ChannelClosed} }}
}

func (p *postbox) send(_ context.Context, e game.Edition) game.Receipt {
	p.mutex.Lock()
	p.editions, p.times = append(p.editions, e), append(p.times, time.Now())
	p.mutex.Unlock()
	time.Sleep(700 * time.Millisecond)
	return p.answer(e)
}

// run starts replicas a moment apart, and stops them after a time.
func (p *postbox) run(t *testing.T, d time.Duration, replicas ...*replica) {
	ctx, stop := context.WithTimeout(t.Context(), d)
	defer stop()
	var running sync.WaitGroup
	for i, r := range replicas {
		running.Go(func() {
			time.Sleep(time.Duration(i/2) * 130 * time.Millisecond) // the first two collide
			r.RunSchedules(ctx, p.send, func(err error) { t.Error(err) })
		})
	}
	running.Wait()
}

// busiest returns the most requests in any stretch of a length.
func (p *postbox) busiest(length time.Duration) (most int) {
	for i, at := range p.times {
		end, _ := slices.BinarySearchFunc(p.times, at.Add(length+1), time.Time.Compare)
		most = max(most, end-i)
	}
	return most
}

func TestACrowdIsPostedOnceWithinTheLimits(t *testing.T) {
	for name, c := range map[string]struct {
		fate game.Fate
		each time.Duration
	}{"delivered": {game.Delivered, 35 * time.Millisecond}, "refused": {game.Undeliverable, 200 * time.Millisecond}} {
		t.Run(name, func(t *testing.T) {
			onAFakeClock(t, func(t *testing.T, location string) {
				r, box, start := openLive(t, location), answering(c.fate), time.Now()
				first := r.schedule("0", 0, "UTC")
				check(r.store.transact(t.Context(), access{writes: true}, func(t transaction) error {
					for i := 1; i < *servers; i++ {
						first.Place = game.PlaceID(strconv.Itoa(i))
						check(t.exec(insertSchedule, scheduleValues(first)...))
					}
					return nil
				}))
				box.run(t, time.Duration(*servers)*c.each+time.Second, r, openLive(t, location), openLive(t, location))
				places := map[game.PlaceID]bool{}
				for _, e := range box.editions {
					places[e.Place] = true
				}
				if len(places) != *servers || len(box.editions) != *servers {
					t.Fatalf("%d requests for %d servers", len(box.editions), len(places))
				}
				// Half of Discord's 10,000 refusals in ten minutes, for half a minute.
				tooManyRefusals := c.fate != game.Delivered && box.busiest(30*time.Second) > 250
				if box.busiest(time.Second) > 40 || tooManyRefusals {
					t.Error("over a limit")
				}
				t.Logf("the last after %s; at most %d in a second, and %d in ten minutes",
					box.times[*servers-1].Sub(start), box.busiest(time.Second), box.busiest(10*time.Minute))
			})
		})
	}
}

func TestEachFateOfAPost(t *testing.T) {
	onAFakeClock(t, func(t *testing.T, location string) {
		r := openLive(t, location)
		// What is tried an hour after the first answer, and on the next day.
		for i, c := range []struct {
			fate game.Fate
			want []int
		}{
			{game.Delivered, []int{0, 1}}, {game.Failed, []int{1, 1}}, {game.Unanswered, []int{0, 1}},
			{game.PictureRefused, []int{1, 1}}, {game.Rejected, []int{0, 1}}, {game.Undeliverable, []int{0, 0}},
		} {
			place, got := game.PlaceID(strconv.Itoa(i)), []int{}
			time.Sleep(time.Until(r.schedule(place, 8*60, "UTC").Due))
			answering(c.fate).run(t, time.Millisecond, r) // a stop waits for the answer
			for _, away := range []time.Duration{time.Hour, 24 * time.Hour} {
				time.Sleep(away)
				box := answering(game.Delivered)
				box.run(t, 30*time.Second, r)
				got = append(got, len(box.editions))
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("fate %d: %v requests, want %v", c.fate, got, c.want)
			}
			check(r.StopSchedule(t.Context(), place))
		}
	})
}

func TestAGlobalRateLimitPausesEveryReplica(t *testing.T) {
	onAFakeClock(t, func(t *testing.T, location string) {
		r, other := openLive(t, location), answering(game.Delivered)
		r.schedule(here, 0, "UTC")
		limited := postbox{answer: func(game.Edition) game.Receipt { return game.Receipt{Pause: time.Minute} }}
		limited.run(t, time.Millisecond, r)
		r.schedule(there, 0, "UTC")
		other.run(t, 70*time.Second, openLive(t, location))
		if len(other.times) != 2 || other.times[0].Sub(limited.times[0]) < time.Minute {
			t.Errorf("refused at %v, and tried again at %v", limited.times, other.times)
		}
	})
}

func TestAStoppedScheduleRepeatsNothingAndExpires(t *testing.T) {
	onAFakeClock(t, func(t *testing.T, location string) {
		r, box := openLive(t, location), answering(game.Delivered)
		for range 2 {
			r.schedule(here, 0, "Europe/London")
			box.run(t, 5*time.Second, r)
			check(r.StopSchedule(t.Context(), here))
		}
		if len(box.editions) != 1 {
			t.Errorf("%d posts", len(box.editions))
		}
		r.wantNowhere("7001", "London")
		r.schedule(there, 0, "UTC")
		time.Sleep(31 * 24 * time.Hour)
		check(r.ExpireSchedules(t.Context()))
		if must(r.Schedule(t.Context(), here)).Posted != "" || must(r.Schedule(t.Context(), there)).Ended != "" {
			t.Error("the stopped schedule is kept, or the running one is not")
		}
	})
}

// solveDaily plays the day's puzzle four cells at a time, so that it does not count as pasted.
func (r *replica) solveDaily(user game.UserID, place game.PlaceID, took time.Duration) {
	daily := must(r.Daily(r.t.Context()))
	key := r.start(game.Key{Puzzle: daily.ID, User: user}, place)
	time.Sleep(took)
	var all []puzzle.Move
	solution := daily.Givens.Solve(r.t.Context()).Solution
	for c := range solution.Filled().Minus(daily.Givens.Filled()).All() {
		all = append(all, puzzle.Move{Cell: c, Digit: solution[c]})
	}
	for moves := range slices.Chunk(all, 4) {
		must(r.Move(r.t.Context(), named(user, "Name", place), key, moves))
	}
}

func TestThePodiumTheStreakAndTheWeek(t *testing.T) {
	onAFakeClock(t, func(t *testing.T, location string) {
		r, box := openLive(t, location), answering(game.Delivered)
		for _, solvers := range [][]game.UserID{{bob}, {bob}, {}, {}, {}, {bob}, {ann}, {ann, bob}} {
			for i, user := range solvers {
				r.solveDaily(user, here, time.Duration(i+1)*time.Minute)
			}
			r.start(game.Key{Puzzle: must(r.Daily(t.Context())).ID, User: "one who gives up"}, here)
			time.Sleep(24 * time.Hour)
		}
		for _, place := range []game.PlaceID{here, there} {
			r.schedule(place, 60, "UTC")
		}
		time.Sleep(time.Hour)
		box.run(t, time.Second, r)
		got := map[game.PlaceID][2]int{}
		for _, e := range box.editions {
			got[e.Place] = [2]int{e.Streak, len(e.Yesterday)}
		}
		if !cmp.Equal(got, map[game.PlaceID][2]int{here: {3, 2}, there: {0, 0}}) || must(r.PlaceStreak(t.Context(), here)) != 3 {
			t.Errorf("streaks and finishers: %v", got)
		}
		want := []game.Standing{{User: ann, Name: "Name", Solved: 2, Took: 2 * time.Minute}, {User: bob, Name: "Name", Solved: 2, Took: 3 * time.Minute}}
		if diff := cmp.Diff(want, must(r.Week(t.Context(), here))); diff != "" {
			t.Error(diff)
		}
	})
}

func TestAStreakLongerThanAPage(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		check(r.store.transact(t.Context(), access{writes: true}, func(t transaction) error {
			for back := range 130 {
				check(t.execAll([]string{
					`INSERT INTO puzzles (id, givens, grade, title, shared_by, day, created_at) VALUES ('d' || $1, '', '', '', '', $1, 0)`,
					`INSERT INTO plays (puzzle_id, owner, started_at, touched_at, finished_at) VALUES ('d' || $1, '1', 0, 0, 1)`,
					`INSERT INTO places VALUES ('d' || $1, '1', '` + string(here) + `')`,
				}, monday.AddDate(0, 0, -back).Format(time.DateOnly)))
			}
			return nil
		}))
		if streak := must(r.PlaceStreak(t.Context(), here)); streak != 130 {
			t.Errorf("a streak of %d", streak)
		}
	})
}
