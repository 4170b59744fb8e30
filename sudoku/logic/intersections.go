package logic

import "github.com/sudokubot/sudokubot/sudoku"

func pointing(g *grid, yield func(*Step) bool) {
	lockedCandidates(g, firstBox, sudoku.UnitCount, yield)
}
func claiming(g *grid, yield func(*Step) bool) { lockedCandidates(g, 0, firstBox, yield) }

// lockedCandidates finds a digit whose places in one unit all lie in a second, which so has it nowhere else.
func lockedCandidates(g *grid, from, to sudoku.Unit, yield func(*Step) bool) {
	const sharedCells = 3 // between a line and a box
	for u := from; u < to; u++ {
		for d := range sudoku.AllDigits.All() {
			places, digit := g.placesIn(u, d), sudoku.DigitsOf(d)
			if n := places.Len(); n < 2 || n > sharedCells {
				continue
			}
			for _, cover := range unitsOf(places.First()) {
				if rest := g.placesIn(cover, d).Minus(places); within(places, cover) && !rest.Empty() {
					step := &Step{Cells: places, Digits: digit, Units: []sudoku.Unit{u}, Cover: []sudoku.Unit{cover}, Eliminate: g.among(digit, rest)}
					step.premises.add(digit, u.Cells())
					if !yield(step) {
						return
					}
				}
			}
		}
	}
}
