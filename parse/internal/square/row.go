package square

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
)

// A parting is a set of the things that can stand between two tokens.
type parting uint8

const (
	rowEnd    parting = 1 << iota // a bracket, a slash or a rule
	space                         // also a quote
	delimiter                     // of a spreadsheet's fields or a list's items
	bar
)

// A token is a cell, or several that are written without a break. It is empty for an empty field.
type token struct {
	text   string
	before parting
	dashes bool // blanks, or part of a rule
	spare  bool // an empty field that may be mere indentation, a last comma or a frame
}

// A row is the tokens that stand together in a line: a board's row, or all of it.
type row struct {
	board.Place
	tokens                []token
	wordBefore, wordAfter bool
	afterGap              bool
}

// length is the token's characters, or 1 for a cell that takes none or several.
func (t token) length() int {
	if t.text == "" || t.text == "-1" || board.IsBlankWord(t.text) || t.isFloat() {
		return 1
	}
	return len(t.text)
}

// isFloat reports whether t is such as "4.0". Dots and zeros are not both blanks in one board.
func (t token) isFloat() bool {
	return strings.HasSuffix(t.text, ".0") && fraction().MatchString(t.text)
}

func (r row) characters() (n int) {
	for _, t := range r.tokens {
		n += t.length()
	}
	return n
}

func (r row) inProse() bool { return r.wordBefore || r.wordAfter }

// mayStartWithNumber reports whether the first cell could as well be the 3 of "puzzle 3".
func (r row) mayStartWithNumber() bool {
	if !r.wordBefore || len(r.tokens) < fewestInRow || r.tokens[1].before&space == 0 {
		return false
	}
	first := r.tokens[0].text
	lead, _, found := strings.Cut(r.Text[:min(len(r.Text), longestNote)], " "+first+" ")
	return found && text.IsTitleNumber(first) && text.TakesNumber(lead)
}

func (r row) isRule() bool {
	return !slices.ContainsFunc(r.tokens, func(t token) bool { return strings.Trim(t.text, "-") != "" }) &&
		slices.ContainsFunc(r.tokens, func(t token) bool { return t.text != "" })
}

func (r row) isClassicLine() bool {
	return slices.ContainsFunc(r.tokens, func(t token) bool { return len(t.text) == board.Cells })
}

func (r row) isLargeLine() bool { return len(r.tokens) == 1 && r.characters() > board.Cells }

// follows reports whether r can be of the same board as the row above: no words part them, or labels do.
func (r row) follows(above row) bool {
	endsAbove := above.wordAfter && !r.wordAfter && strings.Contains(above.Text, "```")
	return (!r.wordBefore || above.wordBefore) && !endsAbove
}

func usualWidth(rows []row) int {
	return board.Commonest(rows, func(r row) int { return len(r.tokens) })
}

func joined(rows []row) (tokens []token) {
	for _, r := range rows {
		tokens = append(tokens, r.tokens...)
	}
	return tokens
}

// without returns rows less some tokens, and less the rows that had no others.
func without(rows []row, drop func(token) bool) (kept []row) {
	for _, r := range rows {
		rest := r
		rest.tokens = slices.DeleteFunc(slices.Clone(r.tokens), drop)
		if len(rest.tokens) > 0 {
			kept = append(kept, rest)
		}
	}
	return kept
}

// oneToACell reports whether each token is a cell, such as "12", rather than each character.
func oneToACell(rows []row) bool {
	const fewestNumbers = 12 // in a row
	tokens := joined(rows)
	var single, double, fractions int
	for _, t := range tokens {
		switch {
		case t.length() == 1:
			single++
		case len(t.text) == 2:
			double++
		}
		if fraction().MatchString(t.text) {
			fractions++
		}
	}
	padded := single+double == len(tokens) && len(tokens) > board.Cells && usualWidth(rows) >= fewestNumbers
	return 2*single > len(tokens) || padded || fractions == len(tokens)
}

// fraction is a number as numpy and pandas print it.
var fraction = text.Lazy(`^\d\d?\.0?$`)

// intoCells returns rows with a token for each cell.
func intoCells(rows []row) []row {
	if oneToACell(rows) {
		return rows
	}
	rows = slices.Clone(rows)
	for i, r := range rows {
		cells := make([]token, 0, r.characters())
		for _, t := range r.tokens {
			for j := range t.text {
				cells = append(cells, token{text: t.text[j : j+1], before: t.before})
				t.before = 0
			}
		}
		rows[i].tokens = cells
	}
	return rows
}

// split cuts a row wherever a kind of parting stands.
func (r row) split(kind parting) (parts []row) {
	start := 0
	for i := 1; i <= len(r.tokens); i++ {
		if i == len(r.tokens) || r.tokens[i].before&kind != 0 {
			parts = append(parts, row{Place: r.Place, tokens: r.tokens[start:i]})
			start = i
		}
	}
	return parts
}
