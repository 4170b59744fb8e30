package named

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
)

// longestHeader bounds the work on a line that is none.
const longestHeader = 1000

func namesBoard(column string) bool {
	return mentions(column, "puzzle", "quiz", "board", "grid", "sudoku", "question", "mission", "given", "solution", "answer")
}

func delimiterOf(header string) (delimiter string) {
	most := 0
	for _, candidate := range []string{",", ";", "\t"} {
		if n := strings.Count(header, candidate); n > most {
			delimiter, most = candidate, n
		}
	}
	return delimiter
}

// isCSVHeader reports whether line names columns, one of them for a board, above a record that has one.
func isCSVHeader(lines *text.Lines, line text.Line) bool {
	if len(line.Text) > longestHeader {
		return false
	}
	delimiter := delimiterOf(line.Text)
	if delimiter == "" || !namesBoard(line.Text) {
		return false
	}
	const longestName = 32
	names := strings.Split(line.Text, delimiter)
	if slices.ContainsFunc(names, func(name string) bool { return len(name) > longestName || strings.Contains(name, fence) }) {
		return false
	}
	record, _ := newCSVReader(strings.NewReader(lines.Peek().Text), delimiter).Read() // a damaged one has too few fields
	return len(record) == len(names) && slices.ContainsFunc(record, func(field string) bool { return board.CountCells(field) >= shortestBoardText })
}

func newCSVReader(r io.Reader, delimiter string) *csv.Reader {
	reader := csv.NewReader(r)
	reader.Comma, reader.FieldsPerRecord = rune(delimiter[0]), -1
	reader.TrimLeadingSpace = delimiter != "\t"
	return reader
}

// readCSV offers every board of every record, and complains of a record that has none.
// The table ends at a line without a delimiter.
func readCSV(in Input, header text.Line) {
	delimiter := delimiterOf(header.Text)
	names := strings.Split(header.Text, delimiter)
	source := &stream{lines: in.Lines, read: 1} // past the end of no line
	reader := newCSVReader(source, delimiter)
	for {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return
		}
		line := source.line
		if errors.Is(err, csv.ErrBareQuote) {
			record = strings.Split(line.Text, delimiter)
		}
		if err == nil && len(record) == 1 {
			in.PutBack(line)
			return
		}
		if !in.offerAll(in.readRecord(record, names, line.Place)) {
			return
		}
	}
}

func (in Input) readRecord(record, names []string, at board.Place) (findings []board.Finding) {
	missing := at.Complain(board.Fault{Cause: board.NoBoard})
	for i, field := range record {
		field = strings.TrimSpace(field)
		if len(record) == len(names) && namesAside(names[i]) {
			continue
		}
		findings = append(findings, in.boardsIn(board.Place{Line: at.Line, Text: field})...)
		onlyCells := field != "" && board.CountCells(field) == len(field)
		if onlyCells && i < len(names) && namesBoard(names[i]) {
			missing = at.Complain(board.Fault{Cause: board.TooFewCells, Count: len(field)})
		}
	}
	emptyRow := len(record) > 0 && strings.TrimSpace(strings.Join(record, "")) == ""
	if len(findings) == 0 && !emptyRow {
		return []board.Finding{missing}
	}
	return findings
}
