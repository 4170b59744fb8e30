package game

import (
	"context"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Hint is one page of help that a player is shown. Pages are worked out from
// the play as it stands, so any of them can be the first about a digit.
type Hint struct {
	// Reveals holds the cells whose digits it gives or leads to.
	Reveals puzzle.Cells
	// Continues is set where the player turned to it from another page.
	Continues bool
}

// charge returns how many hints h adds to the count. Asking costs one between any two
// moves, and the count is never less than the number of digits revealed.
func (l Log) charge(h Hint) int {
	asks := !h.Continues || h.Reveals.Empty()
	var forAsking int
	if asks && l.Last != Hinted {
		forAsking = 1
	}
	return max(forAsking, l.Revealed.Or(h.Reveals).Len()-l.Hints)
}

// CountHint records that a hint was shown. One that tells nothing new is not stored.
func (s *Service) CountHint(ctx context.Context, a Action, key Key, h Hint) (Play, error) {
	return s.enter(ctx, a, key, func(p *Play) (Entry, error) {
		e := Entry{Kind: Hinted, Hints: p.Log.charge(h), Reveals: h.Reveals.Minus(p.Log.Revealed)}
		if e.Hints == 0 && e.Reveals.Empty() {
			return Entry{}, nil
		}
		return e, nil
	})
}

// PlaceHint places a hint's digit, which counts as revealed.
func (s *Service) PlaceHint(ctx context.Context, a Action, key Key, placed puzzle.Candidate) (Play, error) {
	return s.enter(ctx, a, key, func(p *Play) (Entry, error) {
		e, err := p.entryOf([]puzzle.Move{{Cell: placed.Cell, Digit: placed.Digit}}, Placed)
		e.Reveals = puzzle.CellsOf(placed.Cell)
		e.Hints = p.Log.charge(Hint{Reveals: e.Reveals, Continues: true})
		return e, err
	})
}
