package sudoku

import "context"

// Solutions says how many solutions a board has.
type Solutions string

// The numbers of solutions.
const (
	None Solutions = "none"
	One  Solutions = "one"
	Many Solutions = "many"
	// Unknown means that the context ended first.
	Unknown Solutions = "unknown"
)

// A Result is what Solve found.
type Result struct {
	Solutions Solutions
	// Solution is set with One and Many; Other, a different one, with Many.
	Solution, Other Board
}

// Solve tells whether b has no solution, one or many. A board with duplicates has none.
func (b Board) Solve(ctx context.Context) Result {
	s := search{wanted: 2}
	if !s.run(ctx, &b) {
		return Result{Solutions: Unknown}
	}
	return s.result()
}

func (s *search) result() Result {
	return Result{[...]Solutions{None, One, Many}[s.found], s.solutions[0], s.solutions[1]}
}

// Suspects returns each filled cell whose erasure alone makes b solvable. If an
// unsolvable board has none, more than one digit is wrong; a solvable one has
// none. The only error is the context's.
func (b Board) Suspects(ctx context.Context) (Cells, error) {
	var suspects Cells
	if b.Solve(ctx).Solutions != None {
		return suspects, ctx.Err()
	}
	for c := range b.Filled().All() {
		erased, s := b, search{wanted: 1}
		erased[c] = Blank
		if !s.run(ctx, &erased) {
			return Cells{}, ctx.Err()
		}
		if s.found > 0 {
			suspects = suspects.With(c)
		}
	}
	return suspects, nil
}
