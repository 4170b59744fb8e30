package picture

import (
	"context"
	"image"

	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func readImage(context.Context, image.Image) (puzzle.Position, error) {
	return puzzle.Position{}, &parse.Error{Cause: parse.NotText, Detail: parse.Picture}
}
