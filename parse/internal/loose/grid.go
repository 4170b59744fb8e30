package loose

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
)

// A grid is the rows of one board.
type grid struct {
	shape
	rows         []stretch
	spellsBlanks bool // it has blanks such as "." or "0"
	hadHeader    bool
	unsure       bool // which rows or columns are the board's cannot be told
}

// A layout is one way to cut a grid's rows into cells.
type layout [][]cell

func (l layout) fullRows(side int) int {
	return board.Count(l, func(row []cell) bool { return len(row) == side })
}

// read chooses among the layouts: the only one that gives nine rows of nine, or
// for a complaint the one that comes nearest. The rules of Sudoku have no say.
func (g *grid) read() []board.Finding {
	if len(g.rows) == 0 {
		return nil
	}
	var boards []board.Finding
	var nearest layout
	for _, l := range g.layouts() {
		if nearest == nil || l.fullRows(g.side) > nearest.fullRows(g.side) {
			nearest = l
		}
		if f := g.check(l); f.IsBoard() {
			f.Array = !slices.ContainsFunc(g.rows, func(row stretch) bool { return !row.bracketed && !row.inList })
			boards = append(boards, f)
		}
	}
	differ := slices.ContainsFunc(boards, func(f board.Finding) bool { return f.Digits != boards[0].Digits })
	numberFillsGap := len(boards) > 0 && g.rows[0].mayStartWithNumber() && g.rows[0].width == g.side && !g.rows[1].inProse && (!g.spelt || text.TakesNumber(g.rows[0].lead))
	switch {
	case g.unsure, differ, numberFillsGap, g.listsOtherUnits():
		return one(g.rows[0].ambiguous())
	case len(boards) > 0:
		return boards[len(boards)-1:]
	}
	return one(g.complainOf(nearest))
}

// layouts returns the ways to cut the rows that could be meant.
func (g *grid) layouts() []layout {
	if trimmed := g.byTrimmedFields(); trimmed != nil {
		return []layout{trimmed}
	}
	fields := g.byFields()
	if fields.fullRows(g.side) >= g.side-mostSlips && !g.spellsBlanks {
		return []layout{fields} // plainly a table: an empty field too many is a fault
	}
	return slices.DeleteFunc([]layout{fields, g.byTokens(), g.byPosition()}, func(l layout) bool { return l == nil })
}

// complainOf returns a layout's fault, in as much doubt as the layout is unlike a grid.
func (g *grid) complainOf(l layout) board.Finding {
	tall := len(l) >= mostRows
	wide := usualLength(l) >= nearlyARow
	cutOff := l.fullRows(g.side) >= 2 && !g.rows[0].inProse && g.spellsBlanks
	switch {
	case g.spelt, tall && wide, cutOff:
		return g.check(l)
	case tall:
		return g.check(l).Doubted(board.Likely)
	}
	return noBoard()
}

// byTrimmedFields reads a sheet whose rows have lost the empty fields at their
// ends. No row may have kept any, and several must be short: one is a slip.
func (g *grid) byTrimmedFields() (l layout) {
	const fewestShort = 2
	delimiter := byte(board.Commonest(g.rows, func(s stretch) int { return int(s.delimiter) }))
	if len(g.rows) != g.side || g.spellsBlanks || strings.IndexByte("\t,;", delimiter) < 0 {
		return nil
	}
	short, hasEmpty := 0, false
	for _, row := range g.rows {
		if row.inProse || row.bracketed || row.whole.isLong() {
			return nil
		}
		fields := strings.Split(row.whole.text, string(delimiter))
		if len(fields) > g.side || strings.TrimSpace(fields[len(fields)-1]) == "" {
			return nil
		}
		cells := make([]cell, g.side)
		for i, field := range fields {
			cells[i].text = strings.Trim(field, ` "`)
			cells[i].Cell = board.CellOf(cells[i].text)
		}
		if len(fields) < g.side {
			short++
		}
		l, hasEmpty = append(l, cells), hasEmpty || slices.Contains(fields, "")
	}
	if !hasEmpty || short < fewestShort || short == g.side {
		return nil
	}
	return l
}

// listsOtherUnits reports whether the lines are labelled as columns or boxes.
func (g *grid) listsOtherUnits() bool {
	return len(g.rows) == g.side && g.rows[1].inProse && g.rows[1].whole.namesOtherUnit()
}

