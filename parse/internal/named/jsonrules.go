package named

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// addRules gives the boards in an object the regions that it maps, and names its cages as not checked: each program writes those in its own way.
func (v value) addRules(rules *puzzle.Rules) {
	for _, item := range v.items {
		switch {
		case rules.Size == 0:
		case mentions(item.key, "cage") && len(item.items) > 0 && !slices.Contains(rules.Unchecked, puzzle.KillerCage):
			rules.Unchecked = append(rules.Unchecked, puzzle.KillerCage)
		case mentions(item.key, "region"):
			item.addRegions(rules)
		}
	}
}

// addRegions takes a symbol to a cell, if those make regions other than the usual boxes.
func (v value) addRegions(rules *puzzle.Rules) {
	symbols, cells := v.leaves(), slices.Collect(rules.Size.Cells().All())
	if len(symbols) != len(cells) {
		symbols = strings.Split(strings.Join(symbols, ""), "")
	}
	if len(symbols) != len(cells) {
		return
	}
	mapped := puzzle.Rules{Size: rules.Size, Regions: board.Group(rules.Size, func(c puzzle.Cell) string { return symbols[board.IndexOf(c, rules.Size)] })}
	if mapped.Validate() == nil && !slices.Equal(mapped.Regions, rules.Boxes()) {
		rules.Regions = mapped.Regions
	}
}

// leaves returns the scalars in v, in order.
func (v value) leaves() (texts []string) {
	if v.kind == scalar {
		return []string{v.Text}
	}
	for _, item := range v.items {
		texts = append(texts, item.leaves()...)
	}
	return texts
}
