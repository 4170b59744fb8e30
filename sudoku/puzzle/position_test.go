package puzzle_test

import (
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func position(text string) *puzzle.Position { return new(puzzle.Of(sample.Board(text))) }

func TestAClassicBoardSurvivesTheRoundTrip(t *testing.T) {
	board, p := sample.Board(sample.Invalid), position(sample.Invalid)
	if p.String() != sample.Invalid || p.Digits.Board() != board || p.Filled().Classic() != board.Filled() || p.Filled().String() != board.Filled().String() {
		t.Errorf("got %v, filled at %v", p, p.Filled())
	}
	conflicts := p.Conflicts()
	if len(conflicts) != 2 || conflicts[0].Unit.Kind != sudoku.Column || conflicts[0].Cells.String() != "r1c1 r4c1" {
		t.Errorf("got %v", conflicts)
	}
	if result := position(sample.Valid).Solve(t.Context()); result.Solutions != sudoku.One || result.Solution != position(sample.Solution).Digits {
		t.Errorf("got %v", result)
	}
}

func TestAnAttemptContinuesItsPuzzle(t *testing.T) {
	givens, attempt := position(sample.Valid), position(sample.DeadEnd)
	for name, pair := range map[string][2]*puzzle.Position{
		"itself": {givens, givens}, "a later one": {givens, attempt}, "another": {attempt, position(sample.Invalid)}, "nothing": {attempt, new(puzzle.Of(sudoku.Board{}))},
	} {
		if pair[0].Continues(pair[1]) {
			t.Errorf("a position continues %s", name)
		}
	}
	attempt.TakeGivens(givens)
	if !attempt.Continues(givens) || attempt.Entered.String() != "r1c3" || attempt.Givens().String() != sample.Valid {
		t.Errorf("entered: %v", attempt.Entered)
	}
}
