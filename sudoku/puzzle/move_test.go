package puzzle_test

import (
	"fmt"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func ExampleMove_Validate() {
	for _, move := range []puzzle.Move{
		{Cell: puzzle.CellAt(6, 6), Digit: 6},
		{Cell: puzzle.CellAt(1, 7), Digit: 1},
		{Cell: puzzle.CellAt(1, 1), Digit: 7},
		{Cell: puzzle.CellAt(1, 1), Notes: puzzle.DigitsOf(2, 8)},
	} {
		fmt.Println(move.Validate(6))
	}
	// Output:
	// <nil>
	// puzzle: the board has no cell r1c7
	// puzzle: the board has no digit 7 for r1c1
	// puzzle: the board has no digit 8 for r1c1
}
