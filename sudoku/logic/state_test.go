package logic

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A player follows each hint's first step only, and strikes true non-candidates of their own besides.
func TestHintsStartFromThePlayersCandidates(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 1))
		puzzle, _ := Generate(t.Context(), Expert, random)
		g := newGridOf(t, State{Board: puzzle})
		for !g.open.Empty() {
			state := State{Board: g.board, Entered: g.board.Filled().Minus(puzzle.Filled()), Candidates: g.candidates}
			steps, err := state.Hint(t.Context())
			if err != nil || steps[0].Candidates != g.candidates {
				t.Fatalf("%v: %v", g.board, err)
			}
			checkSound(t, state, steps) // which also refuses an elimination that was already made
			g.apply(&steps[0])
			if c, d := sudoku.Cell(random.IntN(81)), sudoku.Digit(1+random.IntN(9)); g.solution[c] != d {
				g.remove(c, d)
			}
		}
	}
}

func TestAStepStrikesAllThatItsPatternRemoves(t *testing.T) {
	var checked int
	for seed := range uint64(100) {
		puzzle, _ := Generate(t.Context(), Hard, rand.NewPCG(seed, 2))
		path, _ := Solve(t.Context(), puzzle)
		for _, step := range path.Steps {
			if !slices.Contains([]Technique{Pointing, Claiming, NakedPair, NakedTriple}, step.Technique) {
				continue
			}
			checked++
			g := State{Board: step.Board, Candidates: step.Candidates}.grid(t.Context())
			if want := g.among(step.Digits, seenByAll(step.Cells)); setOf(step.Eliminate) != setOf(want) {
				t.Errorf("%v: %s in %v strikes %v of %v", step.Board, step.Technique, step.Cells, step.Eliminate, want)
			}
		}
	}
	if checked == 0 {
		t.Error("no step was checked")
	}
}

func TestEntriesCountOnlyIfTheGivensHaveOneSolution(t *testing.T) {
	puzzle := sample.Board(sample.Valid)
	board := sample.Board(sample.Solution)
	if g := newGridOf(t, State{Board: board, Entered: allCells.Minus(puzzle.Filled())}); g.givens != puzzle.Filled() {
		t.Errorf("true givens became %v", g.givens)
	}
	if g := newGridOf(t, State{Board: board, Entered: allCells.Without(0)}); g.givens != allCells {
		t.Errorf("one given became %v", g.givens)
	}
}

func TestStateRefusals(t *testing.T) {
	lacking := State{Board: sample.Board(sample.Valid)}
	blank := allCells.Minus(lacking.Board.Filled()).First()
	lacking.Candidates[blank] = sudoku.AllDigits &^ sudoku.DigitsOf(sample.Board(sample.Solution)[blank])
	_, err := lacking.Hint(t.Context())
	if !errors.Is(err, ErrMissingCandidate) {
		t.Errorf("without a true candidate: %v", err)
	}
	open := State{Board: sample.Board(sample.Open)}
	for technique, refused := range map[Technique]bool{HiddenSingle: false, UniqueRectangle: true, Reveal: true, "y-wing": true} {
		_, err := open.Steps(t.Context(), technique)
		if (err != nil) != refused {
			t.Errorf("%s with many solutions: %v", technique, err)
		}
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	steps, err := State{Board: lacking.Board}.Hint(ended)
	if !errors.Is(err, context.Canceled) || steps != nil {
		t.Errorf("without time: %v, %v", steps, err)
	}
}
