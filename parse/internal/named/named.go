// Package named reads the formats that name themselves: OpenSudoku's XML, an
// .sdk with sections, HoDoKu's library lines, JSON with objects, and a CSV
// with a header. Each reader is strict, and takes all of its document, so that
// nothing else in it is guessed to be a board.
package named

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
)

// An Input is what a reader works on.
type Input struct {
	*text.Lines
	Offer board.Offer
	// ReadField reads the text of one field or string, which may hold a board in any loose form.
	ReadField func(board.Place) []board.Finding
}

// A Reader reads a document that starts with first, and puts back what follows it.
type Reader func(in Input, first text.Line)

// opening matches where a document starts within a line. A group is a format.
var opening = text.Lazy(`(<opensudoku[\s>]|<opensudoku$|<game\s[^<>]*data=)|((?i)\[(?:Puzzle|Colou?rs)\])|(` + hodokuLine + `)`)

// Find returns the reader of a document that starts in line, and where it starts; or nil.
// It may look at the lines that follow, and puts those back.
func Find(lines *text.Lines, line text.Line) (read Reader, start int) {
	if line.Tried {
		return nil, 0
	}
	if start, ok := startOfJSON(lines, line); ok {
		return readJSON, start
	}
	if isCSVHeader(lines, line) {
		return readCSV, 0
	}
	if !strings.ContainsAny(line.Text, "<[:") {
		return nil, 0
	}
	const xmlGroup, sdkGroup, hodokuGroup = 1, 2, 3
	at := opening().FindStringSubmatchIndex(line.Text)
	switch {
	case at == nil:
	case at[2*xmlGroup] >= 0:
		return readOpenSudoku, at[0]
	case at[2*sdkGroup] >= 0 && startsWithRow(lines, line.Text[at[1]:]):
		return readSDK, at[0]
	case at[2*hodokuGroup] >= 0:
		return readHoDoKu, at[0]
	}
	return nil, 0
}

// fence starts and ends a code block, and so ends any document.
const fence = "```"

// putBackRest puts back a line from an offset on.
func putBackRest(lines *text.Lines, line text.Line, offset int) {
	if offset < len(line.Text) {
		line.Text = line.Text[offset:]
		lines.PutBack(line)
	}
}

func mentions(name string, words ...string) bool { return text.Holds(strings.ToLower(name), words...) }

// namesAside reports whether a key or a column holds something for each cell that is not its digit.
func namesAside(name string) bool {
	return mentions(name, "region", "cage", "colo", "mask", "note", "candidate", "pencil", "editable", "locked", "history")
}

// shortestBoardText is longer than a date or an id, and shorter than a board that lacks a few cells.
const shortestBoardText = 45

// boardsIn returns what is surely meant as a board in a field.
func (in Input) boardsIn(field board.Place) []board.Finding {
	if len(field.Text) < shortestBoardText {
		return nil
	}
	return slices.DeleteFunc(in.ReadField(field), func(f board.Finding) bool { return f.Doubt != board.Sure })
}