func (g *grid) check(l layout) board.Finding {
	placeOf := func(r int) board.Place { return g.rows[r].place() }
	if !g.spelt {
		return board.ReadRows(l.placed(placeOf), g.side)
	}
	for r, row := range l {
		if len(row) > 0 && g.rows[r].gap > 0 {
			row[0].before |= rule
		}
	}
	return append(readRows(l, g.side, placeOf), noBoard())[0]
}

func (l layout) placed(placeOf func(row int) board.Place) []board.Row {
	rows := make([]board.Row, len(l))
	for r, cells := range l {
		rows[r] = board.Row{Place: placeOf(r), Cells: bare(cells)}
	}
	return rows
}

// byTokens counts only what is written.
func (g *grid) byTokens() (l layout) {
	rows := make([][]token, len(g.rows))
	for r, row := range g.rows {
		rows[r] = written(row.tokens)
	}
	for _, row := range g.dropLabels(rows, g.widthOf) {
		l = append(l, g.cellsOfRow(row))
	}
	return l
}

// byFields counts empty fields as blanks, as a spreadsheet or a table means them.
func (g *grid) byFields() (l layout) {
	rows, voids := make([][]token, len(g.rows)), false
	for r, row := range g.rows {
		rows[r], voids = row.tokens, voids || row.count(voidToken) > 0
	}
	rows = g.dropLastCommas(rows)
	count := func(row []token) int { return len(row) }
	if !voids || usualLength(rows) < g.side-mostSlips {
		return nil
	}
	framed := g.rows[0].delimiter == '|'
	oneSpare := usualLength(rows) == g.side+1
	endsEmpty := oneSpare && emptyColumns(rows, true) > 0 && !g.spellsBlanks
	firstCounts := endsEmpty && len(g.dropLabels(rows, count)[0]) == g.side && rows[0][0].kind == cellToken
	if firstCounts && !g.hadHeader {
		g.unsure = true // labels and an empty last column, or a first column that counts and padding?
	}
	labelsOnly := g.hadHeader && oneSpare && emptyColumns(rows, false) == 0
	if framed && !labelsOnly {
		lead, trail := min(1, emptyColumns(rows, false)), min(1, emptyColumns(rows, true))
		if usualLength(rows) > g.side || lead+trail == 2 {
			rows = cutColumns(rows, lead, trail)
		}
	}
	for _, row := range g.dropPadding(g.dropLabels(rows, count)) {
		l = append(l, cellsByToken(row))
	}
	return l
}

// dropLastCommas takes off the comma that may end a list with holes, if that leaves every row full.
func (g *grid) dropLastCommas(rows [][]token) [][]token {
	full := slices.Clone(rows)
	for r, row := range rows {
		if len(row) == g.side+1 && isVoid(row[g.side]) && (g.rows[r].bracketed || g.rows[r].inList) {
			full[r] = row[:g.side]
		} else if len(row) != g.side {
			return rows
		}
	}
	return full
}

// dropPadding drops empty columns round the board and between its boxes.
func (g *grid) dropPadding(rows [][]token) [][]token {
	lead, trail := emptyColumns(rows, false), emptyColumns(rows, true)
	width := usualLength(rows)
	const first, second = board.Box, 2*board.Box + 1 // where columns between the boxes stand
	lacksSpacers := func(row []token) bool { return len(row) != framedRow || !isVoid(row[first]) || !isVoid(row[second]) }
	if inner := cutColumns(rows, lead, trail); !g.spelt && !slices.ContainsFunc(inner, lacksSpacers) {
		for r, row := range inner {
			inner[r] = slices.Concat(row[:first], row[first+1:second], row[second+1:])
		}
		return inner
	}
	spare := width - g.side
	switch {
	case g.spellsBlanks && !g.spelt || lead+trail <= spare:
		return cutColumns(rows, lead, trail)
	case spare <= 0:
		return rows
	case lead == 0:
		return cutColumns(rows, 0, spare)
	case trail == 0:
		return cutColumns(rows, spare, 0)
	}
	g.unsure = true
	return rows
}

// emptyColumns counts the columns at one end that are void in every row.
func emptyColumns(rows [][]token, atEnd bool) int {
	fewest := -1
	for _, row := range rows {
		n := len(row)
		if _, rest, ok := cutLabel(row, atEnd); ok {
			n -= len(rest) + 1
		}
		if fewest < 0 || n < fewest {
			fewest = n
		}
	}
	return fewest
}

func cutColumns(rows [][]token, lead, trail int) [][]token {
	cut := make([][]token, len(rows))
	for r, row := range rows {
		cut[r] = row[lead:max(lead, len(row)-trail)]
	}
	return cut
}
