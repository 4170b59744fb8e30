package parse

import (
	"fmt"
	"strings"
	"unicode"
)

// A Cause is the kind of fault that made input unreadable.
type Cause string

// The causes.
const (
	Empty          Cause = "empty"
	NoBoard        Cause = "no-board"
	TooFewCells    Cause = "too-few-cells"
	TooManyCells   Cause = "too-many-cells"
	RowLength      Cause = "row-length"
	RowCount       Cause = "row-count"
	BadSymbol      Cause = "bad-symbol"
	Size           Cause = "size"
	Ambiguous      Cause = "ambiguous"
	LinkNeedsFetch Cause = "link-needs-fetch"
	NotText        Cause = "not-text"
	TooLarge       Cause = "too-large"
)

// A Detail narrows a Cause where the remedy differs.
type Detail string

// The details, each with the cause that it narrows.
const (
	Picture    Detail = "picture"     // NotText
	BrokenLink Detail = "broken-link" // NoBoard
	Jigsaw     Detail = "jigsaw"      // Size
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

// printable cuts text to limit characters and replaces those that could steer a terminal.
func printable(text string, limit int) string {
	var out strings.Builder
	for _, r := range strings.TrimSpace(text) {
		if limit--; limit < 0 {
			return out.String() + "…"
		}
		if r != '\t' && !unicode.IsGraphic(r) {
			r = unicode.ReplacementChar
		}
		out.WriteRune(r)
	}
	return out.String()
}
