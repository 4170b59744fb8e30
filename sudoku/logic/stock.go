package logic

//go:generate go test . -run TestStock -update -timeout 1h

import (
	_ "embed"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku"
)

// stockText has a line for each position that was searched for beforehand: the
// technique of its easiest step, its digits and, where they matter, its givens.
//
//go:embed stock.txt
var stockText string

// stockOf returns a technique's positions, the plainest first. It panics on a
// fault, since the file is compiled in, and tested.
func stockOf(t Technique) (states []State) {
	for line := range strings.Lines(stockText) {
		fields := strings.Fields(line)
		if fields[0] == string(t) {
			board, givens := mustRead(fields[1]), mustRead(fields[len(fields)-1])
			states = append(states, State{Board: board, Entered: board.Filled().Minus(givens.Filled())})
		}
	}
	return states
}

func mustRead(text string) (board sudoku.Board) {
	err := board.UnmarshalText([]byte(text))
	if err != nil {
		panic(err)
	}
	return board
}
