package logic

import (
	"iter"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// nakedSubset finds n cells of a unit that have only n digits between them.
func nakedSubset(g *grid, n int, yield func(*Deduction) bool) {
	for u, cells := range g.roomyUnits(n) {
		var digitsOfCell [puzzle.MaxSize]uint32
		for i, c := range cells {
			digitsOfCell[i] = uint32(g.candidates[c])
		}
		for chosen, union := range lockedSets(digitsOfCell[:len(cells)], n) {
			step := g.nakedStep(u, pick(cells, chosen), puzzle.Digits(union))
			if step != nil && !yield(step) {
				return
			}
		}
	}
}

// nakedStep strikes the digits from every unit that holds the pattern: a box and a line both may.
func (g *grid) nakedStep(u *puzzle.Unit, pattern puzzle.Cells, digits puzzle.Digits) *Deduction {
	var units []*puzzle.Unit
	var rest puzzle.Cells
	for _, holder := range g.unitsAt[pattern.First()] {
		others := holder.Cells.Minus(pattern)
		if within(pattern, holder) && g.among(digits, others.Minus(rest)) != nil {
			units, rest = append(units, holder), rest.Or(others)
		}
	}
	if !slices.Contains(units, u) {
		return nil
	}
	step := &Deduction{Cells: pattern, Digits: digits, Units: units, Eliminate: g.among(digits, rest)}
	step.premises.add(g.digits, pattern)
	return step
}

// hiddenSubset finds n digits that have only n cells of a unit between them.
func hiddenSubset(g *grid, n int, yield func(*Deduction) bool) {
	for u, cells := range g.roomyUnits(n) {
		var cellsOfDigit [puzzle.MaxSize + 1]uint32
		for i, c := range cells {
			for d := range g.candidates[c].All() {
				cellsOfDigit[d] |= 1 << i
			}
		}
		for chosen, union := range lockedSets(cellsOfDigit[:len(g.rows)+1], n) {
			pattern, digits := pick(cells, union), puzzle.Digits(chosen)
			eliminate := g.among(g.digits&^digits, pattern)
			if eliminate == nil {
				continue
			}
			step := &Deduction{Cells: pattern, Digits: digits, Units: []*puzzle.Unit{u}, Eliminate: eliminate}
			step.premises.add(digits, u.Cells)
			if !yield(step) {
				return
			}
		}
	}
}

// roomyUnits yields each unit that has more than n open cells, with those cells.
func (g *grid) roomyUnits(n int) iter.Seq2[*puzzle.Unit, []puzzle.Cell] {
	return func(yield func(*puzzle.Unit, []puzzle.Cell) bool) {
		cells := make([]puzzle.Cell, 0, puzzle.MaxSize)
		for _, u := range g.boxesFirst {
			open := g.open.And(u.Cells)
			if open.Len() > n && !yield(u, slices.AppendSeq(cells, open.All())) {
				return
			}
		}
	}
}

func pick(cells []puzzle.Cell, chosen uint32) (set puzzle.Cells) {
	for i, c := range cells {
		if chosen>>i&1 != 0 {
			set = set.With(c)
		}
	}
	return set
}
