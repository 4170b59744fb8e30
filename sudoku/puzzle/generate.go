package puzzle

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/sudoku"
)

// Generate makes a 4×4 or 6×6 puzzle that singles alone solve, and that so has one solution.
// Its givens look the same after a half turn. The same source gives the same puzzle.
func Generate(ctx context.Context, size Size, source rand.Source) (Position, error) {
	if size != 4 && size != 6 {
		return Position{}, fmt.Errorf("puzzle: cannot generate a board of size %d, only 4 or 6", size)
	}
	p, random := Position{Rules: Rules{Size: size}}, rand.New(source)
	p.fillAtRandom(ctx, random)
	solution := p.Digits
	singles := newSolver(ctx, &p.Rules) // without the implied conditions, it propagates nothing but singles
	cells := singles.cells
	for _, i := range random.Perm(len(cells) / 2) {
		fewer := p.Digits
		fewer[cells[i]], fewer[cells[len(cells)-1-i]] = Blank, Blank
		if singles.begin(&fewer) && singles.grid() == solution {
			p.Digits = fewer
		}
	}
	if ctx.Err() != nil {
		return Position{}, ctx.Err()
	}
	return p, nil
}

// fillAtRandom gives each cell in turn a random digit that leaves a solution.
func (p *Position) fillAtRandom(ctx context.Context, random *rand.Rand) {
	for c := range p.Size.Cells().All() {
		for _, d := range random.Perm(int(p.Size)) {
			p.Digits[c] = Digit(d + 1)
			if p.Conflicts() == nil && p.Solve(ctx).Solutions != sudoku.None {
				break
			}
		}
	}
}
