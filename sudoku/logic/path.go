package logic

import (
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// ErrNotOneSolution means that a board has no solution or many, so that there is no next digit to find.
var ErrNotOneSolution = errors.New("logic: the board does not have exactly one solution")

// A Path is the way from a board to its solution, easiest technique first.
type Path struct {
	// Steps leave out each elimination that no later step needs.
	Steps []Step
	// Grade and Rating are those of the hardest step.
	Grade  Grade
	Rating float64
}

func newPuzzle(ctx context.Context, board sudoku.Board) (*grid, error) {
	result := board.Solve(ctx)
	if result.Solutions == sudoku.Unknown {
		return nil, ctx.Err()
	} else if result.Solutions != sudoku.One {
		return nil, ErrNotOneSolution
	}
	g := newGrid(board)
	g.solution = result.Solution
	return g, nil
}

// Solve returns the whole path. Its error is ErrNotOneSolution or the context's.
func Solve(ctx context.Context, board sudoku.Board) (Path, error) {
	steps, err := walk(ctx, board, false)
	path := Path{Steps: steps, Grade: Easy}
	for _, step := range steps {
		path.Rating = max(path.Rating, step.Rating)
		if step.Technique.Grade().harderThan(path.Grade) {
			path.Grade = step.Technique.Grade()
		}
	}
	return path, err
}

// Hint returns the steps to the next digit: just the eliminations that it
// needs, and last the step that places it. A full board has none. Its error is
// ErrNotOneSolution or the context's.
func Hint(ctx context.Context, board sudoku.Board) ([]Step, error) { return walk(ctx, board, true) }

// GradeOf returns the Grade of the path, more quickly than Solve.
func GradeOf(ctx context.Context, board sudoku.Board) (Grade, error) {
	g, err := newPuzzle(ctx, board)
	if err != nil {
		return "", err
	}
	return g.grade(Expert), nil
}

// grade returns Extreme as soon as the techniques up to limit do not suffice.
func (g *grid) grade(limit Grade) Grade {
	grade := Easy
	rungs := slices.DeleteFunc(slices.Clone(ladder), func(r rung) bool { return r.grade == Easy || r.grade.harderThan(limit) })
	for g.fillSingles(); !g.open.Empty(); g.fillSingles() {
		step := g.easiest(rungs)
		if step == nil {
			return Extreme
		}
		g.apply(step)
		if step.Technique.Grade().harderThan(grade) {
			grade = step.Technique.Grade()
		}
	}
	return grade
}

func (g *grid) easiest(rungs []rung) *Step {
	for _, r := range rungs {
		if step := r.try(g); step != nil {
			return step
		}
	}
	return nil
}

func walk(ctx context.Context, board sudoku.Board, oneDigit bool) ([]Step, error) {
	g, err := newPuzzle(ctx, board)
	if err != nil {
		return nil, err
	}
	var found []*Step
	for !g.open.Empty() {
		err := ctx.Err()
		if err != nil {
			return nil, err
		}
		step := g.easiest(ladder)
		g.apply(step)
		found = append(found, step)
		if oneDigit && step.Place != nil {
			break
		}
	}
	var steps []Step
	replay := newGrid(board)
	for _, step := range dropUnneeded(found) {
		step.Board, step.Candidates = replay.board, replay.candidates
		replay.apply(step)
		steps = append(steps, *step)
	}
	return steps, nil
}

// dropUnneeded works backwards, and keeps an elimination only if a later step rests on it.
func dropUnneeded(steps []*Step) (kept []*Step) {
	var needed candidateSet
	for _, step := range slices.Backward(steps) {
		step.Eliminate = slices.DeleteFunc(step.Eliminate, func(e sudoku.Candidate) bool { return !needed[e.Digit].Has(e.Cell) })
		if len(step.Eliminate) == 0 && step.Place == nil {
			continue
		}
		for d := range needed {
			for _, p := range step.Place { // what a placement removes needs no earlier help
				needed[d] = needed[d].Without(p.Cell)
				if p.Digit == sudoku.Digit(d) {
					needed[d] = needed[d].Minus(p.Cell.Peers())
				}
			}
			needed[d] = needed[d].Or(step.premises[d])
		}
		kept = append(kept, step)
	}
	slices.Reverse(kept)
	return kept
}
