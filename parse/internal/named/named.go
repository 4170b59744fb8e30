// Package named reads the formats that name themselves: OpenSudoku's XML, an
// .sdk with sections, HoDoKu's library lines, JSON with objects, and a CSV
// with a header. Each reader is strict, and takes all of its document, so that
// nothing else in it is guessed to be a board.
package named

import (
	"regexp"
	"slices"
	"strings"
	"sync"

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

// A format is one whose documents may start anywhere in a line.
type format struct {
	// opening is a pattern, without groups, for how a document starts. It needs one of the signs.
	opening, signs string
	read           Reader
	// confirm, if there is one, tells a document from words that look like its opening.
	confirm func(lines *text.Lines, rest string) bool
}

var formats = []format{
	{opening: `<opensudoku[\s>]|<opensudoku$|<game\s[^<>]*data=`, signs: "<", read: readOpenSudoku},
	{opening: `(?i)\[(?:Puzzle|Colou?rs)\]`, signs: "[", read: readSDK, confirm: startsWithRow},
	{opening: hodokuLine, signs: ":", read: readHoDoKu},
}

// anyOpening has a group for each format. One search for all keeps a line of many documents linear.
var anyOpening = sync.OnceValue(func() *regexp.Regexp {
	var groups []string
	for _, f := range formats {
		groups = append(groups, "("+f.opening+")")
	}
	return regexp.MustCompile(strings.Join(groups, "|"))
})

// Find returns the reader of a document that starts in line, and where it starts; or nil.
// It may look at the lines that follow, and puts those back.
func Find(lines *text.Lines, line text.Line) (read Reader, start int) {
	if line.Tried {
		return nil, 0
	}
	start, isJSON := startOfJSON(lines, line)
	switch {
	case isJSON:
		return readJSON, start
	case isCSVHeader(lines, line):
		return readCSV, 0
	case !slices.ContainsFunc(formats, func(f format) bool { return strings.ContainsAny(line.Text, f.signs) }):
		return nil, 0
	}
	at := anyOpening().FindStringSubmatchIndex(line.Text)
	for i, f := range formats {
		isItsOpening := at != nil && at[2*(i+1)] >= 0
		if isItsOpening && (f.confirm == nil || f.confirm(lines, line.Text[at[1]:])) {
			return f.read, at[0]
		}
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
