package explain

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// sentenceName is a rule's name as the catalogues can spell it.
func sentenceName(name puzzle.RuleName) string {
	return strings.NewReplacer("diagonal+", "rising-diagonal", "diagonal-", "falling-diagonal").Replace(string(name))
}

// Breach says which rule some digits break, and why.
func (l Language) Breach(p *puzzle.Position, b puzzle.Breach) string {
	sum, cells := sumOf(p, b.Culprits), puzzle.CellsOf(b.Rule.Cells...)
	args := Args{
		"digit": p.Symbol(p.Digits[b.Culprits[0]]), "digits": l.list(symbolsIn(p, b.Culprits), msg.ListAnd),
		"cells": l.someCells(b.Culprits), "pair": l.someCells(b.Cells), "all": l.list(symbolsIn(p, b.Rule.Cells), msg.ListComma),
		"value": strconv.Itoa(b.Rule.Value), "length": strconv.Itoa(cells.Len()),
		"sum": strconv.Itoa(sum), "rest": strconv.Itoa(b.Rule.Value - sum),
	}
	if len(b.Rule.Cells) > 0 {
		args["start"] = b.Rule.Cells[0].String()
	}
	key, full := msg.Of(msg.Breaches, sentenceName(b.Rule.Name)), cells.Minus(p.Filled()).Empty()
	switch name := b.Rule.Name; {
	case b.Distinct:
		key, args["start"] = cageSentence(full, sum, b.Total), cells.First().String()
	case name == puzzle.Thermometer && len(b.Rule.Cells) > int(p.Size):
		key = msg.ThermometerLong
	case name == puzzle.Thermometer && full:
		key = msg.ThermometerFull
	case name == puzzle.Renban && full:
		key, args["all"] = msg.RenbanFull, l.list(symbolsIn(p, slices.Collect(cells.All())), msg.ListComma) // a loop names a cell twice
	case name == puzzle.Arrow && full:
		bulb, shaft := b.Cells[:b.Rule.Value], b.Cells[b.Rule.Value:]
		key, args["value"], args["sum"] = msg.ArrowFull, strconv.Itoa(numberIn(p, bulb)), strconv.Itoa(sumOf(p, shaft))
	}
	return l.Say(key, args, Count(len(b.Culprits)))
}

func cageSentence(full bool, sum, total int) msg.Key {
	switch {
	case full:
		return msg.CageFull
	case sum >= total:
		return msg.CageOver
	}
	return msg.CageRest
}

func sumOf(p *puzzle.Position, cells []puzzle.Cell) (sum int) {
	for _, c := range cells {
		sum += int(p.Digits[c])
	}
	return sum
}

// numberIn reads some cells as a decimal number.
func numberIn(p *puzzle.Position, cells []puzzle.Cell) (number int) {
	for _, c := range cells {
		number = number*10 + int(p.Digits[c])
	}
	return number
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

// aboutRules says which extra rules were checked, and which were not.
func (l Language) aboutRules(rules *puzzle.Rules) (sentences []string) {
	const mostNamed = 12
	checked, unchecked := l.ruleNames(rules.Names()), atMost(mostNamed, l.ruleNames(rules.Unchecked))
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
	return l.Say(msg.RulesUnknown, Args{"name": quoted, "rules": "diagonals, diagonal+, diagonal-, antiknight, antiking, disjointgroups, nonconsecutive"})
}
