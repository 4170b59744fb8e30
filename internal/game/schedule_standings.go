package game

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"
)

// Ranked reports whether a finish competes by its time.
func (f Finish) Ranked() bool { return !f.Together() && !f.Pasted }

// PlaceStreak counts the dailies in a row, up to today's or yesterday's, that somebody in a place has finished.
func (s *Service) PlaceStreak(ctx context.Context, place PlaceID) (int, error) {
	today := dayOf(s.now())
	streak, err := s.streakUpTo(ctx, place, today)
	if err != nil || streak > 0 {
		return streak, err
	}
	return s.streakUpTo(ctx, place, today.plus(-1))
}

// streakUpTo reads back a page of days at a time, so that its cost follows the streak and not the bot's age.
func (s *Service) streakUpTo(ctx context.Context, place PlaceID, day Day) (streak int, err error) {
	const page = 64
	for {
		solved, err := s.store.DaysSolved(ctx, place, day.plus(1-page), day)
		if err != nil {
			return 0, err
		}
		for range page {
			if !slices.Contains(solved, day) {
				return streak, nil
			}
			streak, day = streak+1, day.plus(-1)
		}
	}
}

// A Standing sums up one player's ranked finishes.
type Standing struct {
	User   UserID
	Name   Name
	Solved int
	Took   time.Duration
}

// Week returns a place's standings in the last seven dailies: most solved first, then least time.
func (s *Service) Week(ctx context.Context, place PlaceID) ([]Standing, error) {
	const days = 7
	standings, today := map[UserID]Standing{}, dayOf(s.now())
	for back := range days {
		finishes, err := s.store.Results(ctx, today.plus(-back).puzzle(), place)
		if err != nil {
			return nil, err
		}
		for _, f := range finishes {
			if f.Ranked() {
				sum := standings[f.User]
				standings[f.User] = Standing{f.User, cmp.Or(sum.Name, f.Name), sum.Solved + 1, sum.Took + f.Took()}
			}
		}
	}
	return slices.SortedFunc(maps.Values(standings), func(a, b Standing) int {
		return cmp.Or(b.Solved-a.Solved, cmp.Compare(a.Took, b.Took), cmp.Compare(a.User, b.User))
	}), nil
}
