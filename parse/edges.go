package parse

import (
	"slices"
	"strings"
)

// This file finds where a grid begins and ends: titles, headers, labels, empty rows.

// isHeader reports whether tokens count 1 to 9, 0 to 8 or A to I, perhaps after a corner cell.
func isHeader(tokens []token) bool {
	if len(tokens) == 10 && !strings.ContainsFunc(tokens[0].text, isDigit) {
		tokens = tokens[1:]
	}
	if len(tokens) > 9 {
		return false
	}
	switch strings.ToLower(joinTokens(tokens, "")) {
	case "123456789", "012345678", "abcdefghi", "abcdefghj", "c1c2c3c4c5c6c7c8c9":
		return true
	}
	return false
}

// areLabels reports whether tokens, one from each row, count the rows up or down.
func areLabels(labels []token) bool {
	var text string
	for _, label := range labels {
		text += strings.ToLower(strings.Trim(label.text, ".*"))
	}
	return len(text) == len(labels) && len(text) > 3 && slices.ContainsFunc(
		[]string{"123456789", "012345678", "abcdefghi", "abcdefghj", "987654321"},
		func(count string) bool { return strings.HasPrefix(count, text) })
}

func areBullets(tokens []token) bool {
	return !slices.ContainsFunc(tokens, func(t token) bool { return t.text != tokens[0].text || t.text != "-" && t.text != "*" })
}

// newGrid takes off the rows that are not the board's.
func newGrid(rows []stretch) grid {
	var g grid
	var dashes bool
	for r, row := range rows {
		if tokens := written(row.tokens); !row.vacant() && !isHeader(tokens) {
			if r <= 1 && tokens[0].text == "0" { // perhaps a row's label
				tokens = tokens[1:]
			}
			g.spellsBlanks = g.spellsBlanks || writesBlanks(tokens)
			dashes = dashes || strings.Contains(row.characters(), "-")
		}
	}
	g.rows = dropAsGaps(rows, func(s *stretch) bool { return g.spellsBlanks && s.vacant() && (s.width == 0 || !dashes) })
	for range 2 {
		g.trimEnd()
		g.reverse()
	}
	g.dropVacantRows()
	return g
}

// reverse turns the rows round, keeping each gap between the same two rows.
func (g *grid) reverse() {
	for i := 1; i < len(g.rows); i++ {
		g.rows[i-1].gap = g.rows[i].gap
	}
	slices.Reverse(g.rows)
}

// filledSpan returns where the rows that are not vacant start and end.
func (g *grid) filledSpan() (start, end int) {
	for end = len(g.rows); end > 0 && g.rows[end-1].vacant(); {
		end--
	}
	for start < end && g.rows[start].vacant() {
		start++
	}
	return start, end
}

// trimEnd takes titles and a header off the start of the rows.
func (g *grid) trimEnd() {
	width, span := usualWidth(g.rows), commonest(g.rows, func(s stretch) int { return s.span() })
	tokens := commonest(g.rows, func(s stretch) int { return len(s.tokens) })
	for range 8 {
		start, end := g.filledSpan()
		if end-start < 3 {
			return
		}
		row, next := &g.rows[start], &g.rows[start+1]
		apart, spare := next.gap > g.rows[start+2].gap, end-start > 9
		unlike := len(row.tokens) != tokens && row.span() != span
		switch {
		case isHeader(written(row.tokens)):
			if (!spare || (end-start)%9 == 0) && !apart && (width != 10 || row.width == 10) {
				g.unsure = g.unsure || len(g.rows) > 9 && !spare && end < len(g.rows) // a header, or the first row?
				return
			}
			g.hadHeader = true
		case row.wordBefore && !next.inProse && row.width <= 4 && len(written(row.tokens)) == 1 && !isVoid(row.tokens[0]) &&
			(spare || !strings.Contains(row.folded, ":")): // "Puzzle 12,,,,,,,,"
		case row.inProse && !next.inProse && !row.bracketed && (apart || spare && (len(row.tokens) != tokens || row.span() != span)):
		case spare && row.span() != span && (apart && row.width != 9 || row.span() <= 4 || unlike && row.count(voidToken) == 0 && len(row.tokens) < 3):
		case spare && row.count(slipToken) > 0 && row.count(cellToken) == 0 && (apart || row.inProse || row.span() != span):
		case spare && row.count(voidToken) > 6 && len(written(row.tokens)) == 1 && cellOf(row.characters()).bad != "":
		default:
			return
		}
		g.rows = g.rows[start+1:]
	}
}

// dropVacantRows drops empty rows round the board and between bands or boards,
// and keeps those that are the board's own.
func (g *grid) dropVacantRows() {
	filled, spacers := 0, map[int]bool{}
	for _, row := range g.rows {
		if row.vacant() {
			spacers[filled%9] = true
		} else {
			filled++
		}
	}
	delete(spacers, 0)
	if filled > 0 && filled%9 == 0 && (len(spacers) == 0 || len(spacers) == 8 || len(spacers) == 2 && spacers[3] && spacers[6]) {
		g.rows = dropAsGaps(g.rows, (*stretch).vacant)
		return
	}
	start, end := g.filledSpan()
	switch {
	case len(g.rows) <= 9 || filled == 0:
	case end-start >= 9:
		g.rows = g.rows[start:end]
	case start == 0:
		g.rows = g.rows[:9]
	case end == len(g.rows):
		g.rows = g.rows[end-9:]
	default:
		g.unsure, g.rows = true, g.rows[start:end]
	}
}

// dropLabels takes labels off both ends of the rows.
func (g *grid) dropLabels(rows [][]token, countCells func([]token) int) [][]token {
	for _, atEnd := range []bool{false, true} {
		var labels []token
		var rest [][]token
		slips, barred := 0, 0
		for _, row := range rows {
			label, cells, ok := cutLabel(row, atEnd)
			if !ok {
				break
			}
			labels, rest = append(labels, label), append(rest, cells)
			if label.kind == slipToken && len(label.text) <= 3 {
				slips++
			}
			if !atEnd && len(cells) > 1 && cells[0].before&bar != 0 && cells[1].before&bar == 0 && len(cells[0].text) == 1 {
				barred++
			}
		}
		if len(rest) < len(rows) {
			continue
		}
		roomy := commonest(rest, countCells) >= 9
		if slips >= len(rows)-1 || areLabels(labels) && (roomy || barred == len(rows)) || areBullets(labels) && commonest(rest, countCells) == 9 {
			rows = rest
		}
	}
	return rows
}

func cutLabel(row []token, atEnd bool) (label token, rest []token, ok bool) {
	for i := range row {
		if last := len(row) - 1 - i; atEnd && !isVoid(row[last]) {
			return row[last], row[:last], true
		} else if !atEnd && !isVoid(row[i]) {
			return row[i], row[i+1:], true
		}
	}
	return token{}, nil, false
}
