package named

import (
	"io"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
)

// A stream hands lines to a decoder, never more than one at a time. So the
// decoder answers without waiting, and its last token is in the current line.
type stream struct {
	lines *text.Lines
	line  text.Line
	start int // of line, in the stream
	read  int // of line, its end included

	keep  bool // whether to gather the lines after the first in taken
	taken []text.Line
}

func (s *stream) Read(p []byte) (int, error) {
	if s.read > len(s.line.Text) {
		if !s.lines.Next() {
			return 0, io.EOF
		}
		s.line, s.start, s.read = s.lines.Line(), s.start+s.read, 0
		if s.keep {
			s.taken = append(s.taken, s.line)
		}
	}
	n := copy(p, s.line.Text[s.read:])
	if n < len(p) {
		p[n] = '\n'
		n++
	}
	s.read += n
	return n, nil
}

// leave puts back what stands after the decoder's offset.
func (s *stream) leave(offset int64) { putBackRest(s.lines, s.line, max(0, int(offset)-s.start)) }

// abandon reports a document that is damaged or cut off, and passes over the rest of it.
func (s *stream) abandon(in Input) {
	if in.Err() != nil || !in.Offer(s.line.Complain(board.Fault{Cause: board.NoBoard})) {
		return
	}
	for ended := strings.Contains(s.line.Text, fence); !ended && in.Next(); {
		ended = strings.Contains(in.Line().Text, fence)
	}
}
