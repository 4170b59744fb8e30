package parse

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"
)

// placeholder is a word that stands in for something that holds no cells.
const placeholder = " word "

// fold rewrites a line so that the readers meet only plain digits, blanks and
// separators, whichever keyboard, chat or language it came from.
func fold(line string) string {
	line = strings.Map(foldRune, strings.ReplaceAll(line, "…", "..."))
	for _, rule := range rewrites() {
		if strings.ContainsAny(line, rule.needs) {
			line = rule.apply(line)
		}
	}
	return line
}

func foldRune(r rune) rune {
	if r == '\f' || r == '\v' || r == 0x1a {
		return ' '
	}
	if r < 0x80 {
		return r
	}
	if narrow := width.LookupRune(r).Folded(); narrow != 0 {
		r = narrow
	}
	for _, fold := range [...]struct {
		from string
		to   rune
	}{
		{"“”„«»「」", '"'}, {"‘’‚", '\''}, {"、", ','}, {"【", '['}, {"】", ']'},
		{"‐‑‒–—―−➖", '-'}, {"•∗", '*'}, {"×✕✖✗❌", 'x'}, {"❓❔", '?'}, {"⓪", '0'},
		{"。·∙⋅・‧․∘°〇口☐⬛⬜⚪⚫⭕🔲🔳🔴🔵␣∅", '.'},
		{"│┃║┆┇┊┋╎╏¦丨", '|'}, {"─━═┄┅┈┉╌╍", '='},
	} {
		if strings.ContainsRune(fold.from, r) {
			return fold.to
		}
	}
	for _, one := range [...]rune{'①', '❶', '➀', '١', '۱', '१', '𝟏', '𝟙', '𝟣', '𝟭', '𝟷'} {
		if r >= one && r < one+9 {
			return '1' + r - one
		}
	}
	switch {
	case strings.ContainsRune("٠۰०𝟎𝟘𝟢𝟬𝟶", r):
		return '0'
	case r >= '─' && r <= '╿': // the corners and junctions of box drawing
		return '+'
	case r >= '■' && r <= '◿', r >= '🟠' && r <= '🟫':
		return '.'
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cf, unicode.Me, unicode.Variation_Selector): // invisible, or a keycap's frame
		return -1
	}
	return r
}

// A rewrite is tried on lines that hold one of the characters that it needs.
type rewrite struct {
	needs string
	apply func(line string) string
}

func replace(needs, pattern, with string) rewrite {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
	return rewrite{needs, func(line string) string { return compiled().ReplaceAllString(line, with) }}
}

func replaceFunc(needs, pattern string, with func(match string) string) rewrite {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
	return rewrite{needs, func(line string) string { return compiled().ReplaceAllStringFunc(line, with) }}
}

