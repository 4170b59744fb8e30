package game

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Stats sum up the plays that a user finished, alone or with others.
type Stats struct {
	Solved int
	// Together counts the shared finishes in which the user placed a digit. They are among Solved.
	Together int
	ByGrade  map[logic.Grade]GradeStats
	// Streak counts daily puzzles in a row, up to today's or yesterday's.
	Streak int
}

// GradeStats are those of one grade.
type GradeStats struct {
	Solved int
	// Best is the quickest of the Timed ones, which are classic, and were solved alone and not pasted. Without any it is 0.
	Best  time.Duration
	Timed int
}

// Stats returns a user's. A daily puzzle counts towards the streak if it was opened on its own day.
func (s *Service) Stats(ctx context.Context, user UserID) (Stats, error) {
	finishes, err := s.store.Finishes(ctx, user)
	stats, days := Stats{Solved: len(finishes), ByGrade: map[logic.Grade]GradeStats{}}, map[Day]bool{}
	for _, f := range finishes {
		grade := stats.ByGrade[f.Grade]
		grade.Solved++
		if f.Together() {
			stats.Together++
		} else if f.Ranked() && f.Size == puzzle.ClassicSize && f.Variant == "" {
			grade.Timed++
			if grade.Timed == 1 || f.Took() < grade.Best {
				grade.Best = f.Took()
			}
		}
		stats.ByGrade[f.Grade] = grade
		days[f.Day] = days[f.Day] || f.Day == dayOf(f.Started)
	}
	day := dayOf(s.now())
	if !days[day] {
		day = day.plus(-1) // today's can still be done
	}
	for ; days[day]; day = day.plus(-1) {
		stats.Streak++
	}
	return stats, err
}
