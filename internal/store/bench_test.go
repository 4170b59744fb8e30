package store

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/storetest"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

var newLocations = map[string]func(testing.TB) string{
	"sqlite":   func(tb testing.TB) string { return filepath.Join(tb.TempDir(), "games.db") },
	"postgres": storetest.Postgres,
}

// BenchmarkTap is what a tap asks of the store, on a board with all of its notes.
func BenchmarkTap(b *testing.B) {
	for name, newLocation := range newLocations {
		r := open(b, newLocation(b))
		key := r.start(game.Key{Puzzle: r.share(), User: ann}, here)
		must(r.FillNotes(b.Context(), by(ann), key))
		b.Run(name+"/read", func(b *testing.B) {
			for b.Loop() {
				r.play(key)
			}
		})
		b.Run(name+"/write", func(b *testing.B) {
			for b.Loop() {
				must(r.ToggleNote(b.Context(), by(ann), key, puzzle.Candidate{Cell: 2, Digit: 4}))
			}
		})
	}
}

const crowd = 200

// openForCrowd returns a play for each player: one shared by all, or their own.
func (r *replica) openForCrowd(together bool) (keys []game.Key) {
	id := r.share()
	if together {
		return slices.Repeat([]game.Key{r.start(game.Key{Puzzle: id, Place: here}, here)}, crowd)
	}
	for player := range crowd {
		keys = append(keys, r.start(game.Key{Puzzle: id, User: game.UserID(strconv.Itoa(player))}, here))
	}
	return keys
}

// tapAtOnce has each player read twice and toggle a note, and returns the longest call.
func (r *replica) tapAtOnce(keys []game.Key) time.Duration {
	var players sync.WaitGroup
	longest := make([]time.Duration, len(keys))
	for player, key := range keys {
		read := func() error { return errorOf(r.Play(r.t.Context(), key)) }
		write := func() error {
			return errorOf(r.ToggleNote(r.t.Context(), by(game.UserID(strconv.Itoa(player))), key, puzzle.Candidate{Cell: 2, Digit: puzzle.Digit(1 + player%9)}))
		}
		players.Go(func() {
			for _, tap := range []func() error{read, read, write} {
				start := time.Now()
				err := tap()
				if err != nil {
					r.t.Error(err)
				}
				longest[player] = max(longest[player], time.Since(start))
			}
		})
	}
	players.Wait()
	return slices.Max(longest)
}

func BenchmarkCrowd(b *testing.B) {
	for name, newLocation := range newLocations {
		for _, together := range []bool{false, true} {
			b.Run(fmt.Sprintf("%s/together=%v", name, together), func(b *testing.B) {
				r := open(b, newLocation(b))
				keys := r.openForCrowd(together)
				var longest time.Duration
				for b.Loop() {
					longest = max(longest, r.tapAtOnce(keys))
				}
				b.ReportMetric(float64(longest.Milliseconds()), "longest-ms")
			})
		}
	}
}
