package loose

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
)

// This file finds the side of the boards in a run. A side other than nine, or
// an alphabet of letters, is taken only where shape and symbols leave no doubt.

func isOtherSide(n int) bool { return n != side && slices.Contains(board.Sides, n) }

func near(n, to, by int) bool { return n >= to-by && n <= to+by }

func allBoards(findings []board.Finding) bool {
	return len(findings) > 0 && !slices.ContainsFunc(findings, func(f board.Finding) bool { return !f.IsBoard() })
}

// readRun reads each block at its own side. Those that show none are 9×9, and stay together.
func readRun(run []stretch) []board.Finding {
	if isSamurai(run) {
		return one(board.Place{Line: run[0].at.Line}.Complain(board.Fault{Cause: board.Size, Detail: board.Samurai, Count: samuraiSide}))
	}
	if n, serial := numbersAtStart(run); n > 0 && n < len(run) {
		return append(readRun(run[:n]), readRun(run[n:])...)
	} else if n > 0 {
		return doubtNumbers(readBlocks(run), serial)
	}
	return readBlocks(run)
}

func readBlocks(run []stretch) (findings []board.Finding) {
	start := 0
	for at := 0; at < len(run); {
		end := at + blockLength(run[at:])
		if found := readBlock(run[at:end]); found != nil {
			findings, start = append(append(findings, readClassic(run[start:at])...), found...), end
		}
		at = end
	}
	return append(findings, readClassic(run[start:])...)
}

// A samurai is five grids that share their corner boxes.
const (
	samuraiSide  = 2*side + board.Box
	samuraiCells = 5*whole - 4*side
)

func isSamurai(run []stretch) bool {
	run = slices.DeleteFunc(slices.Clone(run), func(s stretch) bool { return !s.classic })
	if len(run) == 1 {
		return run[0].width == samuraiCells || run[0].width == samuraiSide*samuraiSide
	}
	span := usualSpan(run)
	isFullWidth := func(s stretch) bool { return s.span() >= samuraiSide }
	return near(len(run), samuraiSide, 1) && span >= 2*side && span <= samuraiSide+2 && slices.ContainsFunc(run, isFullWidth)
}

// blockLength returns how many rows stand before words, or a gap and another breadth, start anew.
func blockLength(run []stretch) int {
	for n := 1; n < len(run); n++ {
		above, next := run[n-1].breadth(), run[n].breadth()
		isComplete := n >= above && next != above || !near(next, above, 1) && (n == 1 || n+2 >= above || above > widestOfAnySide)
		parted := run[n].gap > 0 && min(above, next) >= fewestInRow && !run[n].vacant() && !run[n-1].vacant()
		if run[n].wordBefore && !run[n-1].wordBefore || parted && isComplete {
			return n
		}
	}
	return len(run)
}

// breadth is the cells of s, be they its tokens or its characters.
func (s *stretch) breadth() int {
	if areSingleCells(s.tokens) {
		return len(s.tokens)
	}
	return s.span()
}

// readBlock reads a grid, lines or a column at the side that they show, or returns nil.
func readBlock(rows []stretch) []board.Finding {
	if len(rows) == 1 {
		return readSidedLine(&rows[0])
	}
	if len(rows) >= smallest && isColumn(rows) {
		return readSided(columnOf(rows), &rows[0])
	}
	var grids []board.Finding
	shape, shown := shapeOf(rows)
	if shown {
		grids = shape.readGrids(rows)
	}
	if !slices.ContainsFunc(grids, func(f board.Finding) bool { return f.IsBoard() || f.Doubt == board.Sure }) {
		grids = nil
	}
	if grids != nil && shape.side != smallest {
		return grids
	}
	lines := readSidedLines(rows)
	switch {
	case allBoards(grids) && arePuzzles(lines):
		return one(rows[0].ambiguous())
	case grids != nil && !arePuzzles(lines):
		return grids
	case lines != nil:
		return lines
	}
	return readSidedWrapped(rows)
}

// A shape is what a grid is read with.
type shape struct {
	side int
	// spelt is set where the symbols give the alphabet. Otherwise they are digits, with pencil marks.
	spelt bool
}

var classic = shape{side: side}

// shapeOf returns the shape at which most rows are full, unless that is the classic one.
func shapeOf(rows []stretch) (shape, bool) {
	breadth := board.Commonest(rows, func(s stretch) int { return s.breadth() })
	best, mostFull := classic, 0
	for _, n := range board.Sides {
		const mostAround = 4 // a label and a frame
		if breadth < n || breadth > n+mostAround || len(rows) < n-mostSlips || couldBeClassic(rows, n, breadth) {
			continue
		}
		s := shape{n, true}
		g := s.newGrid(rows)
		if len(g.rows) == 0 {
			continue
		}
		for _, l := range g.layouts() {
			full := l.fullRows(n)
			winsTie := full == mostFull && n == 2*best.side && n == breadth && n == len(l) // eight cells in pairs are not four
			if 2*full >= len(l) && (full > mostFull || winsTie) {
				best, mostFull = s, full
			}
		}
	}
	return best, best != classic
}

// couldBeClassic reports whether rows that might be of side n are as likely a 9×9 board in digits, perhaps with margins.
func couldBeClassic(rows []stretch, n, breadth int) bool {
	switch {
	case n < side:
		isFramed := rows[0].delimiter == '|' && usualWidth(rows) == n && len(rows)%n == 0 && writesBlanks(rows[0].tokens)
		return breadth >= side && len(rows) >= side && !isFramed && !isHeader(written(rows[0].tokens), n)
	case n == side:
		return !areLetters(rows)
	}
	tokens := make([][]token, len(rows))
	for r, row := range rows {
		tokens[r] = row.tokens
	}
	return breadth-emptyColumns(tokens, false)-emptyColumns(tokens, true) <= side+1
}

// areLetters reports whether rows hold as many letters as a puzzle has clues, and no more digits than labels have.
func areLetters(rows []stretch) bool {
	const fewestOfNine = 17
	letters, digits := 0, 0
	for _, row := range rows {
		if !isHeader(written(row.tokens), side) {
			upper, lower, more := census(row.characters())
			letters, digits = letters+upper+lower, digits+more
		}
	}
	isWord := func(t token) bool { return board.IsBlankWord(t.text) }
	return letters >= fewestOfNine && digits <= len(rows) && !slices.ContainsFunc(rows[0].tokens, isWord)
}

// arePuzzles reports whether a reading as several small boards can rival one as a large board.
func arePuzzles(findings []board.Finding) bool {
	sparse := func(f board.Finding) bool { return f.Filled().Len() < fewestClues }
	return allBoards(findings) && !slices.ContainsFunc(findings, sparse)
}

// areSingleCells reports whether each token is a cell, such as "12", rather than each character.
func areSingleCells(tokens []token) bool {
	const fewestNumbers = 12 // in a row
	single, numbers := 0, 0
	for _, t := range tokens {
		isFraction := len(t.text) > 1 && strings.HasSuffix(t.text, ".0") && board.IsOneCell(t.text) && len(t.text) > longestLabel
		if len(t.text) <= 1 || t.text == "-1" || isFraction || board.IsBlankWord(t.text) {
			single++
		} else if board.IsOneCell(t.text) {
			numbers++
		}
	}
	isRowOfNumbers := single+numbers == len(tokens) && len(tokens) >= fewestNumbers && (len(tokens) <= smallest+1 || len(tokens) > whole)
	return 2*single > len(tokens) || isRowOfNumbers
}
