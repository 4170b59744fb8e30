package parse

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/sudoku"
)

// blanks are the characters that stand for an empty cell, once folded.
const blanks = ".0_-*xX?"

func isDigit(r rune) bool { return r >= '1' && r <= '9' }
func isBlank(r rune) bool { return strings.ContainsRune(blanks, r) }

func isBlankWord(text string) bool {
	switch strings.ToLower(text) {
	case "null", "none", "nil", "nan", "na", "nothing", "undefined", "empty", "blank":
		return true
	}
	return false
}

// A cell is what was written for one cell.
type cell struct {
	digit   sudoku.Digit
	entered bool
	marks   bool
	bad     string    // what stands here, if it is neither digit nor blank
	before  separator // what parts it from the cell before
}

// cellsByCharacter reads each character as a cell, as in "53. .7. ...".
func cellsByCharacter(tokens []token) []cell {
	var cells []cell
	for _, t := range tokens {
		cells = t.appendCharacters(cells)
	}
	return cells
}

func (t token) appendCharacters(cells []cell) []cell {
	next := cell{before: t.before}
	for _, r := range t.text {
		switch {
		case r == '+':
			next.entered = true
			continue
		case isDigit(r):
			next.digit = sudoku.Digit(r - '0')
		case !isBlank(r):
			next.bad = string(r)
		}
		cells, next = append(cells, next), cell{}
	}
	return cells
}

// cellsByToken reads each token as a cell, as in "5 3 124 null".
func cellsByToken(tokens []token) []cell {
	var alone string // the blanks that stand by themselves here
	for _, t := range tokens {
		if len(t.text) == 1 && !strings.Contains(alone, t.text) && isBlank(rune(t.text[0])) {
			alone += t.text
		}
	}
	cells := make([]cell, 0, len(tokens))
	for _, t := range tokens {
		// Beside a lone ".", a "7." or ".." lacks a space; elsewhere it is one cell.
		if len(t.text) > 1 && t.kind == cellToken && strings.ContainsAny(t.text, strings.ReplaceAll(alone, "0", "")) && !isBlankWord(t.text) {
			cells = t.appendCharacters(cells)
			continue
		}
		c := cellOf(t.text)
		c.before = t.before
		cells = append(cells, c)
	}
	return cells
}

// cellOf reads text as a single cell.
func cellOf(text string) cell {
	bare := text
	if len(text) > 1 {
		bare = strings.TrimSuffix(strings.TrimSuffix(bare, ".0"), ".") // as numpy and pandas print numbers
		if strings.HasPrefix(bare, "**") && strings.HasSuffix(bare, "**") {
			bare = strings.Trim(bare, "*") // bold
		}
	}
	switch {
	case len(bare) == 1 && isDigit(rune(bare[0])):
		return cell{digit: sudoku.Digit(bare[0] - '0')}
	case len(bare) == 2 && (bare[0] == 'u' || bare[0] == '+') && isDigit(rune(bare[1])):
		return cell{digit: sudoku.Digit(bare[1] - '0'), entered: true}
	case text == "", len(bare) == 1 && isBlank(rune(bare[0])), isBlankWord(text), text == "-1",
		len(text) <= 3 && strings.Trim(text, "_-") == "":
		return cell{}
	case arePencilMarks(text):
		return cell{marks: true}
	}
	return cell{bad: text}
}

func arePencilMarks(text string) bool {
	var seen sudoku.Digits
	for _, r := range text {
		if !isDigit(r) || seen.Has(sudoku.Digit(r-'0')) {
			return false
		}
		seen |= sudoku.DigitsOf(sudoku.Digit(r - '0'))
	}
	return seen.Len() > 1
}

// cellsOfRow reads a row by token if it has about enough of them, and otherwise by character.
func cellsOfRow(tokens []token) []cell {
	groups := 0 // tokens such as "53." that can only be several cells
	for _, t := range tokens {
		if len(t.text) >= 3 && t.kind == cellToken && cellOf(t.text).bad != "" {
			groups++
		}
	}
	if len(tokens) >= 6 && groups < 3 || len(tokens) > 0 && len(tokens) < 6 && holdsBlankWord(tokens) {
		return cellsByToken(tokens)
	}
	return cellsByCharacter(tokens)
}

// manyCells is more than any board has, in any form. Beyond it, cells are counted and not kept.
const manyCells = 1000

func widthOf(tokens []token) int {
	if len(tokens) > manyCells {
		return len(tokens)
	}
	if text := joinTokens(tokens, ""); len(text) > 9*manyCells {
		return utf8.RuneCountInString(text)
	}
	return len(cellsOfRow(tokens))
}

func holdsBlankWord(tokens []token) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return isBlankWord(t.text) })
}

// readCells makes a board of 81 cells, or complains of the first bad one.
func readCells(cells []cell, at *stretch) finding {
	reading := Reading{Line: at.line}
	for i, c := range cells {
		if c.bad != "" {
			return at.complain(Error{Cause: BadSymbol, Row: i/9 + 1, Column: i%9 + 1, Symbol: c.bad})
		}
		reading.Board[i] = c.digit
		reading.PencilMarks = reading.PencilMarks || c.marks
		if c.entered && c.digit != sudoku.Blank {
			reading.Entered = reading.Entered.With(sudoku.Cell(i))
		}
	}
	return finding{Reading: reading}
}

// areCandidateSlots reports whether text has the 729-character form, or a part
// of it: nine characters a cell, each its own digit or a blank.
func areCandidateSlots[Text string | []byte](text Text) bool {
	digits := 0
	for i := range len(text) {
		if text[i] == byte('1'+i%9) {
			digits++
		} else if text[i] != '.' && text[i] != '0' {
			return false
		}
		if i%9 == 8 {
			if digits == 0 {
				return false
			}
			digits = 0
		}
	}
	return len(text) > 0 && len(text)%81 == 0
}

func readCandidateSlots(text string, at *stretch) finding {
	cells := make([]cell, 81)
	unused := strings.NewReplacer(".", "", "0", "")
	for i := range cells {
		cells[i] = cellOf(unused.Replace(text[i*9 : i*9+9]))
	}
	return readCells(cells, at)
}
