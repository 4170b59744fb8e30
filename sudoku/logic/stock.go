package logic

//go:generate go test . -run TestStock -update -timeout 1h

import (
	_ "embed"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// stockText has a line for each position that was searched for beforehand: the
// technique of its easiest step, its digits and, where they matter, its givens.
//
//go:embed stock.txt
var stockText string

// stockOf returns a technique's positions, the plainest first. It panics on a
// fault, since the file is compiled in, and tested.
func stockOf(t Technique) (positions []puzzle.Position) {
	for line := range strings.Lines(stockText) {
		fields := strings.Fields(line)
		if fields[0] == string(t) {
			p, givens := mustRead(fields[1]), mustRead(fields[len(fields)-1])
			p.TakeGivens(&givens)
			positions = append(positions, p)
		}
	}
	return positions
}

func mustRead(text string) puzzle.Position {
	var board sudoku.Board
	err := board.UnmarshalText([]byte(text))
	if err != nil {
		panic(err)
	}
	return puzzle.Of(board)
}
