package named

import (
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// hodokuLine matches ":technique:digits:cells:removed:" and the fields of the step that follow.
const hodokuLine = `:\d{4,5}(?:-\w+)?:[^:\s]*:[^:\s]{60,}:[\d ]*(?::[\d ]*)*`

var hodokuEntry = text.Lazy(hodokuLine)

// readHoDoKu reads one line of HoDoKu's library.
func readHoDoKu(in Input, line text.Line) {
	const cellsField, removedField = 3, 4
	entry := hodokuEntry().FindString(line.Text)
	fields := strings.Split(entry, ":")
	found, removed := line.Read(board.Characters(text.Fold(fields[cellsField]))), strings.Fields(fields[removedField])
	if found.IsBoard() && len(removed) > 0 {
		found.Notes, found.NotesImplied = impliedNotes(&found.Position, removed), true
	}
	if in.Offer(found) {
		putBackRest(in.Lines, line, len(entry))
	}
}

// impliedNotes gives each blank cell the marks that the format implies: the digits
// that it does not see, less those removed, each written as digit, row and column.
func impliedNotes(p *puzzle.Position, removed []string) puzzle.Notes {
	var excluded puzzle.Candidates
	for _, candidate := range removed {
		if len(candidate) == len("712") && !strings.Contains(candidate, "0") {
			digit, row, column := candidate[0]-'0', candidate[1]-'0', candidate[2]-'0'
			excluded[puzzle.CellAt(int(row), int(column))] |= puzzle.DigitsOf(puzzle.Digit(digit))
		}
	}
	notes, peers, filled := puzzle.Notes{}, p.Peers(), p.Filled()
	for c := range p.Size.Cells().Minus(filled).All() {
		for peer := range peers[c].And(filled).All() {
			excluded[c] |= puzzle.DigitsOf(p.Digits[peer])
		}
		if left := p.Size.Digits() &^ excluded[c]; left != 0 {
			notes[c] = left
		}
	}
	return notes
}
