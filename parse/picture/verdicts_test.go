package picture

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestTheBotsOwnVerdictsAreReadBack(t *testing.T) {
	const crowded = "53.37.5..6..195.6..98..9.688...6.8.34.48.3..17..22.7.6.6.6..28.1..419..55.7.8..79"
	for board, verdict := range map[string]render.Verdict{
		sample.Valid: render.Valid, sample.Solution: render.Solved, "531" + sample.Valid[3:]: render.NoSolution,
		sample.Invalid: render.NotValid, "35" + sample.Solution[2:79] + "97": render.NotValid, crowded: render.NotValid,
	} {
		want := puzzle.Of(sample.Board(board))
		scene := render.Scene{Position: want, Conflicts: want.Conflicts(), Verdict: verdict}
		got, err := readBack(t, &scene)
		if err != nil || got.Digits != want.Digits || !got.Classic() || got.Unchecked != nil || !got.Unsure.Empty() {
			t.Errorf("%s: read as %v, unchecked %v, unsure of %v; %v", board, got, got.Unchecked, got.Unsure, err)
		}
	}
}

// Their heavy lines take room from the cells, which must not draw the mesh on to the cages' outlines.
func TestTheBotsOwnKillersAreReadBack(t *testing.T) {
	t.Parallel()
	for seed := range uint64(sample.Trials(12)) {
		want, err := logic.Make(t.Context(), logic.Killer, logic.Easy, rand.NewPCG(seed, 0))
		if err != nil {
			t.Fatal(err)
		}
		want.Entered, want.Digits = want.Size.Cells().Minus(want.Filled()), want.Solve(t.Context()).Solution
		got, err := readBack(t, &render.Scene{Position: want, Verdict: render.Solved})
		if err != nil || got.Digits != want.Digits || !slices.Equal(cagesOf(got), cagesOf(want)) || got.Unchecked != nil || !got.Unsure.Empty() {
			t.Errorf("seed %d: cages %v, unchecked %v, unsure of %v; %v", seed, cagesOf(got), got.Unchecked, got.Unsure, err)
		}
	}
}

func TestTheBotsOwnEliminationsAreNoDigits(t *testing.T) {
	scene := render.Scene{Position: puzzle.Of(sample.Board(sample.Valid))}
	for i, c := range slices.Collect(scene.Size.Cells().Minus(scene.Filled()).All()) {
		if i%3 == 0 {
			scene.Struck = append(scene.Struck, puzzle.Candidate{Cell: c, Digit: puzzle.Digit(1 + i/3%9)})
		}
	}
	got, err := readBack(t, &scene)
	if err != nil || got.Digits != scene.Digits || got.Unchecked != nil {
		t.Errorf("read as %v, unchecked %v; %v", got, got.Unchecked, err)
	}
}

func readBack(t *testing.T, scene *render.Scene) (puzzle.Position, error) {
	t.Helper()
	var file bytes.Buffer
	err := scene.PNG(&file)
	if err != nil {
		t.Fatal(err)
	}
	return Read(t.Context(), file.Bytes())
}
