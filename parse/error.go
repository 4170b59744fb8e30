package parse

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/parse/internal/board"
)

// A Cause is the kind of fault that made input unreadable.
type Cause string

// The causes.
const (
	Empty          = Cause(board.Empty)
	NoBoard        = Cause(board.NoBoard)
	TooFewCells    = Cause(board.TooFewCells)
	TooManyCells   = Cause(board.TooManyCells)
	RowLength      = Cause(board.RowLength)
	RowCount       = Cause(board.RowCount)
	BadSymbol      = Cause(board.BadSymbol)
	Size           = Cause(board.Size)
	Ambiguous      = Cause(board.Ambiguous)
	LinkNeedsFetch = Cause(board.LinkNeedsFetch)
	NotText        = Cause(board.NotText)
	TooLarge       = Cause(board.TooLarge)
)

// A Detail narrows a Cause where the remedy differs.
type Detail string

// The details, each with the cause that it narrows.
const (
	Picture    = Detail(board.Picture)    // NotText
	BrokenLink = Detail(board.BrokenLink) // NoBoard
	OldLink    = Detail(board.OldLink)    // NoBoard: a site's code of a version that is not read
	Jigsaw     = Detail(board.Jigsaw)     // Size
	Samurai    = Detail(board.Samurai)    // Size
	BadRules   = Detail(board.BadRules)   // TooLarge for more rules than the limits allow, else NoBoard

	// These narrow NoBoard, for the cages or the regions beside a board.
	BadCage     = Detail(board.BadCage)     // text that starts like a cage and is none
	CageCells   = Detail(board.CageCells)   // a cage's cells repeat, are too many, or lie off the board
	CageSum     = Detail(board.CageSum)     // a map's symbol lacks its sum, or a sum its symbol
	BadRegions  = Detail(board.BadRegions)  // a region has too few cells or too many
	MapShape    = Detail(board.MapShape)    // a map is not of the board's size
	UnreadClues = Detail(board.UnreadClues) // a heading or sums, without what they announce
	StrayClues  = Detail(board.StrayClues)  // clues that belong to no one board
)

// An Error says why and where input could not be read. Fields that do not
// apply are zero.
type Error struct {
	Cause  Cause
	Detail Detail
	// Line counts lines of the input from 1.
	Line int
	// Row and Column count the board's from 1.
	Row, Column int
	// Count is the cells or rows that were found, or for Size the board's side.
	Count int
	// Side is the side of the board that was meant, where that is not nine.
	Side int
	// Symbol is the bad symbol, and Excerpt the offending line. Both are short
	// and printable, but they are the user's text: escape them for markup.
	Symbol, Excerpt string
}

// Error is for logs. It leaves the user's text out.
func (e *Error) Error() string {
	if e.Line == 0 {
		return "parse: " + string(e.Cause)
	}
	return fmt.Sprintf("parse: %s in line %d", e.Cause, e.Line)
}

const (
	maxExcerpt = 100
	maxSymbol  = 12
)

// errorOf makes a reader's fault safe to show.
func errorOf(f *board.Fault) *Error {
	return &Error{
		Cause: Cause(f.Cause), Detail: Detail(f.Detail), Line: f.Line, Row: f.Row, Column: f.Column, Count: f.Count, Side: f.Side,
		Symbol: printable(f.Symbol, maxSymbol), Excerpt: printable(f.Excerpt, maxExcerpt),
	}
}

// printable cuts text to limit characters and replaces those that could steer a terminal.
func printable(text string, limit int) string {
	var out strings.Builder
	for _, r := range strings.TrimSpace(text) {
		limit--
		if limit < 0 {
			return out.String() + "…"
		}
		if r != '\t' && !unicode.IsGraphic(r) {
			r = unicode.ReplacementChar
		}
		out.WriteRune(r)
	}
	return out.String()
}
