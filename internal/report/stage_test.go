package report_test

import (
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestOnlyTheLastStageReveals(t *testing.T) {
	mistaken := puzzle.Of(sample.Board(sample.DeadEnd))
	mistaken.Entered = puzzle.CellsOf(puzzle.CellAt(1, 3))
	for _, hint := range []struct {
		p     puzzle.Position
		views []report.View
	}{
		{puzzle.Of(sample.Board(sample.Valid)), []report.View{report.StepPlace, report.StepReason, report.StepDigit}},
		{mistaken, []report.View{report.MistakeExists, report.MistakeCells, report.MistakeDigits}},
	} {
		for i, want := range hint.views {
			at, isLast := report.Stage(i), i == len(hint.views)-1
			r, err := report.Hint(t.Context(), hint.p, at)
			page := r.Page(at)
			goesOn := slices.ContainsFunc(page.Offers, func(o report.Offer) bool { return o.To == at+1 })
			if err != nil || page.Shows != want || page.Reveals != isLast || goesOn == isLast || isLast && page.LeadsTo.Len() != 1 {
				t.Errorf("%v, stage %d: %+v, %v", hint.p, at, page, err)
			}
		}
	}
}
