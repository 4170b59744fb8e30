package store

import (
	"context"
	"fmt"
	"strings"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// AddPuzzle implements game.Store.
func (s *Store) AddPuzzle(ctx context.Context, p game.Puzzle) (kept game.Puzzle, err error) {
	err = s.transact(ctx, access{writes: true, user: p.SharedBy}, func(t transaction) (err error) {
		err = t.exec(`INSERT INTO puzzles (id, size, rules, givens, grade, title, shared_by, sharer_name, shared_in, day, created_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT DO NOTHING`,
			p.ID, p.Givens.Size, encodeRules(&p.Givens.Rules), p.Givens.String(), p.Grade,
			storable(p.Title), p.SharedBy, storable(p.SharerName), p.SharedIn, p.Day, p.Created.UnixMilli())
		if err == nil {
			kept, err = t.puzzle(p.ID)
		}
		return err
	})
	return kept, err
}

// Puzzle implements game.Store.
func (s *Store) Puzzle(ctx context.Context, id game.PuzzleID) (p game.Puzzle, err error) {
	err = s.transact(ctx, access{}, func(t transaction) (err error) {
		p, err = t.puzzle(id)
		return err
	})
	return p, err
}

func (t transaction) puzzle(id game.PuzzleID) (game.Puzzle, error) {
	p := game.Puzzle{ID: id}
	var size puzzle.Size
	var rules, givens string
	err := t.row(`SELECT size, rules, givens, grade, title, shared_by, sharer_name, shared_in, day, created_at FROM puzzles WHERE id = $1`, id).
		Scan(&size, &rules, &givens, &p.Grade, &p.Title, &p.SharedBy, &p.SharerName, &p.SharedIn, &p.Day, instant{&p.Created})
	if err != nil {
		return p, err
	}
	p.Givens, err = decodeGivens(size, rules, givens)
	if err != nil {
		return p, fmt.Errorf("%w: puzzle %s: %w", game.ErrDamaged, id, err)
	}
	return p, nil
}

// decodeGivens reads a puzzle whose digits are stored as a symbol for each cell.
func decodeGivens(size puzzle.Size, rules, text string) (givens puzzle.Position, err error) {
	givens.Rules, err = decodeRules(size, rules)
	if err != nil {
		return givens, err
	}
	if len(text) != size.Cells().Len() {
		return givens, fmt.Errorf("%d cells are stored for a board of size %d", len(text), size)
	}
	symbols, side := "."+givens.Alphabet(), int(givens.Size)
	for i, symbol := range []byte(text) {
		digit := strings.IndexByte(symbols, symbol)
		if digit < 0 {
			return givens, fmt.Errorf("%q is stored as a given", symbol)
		}
		givens.Digits[puzzle.CellAt(i/side+1, i%side+1)] = puzzle.Digit(digit)
	}
	return givens, nil
}
