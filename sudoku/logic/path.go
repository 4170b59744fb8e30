package logic

import (
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// ErrNotOneSolution means that a board has no solution or many, so that there is no next digit to find.
var ErrNotOneSolution = errors.New("logic: the board does not have exactly one solution")

// A Walkthrough is the way from a position to its solution, easiest technique first.
type Walkthrough struct {
	// Steps leave out each step that no later one needs.
	Steps []Deduction
	// Grade and Rating are those of the hardest step.
	Grade  Grade
	Rating float64
}

// Walk returns the whole way from a position, whose Notes are the candidates.
// Its error is ErrNotOneSolution, ErrMissingCandidate or the context's.
func Walk(ctx context.Context, p puzzle.Position) (Walkthrough, error) {
	steps, err := walk(ctx, p, (*grid).shown, func(*Deduction) bool { return false })
	return graded(steps), err
}

// Gauge returns the Grade and Rating of [Walk]. It is quicker on a position that needs
// Reveal, since nothing after that can be harder. For the Grade alone, [Rate] is quicker still.
func Gauge(ctx context.Context, p puzzle.Position) (grade Grade, rating float64, err error) {
	unshown := func(_ *grid, step *Deduction) Deduction { return *step }
	steps, err := walk(ctx, p, unshown, func(step *Deduction) bool { return step.Technique == Reveal })
	if err != nil {
		return "", 0, err
	}
	path := graded(steps)
	return path.Grade, path.Rating, nil
}

func graded(steps []Deduction) Walkthrough {
	path := Walkthrough{Steps: steps, Grade: Easy}
	for _, step := range steps {
		path.Rating = max(path.Rating, step.Rating)
		if step.Technique.Grade().harderThan(path.Grade) {
			path.Grade = step.Technique.Grade()
		}
	}
	return path
}

// Next returns the steps to the next digit: just those that it needs, and last
// the one that places it. A full board has none. Its errors are those of [Walk].
func Next(ctx context.Context, p puzzle.Position) ([]Deduction, error) {
	return walk(ctx, p, (*grid).shown, func(step *Deduction) bool { return step.Place != nil })
}

// Rate returns the Grade of the Walkthrough, more quickly than [Walk].
func Rate(ctx context.Context, p puzzle.Position) (Grade, error) {
	g, err := provenGrid(ctx, p)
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
	rungs := slices.DeleteFunc(slices.Clone(g.ladder()), func(r rung) bool { return r.technique.single() || r.grade.harderThan(limit) })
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

func (g *grid) easiest(rungs []rung) *Deduction {
	for _, r := range rungs {
		if step := r.try(g); step != nil {
			return step
		}
	}
	return nil
}

func walk(ctx context.Context, p puzzle.Position, show func(*grid, *Deduction) Deduction, isLast func(*Deduction) bool) ([]Deduction, error) {
	g, err := provenGrid(ctx, p)
	if err != nil {
		return nil, err
	}
	replay := *g
	var found []*Deduction
	for !g.open.Empty() {
		step := g.easiest(g.ladder())
		err := ctx.Err() // a search that was cut short may have missed an easier step
		if err != nil {
			return nil, err
		}
		if step.Place == nil {
			step.places = new(g.places)
		}
		g.apply(step)
		found = append(found, step)
		if isLast(step) {
			break
		}
	}
	var steps []Deduction
	for _, step := range g.dropUnneeded(found) {
		step = replay.inFull(step)
		steps = append(steps, show(&replay, step))
		replay.apply(step)
	}
	return steps, nil
}

// inFull finds a step again, to strike too what steps that were dropped had struck before it.
func (g *grid) inFull(step *Deduction) *Deduction {
	if step.Place != nil || g.places == *step.places || !slices.Contains(Drillable(), step.Technique) {
		return step
	}
	r, full := step.Technique.rung(), step
	r.find(g, func(again *Deduction) bool {
		same := again.Cells == step.Cells && again.Digits == step.Digits && again.premises.addTo(candidateSet{}) == step.premises.addTo(candidateSet{})
		lacks := func(e puzzle.Candidate) bool { return !slices.Contains(again.Eliminate, e) }
		if same && !slices.ContainsFunc(step.Eliminate, lacks) {
			full = r.named(again)
		}
		return full == step
	})
	return full
}

// dropUnneeded works backwards, and keeps a step only if a later one rests on something that it removes.
func (g *grid) dropUnneeded(steps []*Deduction) (kept []*Deduction) {
	var needed candidateSet
	for _, step := range slices.Backward(steps) {
		helps := slices.ContainsFunc(step.Eliminate, func(e puzzle.Candidate) bool { return needed[e.Digit].Has(e.Cell) })
		if !helps && step.Place == nil {
			continue
		}
		for _, p := range step.Place { // what a placement removes needs no earlier help
			for d := range g.digits.All() {
				needed[d] = needed[d].Without(p.Cell)
			}
			needed[p.Digit] = needed[p.Digit].Minus(g.peers[p.Cell])
		}
		needed = step.premises.addTo(needed)
		kept = append(kept, step)
	}
	slices.Reverse(kept)
	return kept
}
