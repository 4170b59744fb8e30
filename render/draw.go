package render

import (
	"image"
	"sync"

	"github.com/sudokubot/sudokubot/sudoku"
)

const (
	cellSide = 74
	margin   = 44 // above and left of the grid, for the labels
	gridEnd  = margin + 9*cellSide
)

func centreOf(c sudoku.Cell) image.Point {
	return image.Pt(margin+int(c%9)*cellSide+cellSide/2, margin+int(c/9)*cellSide+cellSide/2)
}

// spotOf returns where a candidate stands: as on a phone's keypad.
func spotOf(candidate sudoku.Candidate) image.Point {
	const pitch = 22
	n := int(candidate.Digit) - 1
	return centreOf(candidate.Cell).Add(image.Pt(n%3-1, n/3-1).Mul(pitch))
}

// halfWidth returns half the width of the i-th grid line.
func halfWidth(i int) int {
	if i%3 == 0 {
		return 3
	}
	return 1
}

// emptyGrid is the start of every picture.
var emptyGrid = sync.OnceValue(func() *canvas {
	cv, kit := new(canvas), stencils()
	for _, i := range []int{1, 2, 4, 5, 7, 8, 0, 3, 6, 9} { // thick lines last, on top
		colour, at, half := silver, margin+i*cellSide, halfWidth(i)
		if i%3 == 0 {
			colour = black
		}
		cv.fill(image.Rect(at-half, margin-half, at+half, gridEnd+half), byte(colour)|byte(solid))
		cv.fill(image.Rect(margin-half, at-half, gridEnd+half, at+half), byte(colour)|byte(solid))
	}
	for n := 1; n <= 9; n++ {
		middle := centreOf(sudoku.CellAt(n, n))
		cv.stamp(kit.rowLabel[n], image.Pt(margin/2-1, middle.Y), grey)
		cv.stamp(kit.columnLabel[n], image.Pt(middle.X, margin/2-1), grey)
	}
	return cv
})

func (cv *canvas) draw(board *sudoku.Board, marks *Marks) {
	*cv = *emptyGrid()
	cv.drawTints(marks)
	cv.drawJoins(board, marks.Conflicts)
	cv.drawLinks(marks.Links)
	cv.drawDigits(board, marks)
	cv.drawCandidates(board, marks)
}

func (cv *canvas) drawTints(marks *Marks) {
	var offending sudoku.Cells
	for _, conflict := range marks.Conflicts {
		offending = offending.Or(conflict.Unit.Cells())
	}
	for c := range offending.Or(marks.Focus).Or(marks.Pattern).All() {
		shade := focusTint
		if marks.Pattern.Has(c) {
			shade = patternTint
		} else if offending.Has(c) {
			shade = conflictTint
		}
		column, row := int(c%9), int(c/9)
		x, y := margin+column*cellSide, margin+row*cellSide
		cv.fill(image.Rect(x+halfWidth(column), y+halfWidth(row),
			x+cellSide-halfWidth(column+1), y+cellSide-halfWidth(row+1)), byte(shade))
	}
}

func (cv *canvas) drawDigits(board *sudoku.Board, marks *Marks) {
	kit, flagged := stencils(), marks.flagged()
	for c := range board.Filled().Or(flagged).All() {
		glyphs, colour := &kit.given, marks.inkOf(c, flagged)
		if marks.Entered.Has(c) {
			glyphs = &kit.entered
		}
		cv.stamp(glyphs[board[c]], centreOf(c), colour)
		if flagged.Has(c) {
			cv.stamp(kit.ring, centreOf(c), colour)
		} else if marks.Placed.Has(c) {
			cv.stamp(kit.frame, centreOf(c), colour)
		}
	}
}

func (cv *canvas) drawCandidates(board *sudoku.Board, marks *Marks) {
	kit := stencils()
	write := func(candidate sudoku.Candidate, colour ink, extra stencil) {
		if board[candidate.Cell] == sudoku.Blank {
			cv.clear(kit.smallDisc, spotOf(candidate)) // links pass behind
			cv.stamp(kit.small[candidate.Digit], spotOf(candidate), colour)
			cv.stamp(extra, spotOf(candidate), colour)
		}
	}
	for c, digits := range &marks.Candidates {
		for d := range (digits & sudoku.AllDigits).All() {
			write(sudoku.Candidate{Cell: sudoku.Cell(c), Digit: d}, grey, nil)
		}
	}
	for _, candidate := range marks.Key {
		write(candidate, green, kit.smallRing)
	}
	for _, candidate := range marks.Struck {
		write(candidate, red, kit.strike)
	}
}
