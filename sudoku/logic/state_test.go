package logic

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A player follows each hint's first step only, and strikes true non-candidates of their own besides.
func TestHintsStartFromThePlayersCandidates(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 1))
		givens, _ := Generate(t.Context(), Expert, random)
		g := newGridOf(t, puzzle.Of(givens))
		for !g.open.Empty() {
			state := g.position()
			state.Notes = g.shown(&Deduction{}).Before.Marks(g.cells, g.digits)
			steps, err := Next(t.Context(), state)
			if err != nil || steps[0].Before.Candidates != g.candidates {
				t.Fatalf("%v: %v", g.board, err)
			}
			checkSound(t, state, steps) // which also refuses an elimination that was already made
			g.apply(&steps[0])
			if c, d := puzzle.CellOf(sudoku.Cell(random.IntN(81))), puzzle.Digit(1+random.IntN(9)); g.solution[c] != d {
				g.remove(c, d)
			}
		}
	}
}

func TestAStepStrikesAllThatItsPatternRemoves(t *testing.T) {
	var checked int
	for seed := range uint64(100) {
		givens, _ := Generate(t.Context(), Hard, rand.NewPCG(seed, 2))
		path, _ := Walk(t.Context(), puzzle.Of(givens))
		for _, step := range path.Steps {
			if !slices.Contains([]Technique{Pointing, Claiming, NakedPair, NakedTriple}, step.Technique) {
				continue
			}
			checked++
			g := gridBefore(step)
			if want := g.among(step.Digits, g.seenByAll(step.Cells)); setOf(step.Eliminate) != setOf(want) {
				t.Errorf("%v: %s in %v strikes %v of %v", step.Before, step.Technique, step.Cells, step.Eliminate, want)
			}
		}
	}
	if checked == 0 {
		t.Error("no step was checked")
	}
}

func TestEntriesCountOnlyIfTheGivensHaveOneSolution(t *testing.T) {
	givens, full := mustRead(sample.Valid), mustRead(sample.Solution)
	full.TakeGivens(&givens)
	if g := newGridOf(t, full); g.givens != givens.Filled() {
		t.Errorf("true givens became %v", g.givens)
	}
	full.Entered = full.Filled().Without(0)
	if g := newGridOf(t, full); g.givens != g.cells {
		t.Errorf("one given became %v", g.givens)
	}
}

func TestStateRefusals(t *testing.T) {
	lacking := mustRead(sample.Valid)
	blank := lacking.Size.Cells().Minus(lacking.Filled()).First()
	lacking.Notes = puzzle.Notes{blank: lacking.Size.Digits() &^ puzzle.DigitsOf(mustRead(sample.Solution).Digits[blank])}
	_, err := Next(t.Context(), lacking)
	if !errors.Is(err, ErrMissingCandidate) {
		t.Errorf("without a true candidate: %v", err)
	}
	open := mustRead(sample.Open)
	for technique, refused := range map[Technique]bool{HiddenSingle: false, UniqueRectangle: true, Reveal: true, "y-wing": true} {
		_, err := Uses(t.Context(), open, technique)
		if (err != nil) != refused {
			t.Errorf("%s with many solutions: %v", technique, err)
		}
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	steps, err := Next(ended, mustRead(sample.Valid))
	if !errors.Is(err, context.Canceled) || steps != nil {
		t.Errorf("without time: %v, %v", steps, err)
	}
}
