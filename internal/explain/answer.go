package explain

import (
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/render"
)

// An Answer is a report in words and marks, for Discord or the terminal to lay out.
type Answer struct {
	Head string
	// Details come after the Head and the Scene's conflicts. Some may be empty.
	Details []string
	// Scene never gives a solution away.
	Scene render.Scene
}

// Scene shows a position and what it breaks.
func Scene(r *report.Report) render.Scene {
	return render.Scene{Position: r.Position, Conflicts: r.Conflicts}
}

// Check answers whether a position breaks a rule, and what its outlook is.
func (l Language) Check(r *report.Report) Answer {
	answer := Answer{Head: l.Verdict(r), Details: []string{l.Filled(r), l.Outlook(r)}, Scene: Scene(r)}
	if r.Outcome() == report.DeadEnd && !r.InDoubt() {
		answer.Details[1] = l.Say(msg.SolutionsDeadEnd) // the verdict has said the rest
	}
	l.addMistake(&answer, r)
	return answer
}

// Solve answers how many solutions there are and, if not one, where the trouble is.
func (l Language) Solve(r *report.Report) Answer {
	answer := Answer{Head: l.Solutions(r), Scene: Scene(r)}
	if r.Outcome() == report.Open {
		cells := r.Difference()
		answer.Scene.Pattern = cells
		answer.Details = append(answer.Details, l.Say(msg.SolveDiffer, Count(cells.Len()), Args{"cells": l.Cells(cells)}))
	}
	l.addMistake(&answer, r)
	return answer
}

// NoHint answers for a position that has no next digit.
func (l Language) NoHint(r *report.Report) Answer {
	switch r.Outcome() {
	case report.Solved:
		return Answer{Head: l.Verdict(r), Scene: Scene(r)}
	case report.Open:
		return Answer{Head: l.Solutions(r), Details: []string{l.Say(msg.HintNeedsOne)}, Scene: Scene(r)}
	}
	return l.Solve(r)
}
