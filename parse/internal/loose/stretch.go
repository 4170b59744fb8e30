package loose

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
)

// A token is a run of characters between separators.
type token struct {
	text   string
	kind   tokenKind
	before separator
}

type tokenKind uint8

const (
	cellToken   tokenKind = iota // digits and blanks only
	slipToken                    // could be cells with a typing slip, or a label
	voidToken                    // nothing between two delimiters: a blank, or mere padding
	letterToken                  // cells that would be a word on a 9×9 board in digits
	wordToken                    // prose; it ends a stretch
)

// A separator is the set of things that stand between two tokens.
type separator uint8

const (
	space separator = 1 << iota
	wideSpace
	comma
	semicolon
	tab
	bar
	slash
	rule

	rowEnd     = slash | semicolon | rule
	anyParting = ^separator(0)
)

// A stretch is a part of a line that could hold cells: a row, a whole board,
// or only a number in a sentence.
type stretch struct {
	tokens    []token
	at        board.Place // its line, as it was written
	whole     *wholeLine
	lead      string // the line up to the end of the word before it
	delimiter byte   // what its void tokens lie between
	gap       int    // how much parts it from the stretch before: blank lines, rules, brackets

	bracketed             bool
	wordBefore, wordAfter bool
	inProse               bool // its line holds words
	inComment             bool
	inList                bool // a bracket is open above it
	// classic is set if it could hold cells of a 9×9 board in digits. If not, it is a gap to such a board, or prose that ends it.
	classic, endsClassic bool

	width int // its cells, not counting void ones
}

// place returns where s stands. Of a flattened paste, a fault shows only this part.
func (s *stretch) place() board.Place {
	const longestLine = 200
	if len(s.at.Text) <= longestLine {
		return s.at
	}
	return board.Place{Line: s.at.Line, Text: joinTokens(s.tokens[:min(len(s.tokens), longestLine)], " ")}
}

func (s *stretch) complain(fault board.Fault) board.Finding { return s.place().Complain(fault) }

func (s *stretch) ambiguous() board.Finding { return s.complain(board.Fault{Cause: board.Ambiguous}) }

// noBoard is for digits that are hardly meant as one, and so have no place worth showing.
func noBoard() board.Finding {
	return board.Place{}.Complain(board.Fault{Cause: board.NoBoard}).Doubted(board.Possible)
}

// mayStartWithNumber reports whether the first token could be the 7 of "puzzle 7" as well as a cell.
func (s *stretch) mayStartWithNumber() bool {
	if !s.wordBefore || len(s.tokens) < board.Box {
		return false
	}
	first := s.tokens[0]
	isNumber := first.before&^wideSpace == space && text.IsTitleNumber(first.text)
	return isNumber && (text.TakesNumber(s.lead) || s.startsUnlikeTheRest())
}

// startsUnlikeTheRest reports whether the first token is written, or parted, as the next ones are not.
func (s *stretch) startsUnlikeTheRest() bool {
	const spaces = space | wideSpace
	rest := s.tokens[1:]
	onlyLongOne := len(s.tokens[0].text) > 1 && !slices.ContainsFunc(rest, func(t token) bool { return len(t.text) > 1 })
	onlyWideGap := rest[0].before&wideSpace != 0 && !slices.ContainsFunc(rest[1:], func(t token) bool { return t.before&wideSpace != 0 })
	partedOtherwise := rest[0].before&^spaces != rest[1].before&^spaces // as in "7 0,0,3" or "7, 0 0 3"
	return onlyLongOne || onlyWideGap || partedOtherwise
}

// written returns the tokens that are not void.
func written(tokens []token) []token {
	if !slices.ContainsFunc(tokens, isVoid) {
		return tokens
	}
	return slices.DeleteFunc(slices.Clone(tokens), isVoid)
}

func isVoid(t token) bool { return t.kind == voidToken }

