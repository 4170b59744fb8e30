package report_test

import (
	"testing"

	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestOutcomes(t *testing.T) {
	for board, want := range map[string]report.Outcome{
		sample.Invalid: report.Broken, sample.DeadEnd: report.DeadEnd, sample.Valid: report.Solvable, sample.Solution: report.Solved, sample.Open: report.Open,
	} {
		if r := report.Of(t.Context(), puzzle.Of(sample.Board(board))); r.Outcome() != want {
			t.Errorf("%s gives %v, want %v", board, r.Outcome(), want)
		}
	}
	if r := report.Glance(puzzle.Of(sample.Board(sample.DeadEnd))); r.Outcome() != report.Undecided {
		t.Errorf("a glance gives %v", r.Outcome())
	}
}
