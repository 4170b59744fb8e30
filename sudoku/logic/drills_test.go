package logic

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
)

func isEasiestIn(ctx context.Context, t Technique, state State) bool {
	g, err := state.puzzle(ctx)
	return err == nil && g.easiest(ladder).Technique == t
}

func newGridOf(t *testing.T, s State) *grid {
	t.Helper()
	g, err := s.puzzle(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestDrills(t *testing.T) {
	for _, technique := range Drillable() {
		step, err := Drill(t.Context(), technique, rand.NewPCG(1, 0))
		state := State{Board: step.Board, Entered: step.Entered}
		if err != nil || step.Technique != technique || !isEasiestIn(t.Context(), technique, state) || step.Candidates != newGrid(step.Board).candidates {
			t.Fatalf("%s: %s in %v; %v", technique, step.Technique, step.Board, err)
		}
		checkSound(t, state, []Step{step})
		if !hintStartsWith(t.Context(), technique, state) {
			t.Errorf("%s: the hint for %v starts with another technique", technique, step.Board)
		}
	}
}

func TestADrillDependsOnItsSourceAlone(t *testing.T) {
	for _, technique := range []Technique{Pointing, Jellyfish} { // one is searched for, and one is from stock
		var boards []sudoku.Board
		for _, seed := range []uint64{1, 1, 2} {
			step, _ := Drill(t.Context(), technique, rand.NewPCG(seed, 0))
			boards = append(boards, step.Board)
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
