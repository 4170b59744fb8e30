package text

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"

	"github.com/sudokubot/sudokubot/parse/internal/board"
)

// placeholder is a word that stands in for something that holds no cells.
const placeholder = " word "

// RowLabel is the word that "Row 1:", "R1" and "1)" become.
const RowLabel = "row "

const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// struck follows a digit that was struck out: neither filled nor plainly blank.
const struck = "\u0336"

// Fold rewrites a line so that the readers meet only plain digits, blanks and
// separators, whichever keyboard, chat or language it came from.
func Fold(line string) string {
	line = strings.Map(foldRune, strings.ReplaceAll(dropChineseStops(dropChinesePauses(line)), "…", "..."))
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
		{"“”„«»「」『』《》〈〉", '"'}, {"‘’‚", '\''}, {"、", ','}, {"【", '['}, {"】", ']'},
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
	compiled := Lazy(pattern)
	return rewrite{needs, func(line string) string { return compiled().ReplaceAllString(line, with) }}
}

func replaceFunc(needs, pattern string, with func(match string) string) rewrite {
	compiled := Lazy(pattern)
	return rewrite{needs, func(line string) string { return compiled().ReplaceAllStringFunc(line, with) }}
}

var rewrites = sync.OnceValue(func() []rewrite {
	return []rewrite{
		// Terminals and chat.
		replace("\x1b", `\x1b\[[0-9;]*[A-Za-z]`, ""),
		replaceFunc(":", `<a?:\w+:\d+>|:[a-z][a-z_]{2,}:|:x:`, foldEmoji),
		replace("<", `<(?:[@#][!&]?\d+|t:\d+(?::\w)?)>`, placeholder),
		replace(`\`, `\\(?:hline|cline\{[^}]*\})`, ""),
		replace(`\`, `\\([^\w\s\\]|_)`, "$1"),
		replace(`\`, `(?:\\r)?\\n|\\\\`, " // "),
		replace("~", `~~(\d)~~`, "$1"+struck),
		replace("*", `^\*\*([0-9.][0-9. |]{7,}[0-9.])\*\*$`, "$1"),
		{"*", foldBold},
		{numerals, foldNumerals},
		{"空", foldChineseBlanks},
		// Tables in HTML, BBCode and the like.
		replaceFunc(`"`, `[,;]"[1-9](?:[, ]+[1-9]){1,5}"`, func(field string) string {
			return field[:1] + strings.NewReplacer(",", "", " ", "").Replace(field[1:])
		}),
		replace("&", `&nbsp;`, " "),
		replace("<[", `(?i)[<\[]td\b[^<>\[\]]*[>\]]\s*[<\[]/td[>\]]`, " . "),
		replace("<[", `(?i)[<\[]/?(?:td|b|i|u|em|strong|span|font|color)(?:\s*/?|(?:\s[^<>\[\]]*)?=[^<>\[\]]*)[>\]]`, " "),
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
		replaceFunc("{", `\{[^{}]*\}`, foldRecord),
		// Numbers that belong to words.
		// Solvers' logs name cells so. "B0P0" is cells of a 16×16 board, and so could a word of A to P be.
		replace("cCnp", `(?i)(?:r\d+[cn]|c[1-9]\d*n|b[1-9]\d*[np])\d+\b(?: ?(?:=|≠|<>|!=) ?\d{1,8}\b)?`, "word"),
		replace("rR", `(?i)\b(?:row ?|r)(?:\d|10)\b(?:[.:] )?`, RowLabel),
		{")", foldListNumbers},
		replace("xX", `(?i)([a-wyz]{2}) +`+size+`\b|\b`+size+`(?: +([a-wyz]{2})|(:))`, "$1$2$3"),
		replace("xX", `(?i)^[#\s]*`+size+`\s*$`, placeholder),
		{"/-.", foldDates},
		replace("JFMASOND", `\b(?:`+month+` `+day+`|`+day+` `+month+`),? (?:19|20)\d\d\b`, "date"),
		replace(":", `(^|\s)[0-2]\d:[0-5]\d(?::[0-5]\d)?(\s|$)`, "${1}time${2}"),
		// Pencil marks.
		{"*#@%^$&'!~+-([<?=†" + letters, foldFlags},
		{"{([", foldGroups},
		replaceFunc("{([", `[{(\[][1-9]{2,8}[})\]]`, foldBracketedMarks),
		{"-._", foldBlankSeparators},
	}
})

// date matches a date. With dots or dashes it must be ten characters long, or it could be a row.
const date = `\d\d?/\d\d?/(?:19|20)?\d\d|(?:19|20)\d\d/\d\d?/\d\d?|` +
	`(?:19|20)\d\d[-.][01]\d[-.][0-3]\d|[0-3]\d[-.][0-3]\d[-.](?:19|20)\d\d`

const (
	size  = `(?:4x4|6x6|8x8|9x9|12x12|16x16)`
	month = `(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?`
	day   = `\d\d?(?:st|nd|rd|th)?`
)

