package board

import (
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Blanks are the characters that stand for an empty cell, once folded.
const Blanks = ".0_-*xX?"

// LoneNote before a digit makes it a pencil mark, though it stands alone. Only
// folding writes it: a user's own degree sign has become a dot by then.
const LoneNote = "°"

// IsDigit reports whether r fills a cell.
func IsDigit(r rune) bool { return r >= '1' && r <= '9' }

// IsBlank reports whether r is one of Blanks.
func IsBlank(r rune) bool { return strings.ContainsRune(Blanks, r) }

// IsCell reports whether r is a digit or a blank.
func IsCell(r rune) bool { return IsDigit(r) || IsBlank(r) }

// CountCells returns how many characters of text are digits or blanks.
func CountCells(text string) (n int) {
	for _, r := range text {
		if IsCell(r) {
			n++
		}
	}
	return n
}

// IsBlankWord reports whether text is how source code says "nothing".
func IsBlankWord(text string) bool {
	if len(text) < len("na") || len(text) > len("undefined") {
		return false
	}
	switch strings.ToLower(text) {
	case "null", "none", "nil", "nan", "na", "nothing", "undefined", "empty", "blank":
		return true
	}
	return false
}

// A Cell is what was written for one cell.
type Cell struct {
	Digit   puzzle.Digit
	Entered bool          // the digit is a player's
	Notes   puzzle.Digits // they count only where there is no digit
	Bad     string        // what stands here, if it is neither digit nor blank
}

// IsBad reports whether c is neither digit nor blank.
func (c Cell) IsBad() bool { return c.Bad != "" }

// Put writes c into a position, or returns its fault.
func (c Cell) Put(p *puzzle.Position, at puzzle.Cell) *Fault {
	switch {
	case c.Bad != "":
		return &Fault{Cause: BadSymbol, Row: at.Row(), Column: at.Column(), Symbol: c.Bad}
	case c.Digit != puzzle.Blank:
		p.Digits[at] = c.Digit
		if c.Entered {
			p.Entered = p.Entered.With(at)
		}
	case c.Notes != 0:
		if p.Notes == nil {
			p.Notes = puzzle.Notes{}
		}
		p.Notes[at] = c.Notes
	}
	return nil
}

// CellOf reads text as a single cell.
func CellOf(text string) Cell {
	if len(text) == 1 && IsBlank(rune(text[0])) {
		return Cell{}
	}
	bare := undecorated(text)
	if sign, digit, ok := cutDigit(bare); ok {
		switch sign {
		case "":
			return Cell{Digit: digit}
		case "u", "+":
			return Cell{Digit: digit, Entered: true}
		case LoneNote:
			return Cell{Notes: puzzle.DigitsOf(digit)}
		}
	}
	const longestDash = len("___")
	oneBlank := len(bare) == 1 && IsBlank(rune(bare[0]))
	dashOrNothing := len(text) <= longestDash && strings.Trim(text, "_-") == ""
	if oneBlank || dashOrNothing || text == "-1" || IsBlankWord(text) {
		return Cell{}
	}
	if notes, ok := NotesOf(text); ok {
		return Cell{Notes: notes}
	}
	return Cell{Bad: text}
}

// undecorated takes bold off a cell, and the fraction that numpy and pandas print.
func undecorated(text string) string {
	if len(text) <= 1 {
		return text
	}
	text = strings.TrimSuffix(strings.TrimSuffix(text, ".0"), ".")
	if strings.HasPrefix(text, "**") && strings.HasSuffix(text, "**") {
		return strings.Trim(text, "*")
	}
	return text
}

func cutDigit(text string) (before string, digit puzzle.Digit, ok bool) {
	last := len(text) - 1
	if last < 0 || !IsDigit(rune(text[last])) {
		return "", 0, false
	}
	return text[:last], puzzle.Digit(text[last] - '0'), true
}

// NotesOf reads text that is nothing but different digits.
func NotesOf(text string) (notes puzzle.Digits, ok bool) {
	for _, r := range text {
		if !IsDigit(r) || notes.Has(puzzle.Digit(r-'0')) {
			return 0, false
		}
		notes |= puzzle.DigitsOf(puzzle.Digit(r - '0'))
	}
	return notes, true
}

// NotesOfMask reads a number whose lowest bit stands for the digit 1.
func NotesOfMask(mask uint64) (notes puzzle.Digits, ok bool) {
	return puzzle.Digits(mask << 1), mask < 1<<Side
}

// Characters reads each character as a cell. A "+" before a digit makes it a player's.
func Characters(text string) []Cell {
	cells := make([]Cell, 0, len(text))
	var next Cell
	for _, r := range text {
		switch {
		case r == '+':
			next.Entered = true
			continue
		case IsDigit(r):
			next.Digit = puzzle.Digit(r - '0')
		case !IsBlank(r):
			next.Bad = string(r)
		}
		cells, next = append(cells, next), Cell{}
	}
	return cells
}

// AreSlots reports whether text has the 729-character form, or is whole rows
// of it: nine characters a cell, each its own digit or a blank.
func AreSlots[Text string | []byte](text Text) bool {
	digits := 0
	for i := range len(text) {
		if text[i] == byte('1'+i%Side) {
			digits++
		} else if text[i] != '.' && text[i] != '0' {
			return false
		}
		if i%Side == Side-1 {
			if digits == 0 {
				return false
			}
			digits = 0
		}
	}
	return len(text) > 0 && len(text)%(Side*Side) == 0
}

// Slots reads a whole board in the 729-character form.
func Slots(text string) (cells []Cell, ok bool) {
	if len(text) != Cells*Side || !AreSlots(text) {
		return nil, false
	}
	unused := strings.NewReplacer(".", "", "0", "")
	for i := range Cells {
		cells = append(cells, CellOf(unused.Replace(text[i*Side:][:Side])))
	}
	return cells, true
}
