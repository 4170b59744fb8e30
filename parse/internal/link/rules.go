package link

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// The rules that are named in more than one file.
const (
	killerCage puzzle.RuleName = "killercage"
	rising     puzzle.RuleName = "diagonal+"
	falling    puzzle.RuleName = "diagonal-"
	// otherRules stands for those that are only drawn or told in words, or have no key that we know.
	otherRules puzzle.RuleName = "ruleset"
)

// ruleKeys are the rules of f-puzzles. Only these are ever named, so no text of a link's reaches a reply.
var ruleKeys = [...]puzzle.RuleName{
	rising, falling, "antiknight", "antiking", "disjointgroups", "nonconsecutive", "negative",
	killerCage, "extraregion", "difference", "ratio", "xv", "quadruple", "clone", "columnindexer", "rowindexer", "boxindexer",
	"odd", "even", "minimum", "maximum", "littlekillersum", "sandwichsum", "xsum", "skyscraper",
	"thermometer", "slowthermometer", "arrow", "renban", "nabner", "whispers", "palindrome", "betweenline", "lockout",
	"regionsumline", "doublearrow", "zipperline", "entropicline", "modularline",
}

// A ruleSet gathers the rules that a link declares.
type ruleSet map[puzzle.RuleName]bool

// add takes a key in any case. One that is not known counts as otherRules.
func (s ruleSet) add(key string) {
	name := puzzle.RuleName(strings.ToLower(key))
	if !slices.Contains(ruleKeys[:], name) {
		name = otherRules
	}
	s[name] = true
}

// names lists the rules in the order of ruleKeys. Drawings beside a known rule
// mostly show that rule, so otherRules is named only by itself.
func (s ruleSet) names() (names []puzzle.RuleName) {
	for _, name := range ruleKeys {
		if s[name] {
			names = append(names, name)
		}
	}
	if names == nil && s[otherRules] {
		return []puzzle.RuleName{otherRules}
	}
	return names
}
