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

const delimiters = ",;\t"

var puzzleNames = []string{"puzzle", "quiz", "quizzes", "board", "grid", "sudoku", "question", "mission", "given", "givens"}

func namesSolution(column string) bool { return mentions(column, "solution", "solved", "answer") }

func namesBoard(column string) bool { return mentions(column, puzzleNames...) || namesSolution(column) }

// lacksPuzzle reports whether a column's whole name promises a puzzle, and its field says there is none.
func lacksPuzzle(column, field string) bool {
	plain := func(s string) string { return strings.ToLower(strings.Trim(s, ` "#-?`)) }
	value := strings.ReplaceAll(plain(field), "/", "")
	isLost := value == "inf" || text.SheetError(field) != "" // a program has taken it for a number
	return slices.Contains(puzzleNames, plain(column)) && (value == "" || board.IsBlankWord(value) || isLost)
}

func delimiterOf(header string) string { return string(text.Delimiter(header, delimiters, 1)) }

// isCSVHeader reports whether line names columns, one of them for a board, above a record that has or plainly lacks one.
func isCSVHeader(lines *text.Lines, line text.Line) bool {
	if len(line.Text) > longestHeader || !strings.ContainsAny(line.Text, delimiters) || !namesBoard(line.Text) {
		return false
	}
	delimiter := delimiterOf(line.Text)
	const longestName = 32
	names := strings.Split(line.Text, delimiter)
	if slices.ContainsFunc(names, func(name string) bool { return len(name) > longestName || strings.Contains(name, fence) }) {
		return false
	}
	record, _ := newCSVReader(strings.NewReader(lines.Peek().Text), delimiter).Read() // a damaged one has too few fields
	if len(record) != len(names) {
		return false
	}
	sheetTitle := slices.Contains(names[1:], "")
	for i, field := range record {
		if board.CountCells(field) >= shortestBoardText || !sheetTitle && lacksPuzzle(names[i], field) {
			return true
		}
	}
	return false
}

func newCSVReader(r io.Reader, delimiter string) *csv.Reader {
	reader := csv.NewReader(r)
	reader.Comma, reader.FieldsPerRecord = rune(delimiter[0]), -1
	reader.TrimLeadingSpace = delimiter != "\t"
	return reader
}

// readCSV offers every board of every record, and complains of a record that lacks its puzzle.
// The table ends at a line without a delimiter.
func readCSV(in Input, header text.Line) {
	delimiter := delimiterOf(header.Text)
	t := table{Input: in, names: strings.Split(header.Text, delimiter), heldPuzzle: map[int]bool{}}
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
		if !in.Offer.All(t.readRecord(record, line.Place)) {
			return
		}
	}
}

// A table is a CSV that is being read.
type table struct {
	Input
	names      []string
	heldPuzzle map[int]bool // by column, in any record so far
}

func (t table) readRecord(record []string, at board.Place) (findings []board.Finding) {
	if len(record) > 0 && strings.TrimSpace(strings.Join(record, "")) == "" {
		return nil
	}
	for i, field := range record {
		name := ""
		if len(record) == len(t.names) {
			name = t.names[i]
		}
		findings = append(findings, t.readColumn(i, name, strings.TrimSpace(field), at)...)
	}
	if len(findings) == 0 {
		return []board.Finding{at.Complain(board.Fault{Cause: board.NoBoard})}
	}
	return findings
}

// readColumn complains where a puzzle is due and missing, lest its solution pass for it.
func (t table) readColumn(i int, name, field string, at board.Place) []board.Finding {
	if namesAside(name) {
		return nil
	}
	findings := t.boardsIn(board.Place{Line: at.Line, Text: field})
	switch {
	case len(findings) > 0:
		t.heldPuzzle[i] = t.heldPuzzle[i] || mentions(name, puzzleNames...) && !namesSolution(name)
		return findings
	case name == "", !t.heldPuzzle[i] && !lacksPuzzle(name, field):
		return nil
	case len(field) > 1 && board.CountCells(field) == len(field):
		return []board.Finding{at.Complain(board.Fault{Cause: board.TooFewCells, Count: len(field)})}
	}
	return []board.Finding{at.Complain(board.Fault{Cause: board.NoBoard})}
}
