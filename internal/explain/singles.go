package explain

import (
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func (l Language) hiddenSingle(step logic.Step) string {
	args := Args{"digit": step.Place[0].Digit.String(), "units": l.units(step.Units, msg.ListAnd)}
	blockers, ruledOut := blockersOf(step)
	blocked, earlier := "", ""
	if !blockers.Empty() {
		blocked = l.Say(msg.StepHiddenSingleBlocked, args, Args{"cells": l.cells(blockers)})
	}
	if !ruledOut.Empty() {
		earlier = l.Say(msg.StepHiddenSingleEarlier, args, Args{"cells": l.cells(ruledOut)})
	}
	return l.Paragraph(l.Say(msg.StepHiddenSingle, args), blocked, earlier, l.Say(msg.StepHiddenSingleLeft))
}

// blockersOf returns a few placed digits that keep a hidden single out of its
// unit's other blanks, and the blanks that it took earlier steps to rule out.
func blockersOf(step logic.Step) (blockers, ruledOut sudoku.Cells) {
	rest := step.Units[0].Cells().Minus(step.Board.Filled()).Minus(step.Cells)
	for !rest.Empty() {
		best, most := sudoku.Cell(0), 0
		for c := range step.Board.Filled().All() {
			if n := rest.And(c.Peers()).Len(); step.Digits.Has(step.Board[c]) && n > most {
				best, most = c, n
			}
		}
		if most == 0 {
			break
		}
		blockers, rest = blockers.With(best), rest.Minus(best.Peers())
	}
	return blockers, rest
}

func (l Language) nakedSingle(step logic.Step) string {
	seen, ruledOut := seenFrom(step)
	earlier := ""
	if ruledOut != 0 {
		earlier = l.Say(msg.StepNakedSingleEarlier, Args{"digits": l.digits(ruledOut)})
	}
	return l.Paragraph(l.Say(msg.StepNakedSingle, Args{"cell": l.cells(step.Cells), "digits": l.digits(seen)}),
		earlier, l.Say(msg.StepNakedSingleLeft))
}

// seenFrom returns the digits among a naked single's peers, and those that it took earlier steps to rule out.
func seenFrom(step logic.Step) (seen, ruledOut sudoku.Digits) {
	for peer := range step.Cells.First().Peers().All() {
		seen |= sudoku.DigitsOf(step.Board[peer])
	}
	return seen & sudoku.AllDigits, sudoku.AllDigits &^ seen &^ step.Digits
}
