package text

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Lazy compiles a pattern when it is first needed.
func Lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// Holds reports whether any of some words stands in a text.
func Holds(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

// Delimiter returns the first of the candidates that a line has most of, or 0 if it has too few of each.
func Delimiter(line, candidates string, fewest int) (delimiter byte) {
	for i := range len(candidates) {
		if n := strings.Count(line, candidates[i:i+1]); n >= fewest {
			delimiter, fewest = candidates[i], n+1
		}
	}
	return delimiter
}

// SheetError returns the spreadsheet's error that text starts with, or "". Its signs part no cells and start no comment.
func SheetError(text string) string {
	for _, name := range []string{"#DIV/0!", "#REF!", "#VALUE!", "#NUM!", "#NULL!", "#NAME?"} {
		if strings.HasPrefix(text, name) {
			return name
		}
	}
	return ""
}
