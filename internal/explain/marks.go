package explain

import (
	"maps"
	"slices"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// LookScene shows on a position what WhereToLook says.
func LookScene(p *puzzle.Position, step logic.Deduction) render.Scene {
	focus := step.Cells
	if step.Sum != nil && step.Sum.Cages == nil {
		focus = step.Sum.Cells
	} else if usesUnits(step) {
		focus = cellsOfUnits(step.Units)
	}
	return render.Scene{Position: *p, Focus: focus}
}

// StepScene shows on a position what Why says. Of the candidates, it shows
// those that matter, so that a phone can too, and faintly the other notes that the position has.
func StepScene(p *puzzle.Position, step logic.Deduction) render.Scene {
	scene := render.Scene{Position: *p, Focus: cellsOfUnits(step.Units), Pattern: step.Cells, Struck: step.Eliminate}
	scene.Digits, scene.Notes, scene.Faint = step.Before.Digits, nil, notesLeft(p, step)
	draw, special := drawings[step.Technique]
	switch {
	case step.Sum != nil || step.Rule != nil || step.Then != nil:
		drawClue(&scene, step)
	case special:
		draw(&scene, step)
	case step.Links != nil:
		drawChain(&scene, step)
	default:
		drawPattern(&scene, step)
	}
	return scene
}

// notesLeft returns a position's notes, less those that are ruled out before a step.
func notesLeft(p *puzzle.Position, step logic.Deduction) puzzle.Notes {
	left := maps.Clone(p.Notes)
	for c := range left {
		left[c] &= step.Before.Candidates[c]
	}
	return left
}

// drawings holds the techniques that are not drawn from their links or groups.
var drawings = map[logic.Technique]func(*render.Scene, logic.Deduction){
	logic.LastDigit:    func(*render.Scene, logic.Deduction) {},
	logic.HiddenSingle: drawHiddenSingle,
	logic.NakedSingle:  drawNakedSingle,
	logic.BUGPlusOne:   drawLoneCandidate,
	logic.ALSXYWing:    drawWingsAndHinge,
	logic.Reveal:       drawAllCandidates,
}

// drawHiddenSingle cross-hatches the unit from each digit that is in line with it.
func drawHiddenSingle(scene *render.Scene, step logic.Deduction) {
	blockers, ruledOut := blockersOf(step)
	scene.Pattern, scene.Struck = blockers, candidatesOf(step.Digits, ruledOut)
	blanks := step.Units[0].Cells.Minus(step.Before.Filled())
	for blocker := range blockers.All() {
		for c := range blanks.And(step.Before.Peers[blocker]).All() {
			if c.Row() == blocker.Row() || c.Column() == blocker.Column() {
				scene.Rays = append(scene.Rays, render.Ray{From: blocker, To: c})
			} else {
				scene.Struck = append(scene.Struck, puzzle.Candidate{Cell: c, Digit: step.Digits.First()})
			}
		}
	}
}

func drawNakedSingle(scene *render.Scene, step logic.Deduction) {
	_, ruledOut := seenFrom(step)
	scene.Focus, scene.Struck = step.Before.Peers[step.Cells.First()], candidatesOf(ruledOut, step.Cells)
}

func drawAllCandidates(scene *render.Scene, step logic.Deduction) {
	scene.Notes = step.Before.Marks(step.Before.Size.Cells(), step.Before.Size.Digits())
}

// drawLoneCandidate marks the digit that is placed, wherever it stands in its unit.
func drawLoneCandidate(scene *render.Scene, step logic.Deduction) {
	drawAllCandidates(scene, step)
	scene.Key = standing(step, puzzle.DigitsOf(step.Place[0].Digit), cellsOfUnits(step.Units).Or(step.Cells))
}

func drawPattern(scene *render.Scene, step logic.Deduction) {
	scene.Notes, scene.Key = notesThatMatter(step, cellsOfUnits(step.Units).Or(cellsOfUnits(step.Cover))), standing(step, step.Digits, step.Cells)
	if len(step.Groups) > 1 {
		scene.Key = standing(step, step.Digits, step.Groups[0])
		for _, group := range step.Groups[1:] {
			scene.Denied = append(scene.Denied, standing(step, step.Digits, group.Minus(step.Groups[0]))...)
		}
	}
}

// drawClue shows candidates only in the cells that are added up or narrowed, since such a board has many.
func drawClue(scene *render.Scene, step logic.Deduction) {
	if step.Place != nil {
		return
	}
	scene.Notes, scene.Key = notesThatMatter(step, puzzle.Cells{}), standing(step, step.Digits, step.Cells)
	maps.Copy(scene.Notes, step.Before.Marks(step.Cells, step.Before.Size.Digits()))
	const fewLeft = 4 // which are hard to find among the crosses
	for c := range step.Cells.All() {
		if step.Left[c].Len() <= fewLeft {
			scene.Key = append(scene.Key, candidatesOf(step.Left[c], puzzle.CellsOf(c))...)
		}
	}
	for _, then := range step.Then {
		for c := range then.Cells.All() {
			if then.Left[c].Len() == 1 {
				scene.Key = append(scene.Key, puzzle.Candidate{Cell: c, Digit: then.Left[c].First()})
			}
		}
	}
}

// drawWingsAndHinge gives the wings one colour, so that the hinge between them stands out in the other.
func drawWingsAndHinge(scene *render.Scene, step logic.Deduction) {
	step.Groups = []puzzle.Cells{step.Cells.Minus(step.Pivot), step.Pivot}
	drawPattern(scene, step)
}

func drawChain(scene *render.Scene, step logic.Deduction) {
	const linksOfATurbot = 3
	var reached []logic.Statement
	var around puzzle.Cells
	for _, link := range step.Links {
		is, isNot := link.To, link.From
		if !link.Strong {
			is, isNot = isNot, is
		}
		scene.Key = append(scene.Key, standing(step, puzzle.DigitsOf(is.Digit), is.Cells)...)
		scene.Denied = append(scene.Denied, standing(step, puzzle.DigitsOf(isNot.Digit), isNot.Cells)...)
		scene.Lines = append(scene.Lines, render.Line{From: spotOf(link.From), To: spotOf(link.To), Strong: link.Strong})
		if !slices.Contains(reached, link.From) {
			scene.Starts = append(scene.Starts, spotOf(link.From))
		}
		reached = append(reached, link.From, link.To)
	}
	if step.Digits.Len() == 1 && len(step.Links) <= linksOfATurbot {
		around = cellsOfUnits(step.Units)
	}
	scene.Focus, scene.Notes = around, notesThatMatter(step, around) // a longer chain's many units would tint half the board
}

func spotOf(node logic.Statement) puzzle.Candidate {
	return puzzle.Candidate{Cell: node.Cells.First(), Digit: node.Digit}
}

// standing returns the candidates of some digits in some cells that a step does not remove.
func standing(step logic.Deduction, digits puzzle.Digits, cells puzzle.Cells) []puzzle.Candidate {
	return slices.DeleteFunc(candidatesOf(digits, cells), func(c puzzle.Candidate) bool {
		return !step.Before.Candidates[c.Cell].Has(c.Digit) || slices.Contains(step.Eliminate, c)
	})
}

func notesThatMatter(step logic.Deduction, around puzzle.Cells) puzzle.Notes {
	shown, digits := around.Or(step.Cells), step.Before.Size.Digits()
	if step.Digits.Len() == 1 {
		digits = step.Digits
	}
	for _, struck := range step.Eliminate {
		shown = shown.With(struck.Cell)
	}
	return step.Before.Marks(shown, digits)
}

// AnswerScene is StepScene with the step's digit on the board.
func AnswerScene(p *puzzle.Position, step logic.Deduction) render.Scene {
	scene := StepScene(p, step)
	for _, placed := range step.Place {
		scene.Digits[placed.Cell], scene.Placed = placed.Digit, scene.Placed.With(placed.Cell)
	}
	return scene
}

func candidatesOf(digits puzzle.Digits, cells puzzle.Cells) (candidates []puzzle.Candidate) {
	for d := range digits.All() {
		for c := range cells.All() {
			candidates = append(candidates, puzzle.Candidate{Cell: c, Digit: d})
		}
	}
	return candidates
}

func cellsOfUnits(units []*puzzle.Unit) (cells puzzle.Cells) {
	for _, u := range units {
		cells = cells.Or(u.Cells)
	}
	return cells
}

// DrillScene shows a step's position, with all the candidates unless it is found without them.
func DrillScene(step logic.Deduction) render.Scene {
	scene := render.Scene{Position: step.Before.Position}
	if step.Technique.Grade() != logic.Easy {
		drawAllCandidates(&scene, step)
	}
	return scene
}
