package parse

import "slices"

// A grid is the rows of one board.
type grid struct {
	rows         []stretch
	spellsBlanks bool // it has blanks such as "." or "0"
	hadHeader    bool
	unsure       bool // which rows or columns are the board's cannot be told
}

// A layout is one way to cut a grid's rows into cells.
type layout [][]cell

func (l layout) fullRows() (n int) {
	for _, row := range l {
		if len(row) == 9 {
			n++
		}
	}
	return n
}

// read chooses among the layouts: the only one that gives nine rows of nine, or
// for a complaint the one that comes nearest. The rules of Sudoku have no say.
func (g *grid) read() []finding {
	if len(g.rows) == 0 {
		return nil
	}
	if f, ok := readOtherShape(g.rows); ok {
		return []finding{f}
	}
	g.unsure = g.unsure || g.listsOtherUnits()
	var chosen *finding
	var nearest layout
	layouts := []layout{g.byFields(), g.byTokens(), g.byPosition()}
	if layouts[0].fullRows() >= 7 && !g.spellsBlanks {
		layouts = layouts[:1] // plainly a table: an empty field too many is a fault
	}
	for _, l := range layouts {
		if l == nil {
			continue
		}
		if nearest == nil || l.fullRows() > nearest.fullRows() {
			nearest = l
		}
		if f := g.check(l); f.err == nil {
			g.unsure = g.unsure || chosen != nil && chosen.Board != f.Board
			chosen = &f
		}
	}
	switch {
	case g.unsure:
		return []finding{g.rows[0].complain(Error{Cause: Ambiguous})}
	case chosen != nil:
		return []finding{*chosen}
	}
	f := g.check(nearest)
	width := commonest(nearest, func(row []cell) int { return len(row) })
	switch {
	case len(nearest) >= 5 && width >= 7, nearest.fullRows() >= 2 && !g.rows[0].inProse && g.spellsBlanks:
	case len(nearest) >= 5 || width >= 7 && !g.rows[0].inProse:
		f.doubt = likely
	default:
		f = finding{err: &Error{Cause: NoBoard}, doubt: possible}
	}
	return []finding{f}
}

// listsOtherUnits reports whether the lines are labelled as columns or boxes.
func (g *grid) listsOtherUnits() bool {
	return len(g.rows) == 9 && g.rows[1].inProse && g.rows[1].whole.namesOtherUnit()
}

func (g *grid) check(l layout) finding {
	for r, row := range l {
		bad := slices.IndexFunc(row, func(c cell) bool { return c.bad != "" })
		switch {
		case r >= 9:
		case bad >= 0:
			return g.rows[r].complain(Error{Cause: BadSymbol, Row: r + 1, Column: bad + 1, Symbol: row[bad].bad})
		case len(row) != 9:
			return g.rows[r].complain(Error{Cause: RowLength, Row: r + 1, Count: len(row)})
		}
	}
	if len(l) != 9 {
		f := g.rows[0].complain(Error{Cause: RowCount, Count: len(l)})
		f.err.Excerpt = "" // no one line is at fault
		return f
	}
	return readCells(slices.Concat(l...), &g.rows[0])
}

// byTokens counts only what is written.
func (g *grid) byTokens() (l layout) {
	rows := make([][]token, len(g.rows))
	for r, row := range g.rows {
		rows[r] = written(row.tokens)
	}
	for _, row := range g.dropLabels(rows, widthOf) {
		l = append(l, cellsOfRow(row))
	}
	return l
}

// byFields counts empty fields as blanks, as a spreadsheet or a table means them.
func (g *grid) byFields() (l layout) {
	rows, voids := make([][]token, len(g.rows)), false
	for r, row := range g.rows {
		rows[r], voids = row.tokens, voids || row.count(voidToken) > 0
	}
	count := func(row []token) int { return len(row) }
	if !voids || commonest(rows, count) < 7 {
		return nil
	}
	framed := g.rows[0].delimiter == '|'
	if commonest(rows, count) == 10 && emptyColumns(rows, true) > 0 && !g.hadHeader && !g.spellsBlanks &&
		len(g.dropLabels(rows, count)[0]) == 9 && rows[0][0].kind == cellToken {
		g.unsure = true // labels and an empty last column, or a first column that counts and padding?
	}
	labelsOnly := g.hadHeader && commonest(rows, count) == 10 && emptyColumns(rows, false) == 0
	if framed && !labelsOnly {
		lead, trail := min(1, emptyColumns(rows, false)), min(1, emptyColumns(rows, true))
		if commonest(rows, count) > 9 || lead+trail == 2 {
			rows = cutColumns(rows, lead, trail)
		}
	}
	for _, row := range g.dropPadding(g.dropLabels(rows, count)) {
		l = append(l, cellsByToken(row))
	}
	return l
}

// dropPadding drops empty columns round the board and between its boxes.
func (g *grid) dropPadding(rows [][]token) [][]token {
	lead, trail := emptyColumns(rows, false), emptyColumns(rows, true)
	width := commonest(rows, func(row []token) int { return len(row) })
	if inner := cutColumns(rows, lead, trail); width-lead-trail == 11 && !slices.ContainsFunc(inner, func(row []token) bool {
		return len(row) != 11 || !isVoid(row[3]) || !isVoid(row[7])
	}) {
		for r, row := range inner {
			inner[r] = slices.Concat(row[:3], row[4:7], row[8:])
		}
		return inner
	}
	spare := width - 9
	switch {
	case g.spellsBlanks || lead+trail <= spare:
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
