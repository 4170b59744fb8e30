package named

import (
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// hodokuLine matches ":technique:digits:cells:removed:" and the fields of the step that follow.
const hodokuLine = `:\d{4,5}(?:-\w+)?:[^:\s]*:[^:\s]{60,}:[\d ]*(?::[\d ]*)*`

// readHoDoKu reads one line of HoDoKu's library.
func readHoDoKu(in Input, line text.Line) {
	const cellsField, removedField = 3, 4
	entry := opening().FindString(line.Text)
	fields := strings.Split(entry, ":")
	cells := board.Characters(text.Fold(fields[cellsField]))
	removed := strings.Fields(fields[removedField])
	if len(cells) == board.Cells && len(removed) > 0 {
		noteCandidates(cells, removed)
	}
	found := line.Read(cells)
	found.NotesImplied = true
	if in.Offer(found) {
		putBackRest(in.Lines, line, len(entry))
	}
}

// noteCandidates gives each cell the marks that the format implies: the digits
// that it does not see, less those removed, each written as digit, row and column.
func noteCandidates(cells []board.Cell, removed []string) {
	var rows, columns, boxes [board.Side]puzzle.Digits
	for i, c := range cells {
		digit := puzzle.DigitsOf(c.Digit)
		rows[i/board.Side] |= digit
		columns[i%board.Side] |= digit
		boxes[board.BoxOf(i)] |= digit
	}
	for i := range cells {
		cells[i].Notes = puzzle.ClassicSize.Digits() &^ (rows[i/board.Side] | columns[i%board.Side] | boxes[board.BoxOf(i)])
	}
	for _, candidate := range removed {
		if len(candidate) == len("712") && !strings.Contains(candidate, "0") {
			digit, row, column := puzzle.Digit(candidate[0]-'0'), int(candidate[1]-'1'), int(candidate[2]-'1')
			cells[row*board.Side+column].Notes &^= puzzle.DigitsOf(digit)
		}
	}
}
