package link

import (
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// readExchange reads Sudoku Exchange's short code. Its plain digits are like any site's.
func readExchange(a address) *draft {
	code := a.parameter("s")
	if code == "" || !strings.Contains(a.text, "sudokuexchange") || arePlainCells(code) {
		return nil
	}
	cells, rest := cutShortCode(trimCode(code))
	if rest != "" {
		return broken()
	}
	return classicDraft(cells)
}

// cutShortCode reads the code of Sudoku Exchange and SudokuPad, in which each character
// is a cell and up to five blanks. It stops at a full board, or at any other character.
func cutShortCode(code string) (cells []board.Cell, rest string) {
	const alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
	for i, r := range code {
		n := strings.IndexRune(alphabet, r)
		if n < 0 || len(cells) >= board.Cells {
			return cells, code[i:]
		}
		cells = append(cells, board.Cell{Digit: puzzle.Digit(n % 10)})
		cells = append(cells, make([]board.Cell, n/10)...)
	}
	return cells, ""
}
