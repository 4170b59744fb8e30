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
	inList  bool      // a bracket has opened at the end of a line, and not yet closed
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

// Waits reports whether any rows wait.
func (s *Scanner) Waits() bool { return len(s.run) > 0 }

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

func (s *Scanner) offerAll(findings []board.Finding) { s.stopped = s.stopped || !s.offer.All(findings) }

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
	comment := strings.HasPrefix(trimmed, "#") && text.SheetError(trimmed) == "" || strings.HasPrefix(trimmed, "//")
	line := lex(folded)
	if line.hasWords && isSheetTitle(folded) {
		line.stretches = nil
	}
	alone := len(line.stretches) == 1
	kept, ruled := false, line.hasRule
	for i := range line.stretches {
		st := &line.stretches[i]
		st.at, st.inComment, st.inList = at, comment, s.inList
		if s.inList && st.count(voidToken) == 1 && strings.HasSuffix(trimmed, ",") && len(st.tokens) == board.Box+1 {
			st.tokens = written(st.tokens) // a third of a row, as Node wraps it
		}
		st.classic = st.couldHoldCells(alone)
		if st.classic && st.isRule() {
			st.classic, ruled = false, true
		}
		kept = kept || st.classic
	}
	remarkOnRule := (ruled || strings.HasPrefix(trimmed, "--")) && endsWithBand(s.run)
	isWords := func(st stretch) bool { return st.count(letterToken) > 0 }
	isProse := !kept && (line.hasWords || slices.ContainsFunc(line.stretches, isWords)) && !comment && !remarkOnRule
	taken := false
	for _, st := range line.stretches {
		isMereRule := st.isRule() && (st.inProse || !isOtherSide(st.width))
		if s.stopped || !st.classic && (isMereRule || !st.couldHoldSymbols(alone)) {
			continue
		}
		st.gap += s.gap
		st.endsClassic, taken, s.gap = isProse, true, 0
		s.take(st)
	}
	s.gap += line.closers
	s.inList = strings.HasSuffix(trimmed, "[") || s.inList && line.closers == 0
	switch {
	case taken:
	case isProse, trimmed == "" && isPlainGrid(s.run):
		s.Flush()
	default:
		s.gap++
	}
}

// take reads a stretch that is a board by itself, and holds any other back.
func (s *Scanner) take(st stretch) {
	characters := st.characters()
	rowOfSlots := len(characters) == whole && board.AreSlots(characters)
	if st.classic && max(len(characters), len(st.tokens)) >= whole && !rowOfSlots {
		findings := readLine(&st)
		if slices.ContainsFunc(findings, board.Finding.IsBoard) {
			s.Flush()
			s.offerAll(findings)
			return
		}
	}
	if n := len(s.run); n >= mostEmptyRows && st.vacant() && !anyFilled(s.run[n-mostEmptyRows:]) {
		return
	}
	s.run = append(s.run, st)
	if len(s.run) > maxRun {
		end := lastBoundary(s.run)
		s.offerAll(readRun(s.run[:end]))
		s.run = append(s.run[:0], s.run[end:]...)
	}
}
