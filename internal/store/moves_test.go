package store

import (
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func movesOf(text string, size puzzle.Size) []puzzle.Move {
	moves, _, err := intake.ReadMoves(text, &puzzle.Rules{Size: size})
	return must(moves, err)
}

func gridOf(board string) *puzzle.Grid { return new(puzzle.GridOf(sample.Board(board))) }
