package parse

import (
	"slices"
	"strings"
)

// A token is a run of characters between separators.
type token struct {
	text   string
	kind   tokenKind
	before separator
}

type tokenKind uint8

const (
	cellToken tokenKind = iota // digits and blanks only
	slipToken                  // could be cells with a typing slip, or a label
	voidToken                  // nothing between two delimiters: a blank, or mere padding
	wordToken                  // prose; it ends a stretch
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
)

// A stretch is a part of a line that could hold cells: a row, a whole board,
// or only a number in a sentence.
type stretch struct {
	tokens    []token
	line      int
	source    string // the line as it was written
	whole     *wholeLine
	delimiter byte // what its void tokens lie between
	gap       int  // how much parts it from the stretch before: blank lines, rules, brackets

	bracketed             bool
	wordBefore, wordAfter bool
	inProse               bool // its line holds words
	inComment             bool

	width int // its cells, not counting void ones
}

func (s *stretch) complain(e Error) finding {
	e.Line, e.Symbol = s.line, printable(e.Symbol, maxSymbol)
	if e.Excerpt == "" {
		e.Excerpt = s.source
		if len(s.source) > 2*maxExcerpt && len(s.tokens) > 0 { // a flattened paste: show only this part
			e.Excerpt = joinTokens(s.tokens[:min(len(s.tokens), maxExcerpt)], " ")
		}
	}
	e.Excerpt = printable(e.Excerpt, maxExcerpt)
	return finding{err: &e}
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

func (s *stretch) count(kind tokenKind) (n int) {
	for _, t := range s.tokens {
		if t.kind == kind {
			n++
		}
	}
	return n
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
		c := cellOf(t.text)
		return t.kind == cellToken && c.digit == 0 && !c.marks && (c.bad == "" || len(t.text) > 2 && strings.ContainsAny(t.text, blanks))
	})
}

// couldHoldCells tells rows and boards from the numbers in prose and code.
func (s *stretch) couldHoldCells(aloneInLine bool) bool {
	clean, slips, voids := s.count(cellToken), s.count(slipToken), s.count(voidToken)
	switch {
	case clean == 0 && slips == 0:
		return voids >= 9 || !s.inProse && aloneInLine && (voids >= 4 || s.delimiter == '|')
	case clean <= 1 && slips >= 8: // "","V1","V2"
		return false
	case clean == 0 && voids < 8 || clean == 0 && slips > 1: // a header such as "A B C", or an id
		return slips <= 3 && s.width >= 7 && strings.ContainsAny(s.characters(), "123456789"+blanks) && (s.width > 60 || s.width <= 10 || !s.inProse)
	case s.bracketed && !aloneInLine:
		return s.span() >= 4
	}
	return s.span() >= 7 || !s.inProse && (aloneInLine || s.span() >= 4) || s.bracketed && s.span() >= 4
}

// isSheetTitle reports whether a line is words in its first field and nothing in the rest.
func isSheetTitle(line string) bool {
	delimiter := string(delimiterOf(line))
	title, rest, _ := strings.Cut(strings.ReplaceAll(line, `"`, ""), delimiter)
	labelsARow := strings.HasPrefix(title, "row ") || strings.HasSuffix(title, "行") || strings.Contains(title, ":")
	return delimiter != "|" && !labelsARow && len(rest) >= 7 && strings.Trim(rest, delimiter+" ") == ""
}

// isRule reports whether s is a line such as "- - - + - - -" or "____________".
func (s *stretch) isRule() bool {
	text := s.characters()
	if text == "" || s.width == 81 || s.width == 1 {
		return false
	}
	if strings.Trim(text, "-") == "" {
		return s.width != 9 || s.whole.hasCrossings
	}
	return s.width > 11 && (strings.Trim(text, "_*") == "" || strings.Trim(text, ".") == "" && s.width < 20)
}
