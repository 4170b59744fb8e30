package square

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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

// length is the token's characters, or 1 for a blank that takes none or several.
func (t token) length() int {
	if t.text == "" || t.text == "-1" || board.IsBlankWord(t.text) {
		return 1
	}
	return len(t.text)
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

const (
	fewestInRow = 4   // cells; fewer among words are a number in a sentence
	longestWord = 11  // letters; more of A to P are cells
	smallest    = 16  // cells in a board
	longestNote = 200 // bytes; a long line is not searched again for each board in it
)

var (
	// noise is what holds digits but no cells: a size in a title or a declaration, or a fence's language.
	noise = regexp.MustCompile(`(?i)\b(?:4x4|6x6|8x8|9x9|12x12|16x16)(:| +[a-wyz]{2})|^[#\s]*(?:4x4|6x6|8x8|12x12|16x16)\s*$|([a-wyz]{2} +)(?:4x4|6x6|8x8|9x9|12x12|16x16)\b|(?:\[\d+\]){2}`)
	// border is the top or the bottom of a frame, with dots, stars or quotes for corners.
	border = regexp.MustCompile(`^[.*'](?:-{5,}[.*'])+$`)
	bold   = regexp.MustCompile(`(^|\s)\*\*([^*]{16,})\*\*([\s.?!]|$)`)
)

// unadorned holds the characters of a line that needs no folding.
const unadorned = "0123456789., \t|+-[]abcdefghijklmnop" + letters

// lex returns the rows in a line, and whether it has words.
func lex(line board.Place) (rows []row, hasWords bool) {
	folded := line.Text
	if strings.Trim(folded, unadorned) != "" {
		folded = text.Fold(folded)
		if strings.Contains(folded, "**") {
			folded = bold.ReplaceAllString(folded, "$1$2$3")
		}
	}
	if strings.ContainsAny(folded, "xX") || strings.Contains(folded, "][") {
		folded = noise.ReplaceAllString(folded, "$2 word $1")
	}
	current := row{Place: line}
	end := func() {
		current.trimWords()
		shortRow := !current.inProse() && (len(current.tokens) > 1 || current.characters() == fewestInRow-1)
		if current.characters() >= fewestInRow || shortRow {
			rows = append(rows, current)
		} else if len(current.tokens) > 0 || current.inProse() {
			hasWords = true
		}
	}
	for _, t := range tokensOf(strings.ReplaceAll(folded, "```", " word ")) {
		if !isWord(t.text) {
			current.tokens = append(current.tokens, t)
			continue
		}
		hasWords, current.wordAfter = true, true
		end()
		current = row{Place: line, wordBefore: true}
	}
	end()
	return rows, hasWords
}

// A lexer cuts a line into tokens.
type lexer struct {
	tokens []token
	before parting
	// open is set where a field has started and holds nothing yet.
	open, first bool
	afterBar    bool
}

func (l *lexer) add(t token) {
	t.before = l.before
	l.tokens = append(l.tokens, t)
	l.before, l.open, l.first, l.afterBar = 0, false, false, false
}

// endRow takes the empty field after a last delimiter.
func (l *lexer) endRow() {
	if l.open && !l.first {
		l.add(token{spare: true})
	}
	l.before |= rowEnd
	l.open, l.first = true, true
}

func delimiterOf(line string) rune {
	switch {
	case strings.Contains(line, ","):
		return ','
	case strings.Contains(line, "\t") && !strings.Contains(line, "["):
		return '\t'
	case strings.Count(line, ";") > strings.Count(line, " "):
		return ';'
	}
	return '&'
}

func tokensOf(line string) []token {
	const fewestInSheet = 12 // delimiters
	fieldEnd := delimiterOf(line)
	fields := strings.Count(line, string(fieldEnd))
	flatSheet := fields >= fewestInSheet && 2*strings.Count(line, " ") < fields && !strings.ContainsAny(line, "[{(")
	l := lexer{open: true, first: true}
	for i, word := range strings.Split(line, " ") {
		if i > 0 {
			l.before |= space
			if flatSheet {
				l.endRow()
			}
		}
		onlyFrame := strings.Trim(word, "-=+|:.'*") == ""
		if onlyFrame && (strings.ContainsAny(word, "+=") || border.MatchString(word)) {
			l.before, l.open, l.afterBar = l.before|rowEnd, false, false
			continue
		}
		l.scanWord(word, fieldEnd, strings.Contains(word, "--") && strings.Trim(word, "-|:") == "")
	}
	l.endRow()
	return l.tokens
}

func (l *lexer) scanWord(word string, fieldEnd rune, dashes bool) {
	for word != "" {
		r, size := utf8.DecodeRuneInString(word)
		switch {
		case r == fieldEnd:
			if l.open {
				l.add(token{spare: l.first})
			}
			l.before, l.open = l.before|delimiter, l.before&rowEnd == 0
		case r == '|':
			if l.afterBar && l.before&space != 0 {
				l.add(token{spare: true})
			}
			l.before, l.afterBar = l.before&^space|bar, true
		case strings.ContainsRune("[](){}/;", r):
			l.before, l.open = l.before|rowEnd, false
		case strings.HasPrefix(word, `""`), strings.HasPrefix(word, "''"):
			l.add(token{})
			size *= 2
		case strings.ContainsRune("\"'`\t>!", r), r == ':' && dashes:
			l.before |= space
		case r == ':', r == '=', r >= utf8.RuneSelf:
			if len(l.tokens) == 0 || l.tokens[len(l.tokens)-1].text != ":" {
				l.add(token{text: ":"})
			}
		default:
			size += strings.IndexFunc(word[size:], endsToken)
			if size < 1 {
				size = len(word)
			}
			l.add(token{text: word[:size], dashes: dashes})
		}
		word = word[size:]
	}
}

func endsToken(r rune) bool {
	return r >= utf8.RuneSelf || strings.ContainsRune(",;&|[](){}/\"'`\t>!:=", r)
}

// isWord reports whether a token surely holds no cells.
func isWord(token string) bool {
	if len(token) <= 1 || board.IsBlankWord(token) {
		return token == ":" || token == "#"
	}
	var upper, lower, foreign int
	for _, r := range token {
		switch {
		case r == 'x' || r == 'X':
			continue
		case unicode.IsUpper(r):
			upper++
		case unicode.IsLower(r):
			lower++
		}
		if unicode.ToUpper(r) > 'P' && unicode.IsLetter(r) {
			foreign++
		}
	}
	mostlyLetters := 2*(upper+lower) > len(token)
	if len(token) > longestWord {
		return foreign > len(token)/8
	}
	return mostlyLetters && (foreign > 0 || upper > 0 && lower > 0)
}

// trimWords takes off the ends of a row the words that are spelt in A to P, such
// as "help" and "me", and the sign that ends a sentence where it cannot be a blank.
func (r *row) trimWords() {
	if len(r.tokens) == 0 || r.isLettered() {
		return
	}
	length := board.Commonest(r.tokens, token.length)
	if length > 1 && r.characters() <= longestWord && !slices.ContainsFunc(r.tokens, func(t token) bool { return !mayBeWord(t.text) }) {
		r.tokens, r.wordBefore = nil, true
		return
	}
	var hasUpper, hasLower bool // among the tokens that are surely cells
	for i, t := range r.tokens {
		inner := i > 1 && i < len(r.tokens)-2
		if inner || !mayBeWord(t.text) {
			hasUpper = hasUpper || strings.ContainsAny(t.text, letters)
			hasLower = hasLower || strings.ContainsAny(t.text, "abcdefghijklmnop")
		}
		if len(t.text) >= smallest {
			length = len(t.text)
		}
	}
	isStray := func(t token, besideWord bool) bool {
		if !mayBeWord(t.text) {
			return false
		}
		lower := t.text != strings.ToUpper(t.text)
		otherCase := lower && !hasLower || !lower && !hasUpper
		fits := slices.ContainsFunc(sides, func(side int) bool { return r.characters() == side || r.characters() == side*side })
		hasOtherCells := besideWord || r.characters() > smallest+1
		return len(t.text) != length || otherCase && !fits && hasOtherCells
	}
	const mostStrays = 6
	for i := 0; i < mostStrays && len(r.tokens) > 0 && isStray(r.tokens[0], r.wordBefore); i++ {
		r.tokens, r.wordBefore = r.tokens[1:], true
	}
	for i := 0; i < mostStrays && len(r.tokens) > 0 && isStray(r.tokens[len(r.tokens)-1], r.wordAfter); i++ {
		r.tokens, r.wordAfter = r.tokens[:len(r.tokens)-1], true
	}
	r.trimStop()
}

// isLettered reports whether r is a row of a small board in capitals, such as "BADC", or all of such a board.
func (r row) isLettered() bool {
	n := r.characters()
	return slices.ContainsFunc(sides, func(side int) bool {
		isForeign := func(t token) bool { return strings.Trim(t.text, letters[:side]+".") != "" }
		return side < board.Side && (n == side || n == side*side) && !slices.ContainsFunc(r.tokens, isForeign)
	})
}

func mayBeWord(token string) bool {
	word := strings.TrimRight(token, ".?")
	notLetter := func(r rune) bool { return !unicode.IsLetter(r) || r == 'x' || r == 'X' }
	return word != "" && len(token) <= min(len(word)+1, longestWord) && !strings.ContainsFunc(word, notLetter) && !board.IsBlankWord(token)
}

func (r *row) trimStop() {
	if !r.wordBefore || r.characters() <= smallest {
		return
	}
	last := &r.tokens[len(r.tokens)-1]
	if len(last.text) < 2 || !strings.ContainsAny(last.text[len(last.text)-1:], ".?") {
		return
	}
	stop, count := last.text[len(last.text)-1:], 0
	for _, t := range r.tokens {
		count += strings.Count(t.text, stop)
	}
	if count == 1 {
		last.text = strings.TrimSuffix(last.text, stop)
	}
}
