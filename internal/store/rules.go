package store

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// rulesVersion changes when a field's meaning does. A new field needs no new
// version, as long as its zero value means what its absence did.
const rulesVersion = 1

// storedRules are puzzle.Rules but for the size, which has a column of its own. The JSON names never change.
type storedRules struct {
	Version   int               `json:"version"`
	Regions   [][]puzzle.Cell   `json:"regions,omitempty"`
	Symbols   string            `json:"symbols,omitempty"`
	Extra     []storedRule      `json:"extra,omitempty"`
	Unchecked []puzzle.RuleName `json:"unchecked,omitempty"`
	Prose     bool              `json:"prose,omitempty"`
}

// A storedRule converts to and from a puzzle.Rule, so a new field there does not compile until it is stored.
type storedRule struct {
	Name   puzzle.RuleName `json:"name"`
	Cells  []puzzle.Cell   `json:"cells,omitempty"`
	Value  int             `json:"value,omitempty"`
	Digits []puzzle.Digit  `json:"digits,omitempty"`
}

func encodeRules(rules *puzzle.Rules) string {
	stored := storedRules{Version: rulesVersion, Symbols: rules.Symbols, Unchecked: rules.Unchecked, Prose: rules.Prose}
	for _, region := range rules.Regions {
		stored.Regions = append(stored.Regions, slices.Collect(region.All()))
	}
	for _, rule := range rules.Extra {
		stored.Extra = append(stored.Extra, storedRule(rule))
	}
	text, _ := json.Marshal(stored) // plain data cannot fail
	return string(text)
}

// decodeRules refuses what it does not know, since a game without one of its rules would accept a wrong finish.
func decodeRules(size puzzle.Size, text string) (puzzle.Rules, error) {
	var stored storedRules
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&stored)
	if err != nil {
		return puzzle.Rules{}, err
	}
	if stored.Version != rulesVersion {
		return puzzle.Rules{}, fmt.Errorf("its rules are of version %d; this release knows %d", stored.Version, rulesVersion)
	}
	rules := puzzle.Rules{Size: size, Symbols: stored.Symbols, Unchecked: stored.Unchecked, Prose: stored.Prose}
	for _, region := range stored.Regions {
		rules.Regions = append(rules.Regions, puzzle.CellsOf(region...))
	}
	for _, rule := range stored.Extra {
		rules.Extra = append(rules.Extra, puzzle.Rule(rule))
	}
	return rules, rules.Validate()
}
