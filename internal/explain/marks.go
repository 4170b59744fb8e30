package explain

import (
	"slices"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// LookMarks shows what WhereToLook says.
func LookMarks(step logic.Step) render.Marks {
	if usesUnits(step) {
		return render.Marks{Focus: cellsOfUnits(step.Units)}
	}
	return render.Marks{Focus: step.Cells}
}

// StepMarks shows what Why says. Of the candidates, it shows those that matter, so that a phone can too.
func StepMarks(step logic.Step) render.Marks {
	marks := render.Marks{Focus: cellsOfUnits(step.Units), Pattern: step.Cells, Struck: step.Eliminate}
	shown, digits := marks.Focus.Or(step.Cells).Or(cellsOfUnits(step.Cover)), sudoku.AllDigits
	if step.Digits.Len() == 1 {
		digits = step.Digits
	}
	switch step.Technique {
	case logic.LastDigit:
		return marks
	case logic.HiddenSingle:
		var ruledOut sudoku.Cells
		marks.Pattern, ruledOut = blockersOf(step)
		marks.Struck = candidatesOf(step.Digits, ruledOut)
		return marks
	case logic.NakedSingle:
		_, ruledOut := seenFrom(step)
		marks.Focus, marks.Struck = step.Cells.First().Peers(), candidatesOf(ruledOut, step.Cells)
		return marks
	case logic.BUGPlusOne, logic.Reveal:
		marks.Candidates = step.Candidates
		return marks
	}
	if step.Chain != nil && step.Digits.Len() > 1 || len(step.Chain) > 4 {
		marks.Focus = sudoku.Cells{} // a chain's many units would tint half the board
	}
	for _, struck := range step.Eliminate {
		shown = shown.With(struck.Cell)
	}
	for c := range shown.All() {
		marks.Candidates[c] = step.Candidates[c] & digits
	}
	marks.Key, marks.Links = keyCandidates(step), linksOf(step.Chain)
	return marks
}

// AnswerMarks returns the board with a step's digit on it, and the marks that show why.
func AnswerMarks(step logic.Step) (sudoku.Board, render.Marks) {
	board, marks := step.Board, StepMarks(step)
	for _, p := range step.Place {
		board[p.Cell], marks.Placed = p.Digit, marks.Placed.With(p.Cell)
	}
	return board, marks
}

func candidatesOf(digits sudoku.Digits, cells sudoku.Cells) (candidates []sudoku.Candidate) {
	for d := range digits.All() {
		for c := range cells.All() {
			candidates = append(candidates, sudoku.Candidate{Cell: c, Digit: d})
		}
	}
	return candidates
}

func cellsOfUnits(units []sudoku.Unit) (cells sudoku.Cells) {
	for _, u := range units {
		cells = cells.Or(u.Cells())
	}
	return cells
}

func keyCandidates(step logic.Step) (key []sudoku.Candidate) {
	if step.Chain == nil {
		key = candidatesOf(step.Digits, step.Cells)
	}
	for _, node := range step.Chain {
		key = append(key, candidatesOf(sudoku.DigitsOf(node.Digit), node.Cells)...)
	}
	return slices.DeleteFunc(key, func(c sudoku.Candidate) bool {
		return !step.Candidates[c.Cell].Has(c.Digit) || slices.Contains(step.Eliminate, c)
	})
}

func linksOf(chain []logic.Node) (links []render.Link) {
	spot := func(node logic.Node) sudoku.Candidate {
		return sudoku.Candidate{Cell: node.Cells.First(), Digit: node.Digit}
	}
	for i := 1; i < len(chain); i++ {
		links = append(links, render.Link{From: spot(chain[i-1]), To: spot(chain[i]), Strong: i%2 == 1})
	}
	return links
}
