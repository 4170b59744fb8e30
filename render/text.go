package render

import (
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Style says whether Text may use colour.
type Style int

// The styles of Text.
const (
	Plain Style = iota
	ANSI
)

var ansiColours = map[ink]string{red: "\x1b[1;31m", green: "\x1b[1;32m", blue: "\x1b[34m"}

// Text draws the scene in aligned ASCII with labelled rows and columns.
// Duplicate and wrong digits stand in (round) brackets, placed digits and the
// pattern's cells in [square] ones, and unsure cells between ?question marks?.
// An unsure cell with a bracket keeps the opening one: "(8?". Candidates and
// lines are left out. For a size other than 9, the text is the error of PNG.
func (s *Scene) Text(style Style) string {
	err := s.checkSize()
	if err != nil {
		return err.Error() + "\n"
	}
	flagged := s.flagged()
	var text strings.Builder
	text.WriteString(textHeading + textRule)
	for c := range s.Size.Cells().All() {
		if c.Column() == 1 {
			text.WriteString("r" + strconv.Itoa(c.Row()) + " |")
		}
		before, after := s.brackets(c, flagged)
		cell := before + s.Digits[c].String() + after
		if colour, ok := ansiColours[s.inkOf(c, flagged)]; ok && style == ANSI {
			cell = colour + cell + "\x1b[0m"
		}
		text.WriteString(cell)
		if boxEdge(c.Column()) {
			text.WriteByte('|')
		}
		if c.Column() == lineCells {
			text.WriteByte('\n')
			if boxEdge(c.Row()) {
				text.WriteString(textRule)
			}
		}
	}
	return text.String()
}

// brackets returns what stands on each side of a cell's digit.
func (s *Scene) brackets(c puzzle.Cell, flagged puzzle.Cells) (before, after string) {
	before, after = " ", " "
	switch {
	case flagged.Has(c):
		before, after = "(", ")"
	case s.Placed.Has(c) || s.Pattern.Has(c):
		before, after = "[", "]"
	case s.Unsure.Has(c):
		before = "?"
	}
	if s.Unsure.Has(c) {
		after = "?"
	}
	return before, after
}
