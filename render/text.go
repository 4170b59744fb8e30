package render

import (
	"strings"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Style says whether Text may use colour.
type Style int

// The styles of Text.
const (
	Plain Style = iota
	ANSI
)

var ansiColours = map[ink]string{red: "\x1b[1;31m", green: "\x1b[1;32m", blue: "\x1b[34m"}

// Text draws the board in aligned ASCII with labelled rows and columns.
// Duplicate and wrong digits stand in (round) brackets, placed digits and the
// pattern's cells in [square] ones. Candidates and links are left out.
func Text(board sudoku.Board, marks Marks, style Style) string {
	const rule = "   +---------+---------+---------+\n"
	flagged := marks.flagged()
	var text strings.Builder
	text.WriteString("    c1 c2 c3  c4 c5 c6  c7 c8 c9\n" + rule)
	for c := range sudoku.Cell(81) {
		if c%9 == 0 {
			text.WriteString(c.String()[:2] + " |")
		}
		around := "  "
		if flagged.Has(c) {
			around = "()"
		} else if marks.Placed.Has(c) || marks.Pattern.Has(c) {
			around = "[]"
		}
		cell := around[:1] + board[c].String() + around[1:]
		if colour, ok := ansiColours[marks.inkOf(c, flagged)]; ok && style == ANSI {
			cell = colour + cell + "\x1b[0m"
		}
		text.WriteString(cell)
		if c%3 == 2 {
			text.WriteByte('|')
		}
		if c%9 == 8 {
			text.WriteByte('\n')
		}
		if c%27 == 26 {
			text.WriteString(rule)
		}
	}
	return text.String()
}
