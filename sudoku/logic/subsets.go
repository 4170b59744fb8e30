package logic

import (
	"iter"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// nakedSubset finds n cells of a unit that have only n digits between them.
func nakedSubset(n int) finder {
	return func(g *grid, yield func(*Step) bool) {
		for u, cells := range g.roomyUnits(n) {
			var digitsOfCell [9]uint16
			for i, c := range cells {
				digitsOfCell[i] = uint16(g.candidates[c])
			}
			for chosen, union := range lockedSets(digitsOfCell[:], n) {
				step := g.nakedStep(u, pick(cells, chosen), sudoku.Digits(union))
				if step != nil && !yield(step) {
					return
				}
			}
		}
	}
}

// nakedStep strikes the digits from every unit that holds the pattern: a box and a line both may.
func (g *grid) nakedStep(u sudoku.Unit, pattern sudoku.Cells, digits sudoku.Digits) *Step {
	var units []sudoku.Unit
	var rest sudoku.Cells
	for _, holder := range unitsOf(pattern.First()) {
		others := holder.Cells().Minus(pattern)
		if within(pattern, holder) && g.among(digits, others.Minus(rest)) != nil {
			units, rest = append(units, holder), rest.Or(others)
		}
	}
	if !slices.Contains(units, u) {
		return nil
	}
	step := &Step{Cells: pattern, Digits: digits, Units: units, Eliminate: g.among(digits, rest)}
	step.premises.add(sudoku.AllDigits, pattern)
	return step
}

// hiddenSubset finds n digits that have only n cells of a unit between them.
func hiddenSubset(n int) finder {
	return func(g *grid, yield func(*Step) bool) {
		for u, cells := range g.roomyUnits(n) {
			var cellsOfDigit [10]uint16
			for i, c := range cells {
				for d := range g.candidates[c].All() {
					cellsOfDigit[d] |= 1 << i
				}
			}
			for chosen, union := range lockedSets(cellsOfDigit[:], n) {
				pattern, digits := pick(cells, union), sudoku.Digits(chosen)
				eliminate := g.among(sudoku.AllDigits&^digits, pattern)
				if eliminate == nil {
					continue
				}
				step := &Step{Cells: pattern, Digits: digits, Units: []sudoku.Unit{u}, Eliminate: eliminate}
				step.premises.add(digits, u.Cells())
				if !yield(step) {
					return
				}
			}
		}
	}
}

// roomyUnits yields each unit that has more than n open cells, with those cells.
func (g *grid) roomyUnits(n int) iter.Seq2[sudoku.Unit, []sudoku.Cell] {
	return func(yield func(sudoku.Unit, []sudoku.Cell) bool) {
		cells := make([]sudoku.Cell, 0, 9)
		for u := range sudoku.UnitCount {
			u = boxesFirst(u)
			open := g.open.And(u.Cells())
			if open.Len() > n && !yield(u, slices.AppendSeq(cells, open.All())) {
				return
			}
		}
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
