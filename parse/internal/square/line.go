package square

import (
	"slices"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/loose"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// This file reads boards whose cells run on from row to row.

// readLines reads a board to a line. It leaves to package loose the few lines that are none.
func readLines(rows []row) (findings []board.Finding) {
	boards, cells := 0, 0
	found := make([][]board.Finding, len(rows))
	for i, r := range rows {
		found[i] = readLine(r)
		cells += r.characters()
		if allBoards(found[i]) && found[i][0].Doubt == board.Sure {
			boards++
		}
	}
	mayBeWrapped := (boards < len(rows) || len(rows) == 2) && near(cells, board.Cells, board.Box)
	if 2*boards < len(rows) || mayBeWrapped {
		return nil
	}
	for i, r := range rows {
		sharesLine := i > 0 && rows[i-1].Line == r.Line || i+1 < len(rows) && rows[i+1].Line == r.Line
		if found[i] == nil && !sharesLine {
			found[i] = loose.Read(r.Place)
		} else if found[i] == nil && r.characters() >= smallest {
			return nil
		}
		for _, f := range found[i] {
			findings = append(findings, f.Doubted(board.Sure)) // among boards, it was meant as one
		}
	}
	return findings
}

// readWrapped reads a large board that runs over several long lines.
func readWrapped(rows []row) []board.Finding {
	width, all := len(rows[0].tokens), rows[0]
	all.tokens = joined(rows)
	uneven := slices.ContainsFunc(rows[:len(rows)-1], func(r row) bool { return len(r.tokens) != width })
	if uneven || width <= widestRow || len(all.tokens) <= board.Cells+board.Side {
		return nil
	}
	found := readSequence(all)
	if !allBoards(found) || slices.Max(found[0].Digits[:]) <= puzzle.Digit(board.Side) {
		return nil
	}
	return found
}

// readLine reads a line that holds all of a board, or several.
func readLine(written row) []board.Finding {
	r := intoCells([]row{written})[0]
	if isCardNumber(r) {
		return nil
	}
	var byRows []board.Finding
	for _, kind := range []parting{rowEnd, space, delimiter, bar} {
		if parts := r.split(kind); len(parts) > 1 && byRows == nil {
			byRows = readParts(parts)
		}
	}
	whole := readSequence(r)
	switch {
	case allBoards(whole) && len(byRows) > 1 && arePuzzles(byRows):
		return ambiguous(r)
	case allBoards(whole), byRows == nil:
		return whole
	}
	return byRows
}

// readParts reads the parts of a line: rows, or whole boards with perhaps an id and a rating.
func readParts(parts []row) (findings []board.Finding) {
	grids := readGrids(parts)
	inFours := len(parts[0].split(space|delimiter|bar)) == 1 && usualWidth(parts) == fewestInRow
	if inFours && len(grids) == 1 && !allBoards(grids) && onlyDigits(joined(parts)) {
		return nil // a long number
	}
	if grids != nil {
		return grids
	}
	const longestID, mostIDs = 8, 2
	ids, short := 0, false
	for _, part := range parts {
		if len(part.tokens) <= longestID {
			ids++
			continue
		}
		found := readSequence(part)
		if found == nil || isCardNumber(part) {
			return nil
		}
		short = short || len(part.tokens) < board.Cells
		findings = append(findings, found...)
	}
	mayBeClassic := ids > 0 && short && near(len(joined(parts)), board.Cells, board.Side)
	if ids > mostIDs || mayBeClassic || !slices.ContainsFunc(findings, board.Finding.IsBoard) {
		return nil
	}
	return withRegions(findings)
}

// leeway is how many cells a line may lack or have to spare, and still be of a side.
func leeway(side int) int {
	if side > board.Side {
		return side
	}
	return side / board.Box
}

// readSequence reads cells that run on from row to row.
func readSequence(r row) []board.Finding {
	n := len(r.tokens)
	i := slices.IndexFunc(sides, func(side int) bool { return near(n, side*side, leeway(side)) })
	if i < 0 {
		return nil
	}
	side := sides[i]
	read := spell(r.tokens, side)
	switch {
	case !read.isPlain():
		return nil
	case n == side*side && r.mayStartWithNumber():
		return ambiguous(r)
	case n == side*side && isEven(r, side):
		return []board.Finding{read.finding(func(int) board.Place { return r.Place })}
	case n == side*side, read.filled == 0, n < board.Cells/2 && onlyDigits(r.tokens) && (r.inProse() || side == fewestInRow):
		return nil
	case n < side*side:
		return []board.Finding{r.Complain(board.Fault{Cause: board.TooFewCells, Side: side, Count: n})}
	}
	return []board.Finding{r.Complain(board.Fault{Cause: board.TooManyCells, Side: side, Count: n})}
}

// isEven reports whether all that parts a line's cells agrees with rows of a side.
func isEven(r row, side int) bool {
	_, boxWidth, _ := puzzle.Size(side).Box()
	all := func(parts []row, fits func(n int) bool) bool {
		return !slices.ContainsFunc(parts, func(part row) bool { return !fits(len(part.tokens)) })
	}
	groups := r.split(rowEnd | space | delimiter | bar)
	length := len(groups[0].tokens)
	if !all(groups, func(n int) bool { return n == length }) || side%length != 0 && len(groups) > 1 {
		return false
	}
	for _, kind := range []parting{rowEnd, delimiter, bar} {
		parts := r.split(kind)
		usual := usualWidth(parts)
		inBoxes := all(parts, func(n int) bool { return n%boxWidth == 0 }) && usual != board.Side
		splitsRows := kind == rowEnd && usual > boxWidth && !all(parts, func(n int) bool { return n%side == 0 })
		if usual > length && !inBoxes || splitsRows {
			return false
		}
	}
	return true
}
