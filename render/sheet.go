package render

import (
	"errors"
	"io"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Sheet writes a page of puzzles to print, as a PNG.
func Sheet(w io.Writer, puzzles []puzzle.Position) error {
	return errors.New("render: cannot draw a sheet yet")
}
