package game

import (
	"context"
	"slices"
)

// A Racer is how far an unfinished play is. It counts digits whether they are right or not, and so gives nothing away.
type Racer struct {
	Key
	Name           Name // in the place that asked
	Filled, Blanks int
}

// Racer returns how far p is.
func (p *Play) Racer(name Name) Racer {
	position, givens := p.Position(), &p.Puzzle.Givens
	return Racer{p.Key, name, position.Entered.Len(), givens.Size.Cells().Minus(givens.Filled()).Len()}
}

// Racers returns those who played a puzzle in a place most lately and have not finished, the furthest first.
func (s *Service) Racers(ctx context.Context, id PuzzleID, place PlaceID) ([]Racer, error) {
	const mostRacers = 8
	racers, err := s.store.Racers(ctx, id, place, mostRacers)
	slices.SortStableFunc(racers, func(a, b Racer) int { return b.Filled - a.Filled })
	return racers, err
}
