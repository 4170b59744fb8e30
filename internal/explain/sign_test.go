package explain

import (
	"testing"

	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestOnlyASureCheckHasASign(t *testing.T) {
	for board, want := range map[string]render.Verdict{
		sample.Valid: render.Valid, sample.Solution: render.Solved, sample.Invalid: render.NotValid,
		"531" + sample.Valid[3:]: render.NoSolution,
	} {
		p := puzzle.Of(sample.Board(board))
		r := report.Of(t.Context(), p)
		if got := English.Check(&r).Scene.Verdict; got != want {
			t.Errorf("%s: sign %d, want %d", board, got, want)
		}
		if English.NoHint(&r).Scene.Verdict != render.NoVerdict {
			t.Errorf("%s: a hint has a sign", board)
		}
		unsure, unchecked, prose := p, p, p
		unsure.Unsure, unchecked.Unchecked, prose.Prose = p.Filled(), []puzzle.RuleName{puzzle.Thermometer}, true
		for doubt, p := range map[string]puzzle.Position{"unsure cells": unsure, "an unchecked rule": unchecked, "rules in prose": prose} {
			if got := English.Check(new(report.Of(t.Context(), p))).Scene.Verdict; got != render.NoVerdict {
				t.Errorf("%s with %s: sign %d", board, doubt, got)
			}
		}
	}
}
