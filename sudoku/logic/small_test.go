package logic

import (
	"testing"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestASmallBoardsFirstSingleIsAsReleased(t *testing.T) {
	p := puzzle.Position{Rules: puzzle.Rules{Size: 4}}
	p.Digits[puzzle.CellAt(1, 1)], p.Digits[puzzle.CellAt(1, 2)], p.Digits[puzzle.CellAt(4, 3)], p.Digits[puzzle.CellAt(4, 4)] = 2, 4, 3, 4
	steps, err := Next(t.Context(), p)
	if err != nil || steps[0].Place[0] != (puzzle.Candidate{Cell: puzzle.CellAt(3, 1), Digit: 4}) {
		t.Errorf("%v, %v", steps, err)
	}
}
