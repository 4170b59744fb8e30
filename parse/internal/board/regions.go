package board

import "github.com/sudokubot/sudokubot/sudoku/puzzle"

// Group returns the sets of a board's cells that share a label, in the order of their first cells.
func Group[Label comparable](size puzzle.Size, labelOf func(puzzle.Cell) Label) (groups []puzzle.Cells) {
	places := map[Label]int{}
	for c := range size.Cells().All() {
		label := labelOf(c)
		if _, seen := places[label]; !seen {
			places[label], groups = len(groups), append(groups, puzzle.Cells{})
		}
		groups[places[label]] = groups[places[label]].With(c)
	}
	return groups
}

// BoxOf numbers boxes of a height and a width from 0, left to right and then down.
func BoxOf(height, width int) func(puzzle.Cell) int {
	return func(c puzzle.Cell) int { return (c.Row()-1)/height*height + (c.Column()-1)/width }
}

// IndexOf counts a board's cells from 0, in reading order.
func IndexOf(c puzzle.Cell, size puzzle.Size) int { return (c.Row()-1)*int(size) + c.Column() - 1 }
