package game

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Sizes returns those that can be played. A smaller board stands in the
// top left corner of a sudoku.Board, so its cells keep their names.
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

// Position returns the givens with their rules.
func (p Puzzle) Position() puzzle.Position { return positionOf(p.Size, p.Givens) }

func positionOf(size puzzle.Size, board sudoku.Board) puzzle.Position {
	return puzzle.Position{Rules: puzzle.Rules{Size: size}, Digits: puzzle.GridOf(board)}
}

// An OutsideError refuses a move whose cell, or whose digit, a board of that Size does not have.
type OutsideError struct {
	Cell  sudoku.Cell
	Digit sudoku.Digit // Blank if the cell is at fault
	Size  puzzle.Size
}

func (e *OutsideError) Error() string {
	return fmt.Sprintf("%v=%d is outside a board of size %d", e.Cell, e.Digit, e.Size)
}

func (m Move) checkWithin(size puzzle.Size) error {
	if !size.Cells().Has(puzzle.CellOf(m.Cell)) {
		return &OutsideError{Cell: m.Cell, Size: size}
	}
	tooLarge := (m.Notes | sudoku.DigitsOf(m.Digit)) & sudoku.AllDigits &^ sudoku.Digits(size.Digits())
	if tooLarge != 0 {
		return &OutsideError{m.Cell, tooLarge.First(), size}
	}
	return nil
}

// peersBySize holds, for each cell, the others of its row, its column and its box.
var peersBySize = sync.OnceValue(func() map[puzzle.Size][]sudoku.Cells {
	all := map[puzzle.Size][]sudoku.Cells{}
	for _, size := range Sizes() {
		rules, peers := puzzle.Rules{Size: size}, make([]sudoku.Cells, len(sudoku.Board{}))
		for _, unit := range rules.Units() {
			cells := unit.Cells.Classic()
			for c := range cells.All() {
				peers[c] = peers[c].Or(cells.Without(c))
			}
		}
		all[size] = peers
	}
	return all
})
