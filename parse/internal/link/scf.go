package link

import (
	"net/url"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A title may hold what parts a path or a query, so the code is found before it is unescaped.
var scfCode = text.Lazy(`/scf([^?#]*)|[=?&#]scf([^&#]*)`)

// scfFlag matches a title or an author, in which "**" is a star, or else one character.
var scfFlag = text.Lazy(`(?s)[ta](?:\*\*|[^*])*|.`)

// readSCF reads SudokuPad's "scf", then the cells, then flags.
func readSCF(a address) *draft {
	const shortestCode = 10 // a puzzle's name on the site may start with the same letters
	code := a.scfCode()
	written, flags, _ := strings.Cut(code, "*")
	written, _, _ = strings.Cut(strings.ReplaceAll(written, "&", "/"), "/")
	if len(trimCode(written)) < shortestCode {
		return nil
	}
	cells, joined := cutShortCode(written)
	joined = trimCode(joined)
	if len(cells) != board.Cells && arePlainCells(written) {
		cells, joined = board.Characters(trimClosingMarks(written)), ""
	}
	d := classicDraft(cells)
	known := d.addSCFFlags(joined)
	if !known { // other letters straight after the cells are more cells than a board has
		return broken()
	}
	known = d.addSCFFlags(flags)
	if !known {
		d.skip(puzzle.OtherRule)
	}
	return d
}

// scfCode returns all that belongs to the code, unescaped.
func (a address) scfCode() string {
	found := scfCode().FindStringSubmatch(strings.ReplaceAll(a.Text, `\`, ""))
	if found == nil { // the link may be escaped as a whole, inside another
		code, _ := a.after("scf")
		return code
	}
	code := found[1] + found[2]
	unescaped, err := url.PathUnescape(code)
	if err != nil {
		return code
	}
	return unescaped
}

// addSCFFlags reports whether it knew every flag.
func (d *draft) addSCFFlags(flags string) (known bool) {
	known = true
	for _, flag := range scfFlag().FindAllString(flags, -1) {
		switch flag[0] {
		case 'x':
			d.declare(diagonals...)
		case 'w':
			d.Rules = d.With(puzzle.Windoku)
		case 't':
			d.title = strings.ReplaceAll(flag[1:], "**", "*")
		case 'a', '*':
		case ')', ']', ',', '.', '!', '_', '~', ':', ';', '/', '\'': // what follows is no longer the link
			return known
		default:
			known = false
		}
	}
	return known
}
