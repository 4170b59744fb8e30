package store

import (
	"errors"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/storetest"
)

func TestAMoveThatChangesNothingIsNotStored(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		key := r.start(game.Key{Puzzle: r.share(), User: ann}, here)
		for _, text := range []string{"r1c3=4", "r1c3=4", "r1c1=5", "r1c4=0", "r1c3=1 r1c3=4"} {
			r.move(by(ann), key, text)
		}
		got := r.play(key).Version()
		if got != 1 {
			t.Errorf("%d entries", got)
		}
	})
}

func TestOneBoardTakesABurstButNotEveryPlace(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		const calls = maxCallsPerBoard + 30 // a board
		keys := []game.Key{r.start(game.Key{Puzzle: r.share(), Place: here}, here), r.start(game.Key{Puzzle: r.share(), Place: here}, here)}
		gate, answers := make(chan struct{}), make(chan error, 2*calls)
		openGate := sync.OnceFunc(func() { close(gate) })
		defer openGate()
		stalled := game.NewService(r.store, func() time.Time { <-gate; return monday })
		moves := movesOf("r1c3=4", 9)
		for board, admitted := range []int{maxCallsPerBoard, maxCalls - maxCallsPerBoard} {
			for i := range calls {
				go func() {
					answers <- errorOf(stalled.Move(t.Context(), by(game.UserID(strconv.Itoa(i%20))), keys[board], moves))
				}()
			}
			for range calls - admitted {
				select {
				case err := <-answers:
					if !errors.Is(err, game.ErrBusy) {
						t.Fatalf("got %v", err)
					}
				case <-time.After(3 * time.Second):
					t.Fatal("too few were refused")
				}
			}
		}
		openGate()
		for range maxCalls {
			check(<-answers)
		}
	})
}

func TestACrowdOnOneBoardMayAllWait(t *testing.T) {
	a, board := admission{boards: map[game.Key]*queue{}}, game.Key{Place: here}
	for call := range 2 * crowd { // a tap each, and the shared board's redrawing
		_, admitted := a.join(board)
		if !admitted {
			t.Fatalf("call %d is refused", call)
		}
	}
}

func TestTapsAtOnceOnOneBoardAreAllKept(t *testing.T) {
	const players = 25 // few enough that a slow machine stays far within queueTime
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		keys := r.openForCrowd(true)[:players]
		r.tapAtOnce(keys)
		play := r.play(keys[0])
		if play.Version() != players || len(play.Players) != players {
			t.Errorf("%d entries by %d players", play.Version(), len(play.Players))
		}
	})
}
