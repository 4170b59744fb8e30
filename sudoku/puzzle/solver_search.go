package puzzle

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A search guesses where propagation stops. It guesses first at the cells most to blame for
// contradictions, and starts afresh now and then, so that an unlucky early guess cannot trap it.
type search struct {
	*solver
	random *rand.Rand
	found  []Grid
	// patience is the number of contradictions left before the next fresh start.
	patience int
}

const (
	// enoughSolutions tell one from many.
	enoughSolutions = 2
	firstPatience   = 100
	// penaltyGrowth makes recent contradictions count for more than old ones.
	penaltyGrowth = 1.002
	// largestPenalty keeps blame far from overflowing.
	largestPenalty = 1e100
)

// solve gives the same result for the same digits every time.
func (s *solver) solve(ctx context.Context, digits *Grid) Result {
	return (&search{solver: s, random: rand.New(rand.NewPCG(1, 1))}).run(ctx, digits)
}

func (s *search) run(ctx context.Context, digits *Grid) Result {
	finished := !s.begin(digits)
	root := s.now
	for patience := firstPatience; !finished; patience *= 2 {
		if ctx.Err() != nil {
			return Result{Solutions: sudoku.Unknown}
		}
		s.now, s.patience = root, patience
		finished = s.explore(ctx) || len(s.found) == enoughSolutions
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
func (s *search) explore(ctx context.Context) bool {
	for s.patience > 0 && ctx.Err() == nil {
		cell, open := s.chooseCell()
		if !open {
			if solution := s.grid(); !slices.Contains(s.found, solution) {
				s.found = append(s.found, solution)
			}
			return len(s.found) < enoughSolutions
		}
		before, guess := s.now, s.chooseDigit(cell)
		if s.assume(cell, guess) && !s.explore(ctx) {
			return false
		}
		s.now = before
		if !s.assume(cell, ^guess) {
			return true
		}
	}
	return false
}

// assume narrows an open cell, and reports false if that leads to a contradiction.
func (s *search) assume(c Cell, digits Digits) bool {
	s.keep(c, digits)
	if s.propagate() {
		return true
	}
	s.patience--
	s.accuse(c)
	return false
}

// chooseCell returns the open cell with the most blame for each of its candidates.
func (s *search) chooseCell() (best Cell, open bool) {
	var bestScore float64
	for _, c := range s.cells {
		if s.now[c].settled() {
			continue
		}
		if score := s.blame[c] / float64(s.now[c].Len()); !open || score > bestScore {
			best, bestScore, open = c, score, true
		}
	}
	return best, open
}

func (s *search) chooseDigit(c Cell) Digits {
	digits := s.now[c]
	for range s.random.IntN(digits.Len()) {
		digits &= digits - 1
	}
	return digits & -digits
}

// accuse shares the blame for a contradiction among some cells.
func (s *solver) accuse(cells ...Cell) {
	for _, c := range cells {
		s.blame[c] += s.penalty / float64(len(cells))
	}
	s.penalty *= penaltyGrowth
	if s.penalty > largestPenalty {
		for _, c := range s.cells {
			s.blame[c] /= s.penalty
		}
		s.penalty = 1
	}
}
