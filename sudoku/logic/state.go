package logic

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// ErrMissingCandidate means that a State's candidates lack a digit of its solution.
var ErrMissingCandidate = errors.New("logic: a cell's candidates lack its true digit")

// A State is a board as a player has it.
type State struct {
	Board sudoku.Board
	// Entered holds the player's digits, if they are known apart from the givens.
	Entered sudoku.Cells
	// Candidates are what the player has left in each cell. Zero means all that
	// the digits allow, and any that they do not allow is ignored.
	Candidates [81]sudoku.Digits
}

// Steps returns every step of a technique that applies to the state as it
// stands, each once. A board with many solutions will do, but for a technique
// that assumes one. Its error is ErrNotOneSolution, ErrMissingCandidate, the
// context's, or one that names an unknown technique.
func (s State) Steps(ctx context.Context, t Technique) ([]Step, error) {
	if !slices.Contains(Techniques(), t) {
		return nil, fmt.Errorf("logic: no technique %q", t)
	}
	g, err := s.puzzle(ctx)
	if errors.Is(err, ErrNotOneSolution) && !t.assumesOneSolution() && s.Board.Solve(ctx).Solutions == sudoku.Many {
		g, err = s.grid(ctx), nil
	}
	if err != nil {
		return nil, err
	}
	g.listing = true
	var steps []Step
	r, seen := t.rung(), map[identity]bool{}
	r.find(g, func(step *Step) bool {
		if id := identityOf(step); !seen[id] {
			seen[id], steps = true, append(steps, g.shown(r.named(step)))
		}
		return !g.stopped()
	})
	err = ctx.Err()
	if err != nil {
		return nil, err
	}
	return steps, nil
}

func (t Technique) assumesOneSolution() bool {
	return slices.Contains([]Technique{UniqueRectangle, HiddenRectangle, AvoidableRectangle, BUGPlusOne}, t)
}

// An identity is the same for two steps that do the same with the same cells.
type identity struct {
	cells            sudoku.Cells
	place, eliminate candidateSet
}

func identityOf(step *Step) identity {
	return identity{step.Cells, setOf(step.Place), setOf(step.Eliminate)}
}

func setOf(candidates []sudoku.Candidate) (set candidateSet) {
	for _, c := range candidates {
		set[c.Digit] = set[c.Digit].With(c.Cell)
	}
	return set
}

func (s State) grid(ctx context.Context) *grid {
	g := newGrid(s.Board)
	g.done = ctx.Done()
	for c := range g.open.All() {
		if s.Candidates[c] != 0 {
			for d := range (g.candidates[c] &^ s.Candidates[c]).All() {
				g.remove(c, d)
			}
		}
	}
	return g
}

// puzzle makes sure of what the uniqueness techniques assume: that the givens
// alone have one solution, and that the candidates still hold it.
func (s State) puzzle(ctx context.Context) (*grid, error) {
	result := s.Board.Solve(ctx)
	if result.Solutions == sudoku.Unknown {
		return nil, ctx.Err()
	} else if result.Solutions != sudoku.One {
		return nil, ErrNotOneSolution
	}
	g := s.grid(ctx)
	g.solution = result.Solution
	for c := range g.open.All() {
		if !g.candidates[c].Has(g.solution[c]) {
			return nil, fmt.Errorf("%w: %v", ErrMissingCandidate, c)
		}
	}
	if !s.Entered.Empty() && erased(s.Board, s.Entered).Solve(ctx).Solutions == sudoku.One {
		g.givens = g.givens.Minus(s.Entered)
	}
	return g, nil
}
