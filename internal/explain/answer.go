package explain

import (
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// An Answer is a report in words and marks, for Discord or the terminal to lay out.
type Answer struct {
	Head string
	// Aside follows the Head on its line. It may be empty.
	Aside string
	// Details come after the Head and the Scene's conflicts. Some may be empty.
	Details []string
	// ConflictsKnown is set where the reader has been told of the conflicts, so that they are only drawn.
	ConflictsKnown bool
	// Scene never gives a solution away.
	Scene render.Scene
}

// Scene shows a position and what it breaks.
func Scene(r *report.Report) render.Scene {
	return render.Scene{Position: r.Position, Conflicts: r.Conflicts, Breaches: r.Breaches}
}

// Check answers whether a position breaks a rule, and what its outlook is.
func (l Language) Check(r *report.Report) Answer {
	answer := Answer{Head: l.Verdict(r), Aside: l.Outlook(r), Scene: Scene(r)}
	switch {
	case r.Outcome() != report.DeadEnd || r.Filled().Empty():
	case r.InDoubt():
		answer.Aside = l.Say(msg.SolutionsDeadEndDoubt)
	default:
		answer.Aside = l.claim(r, msg.SolutionsDeadEnd)
	}
	if r.Removed != nil {
		answer.Details = append(answer.Details, l.Say(msg.MarksMissing))
	}
	answer.Scene.Verdict = sign(r)
	l.addMistake(&answer, r)
	return answer
}

// Solve answers how many solutions there are and, if not one, where the trouble is.
func (l Language) Solve(r *report.Report) Answer {
	answer := Answer{Head: l.Solutions(r), Scene: Scene(r)}
	if r.Outcome() == report.Open {
		cells := r.Difference()
		answer.Scene.Pattern = cells
		const mostNamed = 40
		named := atMost(mostNamed, names(cells.All()))
		answer.Details = append(answer.Details, l.Say(msg.SolveDiffer, Count(cells.Len()), Args{"cells": l.list(named, msg.ListAnd)}))
	}
	l.addMistake(&answer, r)
	return answer
}

// NoHint answers for a position that has no next digit.
func (l Language) NoHint(r *report.Report) Answer {
	switch {
	case r.Removed != nil:
		return l.RemovedDigit(r)
	case r.Outcome() == report.Solved:
		return Answer{Head: l.Verdict(r), Scene: Scene(r)}
	case !r.Hintable() && r.Solutions != sudoku.None:
		return Answer{Head: l.Say(msg.RulesNoHint), Scene: Scene(r)}
	case r.Outcome() == report.Open:
		return Answer{Head: l.Solutions(r), Details: []string{l.Say(msg.HintNeedsOne)}, Scene: Scene(r)}
	}
	return l.Solve(r)
}

// RemovedWhere points at the first cell whose marks lack its digit.
func (l Language) RemovedWhere(r *report.Report) Answer {
	cell := puzzle.CellsOf(r.Removed[0].Cell)
	answer := Answer{Head: l.Say(msg.MarksWhere, Args{"cells": l.Cells(cell)}), Scene: Scene(r)}
	answer.Scene.Pattern = cell
	if len(r.Removed) > 1 {
		answer.Details = []string{l.Say(msg.MarksMore, Count(len(r.Removed)))}
	}
	return answer
}

// RemovedDigit also says which digit that is.
func (l Language) RemovedDigit(r *report.Report) Answer {
	answer, first := l.RemovedWhere(r), r.Removed[0]
	answer.Head, answer.Scene.Key = l.claim(r, msg.MarksRemoved, Args{"digit": r.Symbol(first.Digit), "cell": first.Cell.String()}), r.Removed[:1]
	return answer
}

// WhoseMarks says where a hint's candidates come from, if the player has marks.
func (l Language) WhoseMarks(r *report.Report) string {
	switch {
	case len(r.Notes) == 0:
		return ""
	case r.FullMarks:
		return l.Say(msg.MarksTheirs)
	}
	return l.Say(msg.MarksOwn)
}

// Legend says how to read a step's picture, or nothing where that is plain.
func (l Language) Legend(scene *render.Scene) string {
	switch {
	case scene.Starts != nil:
		return l.Say(msg.LegendChain)
	case scene.Denied != nil:
		return l.Say(msg.LegendGroups)
	case scene.Struck != nil:
		return l.Say(msg.LegendPattern)
	}
	return ""
}
