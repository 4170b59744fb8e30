package explain

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestADuplicateThatRestsOnAnUnsureCellIsAQuestion(t *testing.T) {
	for unsure, want := range map[puzzle.Cell][]string{
		puzzle.CellAt(1, 1): {"Is there a duplicate?", "Is 8 really repeated in column 1: r1c1, r4c1?", "Unsure of r1c1"},
		puzzle.CellAt(4, 1): {"Not valid", "Is 8 really repeated in column 1", "8 appears twice in box 1", "Unsure of r4c1"},
	} {
		p := puzzle.Of(sample.Board(sample.Invalid))
		p.Unsure = puzzle.CellsOf(unsure)
		answer := English.Check(new(report.Glance(p)))
		text := answer.Head + strings.Join(English.Conflicts(&answer.Scene, 1000), "") + English.Notes(&p)
		for _, part := range want {
			if !strings.Contains(text, part) {
				t.Errorf("no %q in %s", part, text)
			}
		}
	}
}

func TestNoHeadlineIsSurerThanItsReading(t *testing.T) {
	for board, want := range map[string]string{sample.Valid: "if I read it right", sample.Solution: "if I read it right", sample.DeadEnd: "No solution, if I read it right"} {
		p := puzzle.Of(sample.Board(board))
		p.Unsure = puzzle.CellsOf(puzzle.CellAt(1, 3))
		r := report.Of(t.Context(), p)
		if text := English.Check(&r).Head + English.Solve(&r).Head; !strings.Contains(text, want) {
			t.Errorf("no %q in %s", want, text)
		}
	}
}
