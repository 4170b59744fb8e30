package square

import (
	"strings"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
)

const (
	fewestInRow = 4   // cells; fewer among words are a number in a sentence
	longestWord = 11  // letters; more of A to P are cells
	smallest    = 16  // cells in a board
	longestNote = 200 // bytes; a long line is not searched again for each board in it
)

var (
	// noise is what holds digits but no cells: a size in a title or a declaration, or a fence's language.
	noise = text.Lazy(`(?i)\b(?:4x4|6x6|8x8|9x9|12x12|16x16)(:| +[a-wyz]{2})|^[#\s]*(?:4x4|6x6|8x8|12x12|16x16)\s*$|([a-wyz]{2} +)(?:4x4|6x6|8x8|9x9|12x12|16x16)\b|(?:\[\d+\]){2}`)
	// border is the top or the bottom of a frame, with dots, stars or quotes for corners.
	border = text.Lazy(`^[.*'](?:-{5,}[.*'])+$`)
	bold   = text.Lazy(`(^|\s)\*\*([^*]{16,})\*\*([\s.?!]|$)`)
)

// unadorned holds the characters of a line that needs no folding.
const unadorned = "0123456789., \t|+-[]abcdefghijklmnop" + letters

// lex returns the rows in a line, and whether it has words.
func lex(line board.Place) (rows []row, hasWords bool) {
	folded := line.Text
	if strings.Trim(folded, unadorned) != "" {
		folded = text.Fold(folded)
		if strings.Contains(folded, "**") {
			folded = bold().ReplaceAllString(folded, "$1$2$3")
		}
	}
	if strings.ContainsAny(folded, "xX") || strings.Contains(folded, "][") {
		folded = noise().ReplaceAllString(folded, "$2 word $1")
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
		if onlyFrame && (strings.ContainsAny(word, "+=") || border().MatchString(word)) {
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
