package parse

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file tells the lexer what it is looking at: a token of cells, a slip, a word or a rule.

// tokenLength ends a token at a separator or a break, and where Chinese or the like begins or ends.
func tokenLength(text string) int {
	unspaced := func(r rune) bool { return r > 0x2e80 && unicode.IsLetter(r) }
	first, _ := utf8.DecodeRuneInString(text)
	for i, r := range text {
		ends := r < utf8.RuneSelf && strings.ContainsRune(separators+breaks, r) && !startsEntered(text[i:])
		if i > 0 && (ends || unspaced(r) != unspaced(first)) {
			return i
		}
	}
	return len(text)
}

func kindOf(text string) tokenKind {
	var length, odd, letters, mostLetters int
	for _, r := range text {
		length++
		if !isDigit(r) && !isBlank(r) && r != '+' {
			odd++
		}
		if letters++; !unicode.IsLetter(r) || isBlank(r) || unicode.IsUpper(r) && letters > 1 {
			letters = 0
		}
		mostLetters = max(mostLetters, letters)
	}
	first, _ := utf8.DecodeRuneInString(text)
	switch {
	case odd == 0, length <= 9 && cellOf(text).bad == "":
		return cellToken
	case first > 0x2e80 && unicode.IsLetter(first), length > 1 && length < 8 && (first == '#' || first == '@'):
		return wordToken
	case length >= 78 && length <= 84 && len(strings.Trim(strings.Map(dropDigit, text), "Oo")) == 0: // the letter for a zero
		return slipToken
	case length == 1, odd*2 <= length && (mostLetters < 2 || mostLetters == 2 && length >= 9), odd*8 <= length:
		return slipToken
	}
	return wordToken
}

func dropDigit(r rune) rune {
	if isDigit(r) {
		return -1
	}
	return r
}

// ruleLength returns the length of the horizontal rule that text starts with, or 0.
// Nine or 81 bare dashes could be blanks, and are left for the readers.
func ruleLength(text string) int {
	n := len(text) - len(strings.TrimLeft(text, "-=+|!:.'*_~#,/\\"))
	if n < 3 || n < len(text) && text[n] != ' ' && text[n] != '`' {
		return 0
	}
	chunk := text[:n]
	dashes := strings.Count(chunk, "-")
	switch {
	case strings.Contains(chunk, "=="), strings.Contains(chunk, "=+"), strings.Contains(chunk, "~~~"), strings.Contains(chunk, "###"),
		strings.Contains(chunk, "-+"), strings.Contains(chunk, ":-"), strings.Contains(chunk, "-:"):
		return n
	case n > 11 && n < 60 && n != 27 && strings.Trim(chunk, "_") == "":
		return n
	case !strings.Contains(chunk, "--"):
		return 0
	case strings.ContainsAny(chunk, ".*") || strings.Count(chunk, "'") > 2, dashes > 3 && dashes != 9 && dashes != 81:
		return n
	}
	return 0
}
