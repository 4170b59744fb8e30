package parse

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// listable are the rules that need no cells, by the words that people use for them.
var listable = map[string][]puzzle.RuleName{
	"diagonal+": {puzzle.RisingDiagonal}, "diagonal-": {puzzle.FallingDiagonal},
	"diagonals": bothDiagonals, "diagonal": bothDiagonals, "x": bothDiagonals,
	"antiknight": {puzzle.AntiKnight}, "antiking": {puzzle.AntiKing},
	"disjointgroups": {puzzle.DisjointGroups}, "disjoint": {puzzle.DisjointGroups}, "nonconsecutive": {puzzle.NonConsecutive},
	"windoku": {puzzle.Windoku}, "hyper": {puzzle.Windoku},

	"对角线": bothDiagonals, "對角線": bothDiagonals, "无马": {puzzle.AntiKnight}, "無馬": {puzzle.AntiKnight}, "无缘": {puzzle.AntiKing}, "無緣": {puzzle.AntiKing},
	"同位": {puzzle.DisjointGroups}, "不连续": {puzzle.NonConsecutive}, "不連續": {puzzle.NonConsecutive}, "窗口": {puzzle.Windoku},
}

var bothDiagonals = []puzzle.RuleName{puzzle.RisingDiagonal, puzzle.FallingDiagonal}

// A RuleListError names a word that is no rule that plain text can have.
type RuleListError struct{ Word string }

func (*RuleListError) Error() string { return "parse: unknown rule" }

// RuleList reads rules that plain text cannot carry, such as "diagonals, anti-knight", and returns each once.
func RuleList(text string) (rules []puzzle.RuleName, err error) {
	joined := strings.NewReplacer("anti-", "anti", "anti ", "anti", "non-", "non", "non ", "non", " groups", "groups", "-groups", "groups").Replace(strings.ToLower(text))
	for word := range strings.FieldsFuncSeq(joined, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;，、", r) }) {
		if listable[word] == nil {
			return nil, &RuleListError{word}
		}
		rules = append(rules, listable[word]...)
	}
	slices.Sort(rules)
	return slices.Compact(rules), nil
}