var rewrites = sync.OnceValue(func() []rewrite {
	return []rewrite{
		// HoDoKu's library: the fields after the cells hold numbers that are no cells.
		replace(":", `:\d{4}(?:-\w)?:[^:\s]*:([^:\s]{60,}):[\d ]*(?::[\d ]*)*`, " $1"+placeholder),
		// Terminals and chat.
		replace("\x1b", `\x1b\[[0-9;]*[A-Za-z]`, ""),
		replaceFunc(":", `<a?:\w+:\d+>|:[a-z][a-z_]{2,}:|:x:`, foldEmoji),
		replace("<", `<(?:[@#][!&]?\d+|t:\d+(?::\w)?)>`, placeholder),
		replace(`\`, `\\(?:hline|cline\{[^}]*\})`, ""),
		replace(`\`, `\\([^\w\s\\]|_)`, "$1"),
		replace(`\`, `(?:\\r)?\\n|\\\\`, " // "),
		replace("~", `~~(\d)~~`, "$1\u0336"), // struck out: neither filled nor plainly blank
		replace("*", `^\*\*([0-9.][0-9. |]{7,}[0-9.])\*\*$`, "$1"),
		{"空", foldChineseBlanks},
		// Tables in HTML, BBCode and the like.
		replaceFunc(`"`, `[,;]"[1-9](?:[, ]+[1-9]){1,5}"`, func(field string) string {
			return field[:1] + strings.NewReplacer(",", "", " ", "").Replace(field[1:])
		}),
		replace("&", `&nbsp;`, " "),
		replace("<[", `(?i)[<\[]td\b[^<>\[\]]*[>\]]\s*[<\[]/td[>\]]`, " . "),
		replace("<[", `(?i)[<\[]/?(?:td|b|i|u|em|strong|span|font|color)\b[^<>\[\]]*[>\]]`, " "),
		replace("<[", `(?i)[<\[]/?tr\b[^<>\[\]]*[>\]]`, " ] "),
		replace("|", `(^|\s)\|-(\s\||\s*$)`, " // $2"),                     // a wiki table's new row
		replace("|", `((?:^|\s)(?:\|[^|]?){7,11}\|)\.(\s|\x60|$)`, "$1$2"), // LaTeX's sudoku package
		// Source code.
		replace("[](){", `^\.\.\.( +[\[\](){])`, "$1"), // Python's prompt
		replace("+", `\b(\d)(?:\.0+)?[eE]\+00\b`, "$1"),
		replace("(", `(?:Some|Just|np\.u?int\d+|Optional(?:\.of)?)\((\d+)\)`, "$1"),
		replace("'", `\bb'`, "'"),
		replace("</", `<NA>|\b(?i:N/A)\b`, "null"),
		replaceFunc(`"'`, `"[1-9 ]{9}"|'[1-9 ]{9}'`, foldQuotedRow),
		replaceFunc("[(", `(?:\[ ?[^\[\]]? ?\] *){4,}|(?:\( ?[^()]? ?\) *){4,}`, foldBracketedCells),
		replaceFunc("{([", `[{(\[][1-9]{1,8}[})\]]`, foldBracketedMarks),
		// Numbers that belong to words.
		replace("rR", `(?i)\b(?:row ?|r)(?:\d|10)\b(?:[.:] )?`, "row "),
		{")", foldListNumbers},
		replace("x", `(?i)([a-wyz]{2}) 9x9\b|\b9x9 ([a-wyz]{2})`, "$1$2"),
		replace("/", `(^|\s)\d\d?/\d\d?/(?:19|20)\d\d($|\s)`, "${1}date${2}"),
		// Dashes that part cells or rows, in shapes that no board with dashes for blanks has.
		replaceFunc("-", `\S+`, foldDashSeparators),
		replace("-/", `(^|\s)(?:19|20)\d\d[-/][01]\d[-/][0-3]\d($|\s)`, "${1}date${2}"),
	}
})

var (
	listNumber    = replace(")", `(^|\s)\d\)\s`, "${1}row ")
	dashSeparated = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:\d(?:-\d){8}|\d{9}(?:-\d{9}){8})$`) })
)

// foldListNumbers reads "1) " as a label, unless it could end a tuple.
func foldListNumbers(line string) string {
	if strings.Contains(line, "(") {
		return line
	}
	return listNumber.apply(line)
}

func foldDashSeparators(word string) string {
	if dashSeparated().MatchString(word) {
		return strings.ReplaceAll(word, "-", " ")
	}
	return word
}

// foldChineseBlanks reads 空 ("empty") as a blank where it is the line's only word.
func foldChineseBlanks(line string) string {
	if folded := strings.ReplaceAll(line, "空", "."); !strings.ContainsFunc(folded, unicode.IsLetter) {
		return folded
	}
	return line
}

func foldEmoji(emoji string) string {
	name := strings.Split(emoji, ":")[1]
	for digit, word := range [...]string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"} {
		if name == word {
			return string(rune('0' + digit))
		}
	}
	for _, blank := range [...]string{"square", "circle", "question", "minus_sign", "blank", "empty"} {
		if name == "x" || strings.Contains(name, blank) {
			return "."
		}
	}
	return placeholder
}

// foldQuotedRow reads "53  7    ", but leaves a 5-cell "1 2 3 4 5" and its like alone.
func foldQuotedRow(row string) string {
	if !strings.Contains(row, "  ") {
		return row
	}
	return strings.ReplaceAll(row, " ", ".")
}

// foldBracketedCells reads [5][3][ ][ ].
func foldBracketedCells(cells string) string {
	var row strings.Builder
	for cell := range strings.SplitSeq(strings.TrimSpace(cells)[1:], cells[:1]) {
		if cell = strings.Trim(cell, " ])"); cell == "" {
			cell = "."
		}
		row.WriteString(" " + cell + " ")
	}
	return row.String()
}

// foldBracketedMarks reads {124} as pencil marks. A lone [9] is more often a size than a cell.
func foldBracketedMarks(marks string) string {
	for i := 2; i < len(marks)-1; i++ {
		if marks[i] <= marks[i-1] {
			return marks
		}
	}
	if len(marks) == len("[9]") {
		return marks
	}
	return " " + marks[1:len(marks)-1] + " "
}
