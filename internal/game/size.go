package game

import (
	"context"
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Sizes returns those that can be played.
func Sizes() []puzzle.Size { return []puzzle.Size{4, 6, puzzle.ClassicSize} }

// SmallGrade is that of every puzzle smaller than 9×9.
const SmallGrade = logic.Easy

// Generate makes a puzzle of one of the Sizes. Only a 9×9 one follows the grade.
func Generate(ctx context.Context, size puzzle.Size, grade logic.Grade, source rand.Source) (puzzle.Position, error) {
	if size != puzzle.ClassicSize {
		return puzzle.Generate(ctx, size, source)
	}
	givens, err := logic.Generate(ctx, grade, source)
	return puzzle.Of(givens), err
}
