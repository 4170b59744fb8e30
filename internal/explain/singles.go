package explain

import (
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func (l teller) hiddenSingle(step logic.Deduction) string {
	args := Args{"digit": l.symbol(step.Place[0].Digit), "units": l.units(step.Units, msg.ListAnd)}
	blockers, ruledOut := blockersOf(step)
	blocked, earlier := "", ""
	if !blockers.Empty() && l.hasFurtherPeers() {
		blocked = l.Say(msg.StepHiddenSingleFurther, args, Args{"cells": l.Cells(blockers)})
	} else if !blockers.Empty() {
		blocked = l.Say(msg.StepHiddenSingleBlocked, args, Args{"cells": l.Cells(blockers)})
	}
	if !ruledOut.Empty() {
		earlier = l.Say(msg.StepHiddenSingleEarlier, args, Args{"cells": l.Cells(ruledOut)})
	}
	return l.Paragraph(l.Say(msg.StepHiddenSingle, args), blocked, earlier, l.Say(msg.StepHiddenSingleLeft))
}

// blockersOf returns a few placed digits that keep a hidden single out of its
// unit's other blanks, and the blanks that it took earlier steps to rule out.
func blockersOf(step logic.Deduction) (blockers, ruledOut puzzle.Cells) {
	rest := step.Units[0].Cells.Minus(step.Before.Filled()).Minus(step.Cells)
	for !rest.Empty() {
		best, most := puzzle.Cell(0), 0
		for c := range step.Before.Filled().All() {
			if n := rest.And(step.Before.Peers[c]).Len(); step.Digits.Has(step.Before.Digits[c]) && n > most {
				best, most = c, n
			}
		}
		if most == 0 {
			break
		}
		blockers, rest = blockers.With(best), rest.Minus(step.Before.Peers[best])
	}
	return blockers, rest
}

func (l teller) nakedSingle(step logic.Deduction) string {
	seen, ruledOut := seenFrom(step)
	earlier := ""
	if ruledOut != 0 {
		earlier = l.Say(msg.StepNakedSingleEarlier, Args{"digits": l.digits(ruledOut)})
	}
	key, args := msg.StepNakedSingle, Args{"cell": l.Cells(step.Cells), "digits": l.digits(seen)}
	switch {
	case seen == 0:
		key, args["digits"], earlier = msg.StepNakedSingleNone, l.digits(ruledOut), ""
	case l.hasFurtherPeers():
		key = msg.StepNakedSingleFurther
	}
	return l.Paragraph(l.Say(key, args), earlier, l.Say(msg.StepNakedSingleLeft))
}

// seenFrom returns the digits among a naked single's peers, and those that it took earlier steps to rule out.
func seenFrom(step logic.Deduction) (seen, ruledOut puzzle.Digits) {
	for peer := range step.Before.Peers[step.Cells.First()].All() {
		seen |= puzzle.DigitsOf(step.Before.Digits[peer])
	}
	return seen & step.Before.Size.Digits(), step.Before.Size.Digits() &^ seen &^ step.Digits
}
