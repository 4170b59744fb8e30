package store

import (
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func movesOf(text string, size puzzle.Size) (moves []game.Move) {
	typed, _, err := intake.ReadMoves(text, size)
	for _, m := range must(typed, err) {
		moves = append(moves, game.Move{Cell: sudoku.CellAt(m.Cell.Row(), m.Cell.Column()), Digit: m.Digit, Notes: sudoku.Digits(m.Notes)})
	}
	return moves
}
