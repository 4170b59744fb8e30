package render

import (
	"fmt"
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
// An unsure cell with a bracket keeps the opening one: "(8?". Candidates, lines
// and extra rules are left out, though a breach's culprits are flagged. A jigsaw
// has its regions beside it, as letters. For rules that are not valid, the text is the error of PNG.
func (s *Scene) Text(style Style) string {
	err := s.checkRules()
	if err != nil {
		return err.Error() + "\n"
	}
	n, flagged := int(s.Size), s.flagged()
	height, width, _ := s.Size.Box()
	var regions boxMap
	if s.Regions != nil {
		height, width, regions = n, n, boxMapOf(s.Regions)
	}
	indent := len("r" + strconv.Itoa(n) + " ")
	rule := strings.Repeat(" ", indent) + strings.Repeat("+"+strings.Repeat("---", width), n/width) + "+\n"
	var text strings.Builder
	text.WriteString(textHeading(n, width, indent) + rule)
	for row := 1; row <= n; row++ {
		fmt.Fprintf(&text, "r%-*d|", indent-1, row)
		for column := 1; column <= n; column++ {
			text.WriteString(s.cellText(puzzle.CellAt(row, column), flagged, style))
			if column%width == 0 {
				text.WriteByte('|')
			}
		}
		if s.Regions != nil {
			for _, region := range regions[row][1 : n+1] {
				text.Write([]byte{' ', 'a' + region - 1})
			}
		}
		text.WriteByte('\n')
		if row%height == 0 {
			text.WriteString(rule)
		}
	}
	return text.String()
}

// textHeading labels n columns. From the tenth on, there is no room for the "c".
func textHeading(n, boxWidth, indent int) string {
	heading := strings.Repeat(" ", indent)
	for column := 1; column <= n; column++ {
		label := strconv.Itoa(column)
		if len(label) == 1 {
			label = "c" + label
		}
		heading += " " + label
		if column%boxWidth == 0 && column < n {
			heading += " "
		}
	}
	return heading + "\n"
}

func (s *Scene) cellText(c puzzle.Cell, flagged puzzle.Cells, style Style) string {
	symbol := s.Digits[c].String()
	if int(s.Digits[c]) <= int(s.Size) {
		symbol = s.Symbol(s.Digits[c])
	}
	before, after := s.brackets(c, flagged)
	if colour, ok := ansiColours[s.inkOf(c, flagged)]; ok && style == ANSI {
		return colour + before + symbol + after + "\x1b[0m"
	}
	return before + symbol + after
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
