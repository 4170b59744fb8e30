package store

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/storetest"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestASmallBoardKeepsItsSizeAndItsOwnPeers(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r, givens := open(t, location), puzzle.Position{Rules: puzzle.Rules{Size: 6}}
		givens.Digits[puzzle.CellAt(3, 3)] = 6
		shared := must(r.Share(t.Context(), by(ann), givens, game.SmallGrade, ""))
		if got := shared.Givens.String(); got != givens.String() {
			t.Errorf("stored as %s", got)
		}
		key := r.start(game.Key{Puzzle: shared.ID, User: ann}, here)
		must(r.FillNotes(t.Context(), by(ann), key))
		play := must(r.Move(t.Context(), by(ann), key, movesOf("r1c1=1", 6)))
		notes := play.Position().Notes
		got := []puzzle.Digits{notes[puzzle.CellAt(2, 2)], notes[puzzle.CellAt(4, 2)], notes[puzzle.CellAt(3, 2)], notes[puzzle.CellAt(6, 6)]}
		want := []puzzle.Digits{puzzle.DigitsOf(2, 3, 4, 5, 6), puzzle.DigitsOf(1, 2, 3, 4, 5), puzzle.DigitsOf(1, 2, 3, 4, 5), givens.Size.Digits()}
		if !cmp.Equal(got, want) || len(notes) != 34 {
			t.Errorf("%d cells have notes; got %b, want %b", len(notes), got, want)
		}
	})
}
