package logic

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func isEasiestIn(ctx context.Context, t Technique, state puzzle.Position) bool {
	g, err := provenGrid(ctx, state)
	return err == nil && g.easiest(ladder).Technique == t
}

func newGridOf(t *testing.T, s puzzle.Position) *grid {
	t.Helper()
	g, err := provenGrid(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestDrills(t *testing.T) {
	for _, technique := range Drillable() {
		step, err := Exercise(t.Context(), technique, rand.NewPCG(1, 0))
		state := step.Before.Position
		if err != nil || step.Technique != technique || !isEasiestIn(t.Context(), technique, state) || step.Before.Candidates != newGrid(t.Context(), state).candidates {
			t.Fatalf("%s: %s in %v; %v", technique, step.Technique, state, err)
		}
		checkSound(t, state, []Deduction{step})
		if !hintStartsWith(t.Context(), technique, state) {
			t.Errorf("%s: the hint for %v starts with another technique", technique, state)
		}
	}
}

func TestADrillDependsOnItsSourceAlone(t *testing.T) {
	for _, technique := range []Technique{Pointing, Jellyfish} { // one is searched for, and one is from stock
		var boards []sudoku.Board
		for _, seed := range []uint64{1, 1, 2} {
			step, _ := Exercise(t.Context(), technique, rand.NewPCG(seed, 0))
			boards = append(boards, step.Before.Digits.Board())
		}
		if boards[0] != boards[1] || boards[0] == boards[2] {
			t.Errorf("%s: seeds 1, 1 and 2 give %v", technique, boards)
		}
	}
}

func TestDrillRefusals(t *testing.T) {
	for _, technique := range []Technique{"", Reveal, ContradictionChain} {
		_, err := Drill(t.Context(), technique, nil)
		if err == nil {
			t.Errorf("a drill for %q", technique)
		}
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := Drill(ended, XWing, nil)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("without time: %v", err)
	}
}
