package named

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
)

// This file knows the shapes that a board has in JSON.

const (
	fewestRows = 4  // of a board of any size, and so the fewest cells in a row
	fewestFlat = 60 // of the cells of a board in one list
)

// boards reads v if it is a list of cells, or rows in a list or under keys in order.
func (v value) boards() []board.Finding {
	switch {
	case len(v.items) < fewestRows:
	case v.kind == object:
		if len(v.items) == board.Side && slices.IsSortedFunc(v.items, func(a, b value) int { return cmp.Compare(a.key, b.key) }) {
			return v.readRows()
		}
	case board.Count(v.items, value.isPlaced) == len(v.items):
		return v.readPlaced()
	case v.isFlatBoard():
		return []board.Finding{v.ReadNumbers(cellsOf(v.items))}
	default:
		found := v.readRows()
		for i := range found {
			found[i].Array = true
		}
		return found
	}
	return nil
}

func (v value) isFlatBoard() bool {
	return len(v.items) >= fewestFlat && board.Count(v.items, value.isCell) == len(v.items) && slices.ContainsFunc(v.items, value.isWritten)
}

// member returns the first of an object's members that has one of the keys, in any case.
func (v value) member(keys ...string) (value, bool) {
	for _, key := range keys {
		for _, item := range v.items {
			if strings.EqualFold(item.key, key) {
				return item, true
			}
		}
	}
	return value{}, false
}

func (v value) digit() (value, bool) { return v.member("value", "val", "digit", "number", "num", "v") }

func (v value) isCell() bool {
	const longestCell = board.Side
	isFlag := v.Text == "true" || v.Text == "false"
	return v.kind == object || v.kind == scalar && len(v.Text) <= longestCell && !isFlag
}

// isWritten reports whether a cell shows that it is one, as an object without a digit does not.
func (v value) isWritten() bool {
	_, hasDigit := v.digit()
	return hasDigit || v.kind == scalar && board.CellOf(v.Text).Bad == ""
}

// cell reads a scalar, a list of candidates, or a record such as {"value": 6, "given": true}.
func (v value) cell() board.Cell {
	if v.kind != object {
		return board.CellOf(strings.TrimSpace(v.Text + v.joined()))
	}
	digit, _ := v.digit()
	cell := digit.cell()
	given, _ := v.member("given", "isGiven", "fixed", "isFixed", "clue", "isClue", "initial", "locked", "readonly")
	editable, _ := v.member("editable", "isEditable")
	cell.Entered = given.Text == "false" || editable.Text == "true"
	if marks, ok := v.member("notes", "candidates", "pencilMarks", "centerPencilMarks"); ok {
		cell.Notes, _ = board.NotesOf(marks.joined())
	}
	return cell
}

func (v value) joined() string {
	var texts strings.Builder
	for _, item := range v.items {
		texts.WriteString(item.Text)
	}
	return texts.String()
}

func cellsOf(values []value) (cells []board.Cell) {
	for _, v := range values {
		cells = append(cells, v.cell())
	}
	return cells
}

var unparted = strings.NewReplacer(" ", "", ",", "", "|", "").Replace

// row reads a list of cells, or a string of them.
func (v value) row() (cells []board.Cell, written bool) {
	if v.kind == scalar {
		row := v.Text
		if len(row) != board.Side {
			row = unparted(row)
		}
		return board.Characters(strings.ReplaceAll(row, " ", ".")), isRow(strings.ReplaceAll(row, " ", "."))
	}
	areCandidates := len(v.items) == board.Side && !slices.ContainsFunc(v.items, func(item value) bool { return item.kind != list })
	hasCells := areCandidates || slices.ContainsFunc(v.items, value.isWritten)
	return cellsOf(v.items), v.kind == list && len(v.items) >= fewestRows && hasCells
}

func (v value) readRows() []board.Finding {
	var rows []board.Row
	var cells []board.Cell
	written, square := 0, true
	for _, item := range v.items {
		row, ok := item.row()
		if ok {
			written++
		}
		rows, cells = append(rows, board.Row{Place: item.Place, Cells: row}), append(cells, row...)
		square = square && len(row) == len(v.items)
	}
	switch {
	case written*2 <= len(rows):
		return nil
	case square && len(rows) != board.Side && slices.Contains(board.Sides, len(rows)):
		if read := board.Spell(v.symbols(), len(rows)); read.IsPlain() && len(v.symbols()) == len(cells) {
			return []board.Finding{read.ReadRows(rows)}
		}
		fallthrough
	case square:
		return []board.Finding{v.ReadNumbers(cells)}
	}
	return []board.Finding{board.ReadRows(rows, board.Side)}
}

// symbols returns the cells of v's rows as they were written.
func (v value) symbols() (cells []string) {
	for _, row := range v.items {
		if row.kind == scalar {
			cells = append(cells, strings.Split(unparted(row.Text), "")...)
		}
		for _, item := range row.items {
			digit, _ := item.digit()
			cells = append(cells, item.Text+digit.Text)
		}
	}
	return cells
}

// place returns the row and the column that a record names.
func (v value) place() (row, column int, ok bool) {
	r, _ := v.member("row", "r", "y")
	c, _ := v.member("column", "col", "c", "x")
	row, rowErr := strconv.Atoi(r.Text)
	column, columnErr := strconv.Atoi(c.Text)
	return row, column, rowErr == nil && columnErr == nil
}

func (v value) isPlaced() bool {
	_, _, placed := v.place()
	return placed && v.isWritten()
}

// readPlaced reads records that name their cells. It must show whether they count from 0 or from 1.
func (v value) readPlaced() []board.Finding {
	const fewestClues = 17 // fewer records are a row, or some moves
	if len(v.items) < fewestClues {
		return nil
	}
	lowest, highest := board.Side, 0
	for _, item := range v.items {
		row, column, _ := item.place()
		lowest, highest = min(lowest, row, column), max(highest, row, column)
	}
	ambiguous := []board.Finding{v.Complain(board.Fault{Cause: board.Ambiguous})}
	if lowest != 0 && lowest != 1 || highest != lowest+board.Side-1 {
		return ambiguous
	}
	var cells [board.Cells]board.Cell
	var named [board.Cells]bool
	for _, item := range v.items {
		row, column, _ := item.place()
		i := (row-lowest)*board.Side + column - lowest
		if named[i] {
			return ambiguous
		}
		cells[i], named[i] = item.cell(), true
	}
	return []board.Finding{v.Read(cells[:])}
}
