package explain

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// RulesNamedIn reads back which rules a reply of ours speaks of, in any language. It is the
// last resort for a message that does not carry its board. The rules have no size and no cells.
func RulesNamedIn(text string) (rules puzzle.Rules) {
	for _, l := range Languages {
		for _, name := range l.rulesListedIn(text, msg.RulesChecked) {
			if name.Global() {
				rules = rules.With(name)
			} else {
				rules.Unchecked = append(rules.Unchecked, name)
			}
		}
		rules.Unchecked = append(rules.Unchecked, l.rulesListedIn(text, msg.RulesUnchecked)...)
		rules.Prose = rules.Prose || strings.Contains(text, l.Say(msg.RulesProse))
	}
	return rules
}

// rulesListedIn returns the rules that stand in the place of a sentence's $rules.
func (l Language) rulesListedIn(text string, sentence msg.Key) (names []puzzle.RuleName) {
	const mark = "\x00"
	start, end, _ := strings.Cut(l.Say(sentence, Args{"rules": mark}), mark)
	_, rest, found := strings.Cut(text, start)
	if !found {
		return nil
	}
	listed, _, _ := strings.Cut(rest, end)
	for words := range strings.SplitSeq(listed, l.Say(msg.ListComma)) {
		names = append(names, l.rulesCalled(words)...)
	}
	return slices.Compact(names)
}

func (l Language) rulesCalled(words string) []puzzle.RuleName {
	byKey := map[msg.Key][]puzzle.RuleName{
		msg.RuleDiagonals:      {puzzle.RisingDiagonal, puzzle.FallingDiagonal},
		msg.RuleRisingDiagonal: {puzzle.RisingDiagonal}, msg.RuleFallingDiagonal: {puzzle.FallingDiagonal},
		msg.RuleTallBoxes: {puzzle.Jigsaw},
	}
	for name, key := range msg.All(msg.Rules) {
		if l.Say(key) != words {
			continue
		}
		if byKey[key] != nil {
			return byKey[key]
		}
		return []puzzle.RuleName{puzzle.RuleName(name)}
	}
	return []puzzle.RuleName{puzzle.OtherRule}
}
