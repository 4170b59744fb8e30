// Package square reads text that is plainly a board of side 4, 6, 8, 12 or 16.
//
// It stands before package loose, and is strict: it takes a block of lines only
// where their shape gives one of those sides, and hands all others on unchanged.
// Lines become rows of tokens (lexer.go), the shape gives the side (block.go,
// then grid.go or line.go), and only then do the symbols give the alphabet (alphabet.go).
package square

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/link"
	"github.com/sudokubot/sudokubot/parse/internal/loose"
)

const (
	mostRows  = 480  // that wait; a whole number of boards of any side
	mostLines = 2000 // that wait, with rules and blank lines
	widestRow = 25   // cells; a longer line is a board, or part of a wrapped one
)

// A Scanner takes lines, and holds them back until their block ends.
type Scanner struct {
	offer   board.Offer
	loose   *loose.Scanner
	lines   []board.Place
	rows    []row
	gap     bool // a blank line has passed since the last row
	sawText bool
}

// NewScanner returns a Scanner that offers its own findings and those of package loose, in order.
func NewScanner(offer board.Offer) *Scanner {
	return &Scanner{offer: offer, loose: loose.NewScanner(offer)}
}

// Read returns all the findings in one text, such as a field of a table.
func Read(field board.Place) []board.Finding {
	findings := loose.Read(field)
	if slices.ContainsFunc(findings, board.Finding.IsBoard) {
		return findings
	}
	rows, _ := lex(board.Place{Line: field.Line, Text: strings.ReplaceAll(field.Text, "\n", " ")})
	return better(readBlock(rows), findings)
}

// SawText reports whether any line held more than spaces and fences.
func (s *Scanner) SawText() bool { return s.sawText || s.loose.SawText() }

// Scan takes the next line.
func (s *Scanner) Scan(line board.Place) {
	rows, hasWords := lex(line)
	blank := len(rows) == 0 && strings.TrimSpace(line.Text) == ""
	switch {
	case len(rows) == 0 && (hasWords || len(s.rows) == 0),
		slices.ContainsFunc(rows, row.isClassicLine), holdsLink(line.Text),
		blank && s.isComplete():
		s.endBlock()
		s.loose.Scan(line)
		return
	case len(rows) > 0 && len(s.rows) > 0 && !rows[0].follows(s.rows[len(s.rows)-1]):
		s.endBlock()
	}
	if len(rows) > 0 {
		rows[0].afterGap = s.gap
	}
	s.gap = len(rows) == 0 && (s.gap || blank)
	s.lines, s.rows = append(s.lines, line), append(s.rows, rows...)
	if len(s.rows) >= mostRows || len(s.lines) >= mostLines {
		s.endBlock()
	}
}

// Flush reads the lines that wait.
func (s *Scanner) Flush() {
	if len(s.lines) > 0 {
		s.endBlock()
	}
	s.loose.Flush()
}

func holdsLink(text string) bool {
	for _, address := range link.Split(text) {
		if address != "" {
			return true
		}
	}
	return false
}

// isComplete reports whether a blank line ends the block, rather than parting its bands.
func (s *Scanner) isComplete() bool {
	if s.gap {
		return false // asked already
	}
	rows := slices.DeleteFunc(slices.Clone(s.rows), row.isRule)
	width := usualWidth(intoCells(rows))
	return len(rows) >= width || width > widestRow
}

func (s *Scanner) endBlock() {
	findings := readBlock(s.rows)
	if findings == nil || s.holdsClassic() {
		for _, line := range s.lines {
			s.loose.Scan(line)
		}
	} else {
		s.sawText = true
		s.loose.Flush()
		for _, f := range findings {
			if !s.offer(f) {
				break
			}
		}
	}
	s.lines, s.rows, s.gap = s.lines[:0], s.rows[:0], false
}

// holdsClassic reports whether the block is a 9×9 board after all: a wrapped one, or a sheet with margins.
func (s *Scanner) holdsClassic() (found bool) {
	if !slices.ContainsFunc(s.rows, func(r row) bool { return !r.isLargeLine() }) {
		return false
	}
	trial := loose.NewScanner(func(f board.Finding) bool {
		found = found || f.IsBoard()
		return !found
	})
	for _, line := range s.lines {
		trial.Scan(line)
	}
	trial.Flush()
	return found
}