func joinTokens(tokens []token, between string) string {
	var text strings.Builder
	for i, t := range tokens {
		if i > 0 {
			text.WriteString(between)
		}
		text.WriteString(t.text)
	}
	return text.String()
}

// characters returns the tokens with nothing between them.
func (s *stretch) characters() string { return joinTokens(s.tokens, "") }

func (s *stretch) count(kind tokenKind) int {
	return board.Count(s.tokens, func(t token) bool { return t.kind == kind })
}

// ownGap is what s adds to a gap in a board that it is no part of: a line of its own counts as a rule does.
func (s *stretch) ownGap() int {
	if s.inProse || s.bracketed {
		return 0
	}
	return 1
}

// span is the most cells that s could hold as a row.
func (s *stretch) span() int { return max(s.width, len(s.tokens)) }

// vacant reports whether s is all dashes or all void: an empty row, or a mere rule.
func (s *stretch) vacant() bool {
	return !slices.ContainsFunc(s.tokens, func(t token) bool { return strings.Trim(t.text, "-") != "" })
}

// writesBlanks reports whether tokens spell blanks out, so that voids are only padding.
func writesBlanks(tokens []token) bool {
	return slices.ContainsFunc(tokens, func(t token) bool {
		c := board.CellOf(t.text)
		groupWithBlank := c.Bad != "" && len(t.text) > longestLabel && strings.ContainsAny(t.text, board.Blanks)
		return t.kind == cellToken && (c == board.Cell{} || groupWithBlank)
	})
}

// couldHoldCells tells rows and boards from the numbers in prose and code.
func (s *stretch) couldHoldCells(aloneInLine bool) bool {
	clean, slips, voids := s.count(cellToken), s.count(slipToken), s.count(voidToken)
	switch {
	case s.count(letterToken) > 0:
		return false
	case clean == 0 && slips == 0:
		emptyRow := voids >= fewestInRow || s.delimiter == '|'
		return voids >= side || emptyRow && aloneInLine && !s.inProse
	case clean <= 1 && slips >= side-1: // "","V1","V2"
		return false
	case clean == 0 && (voids < side-1 || slips > 1): // a header such as "A B C", or a row with a slip
		return s.width >= nearlyARow && board.CountCells(s.characters()) > 0
	case aloneInLine && !s.inProse:
		return true
	case s.bracketed || !s.inProse:
		return s.span() >= fewestInRow
	}
	return s.span() >= nearlyARow
}

// couldHoldSymbols is couldHoldCells for boards of any side and alphabet.
func (s *stretch) couldHoldSymbols(aloneInLine bool) bool {
	symbols := board.Count(s.tokens, func(t token) bool { return couldBeSymbols(t.text) })
	isRow := s.span() >= fewestInRow && len(written(s.tokens)) > 0
	return 2*symbols > len(s.tokens) && (isRow || aloneInLine && !s.inProse && !s.vacant())
}

// isSheetTitle reports whether a line is words in its first field and nothing in the rest.
func isSheetTitle(line string) bool {
	delimiter := string(delimiterOf(line))
	title, rest, _ := strings.Cut(strings.ReplaceAll(line, `"`, ""), delimiter)
	labelsARow := strings.HasPrefix(title, text.RowLabel) || strings.HasSuffix(title, "行") || strings.Contains(title, ":")
	return delimiter != "|" && !labelsARow && len(rest) >= nearlyARow && strings.Trim(rest, delimiter+" ") == ""
}

// isRule reports whether s is a line such as "- - - + - - -" or "____________".
func (s *stretch) isRule() bool {
	text := s.characters()
	if text == "" || s.width == whole || s.width == 1 {
		return false
	}
	if strings.Trim(text, "-") == "" {
		return s.width != side || s.whole.hasCrossings
	}
	return s.width > framedRow && (strings.Trim(text, "_*") == "" || strings.Trim(text, ".") == "" && s.width < fewestInLine)
}
