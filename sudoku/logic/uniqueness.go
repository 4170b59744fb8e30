package logic

import "github.com/sudokubot/sudokubot/sudoku"

// These techniques are sound only on a board with one solution. State sees to that.

// uniqueRectangle finds four blank corners in two boxes that must not all be
// the same two digits, since those could then be swapped.
func uniqueRectangle(g *grid, yield func(*Step) bool) {
	pairs := g.withCandidates(2)
	for corner := range pairs.All() {
		digits, holders := g.candidates[corner], g.open
		for d := range digits.All() {
			holders = holders.And(g.places[d])
		}
		for beside := range holders.And(corner.Row().Cells()).Without(corner).All() {
			for below := range holders.And(corner.Column().Cells()).Without(corner).All() {
				opposite := below - corner + beside
				if !holders.Has(opposite) || (corner.Box() == beside.Box()) == (corner.Box() == below.Box()) {
					continue
				}
				corners := sudoku.CellsOf(corner, beside, below, opposite)
				if step := g.escapeRectangle(corners, corners.Minus(pairs), digits); step != nil {
					if !yield(step) {
						return
					}
				}
			}
		}
	}
}

// escapeRectangle knows types 1, 2 and 4. The roof is the corners with further candidates.
func (g *grid) escapeRectangle(corners, roof sudoku.Cells, digits sudoku.Digits) *Step {
	if n := roof.Len(); n == 0 || n > 2 {
		return nil
	}
	step := &Step{Cells: corners, Pivot: roof, Digits: digits}
	step.premises.add(sudoku.AllDigits, corners.Minus(roof))
	if roof.Len() == 1 {
		step.Eliminate = g.among(digits, roof)
		return step
	}
	first := roof.First()
	if extra := (g.candidates[first] | g.candidates[roof.Without(first).First()]) &^ digits; extra.Len() == 1 {
		step.Eliminate = g.among(extra, seenByAll(roof))
		if step.Eliminate != nil {
			step.premises.add(sudoku.AllDigits, roof)
			return step
		}
	}
	for _, u := range unitsOf(first) {
		for d := range digits.All() {
			if inLine := within(roof, first.Row()) || within(roof, first.Column()); inLine && g.placesIn(u, d) == roof {
				step.Units, step.Eliminate = []sudoku.Unit{u}, g.among(digits&^sudoku.DigitsOf(d), roof)
				step.premises.add(sudoku.DigitsOf(d), u.Cells())
				return step
			}
		}
	}
	return nil
}

// bugPlusOne finds the one candidate without which every cell would have two,
// and every digit two places in each unit: a state that has no solution or two.
func bugPlusOne(g *grid, yield func(*Step) bool) {
	odd := g.open.Minus(g.withCandidates(2))
	if odd.Len() != 1 || g.candidates[odd.First()].Len() != 3 {
		return
	}
	c := odd.First()
	for d := range g.candidates[c].All() {
		rest := g.places
		rest[d] = rest[d].Without(c)
		if inPairsEverywhere(&rest) {
			step := placing(c, d, c.Row())
			step.premises.add(sudoku.AllDigits, g.open)
			if !yield(step) {
				return
			}
		}
	}
}

func inPairsEverywhere(places *candidateSet) bool {
	for u := range sudoku.UnitCount {
		for _, cells := range places {
			if n := cells.And(u.Cells()).Len(); n != 0 && n != 2 {
				return false
			}
		}
	}
	return true
}
