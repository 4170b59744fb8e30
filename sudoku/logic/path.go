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
	// Steps leave out each step that no later one needs.
	Steps []Step
	// Grade and Rating are those of the hardest step.
	Grade  Grade
	Rating float64
}

// Solve returns the whole path. Its error is ErrNotOneSolution or the context's.
func Solve(ctx context.Context, board sudoku.Board) (Path, error) {
	return State{Board: board}.Solve(ctx)
}

// Solve returns the whole path from the state. Its error is ErrNotOneSolution, ErrMissingCandidate or the context's.
func (s State) Solve(ctx context.Context) (Path, error) {
	steps, err := s.walk(ctx, false)
	path := Path{Steps: steps, Grade: Easy}
	for _, step := range steps {
		path.Rating = max(path.Rating, step.Rating)
		if step.Technique.Grade().harderThan(path.Grade) {
			path.Grade = step.Technique.Grade()
		}
	}
	return path, err
}

// Hint returns the steps to the next digit: just those that it
// needs, and last the one that places it. A full board has none. Its error is
// ErrNotOneSolution or the context's.
func Hint(ctx context.Context, board sudoku.Board) ([]Step, error) {
	return State{Board: board}.Hint(ctx)
}

// Hint returns the steps from the state to the next digit, as [Hint] does. Its
// error may also be ErrMissingCandidate.
func (s State) Hint(ctx context.Context) ([]Step, error) { return s.walk(ctx, true) }

// GradeOf returns the Grade of the path, more quickly than Solve.
func GradeOf(ctx context.Context, board sudoku.Board) (Grade, error) {
	g, err := State{Board: board}.puzzle(ctx)
	if err != nil {
		return "", err
	}
	grade := g.grade(Expert)
	err = ctx.Err()
	if err != nil {
		return "", err
	}
	return grade, nil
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

func (s State) walk(ctx context.Context, oneDigit bool) ([]Step, error) {
	g, err := s.puzzle(ctx)
	if err != nil {
		return nil, err
	}
	replay := *g
	var found []*Step
	for !g.open.Empty() {
		step := g.easiest(ladder)
		err := ctx.Err() // a search that was cut short may have missed an easier step
		if err != nil {
			return nil, err
		}
		step.places = g.places
		g.apply(step)
		found = append(found, step)
		if oneDigit && step.Place != nil {
			break
		}
	}
	var steps []Step
	for _, step := range dropUnneeded(found) {
		step = replay.inFull(step)
		steps = append(steps, replay.shown(step))
		replay.apply(step)
	}
	return steps, nil
}

// inFull finds a step again, to strike too what steps that were dropped had struck before it.
func (g *grid) inFull(step *Step) *Step {
	if step.Place != nil || g.places == step.places || !slices.Contains(Drillable(), step.Technique) {
		return step
	}
	r, full := step.Technique.rung(), step
	r.find(g, func(again *Step) bool {
		same := again.Cells == step.Cells && again.Digits == step.Digits && again.premises == step.premises
		lacks := func(e sudoku.Candidate) bool { return !slices.Contains(again.Eliminate, e) }
		if same && !slices.ContainsFunc(step.Eliminate, lacks) {
			full = r.named(again)
		}
		return full == step
	})
	return full
}

// dropUnneeded works backwards, and keeps a step only if a later one rests on something that it removes.
func dropUnneeded(steps []*Step) (kept []*Step) {
	var needed candidateSet
	for _, step := range slices.Backward(steps) {
		helps := slices.ContainsFunc(step.Eliminate, func(e sudoku.Candidate) bool { return needed[e.Digit].Has(e.Cell) })
		if !helps && step.Place == nil {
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
