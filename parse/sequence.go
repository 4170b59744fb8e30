package parse

import (
	"slices"
	"strings"
)

// readSequence reads cells that run on from row to row.
func readSequence(cells []cell, s *stretch) []finding {
	n := len(cells)
	for _, side := range otherSizes {
		if n == side*side && fitsSize(cells, side) {
			f := s.complain(Error{Cause: Size, Count: side})
			if side < 9 {
				f.doubt = likely
			}
			return []finding{f}
		}
	}
	if n >= 60 {
		if f, found := findUnevenRow(cells, s); found {
			return []finding{f}
		}
	}
	if n == 0 || n%81 != 0 {
		return []finding{complainOfCount(cells, s)}
	}
	var findings []finding
	for board := range slices.Chunk(cells, 81) {
		findings = append(findings, readCells(board, s))
	}
	return findings
}

func complainOfCount(cells []cell, s *stretch) finding {
	n, bad := len(cells), 0
	for _, c := range cells {
		if c.bad != "" {
			bad++
		}
	}
	f := s.complain(Error{Cause: TooFewCells, Count: n})
	if n > 81 {
		f.err.Cause = TooManyCells
	} else if rows, groups := n/9, groupLengths(cells, space|comma|slash); n >= 54 && n%9 == 0 && len(groups) == rows && slices.Max(groups) == 9 {
		f.err.Cause, f.err.Count = RowCount, rows
	}
	switch {
	case bad*8 > n, s.inProse && n < 20: // a hash, a date, a phone number
		return finding{err: &Error{Cause: NoBoard}, doubt: possible}
	case n < 20, s.inProse && n < 45:
		f.doubt = likely
	}
	return f
}

// findUnevenRow holds a line to the rows or threes that its separators show.
func findUnevenRow(cells []cell, s *stretch) (finding, bool) {
	for _, kind := range []separator{slash, semicolon, comma, tab, space, wideSpace, bar | rule} {
		lengths := groupLengths(cells, kind)
		unit := unitOf(lengths)
		if unit == 0 || kind == wideSpace && (len(lengths) < 7 || slices.ContainsFunc(cells, func(c cell) bool { return c.marks })) {
			continue
		}
		start := 0
		for _, length := range lengths {
			if length%unit != 0 {
				expected := max(unit, (length+unit/2)/unit*unit)
				first := start / 9 * 9
				count := 9 + length - expected
				return s.complain(Error{Cause: RowLength, Row: start/9%9 + 1, Count: count, Excerpt: spell(cells[first:min(len(cells), first+count)])}), true
			}
			start += length
		}
	}
	return finding{}, false
}

// groupLengths counts the cells between separators of a kind.
func groupLengths(cells []cell, kind separator) []int {
	var lengths []int
	for i, c := range cells {
		if i == 0 || c.before&kind != 0 {
			lengths = append(lengths, 0)
		}
		lengths[len(lengths)-1]++
	}
	return lengths
}

// unitOf returns 9 if most groups are about a row or a band, 3 if most are threes, and otherwise 0.
func unitOf(lengths []int) int {
	var rows, threes int
	for _, n := range lengths {
		if n >= 8 && n <= 10 || n >= 26 && n <= 28 {
			rows++
		}
		if n%3 == 0 {
			threes++
		}
	}
	switch {
	case len(lengths) < 3:
		return 0
	case rows*3 >= len(lengths)*2:
		return 9
	case threes*3 >= len(lengths)*2:
		return 3
	}
	return 0
}

func spell(cells []cell) string {
	texts := make([]string, len(cells))
	for i, c := range cells {
		if texts[i] = c.bad; c.bad == "" {
			texts[i] = c.digit.String()
		}
	}
	return strings.Join(texts, " ")
}
