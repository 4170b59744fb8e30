package puzzle_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// fillSingles places naked and hidden singles until there are none, without the solver.
func fillSingles(p puzzle.Position) puzzle.Position {
	units := p.Units()
	options := func(c puzzle.Cell) puzzle.Digits {
		digits := p.Size.Digits()
		for _, unit := range units {
			for other := range unit.Cells.All() {
				if unit.Cells.Has(c) {
					digits &^= puzzle.DigitsOf(p.Digits[other])
				}
			}
		}
		return digits
	}
	for before := (puzzle.Grid{}); before != p.Digits; {
		before = p.Digits
		for _, unit := range units {
			for c := range unit.Cells.Minus(p.Filled()).All() {
				own, elsewhere := options(c), puzzle.Digits(0)
				for other := range unit.Cells.Minus(p.Filled()).Without(c).All() {
					elsewhere |= options(other)
				}
				for d := range own.All() {
					if own.Len() == 1 || !elsewhere.Has(d) {
						p.Digits[c] = d
					}
				}
			}
		}
	}
	return p
}

func TestGeneratedPuzzlesAreSymmetricAndYieldToSingles(t *testing.T) {
	const seeds = 30
	for _, size := range []puzzle.Size{4, 6} {
		n, seen := int(size), map[puzzle.Grid]bool{}
		for seed := range uint64(seeds) {
			p, err := puzzle.Generate(t.Context(), size, rand.NewPCG(seed, 0))
			again, _ := puzzle.Generate(t.Context(), size, rand.NewPCG(seed, 0))
			if err != nil || p.Digits != again.Digits || p.Filled().Len() > n*n/2 {
				t.Fatalf("seed %d: got %v, then %v, %v", seed, p, again, err)
			}
			seen[p.Digits] = true
			for c := range p.Filled().All() {
				if !p.Filled().Has(puzzle.CellAt(n+1-c.Row(), n+1-c.Column())) {
					t.Errorf("%v is not symmetric at %v", p, c)
				}
			}
			filled, result := fillSingles(p), p.Solve(t.Context())
			if result.Solutions != sudoku.One || result.Solution != filled.Digits || filled.Conflicts() != nil {
				t.Errorf("%v has %s, and singles give %v", p, result.Solutions, filled)
			}
		}
		if len(seen) < seeds-1 {
			t.Errorf("size %d: only %d different puzzles", size, len(seen))
		}
	}
}

func TestGenerateRefusesOtherSizesAndAnEndedContext(t *testing.T) {
	_, err := puzzle.Generate(t.Context(), 5, rand.NewPCG(1, 0))
	if err == nil {
		t.Error("size 5 was generated")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = puzzle.Generate(ctx, 6, rand.NewPCG(1, 0))
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
