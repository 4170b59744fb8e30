package named

import (
	"encoding/xml"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// readOpenSudoku reads a collection, an export of saved games, or one game's element.
func readOpenSudoku(in Input, first text.Line) {
	source := &stream{lines: in.Lines, line: first}
	decoder := xml.NewDecoder(source)
	decoder.Strict = false // a title may hold a bare "&"
	for depth := 0; ; {
		at := source.line.Place
		token, err := decoder.Token()
		if err != nil {
			source.abandon(in)
			return
		}
		switch element := token.(type) {
		case xml.StartElement:
			depth++
			data := slices.IndexFunc(element.Attr, func(a xml.Attr) bool { return strings.HasSuffix(a.Name.Local, "data") })
			if data >= 0 && !in.Offer(readGame(element.Attr[data].Value, at)) {
				return
			}
		case xml.EndElement:
			depth--
		}
		if depth == 0 {
			source.leave(decoder.InputOffset())
			return
		}
	}
}

// fieldsPerCell is by version.
var fieldsPerCell = map[int]int{1: 3, 2: 3, 3: 3, 4: 4, 5: 5}

// readGame reads plain digits, or "version: N" and then "value|notes|editable|"
// for each cell. Version 4 adds a second field of notes, and 5 a colour after it.
func readGame(data string, at board.Place) board.Finding {
	if !strings.Contains(data, "|") {
		return at.Read(board.Characters(strings.Join(strings.Fields(data), "")))
	}
	// Version 2 may double a bar, so empty fields do not count.
	fields := strings.FieldsFunc(strings.ReplaceAll(data, `\n`, " "), func(r rune) bool { return r == '|' || unicode.IsSpace(r) })
	version := 1
	if len(fields) > 2 && fields[0] == "version:" {
		version, _ = strconv.Atoi(fields[1])
		fields = fields[2:]
	}
	perCell, known := fieldsPerCell[version]
	if !known {
		return at.Complain(board.Fault{Cause: board.NoBoard})
	}
	var cells []board.Cell
	for record := range slices.Chunk(fields, perCell) {
		if len(record) == perCell {
			cells = append(cells, savedCell(record, version))
		}
	}
	return at.Read(cells)
}

func savedCell(record []string, version int) board.Cell {
	value, editable := record[0], record[len(record)-1]
	cell, valid := board.CellOf(value), len(value) == 1 && (editable == "0" || editable == "1")
	cell.Entered = editable == "1"
	const colourField = 3
	for _, field := range record[1:min(colourField, len(record)-1)] {
		notes, ok := savedNotes(field, version)
		cell.Notes, valid = cell.Notes|notes, valid && ok
	}
	if !valid {
		return board.Cell{Bad: strings.Join(record, "|")}
	}
	return cell
}

// savedNotes reads version 1's "1,2," or "-", or a later version's mask.
func savedNotes(field string, version int) (puzzle.Digits, bool) {
	if version == 1 {
		return board.NotesOf(strings.ReplaceAll(strings.Trim(field, "-"), ",", ""))
	}
	mask, err := strconv.ParseUint(field, 10, 16)
	notes, ok := board.NotesOfMask(mask)
	return notes, ok && err == nil
}
