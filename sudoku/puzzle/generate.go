package puzzle

import (
	"context"
	"fmt"
	"math/rand/v2"
)

// Generate makes a 4×4 or 6×6 puzzle that singles alone solve, and that so has one solution.
// Its givens look the same after a half turn. The same source gives the same puzzle.
func Generate(ctx context.Context, size Size, source rand.Source) (Position, error) {
	if size != 4 && size != 6 {
		return Position{}, fmt.Errorf("puzzle: cannot generate a board of size %d, only 4 or 6", size)
	}
	p, random := Position{Rules: Rules{Size: size}}, rand.New(source)
	singles := newSolver(&p.Rules) // without the implied conditions, it propagates nothing but singles
	solution := (&search{solver: singles, random: random}).run(ctx, &Grid{}).Solution
	if ctx.Err() != nil {
		return Position{}, ctx.Err()
	}
	p.Digits = solution
	cells := singles.cells
	for _, i := range random.Perm(len(cells) / 2) {
		fewer := p.Digits
		fewer[cells[i]], fewer[cells[len(cells)-1-i]] = Blank, Blank
		if singles.begin(&fewer) && singles.grid() == solution {
			p.Digits = fewer
		}
	}
	return p, nil
}
