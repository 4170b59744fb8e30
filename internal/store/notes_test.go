package store

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/internal/storetest"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// wantShown compares the players' digits and notes with a text such as "r1c3=4 r1c4:26".
func (r *replica) wantShown(key game.Key, want, lastMove string) {
	r.t.Helper()
	var shown []string
	play := r.play(key)
	board, notes := play.Digits(), play.Position().Notes
	for c := range puzzle.ClassicSize.Cells().All() {
		if play.Position().Entered.Has(c) {
			shown = append(shown, fmt.Sprintf("%v=%v", c, board[c]))
		}
		if digits, ok := notes[c]; ok {
			text := c.String() + ":"
			for d := range digits.All() {
				text += d.String()
			}
			shown = append(shown, text)
		}
	}
	got := strings.Join(shown, " ")
	if got != want || play.LastMove().String() != lastMove {
		r.t.Errorf("got %q, last %q; want %q, last %q", got, play.LastMove(), want, lastMove)
	}
}

func (r *replica) toggle(user game.UserID, key game.Key, c puzzle.Cell, d puzzle.Digit) {
	must(r.ToggleNote(r.t.Context(), by(user), key, puzzle.Candidate{Cell: c, Digit: d}))
}

func (r *replica) undo(user game.UserID, key game.Key) { must(r.Undo(r.t.Context(), by(user), key)) }

func TestNotesAreKeptAndUndoneLikeMoves(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		key := r.start(game.Key{Puzzle: r.share(), User: ann}, here)
		r.move(by(ann), key, "r1c3=14, r1c4=46, r9c1=34")
		r.toggle(ann, key, 3, 2)
		r.toggle(ann, key, 3, 6)
		const noted = "r1c3:14 r1c4:24 r9c1:34"
		open(t, location).wantShown(key, noted, "r1c4")
		r.move(by(ann), key, "r1c3=4")
		r.wantShown(key, "r1c3=4 r1c4:2 r9c1:34", "r1c3")
		r.toggle(ann, key, 2, 1)
		r.wantShown(key, "r1c3:1 r1c4:2 r9c1:34", "r1c3")
		r.undo(ann, key)
		r.undo(ann, key)
		r.wantShown(key, noted, "r1c4")
		must(r.Paste(t.Context(), by(ann), key, gridOf(sample.DeadEnd)))
		r.wantShown(key, "r1c3=1 r1c4:24 r9c1:34", "r1c3")
		r.move(by(ann), key, "r9c1=0")
		r.wantShown(key, "r1c3=1 r1c4:24", "r9c1")
		for _, text := range []string{"r1c1=15", "r1: 634678912"} {
			err := r.tryMove(by(ann), key, text)
			if _, ok := errors.AsType[*game.GivenError](err); !ok {
				t.Errorf("%s: %v", text, err)
			}
		}
		for _, note := range []puzzle.Candidate{{Cell: puzzle.CellAt(1, 10), Digit: 1}, {Cell: 2}, {Cell: 2, Digit: 16}} {
			_, err := r.ToggleNote(t.Context(), by(ann), key, note)
			if _, ok := errors.AsType[*puzzle.OutsideError](err); !ok {
				t.Errorf("%+v: %v", note, err)
			}
		}
	})
}

func TestFillNotes(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		key := r.start(game.Key{Puzzle: r.share(), User: ann}, here)
		r.move(by(ann), key, "r1c3=4, r1c4=59")
		must(r.FillNotes(t.Context(), by(ann), key))
		play := must(r.FillNotes(t.Context(), by(ann), key))
		notes := play.Position().Notes
		for c := range puzzle.ClassicSize.Cells().All() {
			for d := range puzzle.ClassicSize.Digits().All() {
				tried := play.Digits()
				tried[c] = d
				fits := play.Digits()[c] == puzzle.Blank && tried.Board().Valid()
				if notes[c].Has(d) != fits {
					t.Errorf("%v in %v: fits: %v", d, c, fits)
				}
			}
		}
		r.undo(ann, key) // the second changed nothing
		r.wantShown(key, "r1c3=4 r1c4:59", "r1c3 r1c4")
	})
}

