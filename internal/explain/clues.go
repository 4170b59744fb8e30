package explain

import (
	"maps"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// mostCauses is the most cells whose candidates are worth spelling out.
const mostCauses = 5

// ruleStep says what a rule asks, what the cells that matter have, and what that leaves.
func (l teller) ruleStep(step logic.Deduction) string {
	var filled []puzzle.Candidate
	for c := range step.Pivot.And(step.Before.Filled()).All() {
		filled = append(filled, puzzle.Candidate{Cell: c, Digit: step.Before.Digits[c]})
	}
	sentences, left := []string{l.asks(step)}, l.left(step.Left, step.Rule)
	if filled != nil {
		sentences = append(sentences, l.Say(msg.ClueHas, Args{"moves": l.moves(l.rules, filled)}))
	}
	blanks := step.Pivot.Minus(step.Before.Filled())
	if blanks.Len() > mostCauses {
		return l.Paragraph(append(sentences, l.Say(msg.ClueLeaves, Args{"cells": l.Cells(blanks), "left": left}))...)
	}
	return l.Paragraph(append(sentences, l.known(msg.ClueKnown, step, blanks), l.Say(msg.ClueSo, Args{"left": left}))...)
}

// known says what some cells could be before a step, but not of those that could be anything.
func (l teller) known(sentence msg.Key, step logic.Deduction, cells puzzle.Cells) string {
	marks := step.Before.Marks(cells, l.rules.Size.Digits())
	maps.DeleteFunc(marks, func(_ puzzle.Cell, digits puzzle.Digits) bool { return digits == l.rules.Size.Digits() })
	if len(marks) == 0 {
		return ""
	}
	return l.Say(sentence, Args{"left": l.left(marks, nil)})
}

// asks words a step's rule, from the table of rules.
func (l teller) asks(step logic.Deduction) string {
	rule := step.Rule
	args := Args{
		"cells": l.someCells(slices.Collect(step.Cells.All())), "value": strconv.Itoa(rule.Value), "length": strconv.Itoa(step.Cells.Len()),
		"digits": l.list(mapped(rule.Digits, l.symbol), msg.ListAnd), "either": l.list(mapped(rule.Digits, l.symbol), msg.ListOr),
	}
	if n := len(rule.Cells); n > 0 {
		first := rule.Cells[0]
		args["start"], args["end"], args["twin"] = first.String(), rule.Cells[n-1].String(), rule.Cells[n/2].String()
		args["row"], args["column"] = strconv.Itoa(first.Row()), strconv.Itoa(first.Column())
	}
	key := msg.Of(msg.Asks, rule.Name)
	if rule.Name == puzzle.Arrow {
		args["bulb"], args["cells"] = l.someCells(rule.Cells[:rule.Value]), l.someCells(rule.Cells[rule.Value:])
		args["count"] = strconv.Itoa(rule.Value)
	}
	return l.Say(key, args)
}

// left says what some cells can be. Those that can be the same are told together, but a thermometer's go in order.
func (l teller) left(left puzzle.Notes, rule *puzzle.Rule) string {
	var texts []string
	var rest puzzle.Cells
	for c := range left {
		rest = rest.With(c)
	}
	if rule != nil && rule.Name == puzzle.Thermometer {
		ordinals := strings.Split(l.Say(msg.ClueOrdinals), ",")
		for i, c := range rule.Cells[:min(len(rule.Cells), len(ordinals))] {
			if rest.Has(c) {
				place := l.Say(msg.ClueNth, Args{"nth": ordinals[i], "cell": c.String()})
				texts, rest = append(texts, l.canBe(place, 1, left[c])), rest.Without(c)
			}
		}
	}
	for !rest.Empty() {
		var alike puzzle.Cells
		for c := range rest.All() {
			if left[c] == left[rest.First()] {
				alike = alike.With(c)
			}
		}
		texts, rest = append(texts, l.canBe(l.Cells(alike), alike.Len(), left[rest.First()])), rest.Minus(alike)
	}
	return strings.Join(atMost(puzzle.MaxSize, texts), l.Say(msg.ListSemicolon))
}

func (l teller) canBe(cells string, count int, digits puzzle.Digits) string {
	const shortestRun = 4
	low, high := digits.First(), puzzle.Digit(bits.Len32(uint32(digits))-1)
	key, isRun := msg.LeftOnly, digits.Len() >= shortestRun && int(high-low)+1 == digits.Len()
	switch {
	case digits.Len() == 1:
		key = msg.LeftJust
	case isRun && low == 1:
		key = msg.LeftAtMost
	case isRun && int(high) == int(l.rules.Size):
		key = msg.LeftAtLeast
	case isRun:
		key = msg.LeftBetween
	}
	return l.Say(key, Count(count), Args{"cells": cells, "digits": l.list(l.symbols(digits), msg.ListOr), "low": l.symbol(low), "high": l.symbol(high)})
}

// ruleChain gives a line to each step from the supposition.
func (l teller) ruleChain(step logic.Deduction) string {
	supposed := logic.Statement{Digit: step.Eliminate[0].Digit, Cells: puzzle.CellsOf(step.Eliminate[0].Cell)}
	return l.fitted(step, func(level detail) []string {
		lines := []string{l.Say(msg.ChainSuppose, Args{"claim": l.is(supposed)})}
		for i, then := range step.Then {
			fails := i == len(step.Then)-1 && step.Variety != logic.EmptiedCell
			lines = append(lines, l.consequence(then, &step, fails, level))
		}
		end := l.Say(msg.ChainImpossible, Args{"out": l.eliminations(step.Eliminate)})
		if step.Variety == logic.EmptiedCell {
			had := l.list(l.symbols(step.Before.Candidates[step.Pivot.First()]), msg.ListOr)
			end = l.Paragraph(l.Say(msg.ThenEmptiedCell, Args{"cell": l.Cells(step.Pivot), "digits": had}), end)
		}
		return append(lines, end)
	})
}

func (l teller) consequence(then logic.Deduction, chain *logic.Deduction, fails bool, level detail) string {
	args := Args{"left": l.left(then.Left, nil), "units": l.units(then.Units, msg.ListAnd), "digit": l.digits(then.Digits)}
	var reason string
	switch {
	case then.Technique == logic.NakedSingle:
		return l.Say(msg.ThenNaked, args)
	case then.Technique == logic.HiddenSingle && fails:
		return l.Say(msg.ThenEmptiedUnit, args)
	case then.Technique == logic.HiddenSingle:
		return l.Say(msg.ThenHidden, args)
	case then.Rule == nil:
		equation := l.equation(then.Sum, &chain.Before.Digits)
		reason = l.Say(msg.ThenLeftover, args, Args{"equation": equation, "whole": strconv.Itoa(l.unitTotal())})
	case level == inSentences:
		reason = l.asks(then)
	default:
		reason = l.Say(msg.ThenRule, Args{"rule": l.ruleName(then.Rule.Name.Key()), "cell": then.Cells.First().String()})
	}
	untold := then.Pivot.Minus(chain.Before.Filled()).Without(chain.Eliminate[0].Cell)
	if level == inSentences && untold.Len() <= mostCauses {
		reason = l.Paragraph(reason, l.known(msg.ThenKnown, then, untold))
	}
	if fails {
		return l.Paragraph(reason, l.Say(msg.ThenBroken))
	} else if len(then.Left) == 0 {
		return reason
	}
	return l.Paragraph(reason, l.Say(msg.ChainSo, Args{"out": args["left"]}))
}

// shared lists what two cells can share that keeps them apart, on a board with some rules.
func (l Language) shared(rules *puzzle.Rules) string {
	words := mapped([]string{"row", "column", "box"}, func(kind string) string { return l.Say(msg.Of(msg.Shared, kind)) })
	for _, name := range rules.Names() {
		key, keepsApart := msg.Find(msg.Shared, strings.TrimRight(string(name), "+-"))
		if keepsApart && !slices.Contains(words, l.Say(key)) {
			words = append(words, l.Say(key))
		}
	}
	return l.list(words, msg.ListShared)
}

func mapped[From, To any](items []From, convert func(From) To) (converted []To) {
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}
