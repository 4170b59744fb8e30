package loose

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// This file makes boards of cells whose side had to be found. Each function
// returns nil for what is not plainly such a board.

func spellingOf(cells []cell, side int) board.Spelling {
	texts := make([]string, len(cells))
	for i, c := range cells {
		texts[i] = c.text
	}
	return board.Spell(texts, side)
}

// readRows reads rows of cells as a board of a side, or complains of the first slip.
func readRows(rows layout, side int, placeOf func(row int) board.Place) []board.Finding {
	spareRows := 1
	if side > board.Side {
		spareRows = mostSlips
	}
	nineRows := len(rows) == board.Side && side != board.Side
	if nineRows || !near(len(rows), side, spareRows) || 2*rows.fullRows(side) < len(rows) {
		return nil
	}
	cells := slices.Concat(rows...)
	read := spellingOf(cells, side)
	square := rows.fullRows(side) == len(rows) && len(rows) == side
	loneSlip := square && read.Bad <= mostSlips && read.Bad < read.Filled
	if !read.IsPlain() && !loneSlip || !square && read.Filled == 0 {
		return nil
	}
	if !square {
		clear(read.Cells) // the alphabet is only a guess, so the shape gets the blame
	}
	return one(withBoxes(read.ReadRows(rows.placed(placeOf)), cells))
}

// withBoxes gives a board tall boxes where its frame shows them.
func withBoxes(f board.Finding, cells []cell) board.Finding {
	side := int(f.Size)
	width, height, _ := f.Size.Box() // the usual ones, on end
	if !f.IsBoard() || width == height {
		return f
	}
	partsColumns := func(kind separator) bool {
		for i, c := range cells {
			if i%side > 0 && (c.before&kind != 0) != (i%width == 0) {
				return false
			}
		}
		return true
	}
	var bands []int // the rows below a rule or a gap
	for row := 1; row < side; row++ {
		if cells[row*side].before&rule != 0 {
			bands = append(bands, row)
		}
	}
	tallBands := len(bands) == width-1 && !slices.ContainsFunc(bands, func(row int) bool { return row%height != 0 })
	noBands := len(bands) == 0 || len(bands) == side-1
	if partsColumns(bar) && (tallBands || noBands) || tallBands && (partsColumns(space) || partsColumns(wideSpace)) {
		f.Regions = board.Group(f.Size, board.BoxOf(height, width))
	}
	return f
}

// readSidedLines reads a board to a line. The few lines that are none are read as 9×9 ones.
func readSidedLines(rows []stretch) (findings []board.Finding) {
	boards, cells := 0, 0
	found := make([][]board.Finding, len(rows))
	for i := range rows {
		found[i] = readSidedLine(&rows[i])
		if allBoards(found[i]) && found[i][0].Doubt == board.Sure {
			boards++
		}
	}
	if 2*boards < len(rows) {
		return nil
	}
	for i := range rows {
		cells += len(sidedCells(&rows[i]))
	}
	mayBeWrapped := (boards < len(rows) || len(rows) == 2) && near(cells, whole, board.Box)
	if mayBeWrapped {
		return nil
	}
	for i, row := range rows {
		if found[i] == nil && (!row.inProse || row.breadth() >= smallest) {
			found[i] = readClassic(rows[i : i+1])
		}
		for _, f := range found[i] {
			findings = append(findings, f.Doubted(board.Sure)) // among boards, it was meant as one
		}
	}
	return findings
}

// readSidedWrapped reads a large board that runs over several long lines.
func readSidedWrapped(rows []stretch) []board.Finding {
	width := rows[0].breadth()
	if width <= widestOfAnySide || slices.ContainsFunc(rows[:len(rows)-1], func(s stretch) bool { return s.breadth() != width }) {
		return nil
	}
	var cells []cell
	for _, row := range rows {
		cells = append(cells, sidedCells(&row)...)
	}
	for i := range cells {
		cells[i].before = 0
	}
	found := readSided(cells, &rows[0])
	if !allBoards(found) || slices.Max(found[0].Digits[:]) <= puzzle.Digit(side) {
		return nil
	}
	return found
}

// sidedCells returns the cells of a line, less rules, labels and the end of a sentence.
func sidedCells(s *stretch) []cell {
	tokens := s.tokens
	onlyZeros := !writesBlanks(slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.text == "0" }))
	fieldsAreCells := isSquare(len(tokens)) || isSquare(len(tokens)-1) && s.mayStartWithNumber()
	if writesBlanks(tokens) && (!onlyZeros || !fieldsAreCells) {
		tokens = written(tokens)
	}
	cellsOf := cellsByCharacter
	if areSingleCells(tokens) {
		cellsOf = cellsByToken
	}
	cells := cellsOf(tokens)
	if isSquare(len(cells)) || len(tokens) == 0 || len(cells) > manyCells {
		return cells
	}
	trimmed := slices.Clone(tokens)
	last := &trimmed[len(trimmed)-1]
	last.text = trimPunctuation(last.text, s.inProse)
	ways := [][]token{dropDashRules(tokens)}
	if len(tokens) == 1 || last.text != "" && strings.Count(s.characters(), strings.TrimPrefix(tokens[len(tokens)-1].text, last.text)) == 1 {
		ways = append(ways, trimmed)
	}
	if s.mayStartWithNumber() && len(tokens[0].text) > 1 && (len(tokens) < whole || tokens[1].before != tokens[2].before) { // no cell
		ways = append(ways, tokens[1:])
	}
	for _, n := range board.Sides {
		ways = append(ways, shape{n, true}.dropFlattenedLabels(tokens))
	}
	for _, way := range ways {
		if fewer := cellsOf(way); isSquare(len(fewer)) && len(fewer) != whole {
			return fewer
		}
	}
	return cells
}

