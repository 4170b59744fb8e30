package parse

import (
	"errors"
	"io"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/clues"
	"github.com/sudokubot/sudokubot/parse/internal/link"
	"github.com/sudokubot/sudokubot/parse/internal/loose"
	"github.com/sudokubot/sudokubot/parse/internal/named"
	"github.com/sudokubot/sudokubot/parse/internal/text"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A scanner hands each line to a named format or to the readers of other text, and
// picks which of their findings the caller sees.
type scanner struct {
	lines   *text.Lines
	unnamed *loose.Scanner
	yield   func(*board.Finding, error) bool

	classics run // the latest 9×9 boards that stand one to a line

	held       *board.Finding // the latest finding, until it is plain that no clues follow it
	sheet      clues.Sheet
	sheetAbove bool // the sheet stood above the held board
	unopened   bool // a link to a site of variants held no board

	stopped  bool
	sawText  bool
	reported bool
	fallback *board.Finding // the least doubtful of the doubtful findings
	plain    board.Finding  // the fast path's, used again for each line
}

// A run is some lines, one below the other.
type run struct{ last, length int }

func (r *run) add(line int) {
	if line > r.last+1 {
		r.length = 0
	}
	r.last, r.length = line, r.length+1
}

func scan(r io.Reader, yield func(*board.Finding, error) bool) {
	s := &scanner{yield: yield}
	lines, err := text.NewLines(r)
	if err != nil {
		s.finish(err)
		return
	}
	s.lines, s.unnamed = lines, loose.NewScanner(s.offer)
	for !s.stopped && lines.Next() {
		if !s.scanPlain() {
			s.scanLine(lines.Line())
		}
		if lines.Drained() && s.sheet.IsEmpty() && !s.unnamed.Waits() {
			s.release() // a pipe gets each answer as its board arrives
		}
		if lines.Overdue() {
			s.unnamed.Flush() // rows that wait may be boards
		}
	}
	s.unnamed.Flush()
	s.release()
	s.sawText = s.sawText || s.unnamed.SawText()
	s.finish(lines.Err())
}

// scanPlain is the fast path for the form of large files: a line of 81 cells and nothing else.
func (s *scanner) scanPlain() bool {
	number, line := s.lines.Raw()
	var plain sudoku.Board
	if len(line) != board.Cells || plain.UnmarshalText(line) != nil || board.AreSlots(line) || clues.CouldBeMap(line) {
		return false
	}
	s.unnamed.Flush()
	s.release()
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
		s.scanUnnamed(line.Place)
		return
	}
	s.sawText = true
	s.unnamed.Scan(board.Place{Line: line.Line, Text: line.Text[:start]})
	s.unnamed.Flush()
	line.Text = line.Text[start:]
	read(named.Input{Lines: s.lines, Offer: s.offer, ReadField: loose.Read}, line)
}

func (s *scanner) scanUnnamed(line board.Place) {
	before, found := s.sheet.Find(s.lines, line, s.reported || s.unnamed.Waits())
	s.unnamed.Scan(board.Place{Line: line.Line, Text: before})
	if found.IsEmpty() {
		return
	}
	s.unnamed.Flush()
	if s.held == nil && s.fallback != nil && s.fallback.IsBoard() { // with clues, mere dots were meant as a board
		s.report(s.fallback)
	}
	if s.held == nil && s.reported { // its board has gone without it
		s.held = new(found.Astray())
	}
	if s.sheetAbove {
		s.held, s.sheetAbove = new(s.sheet.Astray()), false
	}
	s.sheet.Add(found)
}

// offer reports what is sure at once. What is in doubt waits, and is reported only if nothing else is.
func (s *scanner) offer(found board.Finding) (more bool) {
	s.unopened = s.unopened || link.HidesRules(&found)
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
		s.classics.add(found.Line)
	} else if s.isCutOff(found) {
		s.classics.add(found.Line)
		found = new(board.Place{Line: found.Line, Text: found.Excerpt}.Complain(board.Fault{Cause: board.TooFewCells, Count: len(found.Excerpt)}))
	}
	s.release()
	s.held, s.sheetAbove = found, !s.sheet.IsEmpty()
	if found.IsBoard() {
		s.lines.SawBoard()
	}
}

// release yields the held finding, with what stood beside it.
func (s *scanner) release() {
	found := s.held
	if found == nil {
		return
	}
	if !s.sheet.IsEmpty() {
		if found.IsBoard() {
			found = new(s.sheet.LayOn(*found))
		}
		s.sheet = clues.Sheet{}
	}
	if s.unopened && found.IsBoard() && found.Link == "" && found.Full() {
		found = new(*found)
		found.Unchecked = []puzzle.RuleName{puzzle.OtherRule}
	}
	s.held, s.sheetAbove = nil, false
	switch {
	case s.stopped:
	case found.Fault != nil:
		s.stopped = !s.yield(nil, errorOf(found.Fault))
	default:
		s.stopped = !s.yield(found, nil)
	}
}

// isCutOff reports whether a smaller board is a bare line that carries on a list of 9×9 ones.
// Many a 9×9 line has no 9 in its first 64 cells, so for an 8×8 one line is list enough.
func (s *scanner) isCutOff(found *board.Finding) bool {
	const likeliestSide = 8
	fewestAbove := 2
	if found.Size == likeliestSide {
		fewestAbove = 1
	}
	isBareLine := found.IsBoard() && found.Size < puzzle.ClassicSize && len(found.Excerpt) == int(found.Size*found.Size)
	return isBareLine && s.classics.length >= fewestAbove && found.Line <= s.classics.last+1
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
	case s.fallback != nil && (s.sheet.IsEmpty() || s.fallback.Doubt == board.Likely):
		s.report(s.fallback)
		s.release()
	case !s.sheet.IsEmpty():
		s.yield(nil, errorOf(s.sheet.Astray().Fault))
	case s.sawText:
		s.yield(nil, &Error{Cause: NoBoard})
	default:
		s.yield(nil, &Error{Cause: Empty})
	}
}
