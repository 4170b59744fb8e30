package render

import (
	"image"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// The one board that can be drawn, in cells.
const (
	boardSize = puzzle.ClassicSize
	lineCells = int(boardSize)
	boxCells  = 3
)

// The picture, in pixels.
const (
	side      = 720
	cellSide  = 74
	margin    = 44 // above and left of the grid, for the labels
	gridEnd   = margin + lineCells*cellSide
	notePitch = 22
)

// The frame of the text.
const (
	textHeading = "    c1 c2 c3  c4 c5 c6  c7 c8 c9\n"
	textRule    = "   +---------+---------+---------+\n"
)

// edgeAt returns where the i-th grid line lies, counted from 0.
func edgeAt(i int) int { return margin + i*cellSide }

// boxEdge reports whether the i-th grid line bounds a box.
func boxEdge(i int) bool { return i%boxCells == 0 }

// halfWidth returns half the width of the i-th grid line.
func halfWidth(i int) int {
	if boxEdge(i) {
		return 3
	}
	return 1
}

// cornerOf returns where the grid lines cross at a cell's top left.
func cornerOf(c puzzle.Cell) image.Point { return image.Pt(edgeAt(c.Column()-1), edgeAt(c.Row()-1)) }

func centreOf(c puzzle.Cell) image.Point { return cornerOf(c).Add(image.Pt(cellSide/2, cellSide/2)) }

// insideOf returns a cell less its grid lines.
func insideOf(c puzzle.Cell) image.Rectangle {
	column, row := c.Column(), c.Row()
	return image.Rect(edgeAt(column-1)+halfWidth(column-1), edgeAt(row-1)+halfWidth(row-1),
		edgeAt(column)-halfWidth(column), edgeAt(row)-halfWidth(row))
}

// spotOf returns where a candidate stands: as on a phone's keypad.
func spotOf(candidate puzzle.Candidate) image.Point {
	n := int(candidate.Digit) - 1
	return centreOf(candidate.Cell).Add(image.Pt(n%boxCells-1, n/boxCells-1).Mul(notePitch))
}
