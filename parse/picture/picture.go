// Package picture reads a 9×9 board from a screenshot or a photo.
//
// It never uses the rules of Sudoku to choose a digit, and names the cells that it is unsure of.
package picture

import (
	"context"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 25 << 20

// Read returns the position in a PNG, JPEG, WebP or GIF file. Its error is a
// [*parse.Error], or the context's. The model is loaded on first use.
func Read(ctx context.Context, file []byte) (puzzle.Position, error) {
	decoded, err := decode(ctx, file)
	if err != nil {
		return puzzle.Position{}, err
	}
	return readImage(ctx, decoded)
}
