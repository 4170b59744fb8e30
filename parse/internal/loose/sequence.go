package loose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
)

// readSequence reads cells that run on from row to row.
func readSequence(cells []cell, s *stretch) []board.Finding {
	n := len(cells)
	miscount := s.place().Miscount(bare(cells))
	if miscount.Fault.Cause == board.Size {
		if n < whole {
			miscount.Doubt = board.Likely
		}
		return one(miscount)
	}
	if f, found := findUnevenRow(cells, s); found {
		return one(f)
	}
	if n == 0 || n%whole != 0 {
		return one(weighMiscount(miscount, cells, s.inProse))
	}
	var findings []board.Finding
	at := s.place()
	for part := range slices.Chunk(bare(cells), whole) {
		findings = append(findings, at.ReadNumbers(part))
	}
	return findings
}

// weighMiscount says how surely the wrong number of cells was meant as a board, and counts rows where they show.
func weighMiscount(f board.Finding, cells []cell, inProse bool) board.Finding {
	n, bad := len(cells), board.Count(cells, cell.IsBad)
	groups := groupLengths(cells, space|comma|slash)
	wholeRows := n > mostOfABoard && n == len(groups)*side && slices.Max(groups) == side
	if wholeRows && n < whole {
		f.Fault.Cause, f.Fault.Count = board.RowCount, len(groups)
	}
	switch {
	case !fewAreOdd(bad, n), inProse && n < fewestInLine: // a hash, a date, a phone number
		return noBoard()
	case n < fewestInLine, inProse && n < mostOfABoard:
		return f.Doubted(board.Likely)
	}
	return f
}

// findUnevenRow holds a line to the rows or threes that its separators show.
func findUnevenRow(cells []cell, s *stretch) (board.Finding, bool) {
	if len(cells) < fewestSeparate {
		return board.Finding{}, false
	}
	hasMarks := slices.ContainsFunc(cells, func(c cell) bool { return c.Notes != 0 })
	for _, kind := range []separator{slash, semicolon, comma, tab, space, wideSpace, bar | rule} {
		lengths := groupLengths(cells, kind)
		unit := unitOf(lengths)
		onlyPadding := kind == wideSpace && (len(lengths) < nearlyARow || hasMarks)
		if unit == 0 || onlyPadding {
			continue
		}
		start := 0
		for _, length := range lengths {
			if length%unit != 0 {
				expected := max(unit, (length+unit/2)/unit*unit)
				first := start / side * side
				count := side + length - expected
				return s.complain(board.Fault{Cause: board.RowLength, Row: start/side%side + 1, Count: count, Excerpt: spell(cells[first:min(len(cells), first+count)])}), true
			}
			start += length
		}
	}
	return board.Finding{}, false
}

// split cuts cells wherever a separator of some kind stands.
func split(cells []cell, kind separator) (groups layout) {
	start := 0
	for i := 1; i <= len(cells); i++ {
		if i == len(cells) || cells[i].before&kind != 0 {
			groups, start = append(groups, cells[start:i]), i
		}
	}
	return groups
}

func usualLength[Item any](groups [][]Item) int {
	return board.Commonest(groups, func(group []Item) int { return len(group) })
}

// groupLengths counts the cells between separators of a kind.
func groupLengths(cells []cell, kind separator) (lengths []int) {
	for _, group := range split(cells, kind) {
		lengths = append(lengths, len(group))
	}
	return lengths
}

// unitOf returns 9 if most groups are about a row or a band, 3 if most are threes, and otherwise 0.
func unitOf(lengths []int) int {
	most := func(n int) bool { return n*3 >= len(lengths)*2 }
	rows := board.Count(lengths, func(n int) bool { return near(n, side, 1) || near(n, side*board.Box, 1) })
	threes := board.Count(lengths, func(n int) bool { return n%board.Box == 0 })
	switch {
	case len(lengths) < board.Box:
		return 0
	case most(rows):
		return side
	case most(threes):
		return board.Box
	}
	return 0
}

func spell(cells []cell) string {
	texts := make([]string, len(cells))
	for i, c := range cells {
		texts[i] = cmp.Or(c.Bad, c.Digit.String())
	}
	return strings.Join(texts, " ")
}
