package link

import (
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// readExchange reads Sudoku Exchange's short code. Its plain digits are like any site's.
func readExchange(a address) []board.Finding {
	code := a.parameter("s")
	if code == "" || !strings.Contains(a.text, "sudokuexchange") || arePlainCells(code) {
		return nil
	}
	return one(a.read(shortCodeCells(trimCode(code))))
}

// shortCodeCells reads the code of Sudoku Exchange and SudokuPad: each character
// is a cell and up to five blanks. It returns nothing for any other text.
func shortCodeCells(code string) (cells []board.Cell) {
	const alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
	for _, r := range code {
		n := strings.IndexRune(alphabet, r)
		if n < 0 || len(cells) > board.Cells {
			return nil
		}
		cells = append(cells, board.Cell{Digit: puzzle.Digit(n % 10)})
		cells = append(cells, make([]board.Cell, n/10)...)
	}
	return cells
}