func TestSharedNotesAreUndoneApart(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		key := r.start(game.Key{Puzzle: r.share(), Place: here}, here)
		r.move(by(bob), key, "r1c4=46")
		r.move(by(ann), key, "r1c3=4")
		r.toggle(bob, key, 3, 2)
		r.wantShown(key, "r1c3=4 r1c4:26", "r1c4")
		r.undo(ann, key)
		r.wantShown(key, "r1c4:246", "r1c4")
		r.toggle(ann, key, 3, 9)
		r.undo(bob, key)
		r.undo(bob, key)
		r.wantShown(key, "r1c4:9", "r1c4")
		for _, user := range []game.UserID{bob, "a bystander"} {
			_, err := r.Undo(t.Context(), by(user), key)
			if !errors.Is(err, game.ErrNothingToUndo) {
				t.Errorf("%s: %v", user, err)
			}
		}
	})
}

func TestTogglesThatCoincideAllCount(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		replicas := []*replica{open(t, location), open(t, location)}
		key := replicas[0].start(game.Key{Puzzle: replicas[0].share(), Place: here}, here)
		var racing sync.WaitGroup
		for i, d := range []puzzle.Digit{1, 2, 3, 4, 5, 6, 1, 2, 1} {
			racing.Go(func() { replicas[i%2].toggle(game.UserID(strconv.Itoa(i)), key, 2, d) })
		}
		racing.Wait()
		replicas[0].wantShown(key, "r1c3:13456", "r1c3")
	})
}

func TestAPlacedHintCountsOnce(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		key := r.start(game.Key{Puzzle: r.share(), User: ann}, here)
		must(r.CountHint(t.Context(), by(ann), key, game.Hint{}))
		for i, hint := range []puzzle.Candidate{{Cell: 2, Digit: 4}, {Cell: 3, Digit: 6}} {
			must(r.PlaceHint(t.Context(), by(ann), key, hint))
			play := must(r.PlaceHint(t.Context(), by(ann), key, hint))
			if play.Hints() != i+1 {
				t.Errorf("%d hints after %v", play.Hints(), hint)
			}
		}
		r.wantShown(key, "r1c3=4 r1c4=6", "r1c4")
	})
}

func TestAHintShownLateLeavesTheNextDigitToBeCounted(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		key := r.start(game.Key{Puzzle: r.share(), Place: here}, here)
		r.move(by(bob), key, "r1c3=4") // while her hint about that cell is worked out
		for i, c := range []puzzle.Cell{2, 3} {
			must(r.CountHint(t.Context(), by(ann), key, game.Hint{Reveals: puzzle.CellsOf(c)}))
			hints := open(t, location).play(key).Hints()
			if hints != i+1 {
				t.Errorf("%d hints after %v", hints, c)
			}
		}
	})
}

func TestADigitThatGoesGivesBackTheNotesItCleared(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		id := r.share()
		const undo = "undo"
		for user, c := range map[game.UserID]struct{ moves, want, lastMove string }{
			"replaced":         {"131 134", "r1c3=4 r1c7:19 r2c2:27", "r1c3"},
			"erased":           {"131 130", "r1c3:124 r1c7:149 r2c2:247", "r1c3"},
			"replaced, erased": {"131 134 130", "r1c3:124 r1c7:149 r2c2:247", "r1c3"},
			"undone":           {"131 134 undo", "r1c3=1 r1c7:49 r2c2:247", "r1c3"},
			"still ruled out":  {"131 181 132", "r1c3=2 r1c7:49 r1c8=1 r2c2:47", "r1c3"},
			"both gone":        {"131 181 132 180", "r1c3=2 r1c7:149 r2c2:47", "r1c8"},
			"filled since":     {"131 179 132", "r1c3=2 r1c7=9 r2c2:47", "r1c3"},
			"rubbed out":       {"r1c7=49 131 132", "r1c3=2 r1c7:49 r2c2:47", "r1c3"},
			"wiped since":      {"131 170 132", "r1c3=2 r2c2:47", "r1c3"},
		} {
			key := r.start(game.Key{Puzzle: id, User: user}, here)
			r.move(by(user), key, "r1c3=124 r1c7=149 r2c2=247")
			for text := range strings.FieldsSeq(c.moves) {
				if text == undo {
					r.undo(user, key)
				} else {
					r.move(by(user), key, text)
				}
			}
			r.wantShown(key, c.want, c.lastMove)
		}
	})
}