func isSquare(n int) bool {
	return slices.ContainsFunc(board.Sides, func(side int) bool { return n == side*side })
}

// readSidedLine reads a line that holds all of a board, or several.
func readSidedLine(s *stretch) []board.Finding {
	if max(len(s.characters()), len(s.tokens)) < smallest-1 || s.vacant() && s.width > 0 {
		return nil
	}
	cells := sidedCells(s)
	if isCardNumber(cells, s) {
		return nil
	}
	var byRows []board.Finding
	for _, kind := range []separator{rowEnd, space, comma | tab, bar} {
		if parts := split(cells, kind); len(parts) > 1 && byRows == nil {
			byRows = readParts(parts, s)
		}
	}
	all := readSided(cells, s)
	switch {
	case allBoards(all) && len(byRows) > 1 && arePuzzles(byRows):
		return one(s.ambiguous())
	case len(all) > 0 && (all[0].IsBoard() || all[0].Fault.Cause == board.Ambiguous), byRows == nil:
		return all
	}
	return byRows
}

// readParts reads the parts of a line: rows, or whole boards with perhaps an id and a rating.
func readParts(parts layout, s *stretch) (findings []board.Finding) {
	if width := usualLength(parts); isOtherSide(width) {
		for rows := range slices.Chunk(parts, max(width, len(parts)*min(1, len(parts)%width))) {
			found := readRows(rows, width, func(int) board.Place { return s.place() })
			isLongNumber := width == fewestInRow && len(split(rows[0], anyParting)) == 1 && !allBoards(found) && onlyDigits(slices.Concat(rows...))
			if found == nil || isLongNumber {
				findings = nil
				break
			}
			findings = append(findings, found...)
		}
		if findings != nil {
			return findings
		}
	}
	const longestID, mostIDs = 8, 2
	ids, cells, short := 0, 0, false
	for _, part := range parts {
		cells += len(part)
		if len(part) <= longestID {
			ids++
			continue
		}
		found := readSided(part, s)
		if found == nil || isCardNumber(part, s) {
			return nil
		}
		findings, short = append(findings, found...), short || len(part) < whole
	}
	mayBeClassic := ids > 0 && short && near(cells, whole, side)
	if ids > mostIDs || mayBeClassic || !slices.ContainsFunc(findings, board.Finding.IsBoard) {
		return nil
	}
	return findings
}

// sideOfCells returns the side whose board has about so many cells, or 0.
func sideOfCells(cells []cell) int {
	for _, n := range board.Sides {
		leeway := n / board.Box
		if n > side {
			leeway = n
		}
		if near(len(cells), n*n, leeway) && (n != side || areLetters([]stretch{{tokens: tokensOf(cells)}})) {
			return n
		}
	}
	return 0
}

func tokensOf(cells []cell) (tokens []token) {
	for _, c := range cells {
		tokens = append(tokens, token{text: c.text})
	}
	return tokens
}

// readSided reads cells that run on from row to row.
func readSided(cells []cell, s *stretch) []board.Finding {
	n, side := len(cells), sideOfCells(cells)
	if side == 0 {
		return nil
	}
	read := spellingOf(cells, side)
	isNumber := n < halfABoard && onlyDigits(cells) && (s.inProse || side == fewestInRow)
	// A line of many boards comes here for each, so the tests that look at all of it come last.
	hasTitle := len(s.tokens[0].text) > 1 && (len(s.tokens) > n || side < board.Side && len(s.characters()) > n)
	switch {
	case !read.IsPlain():
		return nil
	case n == side*side && !hasTitle && text.TakesNumber(s.lead) && s.mayStartWithNumber():
		return one(s.ambiguous())
	case n == side*side && isEven(cells, side):
		rows := slices.Repeat([]board.Row{{Place: s.at, Cells: read.Cells[:side]}}, side)
		return one(withBoxes(read.ReadRows(rows), cells))
	case n == side*side, read.Filled == 0, isNumber:
		return nil
	case n < side*side:
		return one(s.complain(board.Fault{Cause: board.TooFewCells, Side: side, Count: n}))
	}
	return one(s.complain(board.Fault{Cause: board.TooManyCells, Side: side, Count: n}))
}

// isEven reports whether all that parts a line's cells agrees with rows of a side.
func isEven(cells []cell, side int) bool {
	boxHeight, boxWidth, _ := puzzle.Size(side).Box()
	allDivide := func(parts layout, by int) bool {
		return !slices.ContainsFunc(parts, func(part []cell) bool { return len(part)%by != 0 })
	}
	groups := split(cells, anyParting)
	length := len(groups[0])
	if groups.fullRows(length) < len(groups) || side%length != 0 && len(groups) > 1 {
		return false
	}
	for _, kind := range []separator{rowEnd, comma | tab, bar} {
		parts := split(cells, kind)
		usual := usualLength(parts)
		inBoxes := (allDivide(parts, boxWidth) || allDivide(parts, boxHeight)) && (usual != board.Side || side == board.Side)
		splitsRows := kind == rowEnd && usual > boxWidth && !allDivide(parts, side)
		if usual > length && !inBoxes || splitsRows {
			return false
		}
	}
	return true
}
