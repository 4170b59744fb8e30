package sudoku_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sudokubot/sudokubot/sudoku"
)

func ExampleBoard_Conflicts() {
	var board sudoku.Board
	board[sudoku.CellAt(1, 1)], board[sudoku.CellAt(4, 1)], board[sudoku.CellAt(3, 3)] = 8, 8, 8
	fmt.Println(board.Valid())
	for _, conflict := range board.Conflicts() {
		fmt.Printf("%v in %v: %v\n", conflict.Digit, conflict.Unit, conflict.Cells)
	}
	// Output:
	// false
	// 8 in column 1: r1c1 r4c1
	// 8 in box 1: r1c1 r3c3
}

func ExampleBoard_Solve() {
	var board sudoku.Board
	err := board.UnmarshalText([]byte("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"))
	if err != nil {
		log.Fatal(err)
	}
	result := board.Solve(context.Background())
	fmt.Println(result.Solutions, result.Solution)
	// Output: one 534678912672195348198342567859761423426853791713924856961537284287419635345286179
}
