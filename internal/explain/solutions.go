package explain

import (
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Solutions says how many a position has.
func (l Language) Solutions(r *report.Report) string {
	const fewestClues = 17
	key, clues := msg.Of(msg.Solutions, r.Solutions), r.Filled().Len()
	switch {
	case r.Solutions == sudoku.Unknown && len(r.Unchecked) > 0:
		key = msg.SolutionsUnchecked
	case r.Solutions == sudoku.Many && !r.Classic():
		key = msg.SolutionsSeveral
	case r.Solutions == sudoku.Many && clues < fewestClues:
		key = msg.SolutionsSparse
	case r.Solutions == sudoku.None && r.InDoubt():
		key = msg.SolutionsDoubt
	case r.Solutions == sudoku.None && clues == 0:
		key = msg.SolutionsImpossible
	}
	return l.claim(r, key)
}

// Outlook is Solutions, or nothing where a broken rule or a full board says it all.
func (l Language) Outlook(r *report.Report) string {
	unknowable := len(r.Unchecked) > 0 && r.Solutions != sudoku.None
	if r.Outcome() == report.Broken || r.Outcome() == report.Solved || unknowable {
		return ""
	}
	return l.Solutions(r)
}

// Mistake answers one who knows already that there is no solution: it begins with where.
func (l Language) Mistake(r *report.Report) Answer {
	answer := l.NoHint(r)
	keepsItsHedge := r.Prose || r.InDoubt()
	if r.Mistake == nil || len(answer.Details) == 0 || keepsItsHedge {
		return answer
	}
	answer.Head, answer.Details, answer.ConflictsKnown = answer.Details[0], answer.Details[1:], true
	return answer
}

// addMistake says and marks where a position went wrong, if that was looked for, but not what is right.
func (l Language) addMistake(answer *Answer, r *report.Report) {
	m := r.Mistake
	if m == nil || r.Filled().Empty() {
		return
	}
	where := l.Say(msg.MistakeSeveral)
	switch {
	case m.Exact:
		where = l.Say(msg.MistakeExact, Count(m.Cells.Len()), Args{"cells": l.Cells(m.Cells)})
	case !m.Cells.Empty():
		where = l.Say(msg.MistakeSuspects, Count(m.Cells.Len()), Args{"cells": l.list(names(m.Cells.All()), msg.ListOr)})
	case r.NeedsGivens():
		where = l.Say(msg.MistakeNeedsGivens)
	}
	answer.Details, answer.Scene.Wrong = append(answer.Details, where), m.Cells
	if m.Impasse != nil {
		l.addImpasse(answer, m.Impasse)
	}
}

func (l Language) addImpasse(answer *Answer, c *logic.Impasse) {
	stuck, cells := l.Say(msg.StuckCell, Args{"cell": c.Cell.String()}), puzzle.CellsOf(c.Cell)
	if c.Unit != nil {
		stuck, cells = l.Say(msg.StuckDigit, Args{"digit": answer.Scene.Symbol(c.Digit), "unit": l.unit(c.Unit)}), c.Unit.Cells
	}
	answer.Scene.Pattern, answer.Scene.Key = cells, c.Forced
	if len(c.Forced) > 0 {
		stuck = l.Paragraph(l.Say(msg.StuckForced, Args{"moves": l.moves(&answer.Scene.Rules, answer.Scene.Key)}), stuck)
	}
	answer.Details = append(answer.Details, stuck)
}

// Correction gives the Right digits of a Mistake.
func (l Language) Correction(r *report.Report) string {
	m := r.Mistake
	if !m.Exact {
		return l.Say(msg.MistakeDigitIf, Args{"moves": l.moves(&r.Rules, m.Right)})
	}
	return l.Say(msg.MistakeDigits, Count(len(m.Right)), Args{"moves": l.moves(&r.Rules, m.Right)})
}
