package loose

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
)

// This file tells the lexer what it is looking at: a token of cells, a slip, a word or a rule.

// isUnspaced reports whether r is of a script that puts no spaces round its words.
func isUnspaced(r rune) bool {
	const firstCJK = 0x2e80
	return r > firstCJK && unicode.IsLetter(r)
}

// tokenLength ends a token at a separator or a break, and where Chinese or the like begins or ends.
func tokenLength(text string) int {
	first, _ := utf8.DecodeRuneInString(text)
	for i, r := range text {
		ends := r < utf8.RuneSelf && strings.ContainsRune(separators+breaks, r) && !startsEntered(text[i:])
		if i > 0 && (ends || isUnspaced(r) != isUnspaced(first)) {
			return i
		}
	}
	return len(text)
}

func kindOf(word string) tokenKind {
	var length, odd, letters, mostLetters int // odd characters are no cells; letters stand in a row, as in a word
	for _, r := range word {
		length++
		if !board.IsCell(r) && r != '+' {
			odd++
		}
		letters++
		if !unicode.IsLetter(r) || board.IsBlank(r) || unicode.IsUpper(r) && letters > 1 {
			letters = 0
		}
		mostLetters = max(mostLetters, letters)
	}
	if odd == 0 || length <= side && board.CellOf(word).Bad == "" {
		return cellToken
	}
	first, _ := utf8.DecodeRuneInString(word)
	tag := first == '#' && length > 1 && length < side-1
	letterForZero := length >= nearlyABoard && length <= 2*whole-nearlyABoard && strings.Trim(word, "Oo123456789") == ""
	spellsNothing := mostLetters < 2
	switch {
	case isUnspaced(first), tag:
		return wordToken
	case letterForZero, length == 1, spellsNothing && odd*2 <= length, fewAreOdd(odd, length):
		return slipToken
	}
	return wordToken
}

// fewAreOdd reports whether so many bad cells could be slips: one in a row, even a short one.
func fewAreOdd(odd, all int) bool { return odd*(side-1) <= all }

// ruleLength returns the length of the horizontal rule that line starts with, or 0.
// Nine or 81 bare dashes could be blanks, and are left for the readers.
func ruleLength(line string) int {
	n := len(line) - len(strings.TrimLeft(line, "-=+|!:.'*_~#,/\\"))
	endsThere := n == len(line) || strings.IndexByte(" `\"", line[n]) >= 0
	if n < board.Box || !endsThere {
		return 0
	}
	chunk := line[:n]
	neverCells := text.Holds(chunk, "==", "=+", "~~~", "###", "-+", ":-", "-:")
	underline := n > framedRow && n < fewestSeparate && strings.Trim(chunk, "_") == ""
	hasCorners := strings.ContainsAny(chunk, ".*") || strings.Count(chunk, "'") > len("''")
	dashes := strings.Count(chunk, "-")
	couldBeBlanks := dashes <= board.Box || dashes == side || dashes == whole
	dashedRule := strings.Contains(chunk, "--") && (hasCorners || !couldBeBlanks)
	if neverCells || underline || dashedRule {
		return n
	}
	return 0
}
