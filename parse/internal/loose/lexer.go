package loose

import (
	"strings"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
)

// A lexer cuts one folded line into stretches. Words, brackets and the like
// end a stretch; separators part its tokens.
type lexer struct {
	text      string
	delimiter byte
	grouping  grouping
	// spacedBars is set where spaces pad the cells. There "||" is one thick bar, not an empty field.
	spacedBars bool
	// A framed row's outer bars stand at frameStart and frameEnd; without a frame, these are the line's ends.
	frameStart, frameEnd int

	done    []stretch
	current stretch
	before  separator // seen since the last token
	words   []string
	hasRule bool
	filled  bool // the field since the last delimiter holds something
	fields  int  // delimiters in the current stretch
	closers int  // closing brackets since the last stretch that could be a row
}

// A lexedLine is what the lexer makes of a folded line.
type lexedLine struct {
	stretches         []stretch
	hasWords, hasRule bool
	closers           int // brackets that close after its last stretch
}

func lex(folded string) lexedLine {
	line := newWholeLine(folded)
	l := lexer{text: folded, delimiter: delimiterOf(folded), grouping: groupingOf(folded), frameEnd: len(folded)}
	if l.delimiter == '|' {
		l.surveyBars()
	}
	for i := 0; i < len(folded); {
		i += l.step(i)
	}
	l.endStretch()
	l.mendSplitRow()
	l.mendSheetRow()
	for i := range l.done {
		l.done[i].whole, l.done[i].inProse = line, len(l.words) > 0
	}
	return lexedLine{l.done, len(l.words) > 0, l.hasRule, l.closers}
}

// delimiterOf returns the character that parts the line's fields, or 0.
func delimiterOf(line string) byte { return text.Delimiter(line, ",;&|\t", 2) }

func (l *lexer) surveyBars() {
	bars := strings.Count(l.text, "|")
	first, last := strings.IndexByte(l.text, '|'), strings.LastIndexByte(l.text, '|')
	l.spacedBars = strings.Contains(l.text[:min(whole, last)], "| ")
	if l.spacedBars {
		bars -= strings.Count(l.text, "||")
	}
	framesEveryCell := bars%side == 1 || isOtherSide(bars-1) && board.CountCells(l.text[:first]+l.text[last:]) == 0
	if framesEveryCell || strings.TrimSpace(l.text[:first]) == "" {
		l.frameStart, l.frameEnd = first, last
	}
}

const (
	separators = " \t,;&|!/\\\"'~:+"
	breaks     = "[](){}<>=`"
)

// step reads what stands at i and returns its length.
func (l *lexer) step(i int) int {
	rest, char := l.text[i:], l.text[i]
	if i == 0 || l.text[i-1] == ' ' || l.text[i-1] == '"' {
		if n := ruleLength(rest); n > 0 && !l.grouping.holdsDashes(rest[:n]) {
			l.before |= rule
			l.filled, l.hasRule = true, true
			return n
		}
	}
	switch {
	case strings.HasPrefix(rest, "//"):
		l.endStretch()
		return 2
	case strings.IndexByte(breaks, char) >= 0:
		l.endStretch()
		if strings.IndexByte("])}", char) >= 0 {
			l.closers++
			l.filled = true
		}
		l.current.bracketed = strings.IndexByte("[({", char) >= 0
		return 1
	case char == '#' && l.delimiter != 0 && text.SheetError(rest) != "":
		l.add(text.SheetError(rest), slipToken)
		return len(text.SheetError(rest))
	case char == '"' || char == '\'':
		return l.quote(i)
	case strings.IndexByte(separators, char) >= 0 && !startsEntered(rest):
		l.separate(i)
		return 1
	}
	n := tokenLength(rest)
	kind := kindOf(rest[:n])
	if kind == wordToken && l.grouping.holdsLetters(rest[:n]) {
		kind = letterToken
	}
	if n <= longestLabel && strings.HasPrefix(rest[n:], ":") { // "1:" labels a row
		kind = wordToken
	}
	if kind == wordToken {
		l.word(i, n)
	} else {
		l.add(rest[:n], kind)
	}
	return n
}

func startsEntered(text string) bool {
	return len(text) > 1 && text[0] == '+' && board.IsDigit(rune(text[1]))
}

// quote reads an empty string in code as a blank, and passes over other quotes.
func (l *lexer) quote(i int) int {
	q := l.text[i : i+1]
	opensValue := i == 0 || strings.IndexByte(" \t,;[({", l.text[i-1]) >= 0
	for _, empty := range []string{q + q, q + " " + q} {
		rest, isEmpty := strings.CutPrefix(l.text[i:], empty)
		endsValue := rest == "" || strings.IndexByte(" \t,;])}", rest[0]) >= 0
		if opensValue && isEmpty && endsValue {
			l.add("null", cellToken)
			return len(empty)
		}
	}
	return 1
}

