package link

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// readFPuzzles reads f-puzzles' data, on its own site or on SudokuPad.
func readFPuzzles(a address) []board.Finding {
	packed, ok := a.packedAfter("load=")
	if !ok || !strings.HasPrefix(packed, "N4") && !strings.Contains(a.text, "f-puzzles") {
		packed, ok = a.packedAfter("/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz")
	}
	if !ok {
		return nil
	}
	data, err := unpackLZString(packed, unpackLimit(packed))
	if err != nil {
		return one(a.notUnpacked(err))
	}
	return one(a.readFPuzzlesJSON(data))
}

func (a address) readFPuzzlesJSON(data []byte) board.Finding {
	var state struct {
		Size int
		Grid [][]struct {
			Value                                                  scalar
			Given                                                  bool
			Region                                                 *int
			CenterPencilMarks, CornerPencilMarks, GivenPencilMarks []scalar
		}
	}
	var fields properties
	err := errors.Join(json.Unmarshal(data, &state), json.Unmarshal(data, &fields))
	if err != nil {
		return a.broken()
	}
	if state.Size != board.Side && state.Size > 0 {
		return a.otherSize(state.Size)
	}
	var cells []board.Cell
	for _, row := range state.Grid {
		if len(row) != board.Side {
			return a.broken()
		}
		for _, written := range row {
			if written.Region != nil && *written.Region != board.BoxOf(len(cells)) {
				return a.jigsaw()
			}
			cell := cellOf(written.Value, written.CenterPencilMarks, written.CornerPencilMarks)
			cell.Notes = cmp.Or(cell.Notes, cellOf("", written.GivenPencilMarks).Notes)
			cell.Entered = !written.Given
			cells = append(cells, cell)
		}
	}
	return a.read(cells, fPuzzlesRules(fields)...)
}

// fPuzzlesRules takes every flag or list for a rule, but for those known to be none.
func fPuzzlesRules(fields properties) []puzzle.RuleName {
	noRules := []string{"grid", "solution", "disabledlogic", "truecandidatesoptions", "highlightConflicts", "fogofwar", "foglight"}
	rules := ruleSet{}
	for name, value := range fields {
		flagOrList := string(value) == "true" || value[0] == '['
		if flagOrList && fields.uses(name) && !slices.Contains(noRules, name) {
			rules.add(name)
		}
	}
	return rules.names()
}
