package game

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Variant is what players call a puzzle with extra rules. A puzzle without any has none.
type Variant string

// VariantOf returns "other" for every mix of rules that has no name of its own.
func VariantOf(rules *puzzle.Rules) Variant {
	names := slices.DeleteFunc(rules.Names(), func(name puzzle.RuleName) bool { return name == puzzle.Jigsaw && rules.TallBoxes() })
	are := func(wanted ...puzzle.RuleName) bool {
		return slices.Equal(slices.Sorted(slices.Values(names)), wanted)
	}
	switch {
	case len(rules.Unchecked) > 0:
	case are():
		return ""
	case are(puzzle.KillerCage):
		return "killer"
	case are(puzzle.Jigsaw):
		return "jigsaw"
	case are(puzzle.RisingDiagonal, puzzle.FallingDiagonal):
		return "x"
	}
	return "other"
}
