package parse

import (
	"github.com/sudokubot/sudokubot/parse/internal/link"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Link writes a SudokuPad link of p's givens and rules, with a title unless that is "".
// It holds no solution, no player's digits and no rules in words. It reports false
// if p has an unchecked rule, or one that a link cannot say.
func Link(p puzzle.Position, title string) (url string, ok bool) {
	return link.Write(p.Givens(), title)
}

// WithoutAnswer rewrites a [Found.Link] as a link to SudokuPad or sudoku.coach that keeps all its drawings
// and words, but neither its solution nor a player's digits. It reports false where it cannot:
// only the data of f-puzzles and of those two is rewritten.
func WithoutAnswer(original string) (url string, ok bool) { return link.WithoutAnswer(original) }
