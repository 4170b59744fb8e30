package sudoku

import "context"

// SolveByLearning is Solve without the quick search, which few boards would get past.
func SolveByLearning(b Board) Result {
	s := search{wanted: 2}
	s.learn(context.Background(), &b)
	return s.result()
}
