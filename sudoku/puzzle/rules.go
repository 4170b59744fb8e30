package puzzle

import "github.com/sudokubot/sudokubot/sudoku"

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

// A RuleName is a rule's key in f-puzzles, such as "killercage".
type RuleName string

// Rules say what a board must meet.
type Rules struct {
	Size Size
	// Unchecked names the rules that the puzzle declares, and that nothing here holds it to.
	Unchecked []RuleName
}

// Classic reports whether all that is checked is the rows, columns and boxes of a 9×9 board.
func (r *Rules) Classic() bool { return r.Size == ClassicSize }

// A Unit is a row, a column or a box: cells in which each digit stands once.
type Unit struct {
	Kind sudoku.UnitKind
	// Number is the unit's place among its kind, from 1.
	Number int
	Cells  Cells
}

// UnitOf returns a unit of the classic board.
func UnitOf(u sudoku.Unit) Unit { return Unit{u.Kind(), u.Number(), SetOf(u.Cells())} }
