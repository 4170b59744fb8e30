package logic

import "github.com/sudokubot/sudokubot/sudoku"

// fish finds n rows whose places for a digit lie in n columns, or the other way round.
func fish(n int) finder {
	return func(g *grid, yield func(*Step) bool) {
		for d := range sudoku.AllDigits.All() {
			var columnsOfRow, rowsOfColumn [9]uint16
			for c := range g.places[d].All() {
				columnsOfRow[c/9] |= 1 << (c % 9)
				rowsOfColumn[c%9] |= 1 << (c / 9)
			}
			for chosen, union := range lockedSets(columnsOfRow[:], n) {
				if step := g.fishOf(d, 0, firstColumn)(chosen, union); step != nil && !yield(step) {
					return
				}
			}
			for chosen, union := range lockedSets(rowsOfColumn[:], n) {
				if step := g.fishOf(d, firstColumn, 0)(chosen, union); step != nil && !yield(step) {
					return
				}
			}
		}
	}
}

func (g *grid) fishOf(d sudoku.Digit, firstBase, firstCover sudoku.Unit) func(base, cover uint16) *Step {
	return func(chosen, union uint16) *Step {
		digit := sudoku.DigitsOf(d)
		base, baseCells := lines(firstBase, chosen)
		cover, coverCells := lines(firstCover, union)
		eliminate := g.among(digit, coverCells.Minus(baseCells))
		if eliminate == nil {
			return nil
		}
		step := &Step{Cells: g.places[d].And(baseCells), Digits: digit, Units: base, Cover: cover, Eliminate: eliminate}
		step.premises.add(digit, baseCells)
		return step
	}
}

func lines(first sudoku.Unit, chosen uint16) (units []sudoku.Unit, cells sudoku.Cells) {
	for i := range sudoku.Unit(9) {
		if chosen>>i&1 != 0 {
			units, cells = append(units, first+i), cells.Or((first + i).Cells())
		}
	}
	return units, cells
}
