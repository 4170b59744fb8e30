// Package board is the vocabulary that every reader shares: a written [Cell],
// and the [Finding] that a reader makes of some.
package board

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// The shape of the boards that are read.
const (
	Side  = int(puzzle.ClassicSize)
	Box   = 3 // the side of a box
	Cells = Side * Side
)

// A Finding is what a reader offers: a position, or a fault.
type Finding struct {
	puzzle.Position
	// NotesImplied is set where the notes were worked out, not written.
	NotesImplied bool
	// Array is set where each row was a list of its own.
	Array       bool
	Line        int
	Link, Title string
	// Excerpt is shown if a board that is not classic has to be refused after all.
	Excerpt string
	Fault   *Fault
	Doubt   Doubt
}

// IsBoard reports whether f holds a position.
func (f Finding) IsBoard() bool { return f.Fault == nil }

// Doubted returns f with a doubt.
func (f Finding) Doubted(d Doubt) Finding {
	f.Doubt = d
	return f
}

// A Doubt says how surely some text was meant as a board. A phone number hardly is.
type Doubt uint8

// The doubts, least first.
const (
	Sure Doubt = iota
	Likely
	Possible
)

// An Offer takes a finding, and reports whether more are wanted.
type Offer func(Finding) bool

// All offers findings until no more are wanted.
func (offer Offer) All(findings []Finding) (more bool) {
	return !slices.ContainsFunc(findings, func(f Finding) bool { return !offer(f) })
}

// A Cause is package parse's Cause.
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

// A Detail is package parse's Detail.
type Detail string

// The details.
const (
	Picture    Detail = "picture"
	BrokenLink Detail = "broken-link"
	OldLink    Detail = "old-link"
	Jigsaw     Detail = "jigsaw"
	BadRules   Detail = "bad-rules"
	Samurai    Detail = "samurai"

	BadCage     Detail = "bad-cage"
	CageCells   Detail = "cage-cells"
	CageSum     Detail = "cage-sum"
	BadRegions  Detail = "bad-regions"
	MapShape    Detail = "map-shape"
	UnreadClues Detail = "unread-clues"
	StrayClues  Detail = "stray-clues"
)

// A Fault is package parse's Error, with the user's text not yet made safe.
type Fault struct {
	Cause                    Cause
	Detail                   Detail
	Line, Row, Column, Count int
	Side                     int
	Symbol, Excerpt          string
}

func (f *Fault) Error() string { return string(f.Cause) }

// A Place is where a reader is looking: a line, and what a fault there shows of it.
type Place struct {
	Line int
	Text string
}

// Complain returns a fault at p.
func (p Place) Complain(fault Fault) Finding {
	if fault.Side == Side {
		fault.Side = 0
	}
	fault.Line, fault.Excerpt = p.Line, cmp.Or(fault.Excerpt, p.Text)
	return Finding{Fault: &fault}
}

// Read makes a position of a 9×9 board's cells, or complains of their number or of the first bad one.
func (p Place) Read(cells []Cell) Finding {
	if len(cells) != Cells {
		return p.Miscount(cells)
	}
	return p.fill(cells, Side)
}

func (p Place) fill(cells []Cell, side int) Finding {
	found := Finding{Line: p.Line}
	found.Size = puzzle.Size(side)
	for i, c := range cells {
		fault := c.Put(&found.Position, puzzle.CellAt(i/side+1, i%side+1))
		if fault != nil {
			return p.Complain(*fault)
		}
	}
	return found
}

// Hold makes a finding of a position of any size and rules, or complains of rules that cannot be.
func (p Place) Hold(position *puzzle.Position) Finding {
	err := position.Validate()
	if errors.Is(err, puzzle.ErrTooManyRules) {
		return p.Complain(Fault{Cause: TooLarge, Detail: BadRules})
	} else if err != nil {
		return p.Complain(Fault{Cause: NoBoard, Detail: BadRules})
	}
	return Finding{Position: *position, Line: p.Line, Excerpt: p.Text}
}

// OtherSides are those of the boards that the readers of 9×9 ones name and refuse.
var OtherSides = [...]int{4, 6, 12, 16, 25}

// Fit reports whether cells could stand on a board of another side. Past nine, any symbol could.
func Fit(cells []Cell, side int) bool {
	return side > Side || !slices.ContainsFunc(cells, func(c Cell) bool { return int(c.Digit) > side || c.Bad != "" })
}

// Miscount complains of cells that are too few or too many.
func (p Place) Miscount(cells []Cell) Finding {
	for _, side := range OtherSides {
		if len(cells) == side*side && Fit(cells, side) {
			return p.Complain(Fault{Cause: Size, Count: side})
		}
	}
	if len(cells) < Cells {
		return p.Complain(Fault{Cause: TooFewCells, Count: len(cells)})
	}
	return p.Complain(Fault{Cause: TooManyCells, Count: len(cells)})
}

// A Row is the cells of one row, and where they stand.
type Row struct {
	Place
	Cells []Cell
}

// ReadRows makes a position of one or more rows, or complains of the first that is at fault.
func ReadRows(rows []Row, side int) Finding {
	cells := make([]Cell, 0, Cells)
	for r, row := range rows[:min(len(rows), side)] {
		bad := slices.IndexFunc(row.Cells, Cell.IsBad)
		if bad >= 0 {
			return row.Complain(Fault{Cause: BadSymbol, Side: side, Row: r + 1, Column: bad + 1, Symbol: row.Cells[bad].Bad})
		}
		if len(row.Cells) != side {
			return row.Complain(Fault{Cause: RowLength, Side: side, Row: r + 1, Count: len(row.Cells)})
		}
		cells = append(cells, row.Cells...)
	}
	if len(rows) != side { // no one line is at fault, so none is shown
		return Place{Line: rows[0].Line}.Complain(Fault{Cause: RowCount, Side: side, Count: len(rows)})
	}
	if areMasks(cells) {
		return rows[0].Complain(Fault{Cause: Ambiguous})
	}
	return rows[0].fill(cells, side)
}

// ReadNumbers is Read for cells that were written as numbers.
func (p Place) ReadNumbers(cells []Cell) Finding {
	if len(cells) == Cells && areMasks(cells) {
		return p.Complain(Fault{Cause: Ambiguous})
	}
	return p.Read(cells)
}

// areMasks reports whether cells may be bit masks, 1 to 256 for the digits 1 to 9, which would pass for digits and pencil marks.
func areMasks(cells []Cell) bool {
	if !slices.ContainsFunc(cells, func(c Cell) bool { return c.Notes != 0 }) {
		return false
	}
	masks := []Cell{{}}
	for bit := range Side + 1 {
		masks = append(masks, CellOf(strconv.Itoa(1<<bit)))
	}
	return !slices.ContainsFunc(cells, func(c Cell) bool { return !slices.Contains(masks, c) })
}
