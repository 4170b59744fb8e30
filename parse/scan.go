package parse

import (
	"errors"
	"io"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/named"
	"github.com/sudokubot/sudokubot/parse/internal/square"
	"github.com/sudokubot/sudokubot/parse/internal/text"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A scanner hands each line to a named format or to the readers of other text, and
// picks which of their findings the caller sees.
type scanner struct {
	lines   *text.Lines
	unnamed *square.Scanner // which hands 9×9 boards on to package loose
	yield   func(*board.Finding, error) bool

	lastClassic int // the line of the last 9×9 board

	stopped  bool
	sawText  bool
	reported bool
	fallback *board.Finding // the least doubtful of the doubtful findings
	plain    board.Finding  // the fast path's, used again for each line
}

func scan(r io.Reader, yield func(*board.Finding, error) bool) {
	s := &scanner{yield: yield}
	lines, err := text.NewLines(r)
	if err != nil {
		s.finish(err)
		return
	}
	s.lines, s.unnamed = lines, square.NewScanner(s.offer)
	for !s.stopped && lines.Next() {
		if !s.scanPlain() {
			s.scanLine(lines.Line())
		}
		if lines.Overdue() {
			s.unnamed.Flush() // rows that wait may be boards
		}
	}
	s.unnamed.Flush()
	s.sawText = s.sawText || s.unnamed.SawText()
	s.finish(lines.Err())
}

// scanPlain is the fast path for the form of large files: a line of 81 cells and nothing else.
func (s *scanner) scanPlain() bool {
	number, line := s.lines.Raw()
	var plain sudoku.Board
	if len(line) != board.Cells || plain.UnmarshalText(line) != nil || board.AreSlots(line) {
		return false
	}
	s.unnamed.Flush()
	s.plain.Line, s.plain.Size = number, puzzle.ClassicSize
	for row := range board.Side { // in place: a Grid is large to copy
		*(*[board.Side]puzzle.Digit)(s.plain.Digits[row*puzzle.MaxSize:]) = [board.Side]puzzle.Digit(plain[row*board.Side:])
	}
	s.report(&s.plain)
	return true
}

func (s *scanner) scanLine(line text.Line) {
	read, start := named.Find(s.lines, line)
	if read == nil {
		s.unnamed.Scan(line.Place)
		return
	}
	s.sawText = true
	s.unnamed.Scan(board.Place{Line: line.Line, Text: line.Text[:start]})
	s.unnamed.Flush()
	line.Text = line.Text[start:]
	read(named.Input{Lines: s.lines, Offer: s.offer, ReadField: square.Read}, line)
}

// offer reports what is sure at once. What is in doubt waits, and is reported only if nothing else is.
func (s *scanner) offer(found board.Finding) (more bool) {
	if found.Doubt == board.Sure {
		s.report(&found)
	} else if s.fallback == nil || found.Doubt < s.fallback.Doubt {
		s.fallback = new(found)
	}
	return !s.stopped
}

func (s *scanner) report(found *board.Finding) {
	s.reported = true
	if found.Size == puzzle.ClassicSize {
		s.lastClassic = found.Line
	} else if s.isCutOff(found) {
		found = new(board.Place{Line: found.Line, Text: found.Excerpt}.Complain(board.Fault{Cause: board.TooFewCells, Count: len(found.Excerpt)}))
	}
	switch {
	case s.stopped:
	case found.Fault != nil:
		s.stopped = !s.yield(nil, errorOf(found.Fault))
	default:
		s.lines.SawBoard()
		s.stopped = !s.yield(found, nil)
	}
}

// isCutOff reports whether an 8×8 board is a line straight below a 9×9 one.
// Many a 9×9 line has no 9 in its first 64 cells.
func (s *scanner) isCutOff(found *board.Finding) bool {
	const side = 8
	return found.Size == side && len(found.Excerpt) == side*side && s.lastClassic > 0 && found.Line == s.lastClassic+1
}

func (s *scanner) finish(err error) {
	fault, isFault := errors.AsType[*board.Fault](err)
	switch {
	case s.stopped:
	case isFault:
		s.yield(nil, errorOf(fault))
	case err != nil:
		s.yield(nil, err)
	case s.reported:
	case s.fallback != nil:
		s.offer(s.fallback.Doubted(board.Sure))
	case s.sawText:
		s.yield(nil, &Error{Cause: NoBoard})
	default:
		s.yield(nil, &Error{Cause: Empty})
	}
}
