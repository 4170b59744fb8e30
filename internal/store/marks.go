package store

import (
	"database/sql"
	"fmt"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A move is written as its slot (row and column) and its value (a digit, or 0).
const slotLength, moveLength = 2, 3

func encodeMoves(moves ...sudoku.Candidate) string {
	var text []byte
	for _, move := range moves {
		text = fmt.Appendf(text, "%d%d%d", move.Cell.Row().Number(), move.Cell.Column().Number(), move.Digit)
	}
	return string(text)
}

func decodeMove(text []byte) (sudoku.Candidate, error) {
	wellFormed := len(text) == moveLength && text[0]-'1' < 9 && text[1]-'1' < 9 && text[2]-'0' <= 9
	if !wellFormed {
		return sudoku.Candidate{}, fmt.Errorf("%w: %q is stored as a move", game.ErrDamaged, text)
	}
	return sudoku.Candidate{Cell: sudoku.CellAt(int(text[0]-'0'), int(text[1]-'0')), Digit: sudoku.Digit(text[2] - '0')}, nil
}

func slotAndValue(move sudoku.Candidate) (slot, value string) {
	text := encodeMoves(move)
	return text[:slotLength], text[slotLength:]
}

// marks reads who made each from its entry, so that forgetting has one place to change.
func (t transaction) marks(key game.Key) ([]game.Mark, error) {
	const author = `(SELECT user_id FROM entries e WHERE e.puzzle_id = $1 AND e.owner = $2 AND e.number = marks.number)`
	return queryAll(t, scanMark, `SELECT slot || value, number, replaced <> '0', COALESCE(`+author+`, ''),
			COALESCE((SELECT name FROM players WHERE puzzle_id = $1 AND owner = $2 AND place = $3 AND user_id = `+author+`), '')
		FROM marks WHERE puzzle_id = $1 AND owner = $2 ORDER BY slot`, key.Puzzle, ownerOf(key), key.Place)
}

func scanMark(row *sql.Rows) (mark game.Mark, err error) {
	var move []byte
	err = row.Scan(&move, &mark.Entry, &mark.Replaced, &mark.User, &mark.Name)
	if err == nil {
		mark.Candidate, err = decodeMove(move)
	}
	return mark, err
}

// pushMoves puts an entry's moves on top of their slots.
func (t transaction) pushMoves(key game.Key, number game.EntryNumber, moves []sudoku.Candidate) error {
	for _, move := range moves {
		slot, value := slotAndValue(move)
		err := t.execAll([]string{
			`INSERT INTO moves (puzzle_id, owner, slot, number, value) VALUES ($1, $2, $3, $4, $5)`,
			`INSERT INTO marks (puzzle_id, owner, slot, number, value, replaced) VALUES ($1, $2, $3, $4, $5, '0')
				ON CONFLICT (puzzle_id, owner, slot) DO UPDATE SET number = $4, value = $5, replaced = marks.value`,
		}, key.Puzzle, ownerOf(key), slot, number, value)
		if err != nil {
			return err
		}
	}
	return nil
}

// dropMoves takes an entry's moves out of their slots, uncovers what lay below, and returns the entry's action.
func (t transaction) dropMoves(key game.Key, number game.EntryNumber) (action game.ActionID, err error) {
	var moves []byte
	err = t.row(`SELECT action_id, moves FROM entries WHERE puzzle_id = $1 AND owner = $2 AND number = $3`, key.Puzzle, ownerOf(key), number).Scan(&action, &moves)
	if err != nil {
		return "", err
	}
	for text := range slices.Chunk(moves, moveLength) {
		move, err := decodeMove(text)
		if err != nil {
			return "", err
		}
		slot, _ := slotAndValue(move)
		const inSlot = `puzzle_id = $1 AND owner = $2 AND slot = $3`
		err = t.execAll([]string{
			`DELETE FROM moves WHERE ` + inSlot + ` AND number = $4`,
			`DELETE FROM marks WHERE ` + inSlot + ` AND number = $4`,
			`INSERT INTO marks (puzzle_id, owner, slot, number, value, replaced)
				SELECT puzzle_id, owner, slot, number, value, '0' FROM moves WHERE ` + inSlot + ` AND number < $4 ORDER BY number DESC LIMIT 1
				ON CONFLICT DO NOTHING`,
		}, key.Puzzle, ownerOf(key), slot, number)
		if err != nil {
			return "", err
		}
	}
	return action, nil
}
