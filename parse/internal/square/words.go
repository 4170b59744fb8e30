package square

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/parse/internal/board"
)

// This file tells words from cells, which may be letters too.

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
