package parse

import (
	"bufio"
	"errors"
	"io"
	"slices"
	"strings"
)

// A finding is what a reader offers: a board or a complaint.
type finding struct {
	Reading
	err *Error
	// doubt marks what may not have been meant as a board, such as a phone
	// number. It is reported only if the input holds nothing surer.
	doubt doubt
}

type doubt uint8

const (
	sure doubt = iota
	likely
	possible
)

func (f finding) withDoubt(d doubt) finding {
	f.doubt = d
	return f
}

// A scanner hands each line to the readers, holds rows back until their grid
// ends, and decides which findings the caller sees.
type scanner struct {
	yield   func(Reading, error) bool
	stopped bool

	line       int
	run        []stretch // rows that wait for the end of their grid
	gap        int       // blank lines, rules and brackets since the last of them
	sinceBoard int       // bytes
	sawText    bool
	reported   bool
	fallback   *finding // the least doubtful of the doubtful findings
}

func (s *scanner) scan(r io.Reader) {
	lines, err := newLineReader(r)
	if err != nil {
		s.yield(Reading{}, err)
		return
	}
	for !s.stopped && lines.Scan() {
		s.line++
		s.sinceBoard += len(lines.Bytes()) + 1
		if len(lines.Bytes()) > maxStretch {
			s.giveUp()
			return
		}
		s.scanLine(lines.Bytes())
		if s.sinceBoard > maxStretch+1 {
			if s.endRun(); s.sinceBoard > maxStretch {
				s.giveUp()
				return
			}
		}
	}
	s.finish(lines.Err())
}

func (s *scanner) giveUp() {
	s.endRun()
	s.offer(finding{err: &Error{Cause: TooLarge, Line: s.line}})
}

func (s *scanner) finish(err error) {
	if errors.Is(err, bufio.ErrTooLong) {
		s.line++
		s.giveUp()
		return
	}
	s.endRun()
	switch {
	case s.stopped:
	case err != nil:
		s.yield(Reading{}, err)
	case s.reported:
	case s.fallback != nil:
		s.offer(s.fallback.withDoubt(sure))
	case s.sawText:
		s.offer(finding{err: &Error{Cause: NoBoard}})
	default:
		s.offer(finding{err: &Error{Cause: Empty}})
	}
}

func (s *scanner) offer(findings ...finding) {
	for _, f := range findings {
		switch {
		case s.stopped:
		case f.doubt != sure:
			if s.fallback == nil || f.doubt < s.fallback.doubt {
				s.fallback = new(f)
			}
		case f.err != nil:
			s.reported, s.stopped = true, !s.yield(Reading{}, f.err)
		default:
			s.sinceBoard = 0
			s.reported, s.stopped = true, !s.yield(f.Reading, nil)
		}
	}
}

var unicodeLineEnds = strings.NewReplacer("\u2028", "\n", "\u2029", "\n", "\u0085", "\n")

func (s *scanner) scanLine(raw []byte) {
	plain := Reading{Line: s.line}
	if len(raw) == 81 && plain.Board.UnmarshalText(raw) == nil && !areCandidateSlots(raw) { // the form of large files
		s.endRun()
		s.offer(finding{Reading: plain})
		return
	}
	for source := range strings.SplitSeq(unicodeLineEnds.Replace(decodeLine(raw)), "\n") {
		for part, link := range splitAtLinks(source) {
			for i, fenced := range strings.Split(fold(part), "```") {
				if i > 0 {
					s.endRun()
				}
				for _, folded := range unflatten(fenced) {
					s.scanFolded(folded, source)
				}
			}
			if link != "" {
				s.endRun()
				s.offer(readLink(link, &stretch{line: s.line, source: link})...)
			}
		}
	}
}

func (s *scanner) scanFolded(folded, source string) {
	trimmed := strings.TrimSpace(folded)
	s.sawText = s.sawText || trimmed != ""
	comment := strings.HasPrefix(trimmed, "#") || strings.HasPrefix(trimmed, "//")
	stretches, hasWords, closers := stretchesOf(folded)
	if hasWords && isSheetTitle(folded) {
		stretches = nil
	}
	kept := false
	for _, st := range stretches {
		if s.stopped || !st.couldHoldCells(len(stretches) == 1) || st.isRule() {
			continue
		}
		st.line, st.source, st.inComment = s.line, source, comment
		st.gap += s.gap
		kept, s.gap = true, 0
		s.take(st)
	}
	s.gap += closers
	switch {
	case kept:
	case hasWords && !comment, trimmed == "" && isPlainGrid(s.run):
		s.endRun()
	default:
		s.gap++
	}
}

// take reads a stretch that is a board by itself, and holds any other back.
func (s *scanner) take(st stretch) {
	if text := st.characters(); max(len(text), len(st.tokens)) >= 81 && (len(text) != 81 || !areCandidateSlots(text)) {
		if findings := readLine(&st); holdsBoard(findings) {
			s.endRun()
			s.offer(findings...)
			return
		}
	}
	if s.run = extend(s.run, st); len(s.run) > maxRun {
		end := lastBoundary(s.run)
		s.offer(readRun(s.run[:end])...)
		s.run = append(s.run[:0], s.run[end:]...)
	}
}

func (s *scanner) endRun() {
	if len(s.run) > 0 {
		s.offer(readRun(s.run)...)
		clear(s.run)
		s.run = s.run[:0]
	}
	s.gap = 0
}

func holdsBoard(findings []finding) bool {
	return slices.ContainsFunc(findings, func(f finding) bool { return f.err == nil })
}
