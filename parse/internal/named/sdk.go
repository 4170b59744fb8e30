package named

import (
	"iter"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// The sections of an .sdk that hold something of the position.
const (
	puzzleSection = "[puzzle]"
	stateSection  = "[state]" // the puzzle with a player's digits
	marksSection  = "[pencilmarks]"
)

// startsWithRow tells a section from a "[Puzzle]" that tags a message: a row follows it.
func startsWithRow(lines *text.Lines, rest string) bool {
	row, _, _ := strings.Cut(strings.TrimSpace(rest), " ")
	if row == "" {
		row = squeezed(lines.Peek().Text)
	}
	return isRow(row)
}

func squeezed(line string) string {
	return strings.Join(strings.Fields(strings.TrimPrefix(line, ">")), "")
}

// isRow reports whether text is a row, give or take a slip or two.
func isRow(text string) bool {
	const slips = 2
	return len(text) <= board.Side+slips && board.CountCells(text) >= board.Side-slips
}

// readSDK reads from a heading up to the next "[Puzzle]", or to the end of the file or code block.
func readSDK(in Input, first text.Line) {
	sections, current := map[string][]board.Place{}, ""
	for entry := range sdkEntries(in.Lines, first) {
		if strings.HasPrefix(entry.Text, "[") {
			current = strings.ToLower(entry.Text)
		} else if entry.Text != "" && entry.Text[0] != '#' {
			sections[current] = append(sections[current], entry)
		}
	}
	if !mentions(first.Text[:len(puzzleSection)], puzzleSection) {
		return // colours, before their puzzle or after one without a heading
	}
	found := readSection(sections[puzzleSection], first.Place)
	if rows := sections[stateSection]; found.IsBoard() && len(rows) > 0 {
		found = withState(found, readSection(rows, first.Place), rows[0])
	}
	if found.IsBoard() {
		found.Notes = sdkNotes(sections[marksSection], &found.Digits)
	}
	in.Offer(found)
}

// sdkEntries yields the headings and rows of one puzzle: its lines, or the words of a file that lost its line ends.
func sdkEntries(lines *text.Lines, line text.Line) iter.Seq[board.Place] {
	return func(yield func(board.Place) bool) {
		end := sdkEnd().FindStringIndex(line.Text[1:])
		if end != nil {
			putBackRest(lines, line, 1+end[0])
			line.Text = line.Text[:1+end[0]]
		}
		for word := range strings.FieldsSeq(line.Text) {
			if !yield(board.Place{Line: line.Line, Text: word}) {
				return
			}
		}
		for end == nil && lines.Next() {
			line = lines.Line()
			end = sdkEnd().FindStringIndex(line.Text)
			if end != nil {
				putBackRest(lines, line, end[0])
				line.Text = line.Text[:end[0]]
			}
			if !yield(board.Place{Line: line.Line, Text: squeezed(line.Text)}) {
				return
			}
		}
	}
}

var sdkEnd = text.Lazy(`(?i)\[Puzzle\]|` + fence)

func readSection(entries []board.Place, heading board.Place) board.Finding {
	var rows []board.Row
	for _, entry := range entries {
		row := text.Fold(entry.Text)
		if len(rows) >= board.Side && !isRow(row) {
			break // words after the file
		}
		if !text.Holds(row, "-+", "-|-") { // a rule between bands
			rows = append(rows, board.Row{Place: entry, Cells: board.Characters(strings.ReplaceAll(row, "|", ""))})
		}
	}
	if len(rows) == 0 {
		return heading.Complain(board.Fault{Cause: board.NoBoard})
	}
	return board.ReadRows(rows, board.Side)
}

// withState adds a player's digits to the givens.
func withState(found, state board.Finding, at board.Place) board.Finding {
	if !state.IsBoard() {
		return state
	}
	givens := found.Filled()
	for c := range state.Filled().All() {
		if givens.Has(c) && state.Digits[c] != found.Digits[c] {
			return at.Complain(board.Fault{Cause: board.Ambiguous})
		}
		found.Digits[c] = state.Digits[c]
	}
	found.Entered = found.Filled().Minus(givens)
	return found
}

// sdkNotes reads rows of marks parted by commas. If they are not that, it keeps none.
func sdkNotes(rows []board.Place, digits *puzzle.Grid) puzzle.Notes {
	if len(rows) < board.Side {
		return nil
	}
	notes := puzzle.Notes{}
	for r, row := range rows[:board.Side] {
		fields := strings.Split(row.Text, ",")
		if len(fields) != board.Side {
			return nil
		}
		for c, field := range fields {
			cell := puzzle.CellAt(r+1, c+1)
			if marks, _ := board.NotesOf(field); marks != 0 && digits[cell] == puzzle.Blank {
				notes[cell] = marks
			}
		}
	}
	return notes
}
