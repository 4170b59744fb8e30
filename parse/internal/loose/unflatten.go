package loose

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/parse/internal/board"
)

// unflatten gives a grid its line ends back where empty fields make them
// matter. Other grids that lost them read well enough as one line.
func unflatten(line string) []string {
	if quoted, ok := strings.CutPrefix(line, "> "); ok {
		return strings.Split(quoted, " > ")
	}
	if rows := splitSheetRows(line); rows != nil {
		return rows
	}
	if bars := strings.Count(line, "|"); bars >= side*(board.Box+1) {
		for _, barsInRow := range []int{side + 1, side + 2, side + 3, board.Box + 1} { // round cells, labels or thick bars too, or round boxes
			if rows := splitFramedRows(line, barsInRow); rows != nil {
				return rows
			}
		}
		hasEmptyCells := strings.Contains(line, "|   |") || strings.Contains(line, "| | |")
		if rows := splitAtRules(line); hasEmptyCells && len(rows) >= 2*(side-1) { // a rule after every row
			return rows
		}
	}
	return []string{line}
}

func splitAtRules(line string) (lines []string) {
	start := 0
	for i := range len(line) {
		if i >= start && (i == 0 || line[i-1] == ' ') {
			if n := ruleLength(line[i:]); n > 0 {
				lines, start = append(lines, line[start:i], line[i:i+n]), i+n
			}
		}
	}
	return append(lines, line[start:])
}

// splitSheetRows knows rows such as "5,3,,,7,,,, 6,,,1,9,5,,," by the spaces between them.
func splitSheetRows(line string) []string {
	const fewestRows = 4
	delimiter := string(delimiterOf(line))
	if delimiter == "|" || strings.Count(line, delimiter) < fewestRows*(fewestInRow-1) {
		return nil
	}
	line = strings.ReplaceAll(line, delimiter+`" "`, delimiter+`""`)
	line = strings.ReplaceAll(line, `" "`+delimiter, `""`+delimiter)
	chunks := strings.Split(line, " ")
	fields := func(chunk string) int { return strings.Count(chunk, delimiter) + 1 }
	usual := board.Commonest(slices.DeleteFunc(slices.Clone(chunks), func(chunk string) bool { return fields(chunk) == 1 }), fields)
	mayBeBoxes := delimiter != "\t" && len(chunks) >= usual*usual/2 // of a larger board
	isSheet := isOtherSide(usual) && !mayBeBoxes && !strings.ContainsAny(line, "[{(")
	isRow := func(chunk string) bool {
		n := fields(chunk)
		return n > nearlyARow && n <= widestRow || isSheet && n == usual
	}
	if board.Count(chunks, isRow) < fewestRows {
		return nil
	}
	lines := chunks[:1]
	for _, chunk := range chunks[1:] {
		last := &lines[len(lines)-1]
		if startsATitle(*last, delimiter) && !strings.HasPrefix(strings.TrimLeft(chunk, `"`), delimiter) && isSheetTitle(*last+" "+chunk) {
			*last += " " + chunk // "Puzzle 12,,,,,,,,"
		} else {
			lines = append(lines, chunk)
		}
	}
	return lines
}

// startsATitle tells "Puzzle" from the end of a sentence, or a code block's language.
func startsATitle(word, delimiter string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsLetter(first) && !unicode.IsLower(first) && kindOf(word) == wordToken && !strings.ContainsAny(word, delimiter+".?!")
}

// splitFramedRows cuts after every so many bars, provided that no cell falls between two rows.
func splitFramedRows(line string, barsInRow int) (lines []string) {
	start, bars, rows := 0, 0, 0
	for i := 0; i < len(line); i++ {
		if bars == 0 && (i == 0 || line[i-1] == ' ') {
			if n := ruleLength(line[i:]); n > 0 {
				lines = append(lines, line[start:i], line[i:i+n])
				start, i = i+n, i+n-1
				continue
			}
		}
		if line[i] != '|' {
			continue
		}
		if bars == 0 {
			if between := line[start:i]; rows > 0 && (between == "" || strings.TrimSpace(between) != "") {
				return nil
			}
			if rows == 0 {
				lines, start = append(lines, line[start:i]), i
			}
		}
		bars++
		if bars == barsInRow {
			lines = append(lines, line[start:i+1])
			start, bars, rows = i+1, 0, rows+1
		}
	}
	if bars != 0 || rows < side {
		return nil
	}
	return append(lines, line[start:])
}
