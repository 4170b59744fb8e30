package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Size is the side of a board, and so its largest digit.
type Size int

// ClassicSize is that of the usual Sudoku.
const ClassicSize Size = 9

// Cells returns all the cells of a board.
func (n Size) Cells() Cells { return cellsOfSize[n] }

// Digits returns 1 to n.
func (n Size) Digits() Digits { return 2<<n - 2 }

var cellsOfSize = func() (all [MaxSize + 1]Cells) {
	for n := 1; n <= MaxSize; n++ {
		all[n] = all[n-1]
		for i := 1; i <= n; i++ {
			all[n] = all[n].With(CellAt(n, i)).With(CellAt(i, n))
		}
	}
	return all
}()

// Box returns the height and width of a size's usual boxes, or false if it has none.
func (n Size) Box() (height, width int, ok bool) {
	for height = int(math.Sqrt(float64(n))); height > 1; height-- {
		if int(n)%height == 0 {
			return height, int(n) / height, true
		}
	}
	return 0, 0, false
}

// Rules say what a board must meet.
type Rules struct {
	Size Size
	// Regions, if set, take the place of the usual boxes: Size sets of Size cells.
	Regions []Cells
	// Symbols, if set, are what the digits are written as, from the first to the last.
	Symbols string
	// Extra holds the further rules that are checked.
	Extra []Rule
	// Unchecked names the rules that the puzzle declares, and that nothing here holds it to.
	Unchecked []RuleName
	// Prose is set when the puzzle comes with rules in words, which were not read.
	Prose bool
}

// Classic reports whether all that is checked is the rows, columns and boxes of a 9×9 board.
func (r *Rules) Classic() bool { return r.Size == ClassicSize && r.Regions == nil && r.Extra == nil }

// Plain reports whether there are no rules but those of the size, checked or not.
func (r *Rules) Plain() bool { return r.Regions == nil && r.Extra == nil && len(r.Unchecked) == 0 }

// Names returns the names of the rules that are checked beyond the usual ones, each once.
// One that is checked only in part is among the Unchecked instead.
func (r *Rules) Names() (names []RuleName) {
	if r.Regions != nil {
		names = append(names, Jigsaw)
	}
	for _, rule := range r.Extra {
		if name := rule.Name.Key(); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return slices.DeleteFunc(names, func(name RuleName) bool { return slices.Contains(r.Unchecked, name) })
}

// usualSymbols write the digits where Symbols does not say otherwise.
const usualSymbols = "123456789ABCDEFG"

// Alphabet returns the symbols of the digits, from the first to the last.
func (r *Rules) Alphabet() string { return cmp.Or(r.Symbols, usualSymbols[:r.Size]) }

// Symbol writes a digit, or "." for Blank.
func (r *Rules) Symbol(d Digit) string {
	if d == Blank {
		return "."
	}
	return r.Alphabet()[d-1 : d]
}

// Boxes returns the Regions, or else the usual boxes, left to right and then down.
func (r *Rules) Boxes() []Cells {
	height, width, ok := r.Size.Box()
	if r.Regions != nil || !ok {
		return r.Regions
	}
	boxes := make([]Cells, r.Size)
	for c := range r.Size.Cells().All() {
		i := (c.Row()-1)/height*height + (c.Column()-1)/width
		boxes[i] = boxes[i].With(c)
	}
	return boxes
}

// TallBoxes reports whether the Regions are only the usual boxes, stood on end.
func (r *Rules) TallBoxes() bool {
	width, height, ok := r.Size.Box()
	if r.Regions == nil || !ok || width == height {
		return false
	}
	boxOf := func(c Cell) Cell { return CellAt((c.Row()-1)/height+1, (c.Column()-1)/width+1) }
	for _, region := range r.Regions {
		for c := range region.All() {
			if boxOf(c) != boxOf(region.First()) {
				return false
			}
		}
	}
	return true
}

// Units returns the rows, then the columns, then the boxes.
func (r *Rules) Units() []Unit {
	n := int(r.Size)
	units := make([]Unit, 2*n, 3*n)
	for c := range r.Size.Cells().All() {
		row, column := &units[c.Row()-1], &units[n+c.Column()-1]
		*row, *column = Unit{sudoku.Row, c.Row(), row.Cells.With(c)}, Unit{sudoku.Column, c.Column(), column.Cells.With(c)}
	}
	for i, box := range r.Boxes() {
		units = append(units, Unit{sudoku.Box, i + 1, box})
	}
	return units
}

// The limits of Rules. A real puzzle stays far below them.
const (
	MaxRules     = 600
	MaxRuleCells = 4000 // of all rules together
	MaxValue     = 9999
	MaxBulb      = 3 // cells of an arrow
)

// ErrTooManyRules is Validate's error for rules past MaxRules or MaxRuleCells.
var ErrTooManyRules = errors.New("puzzle: too many rules")

// Validate refuses rules that nothing else here may be given: a size without boxes,
// regions that do not tile the board, an unknown rule, a cell outside the grid, or more than the limits.
func (r *Rules) Validate() error {
	cells := 0
	for _, rule := range r.Extra {
		cells += len(rule.Cells)
	}
	if len(r.Extra) > MaxRules || cells > MaxRuleCells {
		return ErrTooManyRules
	}
	if r.Size < MinSize || r.Size > MaxSize || len(r.Alphabet()) != int(r.Size) {
		return fmt.Errorf("puzzle: impossible size %d", r.Size)
	}
	var covered Cells
	for _, box := range r.Boxes() {
		if box.Len() == int(r.Size) {
			covered = covered.Or(box)
		}
	}
	if covered != r.Size.Cells() || len(r.Boxes()) != int(r.Size) {
		return errors.New("puzzle: the regions do not tile the board")
	}
	for _, rule := range r.Extra {
		if !rule.fits(r.Size) {
			return fmt.Errorf("puzzle: impossible rule %s", rule.Name)
		}
	}
	return nil
}

// A Unit is a row, a column or a box: cells in which each digit stands once.
type Unit struct {
	Kind sudoku.UnitKind
	// Number is the unit's place among its kind, from 1.
	Number int
	Cells  Cells
}
