package loose

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// This file finds where a grid begins and ends: titles, headers, labels, empty rows.

// isHeader reports whether tokens count the columns from 1, 0 or A, perhaps after a corner cell.
func isHeader(tokens []token, side int) bool {
	if len(tokens) == side+1 && !strings.ContainsAny(tokens[0].text, "0123456789") {
		tokens = tokens[1:]
	}
	return len(tokens) <= side && slices.Contains(headers()[side], strings.ToUpper(joinTokens(tokens, "")))
}

var headers = sync.OnceValue(func() map[int][]string {
	all := map[int][]string{side: {"ABCDEFGHJ"}}
	for _, n := range board.Sides {
		var fromOne, fromZero, named string
		for i := range n {
			fromOne, fromZero, named = fromOne+strconv.Itoa(i+1), fromZero+strconv.Itoa(i), named+"C"+strconv.Itoa(i+1)
		}
		all[n] = append(all[n], fromOne, fromZero, named, board.FromOne[:n], board.FromZero[:n], board.Letters[:n])
	}
	return all
})

// areLabels reports whether tokens, one from each row, count the rows up or down.
func areLabels(labels []token) bool {
	var text string
	labels = labels[:min(side, len(labels))]
	for _, label := range labels {
		text += strings.ToLower(strings.Trim(label.text, ".*"))
	}
	return len(text) == len(labels) && len(text) > board.Box && slices.ContainsFunc(
		[]string{"123456789", "012345678", "abcdefghi", "abcdefghj", "987654321"},
		func(count string) bool { return strings.HasPrefix(count, text) })
}

// areBullets reports whether tokens are the marks of a list, and not blanks like some of the cells.
func areBullets(tokens, cells []token) bool {
	bullet := tokens[0].text
	isBullet := func(t token) bool { return t.text == bullet }
	allAlike := board.Count(tokens, isBullet) == len(tokens)
	return (bullet == "-" || bullet == "*") && allAlike && !slices.ContainsFunc(cells, isBullet)
}

