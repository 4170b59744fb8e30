package game

import (
	"context"
	"errors"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestWhatMayBeShared(t *testing.T) {
	blank, given, solution := puzzle.CellAt(1, 3), puzzle.CellAt(1, 1), puzzle.GridOf(sample.Board(sample.Solution))
	for name, c := range map[string]struct {
		change func(*puzzle.Position)
		want   error
	}{
		"rules in words": {func(p *puzzle.Position) { p.Prose = true }, nil},
		"a wrong, unsure entry": {func(p *puzzle.Position) {
			p.Digits[blank], p.Entered, p.Unsure = 5, puzzle.CellsOf(blank), puzzle.CellsOf(blank)
		}, nil},
		"an unsure given":   {func(p *puzzle.Position) { p.Unsure = puzzle.CellsOf(given) }, ErrUnsure},
		"a broken rule":     {func(p *puzzle.Position) { p.Rules = p.With(puzzle.AntiKing) }, ErrNotUnique},
		"an unchecked rule": {func(p *puzzle.Position) { p.Unchecked = []puzzle.RuleName{"ruleset"} }, ErrUnchecked},
		"needs its words":   {func(p *puzzle.Position) { p.Prose, p.Digits = true, puzzle.Grid{} }, ErrNeedsProse},
		"a cage": {func(p *puzzle.Position) {
			p.Extra = []puzzle.Rule{{Name: puzzle.KillerCage, Cells: []puzzle.Cell{blank, given}, Value: 9}}
		}, nil},
		"solved":            {func(p *puzzle.Position) { p.Digits = solution }, ErrNoBlanks},
		"full but wrong":    {func(p *puzzle.Position) { p.Digits = solution; p.Digits[blank] = 5 }, ErrNotUnique},
		"a duplicate":       {func(p *puzzle.Position) { p.Digits[blank] = 5 }, ErrNotUnique},
		"a small duplicate": {func(p *puzzle.Position) { p.Size, p.Digits = 4, puzzle.Grid{1, 1} }, ErrNotUnique},
		"empty":             {func(p *puzzle.Position) { p.Digits = puzzle.Grid{} }, ErrNotUnique},
	} {
		p := puzzle.Of(sample.Board(sample.Valid))
		c.change(&p)
		givens, grade, err := Shareable(t.Context(), &p)
		if !errors.Is(err, c.want) || err == nil && (grade != logic.Easy || givens.String() != sample.Valid) {
			t.Errorf("%s: %v, %q, %v", name, givens, grade, err)
		}
	}
}

func TestAPuzzleIsNotPlayedUnproven(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, _, err := Shareable(ctx, &puzzle.Position{Rules: puzzle.Rules{Size: 9}.With(puzzle.AntiKnight, puzzle.NonConsecutive)})
	if !errors.Is(err, ErrUnproven) {
		t.Error(err)
	}
}

func TestGradeFor(t *testing.T) {
	for _, c := range []struct {
		size         puzzle.Size
		wanted, want logic.Grade
		err          error
	}{
		{9, "", logic.Medium, nil}, {9, logic.Expert, logic.Expert, nil}, {6, "", logic.Easy, nil}, {4, logic.Easy, logic.Easy, nil},
		{6, logic.Hard, "", ErrOnlyEasy}, {9, logic.Extreme, "", ErrNotOffered}, {8, "", "", ErrNotOffered},
	} {
		got, err := GradeFor(c.size, c.wanted)
		if got != c.want || !errors.Is(err, c.err) {
			t.Errorf("%+v: %q, %v", c, got, err)
		}
	}
}
