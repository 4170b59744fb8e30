// Package clues reads the cages and the regions that are written beside a board:
//
//	clues = [ heading ] ( cage { cage } | map [ sums ] ) .
//	cage  = sum ":" cell { cell } | cell cell { cell } "=" sum .
//	sum   = number | "?" .
//	cell  = "r" number "c" number .
//	map   = a symbol for each cell, in rows or in one line; neighbours mostly share theirs .
//	sums  = symbol "=" sum { symbol "=" sum } .
//
// What starts like one of these and cannot be read is a fault, never prose.
package clues

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Sheet is the clues of one board, as far as they have been read.
type Sheet struct {
	start   board.Place // of the first of them
	last    int         // the line of the latest
	heading bool        // one waits for what it announces
	cages   []cage
	chart   *chart
	sums    []sum
	fault   *board.Finding
}

// IsEmpty reports whether s holds nothing.
func (s *Sheet) IsEmpty() bool { return s.start.Line == 0 }

var heading = text.Lazy(`(?i)(?:^|[\s*#])(?:(?:killer )?cages|regions|区域|區域|[笼籠]子?)\**:[\s*]*$`)

// Find returns the clues that end a line, or start in it, and the text before them. They go on from those in s.
// It may take the lines that follow. With no board above it, a map in digits is a board itself.
func (s *Sheet) Find(lines *text.Lines, line board.Place, belowBoard bool) (before string, found Sheet) {
	folded := width.Fold.String(line.Text)
	goesOn := !s.IsEmpty() && s.last == line.Line-1
	found.last = line.Line
	before = found.readCages(folded, line, goesOn && s.chart == nil && len(s.cages) > 0)
	before = found.readSums(before, line, s.chart != nil)
	before = found.readMap(lines, before, line, belowBoard || s.heading)
	isFound := found.cages != nil || found.sums != nil || found.chart != nil || found.fault != nil
	if strings.Contains(before, ":") && len(before) < longestLine {
		if at := heading().FindStringIndex(before); at != nil && (isFound || belowBoard) {
			before, found.heading, isFound = before[:at[0]], !isFound, true
		}
	}
	if !isFound {
		return line.Text, Sheet{}
	}
	found.start = line
	return before, found
}

// Add appends more clues of the same board.
func (s *Sheet) Add(more Sheet) {
	if s.chart != nil && more.chart != nil {
		more.refuse(more.start, board.StrayClues, "")
	}
	if len(s.cages)+len(s.sums) > puzzle.MaxRules {
		s.fault = cmp.Or(s.fault, new(more.start.Complain(board.Fault{Cause: board.TooLarge, Detail: board.BadRules})))
		return
	}
	s.start, s.last, s.heading = cmp.Or(s.start, more.start), more.last, more.heading
	s.cages, s.sums = append(s.cages, more.cages...), append(s.sums, more.sums...)
	s.chart, s.fault = cmp.Or(s.chart, more.chart), cmp.Or(s.fault, more.fault)
}

func (s *Sheet) refuse(at board.Place, detail board.Detail, symbol string) {
	s.fault = cmp.Or(s.fault, new(at.Complain(board.Fault{Cause: board.NoBoard, Detail: detail, Symbol: symbol})))
}

// Astray is the fault of clues that belong to no one board.
func (s *Sheet) Astray() board.Finding {
	s.refuse(s.start, board.StrayClues, "")
	return *s.fault
}

// LayOn returns a board with its clues, or their first fault.
func (s *Sheet) LayOn(f board.Finding) board.Finding {
	if s.heading {
		s.refuse(s.start, board.UnreadClues, "")
	}
	if s.chart != nil || s.sums != nil {
		s.layMap(&f.Rules)
	}
	f.Extra = slices.Clone(f.Extra)
	for _, c := range s.cages {
		cells := puzzle.CellsOf(c.Cells...)
		if !cells.Minus(f.Size.Cells()).Empty() || cells.Len() != len(c.Cells) || cells.Len() > int(f.Size) {
			s.refuse(c.at, board.CageCells, c.text)
		}
		f.Extra = append(f.Extra, c.Rule)
	}
	if s.fault != nil {
		return *s.fault
	}
	if held := s.start.Hold(&f.Position); !held.IsBoard() {
		return held
	}
	return f.Doubted(board.Sure)
}
