package loose

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/parse/internal/board"
)

// A cell is a written cell in its place among others.
type cell struct {
	board.Cell
	text   string
	before separator // what parts it from the cell before
}

func bare(cells []cell) []board.Cell {
	out := make([]board.Cell, len(cells))
	for i, c := range cells {
		out[i] = c.Cell
	}
	return out
}

// cellsByCharacter reads each character as a cell, as in "53. .7. ...".
func cellsByCharacter(tokens []token) []cell {
	length := 0
	for _, t := range tokens {
		length += len(t.text)
	}
	cells := make([]cell, 0, length)
	for _, t := range tokens {
		cells = t.appendCharacters(cells)
	}
	return cells
}

func (t token) appendCharacters(cells []cell) []cell {
	before := t.before
	cells = slices.Grow(cells, len(t.text))
	rest := strings.ReplaceAll(t.text, "+", "")
	for _, c := range board.Characters(t.text) {
		_, n := utf8.DecodeRuneInString(rest)
		cells, before, rest = append(cells, cell{c, rest[:n], before}), 0, rest[n:]
	}
	return cells
}

// cellsByToken reads each token as a cell, as in "5 3 124 null".
func cellsByToken(tokens []token) []cell {
	var alone string // the blanks that stand by themselves here
	for _, t := range tokens {
		if len(t.text) == 1 && !strings.Contains(alone, t.text) && board.IsBlank(rune(t.text[0])) {
			alone += t.text
		}
	}
	cells := make([]cell, 0, len(tokens))
	for _, t := range tokens {
		// Beside a lone ".", a "7." or ".." lacks a space; elsewhere it is one cell.
		holdsLoneBlank := len(t.text) > 1 && strings.ContainsAny(t.text, strings.ReplaceAll(alone, "0", ""))
		if holdsLoneBlank && t.kind == cellToken && !board.IsBlankWord(t.text) {
			cells = t.appendCharacters(cells)
			continue
		}
		cells = append(cells, cell{board.CellOf(t.text), t.text, t.before})
	}
	return cells
}

// cellsOfRow reads a row by token if it has about enough of them, and otherwise by character.
func (s shape) cellsOfRow(tokens []token) []cell {
	groups := board.Count(tokens, func(t token) bool { // such as "53.", which can only be several cells
		return !s.spelt && len(t.text) >= board.Box && t.kind == cellToken && board.CellOf(t.text).Bad != ""
	})
	enough := 3*len(tokens) >= 2*s.side
	if enough && groups < board.Box || !enough && holdsBlankWord(tokens) {
		return cellsByToken(tokens)
	}
	return cellsByCharacter(tokens)
}

func (s shape) widthOf(tokens []token) int {
	if len(tokens) > manyCells {
		return len(tokens)
	}
	if text := joinTokens(tokens, ""); len(text) > side*manyCells {
		return utf8.RuneCountInString(text)
	}
	return len(s.cellsOfRow(tokens))
}

// holdsBlankWord reports whether tokens are code's cells. Beside a board, a "null" is only a missing rating.
func holdsBlankWord(tokens []token) bool {
	return !slices.ContainsFunc(tokens, isUnbroken) && slices.ContainsFunc(tokens, func(t token) bool { return board.IsBlankWord(t.text) })
}
