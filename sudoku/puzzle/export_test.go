package puzzle

import (
	"maps"
	"slices"
)

// CountConstraints returns how many the solver is set up with.
func CountConstraints(r Rules) int { return len(r.constraints()) }

// DefinedRules returns the names in the table of rules.
func DefinedRules() []RuleName { return slices.Sorted(maps.Keys(definitions)) }
