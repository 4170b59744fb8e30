package intake

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func caged(givens string, sum int) Board {
	p := puzzle.Of(sample.Board(givens))
	p.Extra = []puzzle.Rule{{Name: puzzle.KillerCage, Cells: []puzzle.Cell{2, 3}, Value: sum}}
	return Board{Found: parse.Found{Position: p, Link: "a link"}}
}

func typed(digits string) Board {
	return Board{Found: parse.Found{Position: puzzle.Of(sample.Board(digits))}}
}

func lastOf(s Sequence, boards ...Board) *Board {
	for i := range boards {
		s.Next(&boards[i], nil)
	}
	return &boards[len(boards)-1]
}

var noClues = strings.Repeat(".", 81)

const another = ".7.5....2.4.7..5.......3.6.324.......5.4.9.2.......413.9.2.......7..1.5.8....5.9."

func TestAnAttemptFindsItsPuzzleAmongSeveral(t *testing.T) {
	got := lastOf(Sequence{}, caged(sample.Valid, 9), caged(noClues, 8), typed(sample.Solution))
	if len(got.Extra) != 1 || got.Extra[0].Value != 9 {
		t.Errorf("it has %v", got.Extra)
	}
}

func TestAnotherPuzzleIsNotJudgedByCages(t *testing.T) {
	if got := lastOf(Sequence{}, caged(noClues, 9), typed(another)); !got.Plain() {
		t.Errorf("after a killer, it has %+v", got.Rules)
	}
	before := caged(sample.Valid, 9)
	if got := lastOf(Sequence{Before: &before.Position}, typed(another)); got.Extra != nil || len(got.Unchecked) != 1 {
		t.Errorf("in a fix, it has %+v", got.Rules)
	}
}

func TestALinkToAnAttemptKeepsTheRules(t *testing.T) {
	before, nearlyDone := caged(noClues, 9), typed("."+sample.Solution[1:])
	nearlyDone.Link = "a link"
	if got := lastOf(Sequence{Before: &before.Position}, nearlyDone); len(got.Extra) != 1 {
		t.Errorf("it has %+v", got.Rules)
	}
}

func TestAGridBesideADamagedLinkHasUnknownRules(t *testing.T) {
	damaged := Board{Err: &parse.Error{Cause: parse.NoBoard, Detail: parse.BrokenLink}}
	if got := lastOf(Sequence{}, damaged, typed(sample.Solution)); len(got.Unchecked) != 1 {
		t.Errorf("it has %+v", got.Rules)
	}
}
