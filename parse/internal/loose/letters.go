package loose

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
)

// This file tells cells that are letters or dashes from words and rules. Only their line can: "BAD" is either.

// longestWord is in letters; more of A to P are cells.
const longestWord = 11

// A grouping is how a line writes its cells.
type grouping struct {
	length               int // of the tokens that hold most of them
	upper, lower, digits int // characters in such tokens
}

func groupingOf(line string) (g grouping) {
	var groups []string
	mass := map[int]int{}
	for rest := line; rest != ""; {
		rest = strings.TrimLeft(rest, separators+breaks)
		word := rest[:tokenLength(rest)]
		rest = rest[len(word):]
		if couldBeSymbols(word) {
			groups = append(groups, word)
			mass[len(word)] += len(word)
			if mass[len(word)] > mass[g.length] {
				g.length = len(word)
			}
		}
	}
	for _, group := range groups {
		if near(len(group), g.length, min(1, g.length-1)) {
			upper, lower, digits := census(group)
			g.upper, g.lower, g.digits = g.upper+upper, g.lower+lower, g.digits+digits
		}
	}
	return g
}

// census counts the letters that are no blanks, and the digits.
func census(text string) (upper, lower, digits int) {
	for _, r := range text {
		switch {
		case board.IsDigit(r):
			digits++
		case board.IsBlank(r):
		case r >= 'A' && r <= 'Z':
			upper++
		case r >= 'a' && r <= 'z':
			lower++
		}
	}
	return upper, lower, digits
}

// couldBeSymbols reports whether a word is blanks, digits and letters of one case. Only a 9×9 board has letters past P.
func couldBeSymbols(word string) bool {
	upper, lower, digits := census(word)
	if upper+lower+board.CountCells(word) < len(word) || upper > 0 && lower > 0 {
		return false
	}
	late := board.Count([]byte(strings.ToUpper(word)), func(c byte) bool { return c > 'P' && c != 'X' && c != '_' })
	ofNine := digits == 0 && whole%max(1, len(word)) == 0 && (lower == 0 || len(word) == 1 || strings.Contains(strings.TrimRight(word, "."), "."))
	return late <= len(word)/(longestWord+1) || ofNine
}

// holdsLetters reports whether what looks like a word is one of the line's groups of cells.
func (g grouping) holdsLetters(word string) bool {
	if !couldBeSymbols(word) || g.length == 1 || !near(len(word), g.length, 1) {
		return false
	}
	upper, lower, _ := census(word)
	own, all := upper, g.upper
	if lower > 0 {
		own, all = lower, g.lower
	}
	switch {
	case len(word) > longestWord, own < len(strings.TrimRight(word, ".?")):
		return true
	case len(word) != g.length:
		return false
	case lower > 0:
		return all > own || own < len(word) && g.length > board.Box
	}
	return all > own || g.digits == 0
}

// holdsDashes reports whether what looks like a rule is one of the line's groups of cells.
func (g grouping) holdsDashes(chunk string) bool {
	return strings.Trim(chunk, "-_") == "" && len(chunk) == g.length && isOtherSide(g.length)
}

// endsInItsLetters reports whether a letter or a short group beside prose is a cell of s, and no word such as "a".
func (s *stretch) endsInItsLetters(letter string) bool {
	upper, lower, digits := census(s.characters())
	alike := upper
	if letter != strings.ToUpper(letter) {
		alike = lower
	}
	fits := func(n int) bool {
		return slices.ContainsFunc(board.Sides, func(side int) bool {
			return (n == side || n == side*side) && (digits == 0 || side > board.Side)
		})
	}
	isRowOrBoard := fits(len(s.tokens)) || fits(len(written(s.tokens))) || fits(len(s.characters()))
	return couldBeSymbols(letter) && (isRowOrBoard || alike > board.Side || upper > 1 && digits == 0)
}
