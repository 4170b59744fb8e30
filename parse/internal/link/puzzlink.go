package link

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/text"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

const variantMark = `(?:v:[^/]*/)?`

var puzzLinkQuery = text.Lazy(`[?&](` + variantMark + `sudoku(?:_edit|_play)?/` + variantMark + `)(?:[a-z]+/)?(\d{1,3})/(\d{1,3})/([^/&#]+)`)

// puzzLinkSides are those at which the site has the usual boxes.
var puzzLinkSides = []int{4, 6, 9, 16}

// readPuzzLink reads "?sudoku/COLUMNS/ROWS/CELLS" on any host: puzz.link has mirrors, and Penpa wraps its links.
func readPuzzLink(a address) *draft {
	query := puzzLinkQuery().FindStringSubmatch(a.text)
	if query == nil {
		return nil
	}
	genre, side, rows, code := query[1], scalar(query[2]).number(), scalar(query[3]).number(), query[4]
	d, ok := newDraft(side)
	if !ok {
		return d
	}
	values := puzzLinkValues(code, side*side)
	if values == nil || rows != side {
		return broken()
	}
	d.fill(d.digitsOf(values))
	if !slices.Contains(puzzLinkSides, side) {
		d.skipRegions()
	}
	if strings.Contains(genre, "v:") { // the setter says that the rules differ, but not how
		d.skip(puzzle.OtherRule)
	}
	return d
}

// puzzLinkValues returns count values, or nothing. A number is one hexadecimal digit, or
// "-" and two; "g" to "z" are 1 to 20 blanks; "." is a clue that hides its number.
func puzzLinkValues(code string, count int) (values []scalar) {
	for code != "" && len(values) < count {
		word := code[:1]
		if word == "-" {
			word = code[:min(len("-10"), len(code))]
		}
		code = code[len(word):]
		n, err := strconv.ParseUint(strings.TrimPrefix(word, "-"), 16, 8)
		switch {
		case err == nil:
			values = append(values, scalar(strconv.FormatUint(n, 10)))
		case word == ".":
			values = append(values, "")
		case word[0] >= 'g' && word[0] <= 'z':
			values = append(values, make([]scalar, word[0]-'g'+1)...)
		default:
			return nil
		}
	}
	if len(values) != count || strings.Trim(trimCode(code), "?") != "" {
		return nil
	}
	return values
}
