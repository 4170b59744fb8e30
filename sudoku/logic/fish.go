package logic

import (
	"math/bits"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A fishNet is one digit's places, seen along the rows or along the columns.
type fishNet struct {
	digit                 sudoku.Digit
	firstBase, firstCover sudoku.Unit
	crossings             [9]uint16 // for each base line, a bit for each cover line
}

func (g *grid) fishNets(d sudoku.Digit) [2]fishNet {
	rows, columns := fishNet{digit: d, firstCover: firstColumn}, fishNet{digit: d, firstBase: firstColumn}
	for c := range g.places[d].All() {
		rows.crossings[c/9] |= 1 << (c % 9)
		columns.crossings[c%9] |= 1 << (c / 9)
	}
	return [2]fishNet{rows, columns}
}

// fish finds n rows whose places for a digit lie in n columns, or the other way round.
func fish(n int) finder {
	return func(g *grid, yield func(*Step) bool) {
		for d := range sudoku.AllDigits.All() {
			for _, net := range g.fishNets(d) {
				for base, cover := range lockedSets(net.crossings[:], n) {
					step := g.fishStep(&net, base, cover)
					if step != nil && !yield(step) {
						return
					}
				}
			}
		}
	}
}

// fishStep returns nil if the fish eliminates nothing. Its places outside the cover, if any, are fins.
func (g *grid) fishStep(net *fishNet, base, cover uint16) *Step {
	digit, baseCells, coverCells := sudoku.DigitsOf(net.digit), cellsOfLines(net.firstBase, base), cellsOfLines(net.firstCover, cover)
	places := g.places[net.digit].And(baseCells)
	fins := places.Minus(coverCells)
	eliminate := g.among(digit, coverCells.Minus(baseCells).And(seenByAll(fins)))
	if eliminate == nil {
		return nil
	}
	step := &Step{
		Cells: places, Digits: digit, Pivot: fins,
		Units: lines(net.firstBase, base), Cover: lines(net.firstCover, cover), Eliminate: eliminate,
	}
	step.premises.add(digit, baseCells)
	return step
}

func lines(first sudoku.Unit, chosen uint16) (units []sudoku.Unit) {
	for ; chosen != 0; chosen &= chosen - 1 {
		units = append(units, first+sudoku.Unit(bits.TrailingZeros16(chosen)))
	}
	return units
}

func cellsOfLines(first sudoku.Unit, chosen uint16) (cells sudoku.Cells) {
	for ; chosen != 0; chosen &= chosen - 1 {
		cells = cells.Or((first + sudoku.Unit(bits.TrailingZeros16(chosen))).Cells())
	}
	return cells
}