var separatorOf = [utf8.RuneSelf]separator{
	' ': space, ',': comma, '&': comma, ';': semicolon, '\t': tab,
	'/': slash, '\\': slash, '|': bar, '!': bar, ':': bar, '+': bar,
}

func (l *lexer) separate(i int) {
	char := l.text[i]
	l.before |= separatorOf[char]
	if char == ' ' && i > 0 && l.text[i-1] == ' ' {
		l.before |= wideSpace
	}
	if char != l.delimiter {
		return
	}
	thick := l.spacedBars && i > 0 && l.text[i-1] == '|'
	if !l.filled && !thick {
		before := l.before
		l.add("", voidToken)
		l.before = before
	}
	l.filled = false
	l.fields++
}

func (l *lexer) add(text string, kind tokenKind) {
	l.current.tokens = append(l.current.tokens, token{text, kind, l.before})
	l.before, l.filled = 0, true
}

// word ends the stretch. A word fills the field that it stands in, unless a frame
// or a space shows that it is only prose beside a row such as ",9,8,,".
func (l *lexer) word(i, n int) {
	apart := func(at int) bool {
		punctuated := l.delimiter == ',' || l.delimiter == ';'
		return punctuated && at >= 0 && at < len(l.text) && l.text[at] == ' '
	}
	l.filled = l.filled || !apart(i-1) && i < l.frameEnd
	l.current.wordAfter = true
	l.endStretch()
	l.words = append(l.words, l.text[i:i+n])
	l.current.wordBefore, l.current.lead = true, l.text[:i+n]
	rest := strings.TrimPrefix(l.text[i+n:], ":")
	l.filled = !apart(len(l.text)-len(rest)) && i >= l.frameStart
}

func (l *lexer) endStretch() {
	const mostCrumbs = 4 // more tell nothing new
	if l.fields > 0 && !l.filled {
		l.add("", voidToken)
	}
	if s := l.current; len(s.tokens) > 0 {
		s.tokens = trimWordySlips(s)
		if 2*l.fields < len(s.tokens) {
			s.tokens = written(s.tokens) // the delimiter parts rows or boxes here, not cells
		}
		s.delimiter, s.width = l.delimiter, classic.widthOf(written(s.tokens))
		if s.span() >= fewestInRow {
			s.gap, l.closers = l.closers, 0
		}
		if s.span() >= fewestInRow || len(l.done) < mostCrumbs {
			l.done = append(l.done, s)
		}
	}
	l.current, l.before, l.filled, l.fields = stretch{}, 0, false, 0
}

// trimWordySlips drops the likes of "a" and "I" next to prose, and an emoji at either end.
func trimWordySlips(s stretch) []token {
	if len(s.tokens) > manyCells {
		return s.tokens
	}
	outside := func(t token, nextToWord bool) bool {
		oneSymbol := t.kind == slipToken && len(t.text) <= utf8.UTFMax
		return oneSymbol && (nextToWord && !s.endsInItsLetters(t.text) || t.text[0] >= utf8.RuneSelf && s.span() != side)
	}
	tokens := s.tokens
	for len(tokens) > 0 && outside(tokens[0], s.wordBefore) {
		tokens = tokens[1:]
	}
	for len(tokens) > 0 && outside(tokens[len(tokens)-1], s.wordAfter) {
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}

// mendSplitRow rejoins a row in which one word stands for a cell, so that the word gets the blame.
func (l *lexer) mendSplitRow() {
	if len(l.done) != 2 || len(l.words) != 1 {
		return
	}
	left, right := l.done[0], l.done[1]
	if left.wordAfter && right.wordBefore && left.span()+right.span() == side-1 {
		left.tokens = append(append(left.tokens, token{l.words[0], slipToken, space}), right.tokens...)
		left.width = classic.widthOf(written(left.tokens))
		l.done, l.words = []stretch{left}, nil
	}
}

// mendSheetRow does the same for a spreadsheet's row of nine fields, one of which is such as "about 9".
func (l *lexer) mendSheetRow() {
	if l.delimiter == '|' || strings.Count(l.text, string(l.delimiter)) != side-1 || strings.ContainsAny(l.text, "[{") {
		return
	}
	row := stretch{delimiter: l.delimiter}
	for i, field := range strings.Split(l.text, string(l.delimiter)) {
		t := token{strings.Trim(field, ` "`), cellToken, comma}
		if t.text == "" {
			t.kind = voidToken
		} else if board.CellOf(t.text).Bad != "" {
			t.kind = slipToken
			if i == 0 || i == side-1 { // at either end it may be a title or a remark
				return
			}
		}
		row.tokens = append(row.tokens, t)
	}
	if row.count(slipToken) == 1 {
		row.width = classic.widthOf(written(row.tokens))
		l.done, l.words = []stretch{row}, nil
	}
}
