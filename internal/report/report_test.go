package report_test

import (
	"testing"

	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/logic"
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

func TestTheNextHintTeachesNoEliminationAgain(t *testing.T) {
	step, _ := logic.Illustrate(logic.AIC)
	r, taught := report.Of(t.Context(), step.Before.Position), map[puzzle.Candidate]bool{}
	for r.Outcome() == report.Solvable {
		err := r.FindHint(t.Context())
		if err != nil || len(r.Steps) == 0 {
			t.Fatalf("no hint for %v: %v", r.Position, err)
		}
		for _, step := range r.Steps {
			for _, struck := range step.Eliminate {
				if taught[struck] {
					t.Errorf("%v again", struck)
				}
				taught[struck] = true
			}
		}
		r = report.Of(t.Context(), r.AfterHint())
		if len(taught) > 0 && r.Outcome() == report.Solvable && !r.FullMarks {
			t.Fatal("the eliminations were dropped")
		}
	}
}

func TestABreachIsInDoubtOnlyIfOneOfItsCellsIs(t *testing.T) {
	p := puzzle.Of(sample.Board(sample.Valid))
	p.Extra = []puzzle.Rule{{Name: puzzle.KillerCage, Cells: []puzzle.Cell{0, 1}, Value: 9}}
	for unsure, want := range map[puzzle.Cell]bool{1: true, 2: false} {
		p.Unsure = puzzle.CellsOf(unsure)
		if r := report.Glance(p); r.InDoubt() != want {
			t.Errorf("with %v unsure, in doubt is %v", unsure, !want)
		}
	}
}
