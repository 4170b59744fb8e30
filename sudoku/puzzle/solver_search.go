package puzzle

import "github.com/sudokubot/sudokubot/sudoku"

// A search guesses where propagation stops. It starts afresh now and then,
// with what blame has learnt, so that an unlucky early guess cannot trap it.
type search struct {
	*solver
	found []Grid
	// path holds the guesses that lead to the present candidates.
	path []guess
	// patience is the number of contradictions left before the next fresh start.
	patience int
}

// A guess is a digit tried in a cell.
type guess struct {
	cell  Cell
	digit Digits
	// explored is set once all that follows from the guess has been seen. The path then goes on without the digit.
	explored bool
}

const (
	// enoughSolutions tell one from many.
	enoughSolutions = 2
	firstPatience   = 100
)

// solve uses up the solver: what it adds to it holds for these digits only.
func (s *solver) solve(digits *Grid) Result {
	return (&search{solver: s}).run(digits)
}

func (s *search) run(digits *Grid) Result {
	open := s.begin(digits)
	for patience := firstPatience; open; patience += patience / 2 {
		root := s.now
		s.patience, s.path = patience, nil
		sawAll := s.explore()
		if sawAll || len(s.found) == enoughSolutions {
			break
		}
		s.now = root
		s.excludeExplored(s.path)
		open = s.propagate()
	}
	if s.ctx.Err() != nil && len(s.found) < enoughSolutions {
		return Result{Solutions: sudoku.Unknown}
	}
	switch len(s.found) {
	case 0:
		return Result{Solutions: sudoku.None}
	case 1:
		return Result{Solutions: sudoku.One, Solution: s.found[0]}
	}
	return Result{sudoku.Many, s.found[0], s.found[1]}
}

// explore records the solutions that the candidates allow, and reports whether it saw them all.
// If not, path says how far it came.
func (s *search) explore() bool {
	for s.patience > 0 && s.ctx.Err() == nil {
		g, open := s.chooseGuess()
		if !open {
			s.found = append(s.found, s.grid())
			return len(s.found) < enoughSolutions
		}
		before, depth := s.now, len(s.path)
		s.path = append(s.path, g)
		sawAll := !s.assume(g, g.digit) || s.explore()
		if !sawAll {
			return false
		}
		s.now, s.path = before, s.path[:depth+1]
		s.path[depth].explored = true
		if !s.assume(g, ^g.digit) {
			return true
		}
	}
	return false
}

// assume narrows a guess's cell, and reports false if that leads to a contradiction.
func (s *search) assume(g guess, digits Digits) bool {
	s.keep(g.cell, digits)
	if s.propagate() {
		return true
	}
	s.patience--
	s.blame.accuseGuess(g, s.houseFailed)
	return false
}

// excludeExplored keeps later starts out of what an earlier one saw, and so from finding a solution twice.
func (s *solver) excludeExplored(path []guess) {
	var cells []Cell
	for _, g := range path {
		cells = append(cells, g.cell)
	}
	s.addFilter(cells, func(s *solver) bool {
		for _, g := range path {
			if !g.explored && s.now[g.cell] != g.digit {
				return true
			}
			if g.explored && !s.keep(g.cell, ^g.digit) {
				return false
			}
		}
		return true
	})
}
