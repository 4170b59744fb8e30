package text

import (
	"slices"
	"strings"
	"unicode"
)

var (
	// counters are followed by a number wherever they stand.
	counters = []string{"level", "day", "page", "no", "nr", "number", "niveau", "nivel", "nummer", "numéro", "número"}
	// boardNouns may be followed by a number, or by the board itself.
	boardNouns = []string{
		"puzzle", "sudoku", "board", "grid", "game", "daily", "problem", "example", "exercise",
		"rätsel", "aufgabe", "grille", "puzzel", "tablero", "griglia",
	}
	// determiners show that no number follows a noun: nobody writes "my board 7".
	determiners = []string{"a", "an", "the", "this", "that", "my", "our", "your", "another", "following"}
)

// TakesNumber reports whether a number after some text could end a title. Only the
// words tell "board 7" and 80 cells from "my board" and 81: their shape is the same.
func TakesNumber(lead string) bool {
	lead, last := cutLastWord(strings.TrimRight(lead, ". "))
	if slices.Contains(boardNouns, last) {
		_, before := cutLastWord(strings.TrimSuffix(lead, " "))
		return !slices.Contains(determiners, before)
	}
	return slices.Contains(counters, last) || last == "" && strings.HasSuffix(lead, "第")
}

func cutLastWord(text string) (rest, word string) {
	rest = strings.TrimRightFunc(text, func(r rune) bool { return unicode.Is(unicode.Latin, r) })
	return rest, strings.ToLower(text[len(rest):])
}

// IsTitleNumber reports whether a word could be the number in a title. Those count from 1.
func IsTitleNumber(word string) bool {
	const longest = 2 // digits
	number := strings.TrimSuffix(word, ".")
	return number != "" && number != "0" && len(number) <= longest && Digits(number) == number
}
