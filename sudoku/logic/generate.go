package logic

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Generate makes a classic puzzle with one solution and one of the [GeneratedGrades], whose
// givens look the same after a half turn. Within a release, the same source gives
// the same puzzle; a nil one is random.
func Generate(ctx context.Context, grade Grade, source rand.Source) (sudoku.Board, error) {
	if !slices.Contains(GeneratedGrades(), grade) {
		return sudoku.Board{}, fmt.Errorf("logic: cannot generate grade %q", grade)
	}
	if source == nil {
		source = rand.NewPCG(rand.Uint64(), rand.Uint64())
	}
	for random := rand.New(source); ; {
		givens := thinOut(ctx, randomSolution(ctx, random), random)
		err := ctx.Err()
		if err != nil {
			return sudoku.Board{}, err
		}
		if newGrid(ctx, puzzle.Of(givens)).grade(grade) == grade {
			return givens, nil
		}
	}
}

// randomSolution completes three boxes that share no line, and so can hold any digits.
func randomSolution(ctx context.Context, random *rand.Rand) sudoku.Board {
	var board sudoku.Board
	const firstBox sudoku.Unit = 18
	for box := firstBox; box < sudoku.UnitCount; box += 4 {
		digits := random.Perm(9)
		for c := range box.Cells().All() {
			board[c], digits = sudoku.Digit(digits[0]+1), digits[1:]
		}
	}
	return board.Solve(ctx).Solution
}

// thinOut erases opposite pairs of cells for as long as one solution remains.
func thinOut(ctx context.Context, board sudoku.Board, random *rand.Rand) sudoku.Board {
	for _, c := range random.Perm(41) {
		fewer := board
		fewer[c], fewer[80-c] = sudoku.Blank, sudoku.Blank
		if fewer.Solve(ctx).Solutions == sudoku.One {
			board = fewer
		}
	}
	return board
}