// newGrid takes off the rows that are not the board's.
func (s shape) newGrid(rows []stretch) grid {
	g := grid{shape: s}
	var dashes bool
	for r, row := range rows {
		if tokens := written(row.tokens); !row.vacant() && !isHeader(tokens, g.side) {
			if r <= 1 && tokens[0].text == "0" { // perhaps a row's label
				tokens = tokens[1:]
			}
			if r == len(rows)-1 && len(tokens) > 0 { // perhaps a full stop
				tokens = slices.Clone(tokens)
				tokens[len(tokens)-1].text = strings.TrimRight(tokens[len(tokens)-1].text, ".?")
				tokens = slices.DeleteFunc(tokens, func(t token) bool { return t.text == "" })
			}
			g.spellsBlanks = g.spellsBlanks || writesBlanks(tokens)
			dashes = dashes || strings.Contains(row.characters(), "-")
		}
	}
	g.rows = dropAsGaps(rows, func(s *stretch) bool { return g.spellsBlanks && s.vacant() && (s.width == 0 || !dashes) })
	g.trimEnds(edge.isTitle)
	g.trimEnds(g.isHeaderAt)
	if usualWidth(g.rows) == g.side+1 { // labelled grids, one below the other
		g.rows = dropAsGaps(g.rows, func(s *stretch) bool { return s.width == g.side && isHeader(written(s.tokens), g.side) })
	}
	g.dropVacantRows()
	if len(g.rows) > 0 {
		g.trimFullStop()
	}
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

// trimEnds takes the rows for which outside holds off both ends.
func (g *grid) trimEnds(outside func(e edge) bool) {
	e := edge{side: g.side, width: usualWidth(g.rows), span: usualSpan(g.rows)}
	e.tokens = board.Commonest(g.rows, func(s stretch) int { return len(written(s.tokens)) })
	for _, e.bottom = range []bool{false, true} {
		for range side - 1 {
			start, end := g.filledSpan()
			if end-start < board.Box {
				break
			}
			e.row, e.next, e.rows = &g.rows[start], &g.rows[start+1], end-start
			e.apart, e.opposite, e.padded = e.next.gap > g.rows[start+2].gap, &g.rows[end-1], end < len(g.rows)
			if !outside(e) {
				break
			}
			g.rows = g.rows[start+1:]
		}
		g.reverse()
	}
}

// An edge is the outermost row at one end of a grid, and what the other rows are like.
type edge struct {
	row, next, opposite *stretch
	bottom              bool
	apart               bool // a gap parts it from the next row
	padded              bool // empty rows follow the opposite end
	side, rows          int
	width, span, tokens int // of most rows
}

// isTitle reports whether the row is a title, a date or a number in a sentence.
func (e edge) isTitle() bool {
	row, spare := e.row, e.rows > e.side
	sameLength := row.width == e.width && e.width >= e.side || row.span() == e.span
	sameStyle := sameLength && (len(written(row.tokens)) == e.tokens || row.count(voidToken) > 1)
	switch {
	case row.inProse && !e.next.inProse && !row.bracketed:
		// Words may lead into a board's first row, but hardly into its last.
		return e.bottom && row.wordBefore || spare && !sameStyle
	case !spare:
		return false
	case row.count(voidToken) >= nearlyARow: // a spreadsheet's title
		return len(written(row.tokens)) == 1 && board.CellOf(row.characters()).Bad != ""
	}
	return !sameLength && (e.apart || row.span() <= fewestInRow)
}

// isHeaderAt tells a row of column numbers from a row of the board that happens to count from 1 to 9.
func (g *grid) isHeaderAt(e edge) bool {
	if !isHeader(written(e.row.tokens), g.side) || g.spelt && (e.rows-g.dashedRows())%g.side == 0 || e.row.bracketed {
		return false
	}
	fromZero := !g.spellsBlanks && strings.HasPrefix(e.row.characters(), "0")
	if !fromZero && !e.apart {
		if e.rows <= g.side || e.rows%g.side == 0 {
			g.unsure = g.unsure || len(g.rows) > g.side && e.rows <= g.side && e.padded
			return false
		}
		g.unsure = g.unsure || e.rows == g.side+1 && isHeader(written(e.opposite.tokens), g.side)
	}
	g.hadHeader = true
	return true
}

func (g *grid) dashedRows() int {
	return board.Count(g.rows, func(row stretch) bool { return row.vacant() && row.width > 0 && len(row.tokens) == 1 })
}

// trimFullStop takes the end of a sentence off the last row, if no other row writes blanks that way.
func (g *grid) trimFullStop() {
	last := &g.rows[len(g.rows)-1]
	text := last.characters()
	mark := text[len(strings.TrimRight(text, ".?")):]
	if len(mark) != 1 || last.count(voidToken) > 0 {
		return
	}
	holdsMark := func(s stretch) bool { return strings.Contains(s.characters(), mark) }
	usedAsBlank := strings.Count(text, mark) > 1 || slices.ContainsFunc(g.rows[:len(g.rows)-1], holdsMark)
	onlyBlank := !g.spellsBlanks && last.width != usualWidth(g.rows)+1
	if usedAsBlank || onlyBlank {
		return
	}
	last.tokens = slices.Clone(last.tokens)
	end := &last.tokens[len(last.tokens)-1]
	end.text = strings.TrimSuffix(end.text, mark)
	if end.text == "" {
		last.tokens = last.tokens[:len(last.tokens)-1]
	}
	last.width--
}

// dropVacantRows drops empty rows round the board and between bands or boards,
// and keeps those that are the board's own.
func (g *grid) dropVacantRows() {
	filled, spacers := 0, map[int]bool{}
	for _, row := range g.rows {
		if row.vacant() {
			spacers[filled%g.side] = true
		} else {
			filled++
		}
	}
	delete(spacers, 0)
	height, bands, _ := puzzle.Size(g.side).Box()
	betweenBands := len(spacers) == bands-1
	for row := range spacers {
		betweenBands = betweenBands && row%height == 0
	}
	regular := len(spacers) == 0 || betweenBands
	if filled > 0 && filled%g.side == 0 && regular {
		g.rows = dropAsGaps(g.rows, (*stretch).vacant)
		return
	}
	start, end := g.filledSpan()
	switch {
	case len(g.rows) <= g.side || filled == 0, end-start > g.side: // the last may be several boards
	case end-start == g.side:
		g.rows = g.rows[start:end]
	case start == 0:
		g.rows = g.rows[:g.side]
	case end == len(g.rows):
		g.rows = g.rows[end-g.side:]
	default:
		g.unsure, g.rows = true, g.rows[start:end]
	}
}

// dropLabels takes labels off both ends of the rows.
func (g *grid) dropLabels(rows [][]token, countCells func([]token) int) [][]token {
	for _, atEnd := range []bool{false, true} {
		var labels []token
		var rest [][]token
		slips, marked := 0, 0
		for _, row := range rows {
			label, cells, ok := cutLabel(row, atEnd)
			if !ok {
				break
			}
			labels, rest = append(labels, label), append(rest, cells)
			if label.kind == slipToken && len(label.text) <= longestLabel+1 {
				slips++
			}
			beforeABar := len(cells) > 1 && cells[0].before&bar != 0 && cells[1].before&bar == 0 && len(cells[0].text) == 1
			if !atEnd && (beforeABar || len(label.text) == longestLabel && (g.spelt || len(cells) < nearlyARow)) { // "1 | 5 3" or "1. 53..7"
				marked++
			}
		}
		if len(rest) < len(rows) {
			continue
		}
		roomy := board.Commonest(rest, countCells) >= g.side
		counted := areLabels(labels[:min(g.side, len(labels))]) && (roomy || marked == len(rows))
		bulleted := areBullets(labels, slices.Concat(rest...)) && board.Commonest(rest, countCells) == g.side
		signs := slips >= len(rows)-1
		if g.spelt { // any symbol could be a cell, and eight rows of nine digits lack a row
			fits := board.Commonest(rest, countCells) == g.side || roomy && g.rows[0].delimiter == '|'
			lacksARow := g.side == board.Side-1 && marked+slips == 0 && !g.hadHeader
			counted, signs = counted && fits && !lacksARow, false
		}
		if signs || counted || bulleted {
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
