// Package text makes lines of bytes in any encoding, and folds a line so that
// loose readers meet only plain digits, blanks and separators.
package text

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"slices"

	"github.com/sudokubot/sudokubot/parse/internal/board"
)

// MaxStretch is the most bytes that one line may have, and the most that may pass without a board.
const MaxStretch = 1 << 20

// A Line is a line of the input, or the rest of one.
type Line struct {
	board.Place
	// Tried is set once a named format has looked through the line in vain. None does again, which keeps time linear.
	Tried bool
}

// Lines reads lines one by one, never further than it is asked to.
type Lines struct {
	scanner    *bufio.Scanner
	source     *source
	splitter   *lineSplitter
	count      int
	sinceBoard int    // bytes
	back       []Line // put back; the next is last
	again      *Line  // the current line, if it had been put back
	err        error
}

// NewLines returns the lines of r, or why r is not text.
func NewLines(r io.Reader) (*Lines, error) {
	from, splitter := &source{Reader: r}, new(lineSplitter)
	r, err := decoded(from)
	if err != nil {
		return nil, err
	}
	scanner := bufio.NewScanner(r)
	scanner.Buffer(make([]byte, 16<<10), MaxStretch+len("\r\n"))
	scanner.Split(splitter.split)
	return &Lines{scanner: scanner, source: from, splitter: splitter}, nil
}

// A source knows whether its reader had less than was asked of it.
type source struct {
	io.Reader
	short bool
}

func (s *source) Read(p []byte) (int, error) {
	n, err := s.Reader.Read(p)
	s.short = n < len(p)
	return n, err
}

// Drained reports whether the current line is the last that has arrived, so that Next may have to wait.
func (l *Lines) Drained() bool { return l.source.short && l.splitter.drained && len(l.back) == 0 }

// Next moves to the next line, and reports whether there is one.
func (l *Lines) Next() bool {
	l.again = nil
	if last := len(l.back) - 1; last >= 0 {
		l.again, l.back = new(l.back[last]), l.back[:last]
		return true
	}
	if l.err == nil {
		l.err = l.scan()
	}
	return l.err == nil
}

func (l *Lines) scan() error {
	if l.Overdue() {
		return &board.Fault{Cause: board.TooLarge, Line: l.count}
	}
	more := l.scanner.Scan()
	l.count++
	l.sinceBoard += len(l.scanner.Bytes()) + len("\n")
	switch {
	case more && len(l.scanner.Bytes()) <= MaxStretch:
		return nil
	case more, errors.Is(l.scanner.Err(), bufio.ErrTooLong):
		return &board.Fault{Cause: board.TooLarge, Line: l.count}
	}
	return cmp.Or(l.scanner.Err(), io.EOF)
}

// Raw returns the current line without decoding or copying it, or nil if it had been put back.
func (l *Lines) Raw() (number int, line []byte) {
	if l.again != nil {
		return l.again.Line, nil
	}
	return l.count, l.scanner.Bytes()
}

// Line returns the current line.
func (l *Lines) Line() Line {
	if l.again != nil {
		return *l.again
	}
	return Line{Place: board.Place{Line: l.count, Text: decodeLine(l.scanner.Bytes())}}
}

// Peek returns the line after the current one, which is then current no more.
func (l *Lines) Peek() (next Line) {
	if l.Next() {
		next = l.Line()
		l.PutBack(next)
	}
	return next
}

// PutBack makes lines the next to be read.
func (l *Lines) PutBack(lines ...Line) {
	for _, line := range slices.Backward(lines) {
		l.back = append(l.back, line)
	}
}

// SawBoard starts the count towards MaxStretch afresh.
func (l *Lines) SawBoard() { l.sinceBoard = 0 }

// Overdue reports whether so much has passed without a board that Next will give up.
func (l *Lines) Overdue() bool { return l.sinceBoard > MaxStretch+len("\n") }

// Err returns why the lines ended early: the reader's error, or a [*board.Fault].
func (l *Lines) Err() error {
	if errors.Is(l.err, io.EOF) {
		return nil
	}
	return l.err
}
