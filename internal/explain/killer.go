package explain

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

const plus, minus = " + ", " − "

// sumStep words a step on a cage or by the rule of 45: the total, what the filled cells leave of it, and what makes that.
func (l teller) sumStep(step logic.Deduction) string {
	sum, args := step.Sum, l.parts(step)
	args["left"] = l.left(step.Left, nil)
	var sentences []string
	if sum.Cages != nil {
		sentences = l.leftover(step)
	} else {
		sentences = []string{l.Say(msg.SumCage, Args{"start": sum.Cells.First().String(), "value": strconv.Itoa(sum.Total)})}
	}
	if !sum.Cells.Or(sum.Outies).And(step.Before.Filled()).Empty() {
		sentences = append(sentences, l.Say(msg.SumFilled, Args{"equation": l.equation(sum, &step.Before.Digits)}))
	}
	switch {
	case step.Place != nil:
	case step.Variety == logic.InEveryCombination:
		sentences = append(sentences, l.combinations(step), l.Say(msg.SumEvery, args))
	case step.Variety == logic.OnlyInCage:
		sentences = append(sentences, l.Say(msg.SumOnlyInCage, args), l.combinations(step), l.Say(msg.ChainSo, args))
	case step.Technique == logic.CageCombinations:
		sentences = append(sentences, l.combinations(step), l.Say(msg.ChainSo, Args{"out": args["left"]}))
	default:
		sentences = append(sentences, l.known(msg.ClueKnown, step, step.Cells), l.combinations(step), l.Say(msg.SumNoWay, Args{"out": args["left"]}))
	}
	return l.Paragraph(sentences...)
}

// combinations lists them, if there are any and not too many.
func (l teller) combinations(step logic.Deduction) string {
	const mostListed = 8
	sets := mapped(step.Sum.Combinations, func(digits puzzle.Digits) []puzzle.Digit { return slices.Collect(digits.All()) })
	slices.SortFunc(sets, slices.Compare)
	switch {
	case len(sets) == 0:
		return ""
	case len(sets) > mostListed:
		return l.Say(msg.SumMany, Count(len(sets)))
	}
	ways := mapped(sets, func(digits []puzzle.Digit) string { return strings.Join(mapped(digits, number), "+") })
	return l.Say(msg.SumWays, Count(len(ways)), Args{"ways": l.list(ways, msg.ListOr)})
}

func (l teller) unitTotal() int { return int(l.rules.Size * (l.rules.Size + 1) / 2) }

// leftover works out the rule of 45.
func (l teller) leftover(step logic.Deduction) []string {
	sum, whole := step.Sum, len(step.Units)*l.unitTotal()
	caged := whole - sum.Total
	args := Args{
		"units": l.units(step.Units, msg.ListAnd), "each": number(l.unitTotal()), "whole": number(whole), "caged": number(caged),
		"cages": number(caged), "total": number(sum.Total), "excess": number(-sum.Total),
		"innies": terms(sum.Cells, puzzle.Cells{}), "outies": terms(sum.Outies, puzzle.Cells{}), "both": terms(sum.Cells, sum.Outies),
		"inside": l.Cells(sum.Cells), "outside": l.Cells(sum.Outies),
	}
	if len(sum.Cages) > 1 {
		args["cages"] = strings.Join(mapped(sum.Cages, number), plus) + " = " + number(caged)
	}
	key := msg.SumBoth
	if sum.Outies.Empty() {
		key = msg.SumInnies
	} else if sum.Cells.Empty() {
		key = msg.SumOuties
	}
	return []string{l.Say(msg.SumUnits, args, Count(len(step.Units))), l.Say(key, args, Count(len(sum.Cages)))}
}

// equation writes what a sum's blanks come to, as in "r1c2 + r1c3 = 15 − 3 = 12".
func (l teller) equation(sum *logic.Sum, digits *puzzle.Grid) string {
	added, taken, total, filled := sum.Cells, sum.Outies, sum.Total, digits.Filled()
	if added.Minus(filled).Empty() {
		added, taken, total = taken, added, -total
	}
	working := []string{number(total)}
	for c := range taken.And(filled).All() {
		working, total = append(working, plus, number(digits[c])), total+int(digits[c])
	}
	for c := range added.And(filled).All() {
		working, total = append(working, minus, number(digits[c])), total-int(digits[c])
	}
	if len(working) > 1 {
		working = append(working, " = ", number(total))
	}
	return terms(added.Minus(filled), taken.Minus(filled)) + " = " + strings.Join(working, "")
}

func terms(added, taken puzzle.Cells) string {
	return strings.Join(slices.Insert(names(taken.All()), 0, strings.Join(names(added.All()), plus)), minus)
}

// number writes a digit by its value, whatever its symbol, since it is added up.
func number[N int | puzzle.Digit](n N) string {
	return strings.Replace(strconv.Itoa(int(n)), "-", "−", 1)
}
