package logic

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Diagnosis is what can be said of a position without a solution.
type Diagnosis struct {
	// Cells are the wrong entries if Exact. Otherwise they are the suspects, each
	// of which alone could be at fault; with none, more than one digit is wrong.
	Cells puzzle.Cells
	Exact bool
	// Right holds the digits that belong in Cells, where that is known: surely if
	// Exact, and otherwise if the only suspect is the only mistake.
	Right []puzzle.Candidate
	// Impasse is set where a short one exists.
	Impasse *Impasse
}

// An Impasse is a cell with no digit left or, if Unit is set, a unit with no place left for Digit.
type Impasse struct {
	// Forced are the singles that lead to it, in order.
	Forced []puzzle.Candidate
	Cell   puzzle.Cell
	Digit  puzzle.Digit
	Unit   *puzzle.Unit
}

// Diagnose examines a position, which must have no solution. The only error is the context's.
func Diagnose(ctx context.Context, p puzzle.Position) (m Diagnosis, err error) {
	p.Notes = nil
	if p.Conflicts() == nil && p.Breaches() == nil {
		m.Impasse = findImpasse(newGrid(ctx, p))
	}
	var meant puzzle.Result
	if !p.Entered.Empty() {
		meant = solveWithout(ctx, p, p.Entered)
	}
	m.Exact = meant.Solutions == sudoku.One
	if m.Exact {
		for c := range p.Entered.And(p.Filled()).All() {
			if p.Digits[c] != meant.Solution[c] {
				m.Cells = m.Cells.With(c)
			}
		}
	} else {
		m.Cells, err = p.Suspects(ctx)
		if meant.Solutions == sudoku.Many && !m.Cells.And(p.Entered).Empty() {
			m.Cells = m.Cells.And(p.Entered) // otherwise a given was miscopied
		}
		if m.Cells.Len() == 1 {
			meant = solveWithout(ctx, p, m.Cells)
		}
	}
	if meant.Solutions == sudoku.One {
		for c := range m.Cells.All() {
			m.Right = append(m.Right, puzzle.Candidate{Cell: c, Digit: meant.Solution[c]})
		}
	}
	return m, err
}

func solveWithout(ctx context.Context, p puzzle.Position, cells puzzle.Cells) puzzle.Result {
	p.Entered = cells
	return new(p.Givens()).Solve(ctx)
}

// findImpasse places singles until it is stuck, and then keeps only those that the contradiction needs.
func findImpasse(start *grid) *Impasse {
	const maxForced = 4
	var forced []puzzle.Candidate
	for g := *start; g.impasse() == nil; {
		step := g.easiest(ladder[:3])
		if step == nil {
			return nil
		}
		g.apply(step)
		forced = append(forced, step.Place...)
	}
	for i := len(forced) - 1; i >= 0; i-- {
		if fewer := slices.Delete(slices.Clone(forced), i, i+1); impasseAfter(*start, fewer) != nil {
			forced = fewer
		}
	}
	if len(forced) > maxForced {
		return nil
	}
	return impasseAfter(*start, forced)
}

// impasseAfter returns nil unless each placement is a single in its turn, and they end in a contradiction.
func impasseAfter(g grid, forced []puzzle.Candidate) *Impasse {
	for _, p := range forced {
		if g.candidates[p.Cell].Len() > 1 && !slices.ContainsFunc(g.unitsAt[p.Cell], func(u *puzzle.Unit) bool { return g.placesIn(u, p.Digit).Len() == 1 }) {
			return nil
		}
		g.place(p.Cell, p.Digit)
	}
	found := g.impasse()
	if found != nil {
		found.Forced = forced
	}
	return found
}

func (g *grid) impasse() *Impasse {
	if stuck := g.withCandidates(0); !stuck.Empty() {
		return &Impasse{Cell: stuck.First()}
	}
	for _, u := range g.units {
		missing := g.digits &^ g.digitsIn(u.Cells) &^ digitsAt(u.Cells, &g.board)
		if missing != 0 {
			return &Impasse{Digit: missing.First(), Unit: u}
		}
	}
	return nil
}
