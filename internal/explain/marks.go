package explain

import (
	"slices"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// LookScene shows on a position what WhereToLook says.
func LookScene(p *puzzle.Position, step logic.Step) render.Scene {
	focus := step.Cells
	if usesUnits(step) {
		focus = cellsOfUnits(step.Units)
	}
	return render.Scene{Position: *p, Focus: puzzle.SetOf(focus)}
}

// StepScene shows on a position what Why says. Of the candidates, it shows those that matter, so that a phone can too.
func StepScene(p *puzzle.Position, step logic.Step) render.Scene {
	focus, pattern, struck := cellsOfUnits(step.Units), step.Cells, step.Eliminate
	scene := render.Scene{Position: *p}
	scene.Digits, scene.Notes = puzzle.GridOf(step.Board), nil
	switch step.Technique {
	case logic.LastDigit:
	case logic.HiddenSingle:
		var ruledOut sudoku.Cells
		pattern, ruledOut = blockersOf(step)
		struck = candidatesOf(step.Digits, ruledOut)
	case logic.NakedSingle:
		_, ruledOut := seenFrom(step)
		focus, struck = step.Cells.First().Peers(), candidatesOf(ruledOut, step.Cells)
	case logic.BUGPlusOne, logic.Reveal:
		scene.Notes = notesOf(step, puzzle.ClassicSize.Cells().Classic(), sudoku.AllDigits)
	default:
		scene.Notes, scene.Key, scene.Lines = notesThatMatter(step), candidates(keyCandidates(step)), linesOf(step.Chain)
		if isLongChain(step) {
			focus = sudoku.Cells{} // its many units would tint half the board
		}
	}
	scene.Focus, scene.Pattern, scene.Struck = puzzle.SetOf(focus), puzzle.SetOf(pattern), candidates(struck)
	return scene
}

func isLongChain(step logic.Step) bool {
	const nodesOfATurbot = 4
	return step.Chain != nil && step.Digits.Len() > 1 || len(step.Chain) > nodesOfATurbot
}

func notesThatMatter(step logic.Step) puzzle.Notes {
	shown, digits := cellsOfUnits(step.Units).Or(step.Cells).Or(cellsOfUnits(step.Cover)), sudoku.AllDigits
	if step.Digits.Len() == 1 {
		digits = step.Digits
	}
	for _, struck := range step.Eliminate {
		shown = shown.With(struck.Cell)
	}
	return notesOf(step, shown, digits)
}

func notesOf(step logic.Step, cells sudoku.Cells, digits sudoku.Digits) puzzle.Notes {
	notes := puzzle.Notes{}
	for c := range cells.All() {
		if shown := step.Candidates[c] & digits; shown != 0 {
			notes[puzzle.CellOf(c)] = puzzle.Digits(shown)
		}
	}
	return notes
}

// AnswerScene is StepScene with the step's digit on the board.
func AnswerScene(p *puzzle.Position, step logic.Step) render.Scene {
	scene := StepScene(p, step)
	for _, placed := range candidates(step.Place) {
		scene.Digits[placed.Cell], scene.Placed = placed.Digit, scene.Placed.With(placed.Cell)
	}
	return scene
}

func candidates(classic []sudoku.Candidate) (all []puzzle.Candidate) {
	for _, c := range classic {
		all = append(all, puzzle.CandidateOf(c))
	}
	return all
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

func linesOf(chain []logic.Node) (lines []render.Line) {
	spot := func(node logic.Node) puzzle.Candidate {
		return puzzle.Candidate{Cell: puzzle.CellOf(node.Cells.First()), Digit: node.Digit}
	}
	for i := 1; i < len(chain); i++ {
		lines = append(lines, render.Line{From: spot(chain[i-1]), To: spot(chain[i]), Strong: i%2 == 1})
	}
	return lines
}
