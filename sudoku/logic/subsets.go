package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// nakedSubset finds n cells of a unit that have only n digits between them.
func nakedSubset(n int) finder {
	return subset(n, func(g *grid, u sudoku.Unit, cells []sudoku.Cell) *Step {
		var digitsOfCell [9]uint16
		for i, c := range cells {
			digitsOfCell[i] = uint16(g.candidates[c])
		}
		return lockedSets(digitsOfCell[:], n, func(chosen, union uint16) *Step {
			pattern, digits := pick(cells, chosen), sudoku.Digits(union)
			eliminate := g.among(digits, u.Cells().Minus(pattern))
			if eliminate == nil {
				return nil
			}
			step := &Step{Cells: pattern, Digits: digits, Units: []sudoku.Unit{u}, Eliminate: eliminate}
			step.premises.add(sudoku.AllDigits, pattern)
			return step
		})
	})
}

// hiddenSubset finds n digits that have only n cells of a unit between them.
func hiddenSubset(n int) finder {
	return subset(n, func(g *grid, u sudoku.Unit, cells []sudoku.Cell) *Step {
		var cellsOfDigit [10]uint16
		for i, c := range cells {
			for d := range g.candidates[c].All() {
				cellsOfDigit[d] |= 1 << i
			}
		}
		return lockedSets(cellsOfDigit[:], n, func(chosen, union uint16) *Step {
			pattern, digits := pick(cells, union), sudoku.Digits(chosen)
			eliminate := g.among(sudoku.AllDigits&^digits, pattern)
			if eliminate == nil {
				return nil
			}
			step := &Step{Cells: pattern, Digits: digits, Units: []sudoku.Unit{u}, Eliminate: eliminate}
			step.premises.add(digits, u.Cells())
			return step
		})
	})
}

// subset offers search the open cells of each unit that has more than n.
func subset(n int, search func(*grid, sudoku.Unit, []sudoku.Cell) *Step) finder {
	return func(g *grid) *Step {
		cells := make([]sudoku.Cell, 0, 9)
		for u := range sudoku.UnitCount {
			u = boxesFirst(u)
			if open := g.open.And(u.Cells()); open.Len() > n {
				step := search(g, u, slices.AppendSeq(cells, open.All()))
				if step != nil {
					return step
				}
			}
		}
		return nil
	}
}

func pick(cells []sudoku.Cell, chosen uint16) (set sudoku.Cells) {
	for i, c := range cells {
		if chosen>>i&1 != 0 {
			set = set.With(c)
		}
	}
	return set
}
