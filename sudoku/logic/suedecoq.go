package logic

import (
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// sueDeCoq finds cells where a line crosses a box, and further cells in each,
// that have only as many digits as cells, none of which can be used twice. A
// digit that the crossing lacks may be in both the line and the box, and then
// counts twice. Units are the line and the box; Groups are the crossing, which
// is the Pivot too, the line's cells and the box's.
func sueDeCoq(g *grid, yield func(*Deduction) bool) {
	var steps []*Deduction
	var room [usualRoom]cellSet
	for _, line := range g.lines() {
		for _, box := range g.boxes {
			for _, crossing := range g.cellSets(room[:], line.Cells.And(box.Cells)) {
				if crossing.cells.Len() >= 2 && crossing.spare() >= 2 {
					steps = append(steps, g.sueDeCoqsAt(crossing, line, box)...)
				}
			}
		}
	}
	yieldSmallestFirst(steps, yield)
}

func (g *grid) sueDeCoqsAt(crossing cellSet, line, box *puzzle.Unit) (steps []*Deduction) {
	// takes is how many of the crossing's digits a set uses up at least.
	takes := func(s cellSet) int { return s.cells.Len() - (s.digits &^ crossing.digits).Len() }
	var room [usualRoom]cellSet
	helpers := func(u *puzzle.Unit) (useful []cellSet) {
		for _, s := range g.cellSets(room[:], u.Cells.Minus(crossing.cells)) {
			if takes(s) > 0 && s.spare() > 0 && s.spare() < crossing.cells.Len() {
				useful = append(useful, s)
			}
		}
		return useful
	}
	inBox := helpers(box)
	for _, l := range helpers(line) {
		for _, b := range inBox {
			apart := l.digits&b.digits&crossing.digits == 0 && l.cells.And(b.cells).Empty()
			if !apart || takes(l)+takes(b) != crossing.spare() {
				continue
			}
			var struck candidateSet
			struck.add(l.digits|crossing.digits&^b.digits, line.Cells.Minus(crossing.cells).Minus(l.cells))
			struck.add(b.digits|crossing.digits&^l.digits, box.Cells.Minus(crossing.cells).Minus(b.cells))
			eliminate := g.listOf(&struck)
			if eliminate == nil {
				continue
			}
			step := &Deduction{
				Cells: crossing.cells.Or(l.cells).Or(b.cells), Digits: crossing.digits | l.digits | b.digits, Pivot: crossing.cells,
				Groups: []puzzle.Cells{crossing.cells, l.cells, b.cells}, Units: []*puzzle.Unit{line, box}, Eliminate: eliminate,
			}
			step.premises.add(g.digits, step.Cells)
			steps = append(steps, step)
		}
	}
	return steps
}
