// Package picture reads boards of 4×4, 6×6, 8×8 and 9×9 from a screenshot or a photo.
//
// It never uses the rules of Sudoku to choose a digit, and names the cells that it is unsure of.
package picture

import (
	"context"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 25 << 20

// Read returns the first of the positions that [ReadAll] does.
func Read(ctx context.Context, file []byte) (puzzle.Position, error) {
	positions, err := ReadAll(ctx, file)
	if err != nil {
		return puzzle.Position{}, err
	}
	return positions[0], nil
}

// ReadAll returns the positions in a PNG, JPEG, WebP or GIF file, in reading order. There is at least one,
// or else an error: a [*parse.Error], or the context's. The model is loaded on first use.
func ReadAll(ctx context.Context, file []byte) ([]puzzle.Position, error) {
	decoded, err := decode(ctx, file)
	if err != nil {
		return nil, err
	}
	return readBoards(ctx, decoded)
}
