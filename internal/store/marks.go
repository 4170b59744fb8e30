package store

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A change is written as its row, column, digit and effect, such as "134" or "137+".
// It begins with its slot: the cell for a digit, and the cell and the digit for a note.
const cellLength, candidateLength = 2, 3

func encodeChanges(changes ...game.Change) string {
	var text []byte
	for _, c := range changes {
		text = fmt.Appendf(text, "%d%d%d%s", c.Cell.Row(), c.Cell.Column(), c.Digit, c.Effect)
	}
	return string(text)
}

// cutChange reads the change that a text begins with.
func cutChange(text string) (change game.Change, rest string, err error) {
	wellFormed := len(text) >= candidateLength && text[0]-'1' < 9 && text[1]-'1' < 9 && text[2]-'0' <= 9
	if !wellFormed {
		return change, "", fmt.Errorf("%w: %q is stored as a move", game.ErrDamaged, text)
	}
	change.Cell, change.Digit = puzzle.CellAt(int(text[0]-'0'), int(text[1]-'0')), puzzle.Digit(text[2]-'0')
	for _, effect := range []game.Effect{game.Pasted, game.Noted, game.Unnoted, game.Cleared, game.Restored} {
		if strings.HasPrefix(text[candidateLength:], string(effect)) {
			change.Effect = effect
		}
	}
	return change, text[candidateLength+len(change.Effect):], nil
}

// valuesBySlot returns a JSON object, so that one statement serves any number of changes.
func valuesBySlot(changes []game.Change) string {
	values := map[string]string{}
	for _, change := range changes {
		text, slotLength := encodeChanges(change), cellLength
		if change.OnNote() {
			slotLength = candidateLength
		}
		values[text[:slotLength]] = text[slotLength:]
	}
	object, _ := json.Marshal(values) // strings cannot fail
	return string(object)
}

// changed is the table of keys and values in $4, which valuesBySlot made.
func (t transaction) changed() string {
	if t.postgres {
		return `json_each_text(CAST($4 AS json))`
	}
	return `json_each($4)`
}

// marksOfPlay gives all in one text: with notes there are hundreds, and a row for each is slow.
const marksOfPlay = `(SELECT COALESCE(string_agg(slot || value || replaced || ' ' || number || ' ' || seat, ','), '')
	FROM marks WHERE puzzle_id = $1 AND owner = $2)`

// A markList scans marksOfPlay.
type markList struct{ marks *[]game.Mark }

func (l markList) Scan(value any) error {
	list, _ := value.(string)
	marks := make([]game.Mark, 0, strings.Count(list, ",")+1)
	for text := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
		mark, err := decodeMark(text)
		if err != nil {
			return err
		}
		marks = append(marks, mark)
	}
	slices.SortStableFunc(marks, func(a, b game.Mark) int { return cmp.Compare(a.Cell, b.Cell) })
	*l.marks = marks
	return nil
}

func decodeMark(text string) (game.Mark, error) {
	change, rest, err := cutChange(text)
	if err != nil {
		return game.Mark{}, err
	}
	replaced, rest, _ := strings.Cut(rest, " ")
	entryText, playerText, _ := strings.Cut(rest, " ")
	entry, entryErr := strconv.Atoi(entryText)
	player, playerErr := strconv.Atoi(playerText)
	if entryErr != nil || playerErr != nil {
		return game.Mark{}, fmt.Errorf("%w: %q is stored as a mark", game.ErrDamaged, text)
	}
	return game.Mark{Change: change, Entry: game.EntryNumber(entry), Player: game.PlayerNumber(player), Replaced: !change.OnNote() && replaced != "0"}, nil
}

// pushMoves puts an entry's changes on top of their slots.
func (t transaction) pushMoves(key game.Key, number game.EntryNumber, player game.PlayerNumber, changes []game.Change) error {
	const columns = `$1, $2, key, CAST($3 AS INTEGER), value, CAST($5 AS INTEGER)`
	return t.execAll([]string{
		`INSERT INTO moves (puzzle_id, owner, slot, number, value, seat) SELECT ` + columns + ` FROM ` + t.changed(),
		// SQLite needs a WHERE to tell this ON from a join's.
		`INSERT INTO marks (puzzle_id, owner, slot, number, value, seat, replaced) SELECT ` + columns + `, '0' FROM ` + t.changed() + ` WHERE true
			ON CONFLICT (puzzle_id, owner, slot) DO UPDATE SET number = excluded.number, value = excluded.value, seat = excluded.seat, replaced = marks.value`,
	}, key.Puzzle, ownerOf(key), number, valuesBySlot(changes), player)
}

// dropMoves takes an entry's changes out of their slots, uncovers what lay below, and returns the entry's action.
func (t transaction) dropMoves(key game.Key, number game.EntryNumber) (action game.ActionID, err error) {
	const ofEntry = `puzzle_id = $1 AND owner = $2 AND number = $3`
	var text string
	err = t.row(`SELECT action_id, moves FROM entries WHERE `+ofEntry, key.Puzzle, ownerOf(key), number).Scan(&action, &text)
	var changes []game.Change
	for err == nil && text != "" {
		var change game.Change
		change, text, err = cutChange(text)
		changes = append(changes, change)
	}
	if err != nil {
		return "", err
	}
	inSlots := `slot IN (SELECT key FROM ` + t.changed() + `)`
	if t.postgres { // its planner would make a join of that, and read all the moves of the play
		inSlots = `slot = ANY (ARRAY (SELECT key FROM ` + t.changed() + `))`
	}
	err = t.exec(`DELETE FROM moves WHERE `+ofEntry+` AND `+inSlots, key.Puzzle, ownerOf(key), number, valuesBySlot(changes))
	if err != nil {
		return "", err
	}
	const stack = `FROM moves m WHERE m.puzzle_id = $1 AND m.owner = $2 AND m.slot = marks.slot ORDER BY m.number DESC LIMIT 1`
	return action, t.execAll([]string{
		`DELETE FROM marks WHERE ` + ofEntry + ` AND (SELECT m.number ` + stack + `) IS NULL`,
		`UPDATE marks SET (number, value, seat, replaced) = (SELECT m.number, m.value, m.seat, '0' ` + stack + `) WHERE ` + ofEntry,
	}, key.Puzzle, ownerOf(key), number)
}
