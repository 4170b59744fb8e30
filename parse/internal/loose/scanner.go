package loose

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/link"
	"github.com/sudokubot/sudokubot/parse/internal/text"
)

// A Scanner takes lines, and holds rows back until their grid ends.
type Scanner struct {
	offer   board.Offer
	stopped bool
	sawText bool
	run     []stretch // rows that wait for the end of their grid
	gap     int       // blank lines, rules and brackets since the last of them
}

// NewScanner returns a Scanner that offers each finding as soon as it can.
func NewScanner(offer board.Offer) *Scanner { return &Scanner{offer: offer} }

// Read returns all the findings in one text, such as a field of a table.
func Read(field board.Place) (findings []board.Finding) {
	plain := len(field.Text) == whole && strings.Trim(field.Text, ".0123456789") == ""
	if plain {
		return one(field.Read(board.Characters(field.Text)))
	}
	s := NewScanner(func(f board.Finding) bool {
		findings = append(findings, f)
		return true
	})
	s.Scan(field)
	s.Flush()
	return findings
}

func one(f board.Finding) []board.Finding { return []board.Finding{f} }

// SawText reports whether any line held more than spaces and fences.
func (s *Scanner) SawText() bool { return s.sawText }

var unicodeLineEnds = strings.NewReplacer("\u2028", "\n", "\u2029", "\n", "\u0085", "\n")

// Scan takes the next line.
func (s *Scanner) Scan(line board.Place) {
	for source := range strings.SplitSeq(unicodeLineEnds.Replace(line.Text), "\n") {
		for part, address := range link.Split(source) {
			s.scanText(part, board.Place{Line: line.Line, Text: source})
			if address != "" {
				s.Flush()
				s.offerAll(link.Read(board.Place{Line: line.Line, Text: address}))
			}
		}
	}
}

// Flush reads the rows that wait.
func (s *Scanner) Flush() {
	if len(s.run) > 0 {
		s.offerAll(readRun(s.run))
		clear(s.run)
		s.run = s.run[:0]
	}
	s.gap = 0
}

func (s *Scanner) offerAll(findings []board.Finding) {
	for _, f := range findings {
		s.stopped = s.stopped || !s.offer(f)
	}
}

func (s *Scanner) scanText(part string, at board.Place) {
	for i, fenced := range strings.Split(text.Fold(part), "```") {
		if i > 0 {
			s.Flush()
		}
		for _, folded := range unflatten(fenced) {
			s.scanFolded(folded, at)
		}
	}
}

func (s *Scanner) scanFolded(folded string, at board.Place) {
	trimmed := strings.TrimSpace(folded)
	s.sawText = s.sawText || trimmed != ""
	comment := strings.HasPrefix(trimmed, "#") || strings.HasPrefix(trimmed, "//")
	line := lex(folded)
	if line.hasWords && isSheetTitle(folded) {
		line.stretches = nil
	}
	kept, ruled := false, line.hasRule
	for _, st := range line.stretches {
		if s.stopped || !st.couldHoldCells(len(line.stretches) == 1) {
			continue
		}
		if st.isRule() {
			ruled = true
			continue
		}
		st.at, st.inComment = at, comment
		st.gap += s.gap
		kept, s.gap = true, 0
		s.take(st)
	}
	s.gap += line.closers
	remarkOnRule := (ruled || strings.HasPrefix(trimmed, "--")) && endsWithBand(s.run)
	switch {
	case kept:
	case line.hasWords && !comment && !remarkOnRule, trimmed == "" && isPlainGrid(s.run):
		s.Flush()
	default:
		s.gap++
	}
}

// take reads a stretch that is a board by itself, and holds any other back.
func (s *Scanner) take(st stretch) {
	characters := st.characters()
	rowOfSlots := len(characters) == whole && board.AreSlots(characters)
	if max(len(characters), len(st.tokens)) >= whole && !rowOfSlots {
		findings := readLine(&st)
		if slices.ContainsFunc(findings, board.Finding.IsBoard) {
			s.Flush()
			s.offerAll(findings)
			return
		}
	}
	s.run = extend(s.run, st)
	if len(s.run) > maxRun {
		end := lastBoundary(s.run)
		s.offerAll(readRun(s.run[:end]))
		s.run = append(s.run[:0], s.run[end:]...)
	}
}
