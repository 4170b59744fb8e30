package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// The looks of a killer.
const (
	largestCage      = 5
	mostCages        = 33
	mostSingleCages  = 2
	fewestEasyGivens = 10
	mostExpertGivens = 8
)

// mostEasings are tried on one set of cages, since that is cheaper than finding the next.
const mostEasings = 3

// killer starts from small cages, which tell most, and joins them until the puzzle is as hard as wanted.
func (m *maker) killer() (puzzle.Position, bool) {
	solution := puzzle.GridOf(randomSolution(m.ctx, m.random))
	cages, ok := m.smallCages(&solution)
	p := caged(cages, &solution)
	if !ok || !m.hasOneSolution(p) {
		return p, false
	}
	if m.grade == Easy {
		p.Digits = solution
		return m.thinWhile(p, m.isFairWith(fewestEasyGivens)), true
	}
	grade := m.rate(p)
	for _, c := range shuffled(m.random, puzzle.ClassicSize.Cells().All()) {
		if grade == m.grade || grade == Extreme {
			break
		}
		joined, ok := m.join(cages, c, &solution)
		harder := caged(joined, &solution)
		if !ok || !m.hasOneSolution(harder) {
			continue
		}
		if needed := m.rate(harder); needed != Extreme || m.grade == Expert {
			cages, p, grade = joined, harder, needed
		}
	}
	for try := 0; try < mostEasings && grade == Extreme && m.grade == Expert; try++ {
		if eased, ok := m.ease(p, &solution); ok {
			return eased, true
		}
	}
	return p, grade == m.grade
}

// ease gives an extreme killer the few givens that make it expert. Cages alone seldom do:
// what a killer's own techniques leave open is mostly beyond the expert ones too.
func (m *maker) ease(p puzzle.Position, solution *puzzle.Grid) (puzzle.Position, bool) {
	stuck := newGrid(m.ctx, p)
	stuck.grade(Hard)
	for _, c := range shuffled(m.random, stuck.open.All()) {
		if !stuck.open.Has(c) {
			continue
		}
		helped := *stuck
		for given := range puzzle.CellsOf(c, opposite(c)).And(stuck.open).All() {
			helped.place(given, solution[given])
		}
		if helped.grade(Hard) != Extreme {
			continue
		}
		*stuck = helped
		p.Digits[c], p.Digits[opposite(c)] = solution[c], solution[opposite(c)]
		if helped.grade(Expert) != Extreme {
			p = m.thinWhile(p, m.isFair)
			return p, p.Filled().Len() <= mostExpertGivens
		}
	}
	return p, false
}

// smallCages joins each single cell to a neighbour, and then more until there are few enough cages.
func (m *maker) smallCages(solution *puzzle.Grid) (cages tiling, ok bool) {
	cells := shuffled(m.random, puzzle.ClassicSize.Cells().All())
	for _, c := range cells {
		cages = append(cages, puzzle.CellsOf(c))
	}
	singles := 0
	for _, c := range cells {
		if cages.at(c).Len() > 1 {
			continue
		}
		cages, ok = m.join(cages, c, solution)
		if !ok {
			singles++
		}
	}
	for _, c := range cells {
		if len(cages) > mostCages {
			cages, _ = m.join(cages, c, solution)
		}
	}
	return cages, singles <= mostSingleCages && len(cages) <= mostCages
}

// join makes one cage of a cell's and its smallest neighbour that fits, and likewise across the board.
// With no such neighbour it returns the cages as they are, and false.
func (m *maker) join(cages tiling, c puzzle.Cell, solution *puzzle.Grid) (tiling, bool) {
	neighbours := shuffled(m.random, around(cages.at(c)).All())
	slices.SortStableFunc(neighbours, func(a, b puzzle.Cell) int { return cages.at(a).Len() - cages.at(b).Len() })
	for _, neighbour := range neighbours {
		joined := cages.with(cages.at(c).Or(cages.at(neighbour)))
		if isCage(joined.at(c), solution) && isCage(joined.at(opposite(c)), solution) {
			return joined, true
		}
	}
	return cages, false
}

// isCage reports whether some cells are few enough, and hold no digit twice.
func isCage(cells puzzle.Cells, solution *puzzle.Grid) bool {
	return cells.Len() <= largestCage && digitsAt(cells, solution).Len() == cells.Len()
}

// caged returns the killer, without givens, whose cages total what they do in a solution.
func caged(cages tiling, solution *puzzle.Grid) puzzle.Position {
	p := puzzle.Position{Rules: puzzle.Rules{Size: puzzle.ClassicSize}}
	for _, cage := range cages {
		rule := puzzle.Rule{Name: puzzle.KillerCage, Cells: slices.Collect(cage.All())}
		for _, c := range rule.Cells {
			rule.Value += int(solution[c])
		}
		p.Extra = append(p.Extra, rule)
	}
	return p
}
