package logic

import (
	"math/bits"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A fishNet is one digit's places, seen along the rows or along the columns.
type fishNet struct {
	digit         puzzle.Digit
	bases, covers []*puzzle.Unit
	crossings     [puzzle.MaxSize]uint32 // for each base line, a bit for each cover line
}

func (g *grid) fishNets(d puzzle.Digit) [2]fishNet {
	rows, columns := fishNet{digit: d, bases: g.rows, covers: g.columns}, fishNet{digit: d, bases: g.columns, covers: g.rows}
	for c := range g.places[d].All() {
		rows.crossings[c.Row()-1] |= 1 << (c.Column() - 1)
		columns.crossings[c.Column()-1] |= 1 << (c.Row() - 1)
	}
	return [2]fishNet{rows, columns}
}

// fish finds n rows whose places for a digit lie in n columns, or the other way round.
func fish(g *grid, n int, yield func(*Deduction) bool) {
	for d := range g.digits.All() {
		for _, net := range g.fishNets(d) {
			for base, cover := range lockedSets(net.crossings[:len(g.rows)], n) {
				step := g.fishStep(&net, base, cover)
				if step != nil && !yield(step) {
					return
				}
			}
		}
	}
}

// fishStep returns nil if the fish eliminates nothing. Its places outside the cover, if any, are fins.
func (g *grid) fishStep(net *fishNet, base, cover uint32) *Deduction {
	digit, baseCells, coverCells := puzzle.DigitsOf(net.digit), cellsOfLines(net.bases, base), cellsOfLines(net.covers, cover)
	places := g.places[net.digit].And(baseCells)
	fins := places.Minus(coverCells)
	eliminate := g.among(digit, coverCells.Minus(baseCells).And(g.seenByAll(fins)))
	if eliminate == nil {
		return nil
	}
	step := &Deduction{
		Cells: places, Digits: digit, Pivot: fins,
		Units: chosenLines(net.bases, base), Cover: chosenLines(net.covers, cover), Eliminate: eliminate,
	}
	step.premises.add(digit, baseCells)
	return step
}

func chosenLines(lines []*puzzle.Unit, chosen uint32) (units []*puzzle.Unit) {
	for ; chosen != 0; chosen &= chosen - 1 {
		units = append(units, lines[bits.TrailingZeros32(chosen)])
	}
	return units
}

func cellsOfLines(lines []*puzzle.Unit, chosen uint32) (cells puzzle.Cells) {
	for ; chosen != 0; chosen &= chosen - 1 {
		cells = cells.Or(lines[bits.TrailingZeros32(chosen)].Cells)
	}
	return cells
}
