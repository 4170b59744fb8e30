package explain

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// sentenceName is a rule's name as the catalogues can spell it.
func sentenceName(name puzzle.RuleName) string {
	return strings.NewReplacer("diagonal+", "rising-diagonal", "diagonal-", "falling-diagonal").Replace(string(name))
}

func symbolsIn(p *puzzle.Position, cells []puzzle.Cell) (symbols []string) {
	for _, c := range cells {
		symbols = append(symbols, p.Symbol(p.Digits[c]))
	}
	return atMost(puzzle.MaxSize, symbols)
}

func (l Language) someCells(cells []puzzle.Cell) string {
	return l.list(atMost(puzzle.MaxSize, names(slices.Values(cells))), msg.ListAnd)
}

// atMost cuts a list short, and shows that it did.
func atMost(n int, words []string) []string {
	if len(words) > n {
		return append(words[:n], "…")
	}
	return words
}

// tallBoxes is what a reader calls regions that are only the usual boxes on end.
const tallBoxes puzzle.RuleName = "tall-boxes"

// aboutRules says which extra rules were checked, and which were not.
func (l Language) aboutRules(rules *puzzle.Rules) (sentences []string) {
	const mostNamed = 12
	names := rules.Names()
	if at := slices.Index(names, puzzle.Jigsaw); at >= 0 && rules.TallBoxes() {
		names[at] = tallBoxes
	}
	checked, unchecked := l.ruleNames(names), atMost(mostNamed, l.ruleNames(rules.Unchecked))
	if checked != nil {
		sentences = append(sentences, l.Say(msg.RulesChecked, Args{"rules": l.list(checked, msg.ListComma)}))
	}
	if unchecked != nil {
		sentences = append(sentences, l.Say(msg.RulesUnchecked, Args{"rules": l.list(unchecked, msg.ListComma)}))
	}
	if rules.Prose {
		sentences = append(sentences, l.Say(msg.RulesProse))
	}
	return sentences
}

func (l Language) ruleNames(names []puzzle.RuleName) (words []string) {
	bothDiagonals := slices.Contains(names, puzzle.RisingDiagonal) && slices.Contains(names, puzzle.FallingDiagonal)
	for _, name := range names {
		switch {
		case bothDiagonals && name == puzzle.RisingDiagonal:
			words = append(words, l.Say(msg.RuleDiagonals))
		case bothDiagonals && name == puzzle.FallingDiagonal:
		default:
			words = append(words, l.ruleName(name))
		}
	}
	return words
}

// ruleName keeps only plain letters of an unknown key, which comes from a user's link.
func (l Language) ruleName(name puzzle.RuleName) string {
	if key, known := msg.Find(msg.Rules, sentenceName(name)); known {
		return l.Say(key)
	}
	const longest = 24
	plain := strings.Map(func(r rune) rune {
		if r < unicode.MaxASCII && unicode.In(r, unicode.L, unicode.N) {
			return r
		}
		return -1
	}, string(name))
	if plain == "" {
		return l.Say(msg.RuleRuleset)
	}
	return l.Say(msg.RulesNamed, Args{"name": plain[:min(len(plain), longest)]})
}

// UnknownRule refuses a word of a list of rules. The word is the user's, and must be quoted already.
func (l Language) UnknownRule(quoted string) string {
	return l.Say(msg.RulesUnknown, Args{"name": quoted, "rules": "diagonals, diagonal+, diagonal-, antiknight, antiking, disjointgroups, nonconsecutive, windoku"})
}