var (
	loneDate    = Lazy(`(^|[\s(\[,])(?:` + date + `)(?:[ T]\d\d?:\d\d(?::\d\d)?)?($|[\s:,;)\]])`)
	listNumber  = Lazy(`(^|\s)1?\d\)\s`)
	recordValue = Lazy(`(?i)\b(?:value|val|digit)["']?\s*[:=]\s*["']?(\w+|\.)`)
	recordPlace = Lazy(`(?i)\b(?:row|col|column|r|c|x|y|index)["']?\s*[:=]`)
	recordEntry = Lazy(`(?i)(?:given|fixed)["']?\s*[:=]\s*false`)
)

func foldDates(line string) string {
	if !Holds(line, "/", "19", "20") {
		return line
	}
	return loneDate().ReplaceAllString(line, "${1}date${2}")
}

// foldListNumbers reads "1) " as a label, unless it could end a tuple.
func foldListNumbers(line string) string {
	if strings.Contains(line, "(") {
		return line
	}
	return listNumber().ReplaceAllString(line, "${1}"+RowLabel)
}

// foldBlankSeparators reads a dot, a dash or the like as a separator where it
// stands between all the rows or threes of a board, or the cells of a row, and nowhere else.
func foldBlankSeparators(line string) string {
	words := strings.Split(line, " ")
	for i, word := range words {
		bare := strings.Trim(word, "\"'`,")
		for _, shape := range [...]struct {
			groups, length int
			signs          string
		}{{board.Side, board.Side, "-._"}, {board.Cells / board.Box, board.Box, "-._"}, {board.Side, 1, "-"}} {
			if len(bare) != shape.groups*(shape.length+1)-1 {
				continue
			}
			sign := bare[shape.length:][:1]
			uneven := slices.ContainsFunc(strings.Split(bare, sign), func(group string) bool { return board.CountCells(group) != shape.length })
			if strings.Contains(shape.signs, sign) && !uneven {
				words[i] = strings.ReplaceAll(word, sign, " ")
			}
		}
	}
	return strings.Join(words, " ")
}

var chinesePause = Lazy(`(\p{Han})(?:……|——)|(?:……|——)(\p{Han})`)

// dropChinesePauses drops the ellipses and dashes that touch Chinese words, unless others could be blanks.
func dropChinesePauses(line string) string {
	if !Holds(line, "……", "——") {
		return line
	}
	dropped := chinesePause().ReplaceAllString(line, "$1 $2")
	if strings.ContainsAny(dropped, "…—") {
		return line
	}
	return dropped
}

// dropChineseStops drops the marks that end a sentence, which no space parts
// from a board. They are kept where they could be the line's blanks.
func dropChineseStops(line string) string {
	const mostAfterCells = 2
	for _, stop := range [...]rune{'。', '？', '?'} {
		if !strings.ContainsRune(line, stop) {
			continue
		}
		afterCells, otherBlanks, previous := 0, false, ' '
		for _, r := range line {
			if r != stop {
				previous = foldRune(r)
				otherBlanks = otherBlanks || strings.ContainsRune(".0_", previous) && r != '。'
			} else if previous == '空' || !unicode.Is(unicode.Han, previous) {
				afterCells++
			}
		}
		fullWidth := stop != '?'
		if afterCells == 0 || fullWidth && otherBlanks && afterCells <= mostAfterCells {
			line = strings.ReplaceAll(line, string(stop), " ")
		}
	}
	return line
}

// numerals are 0 to 9 in Chinese: the everyday ones, then those of accounts, simplified and traditional.
const numerals = "零一二三四五六七八九零壹贰叁肆伍陆柒捌玖零壹貳參肆伍陸柒捌玖"

var amongCells = Lazy(`[` + numerals + `空0-9._*xX?,;|\s"'/-]+`)

// foldNumerals reads Chinese numerals as digits where they stand in a row of cells, and not in a word or beside other digits.
func foldNumerals(line string) string {
	const fewestInRow = 4
	table := []rune(numerals)
	return amongCells().ReplaceAllStringFunc(line, func(cells string) string {
		body := cells[strings.LastIndexAny(cells, "123456789")+1:] // after a row's label
		folded := strings.Map(func(r rune) rune {
			if at := slices.Index(table, r); at >= 0 {
				return rune('0' + at%10)
			}
			return r
		}, body)
		if len(strings.ReplaceAll(folded, " ", "")) < fewestInRow || len(Digits(cells)) > 1 {
			return cells
		}
		return strings.TrimSuffix(cells, body) + folded
	})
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
	digit := slices.Index([]string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}, name)
	switch {
	case digit >= 0:
		return strconv.Itoa(digit)
	case name == "x", Holds(name, "square", "circle", "question", "minus_sign", "blank", "empty"):
		return "."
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
		row.WriteString(" " + cmp.Or(strings.Trim(cell, " ])"), ".") + " ")
	}
	return row.String()
}

// foldRecord reads {value: 6, given: true} in source code, unless it names a place of its own.
func foldRecord(record string) string {
	values := recordValue().FindAllStringSubmatch(record, 2)
	if len(values) != 1 || recordPlace().MatchString(record) {
		return record
	}
	value := values[0][1]
	if len(value) > 1 && !board.IsBlankWord(value) {
		return record
	}
	if board.IsDigit(rune(value[0])) && recordEntry().MatchString(record) {
		return "u" + value
	}
	return value
}
