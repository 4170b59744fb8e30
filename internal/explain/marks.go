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
	scene := render.Scene{Position: *p, Focus: puzzle.SetOf(cellsOfUnits(step.Units)), Pattern: puzzle.SetOf(step.Cells), Struck: candidates(step.Eliminate)}
	scene.Digits, scene.Notes = puzzle.GridOf(step.Board), nil
	draw, special := drawings[step.Technique]
	switch {
	case special:
		draw(&scene, step)
	case step.Links != nil:
		drawChain(&scene, step)
	default:
		drawPattern(&scene, step)
	}
	return scene
}

// drawings holds the techniques that are not drawn from their links or groups.
var drawings = map[logic.Technique]func(*render.Scene, logic.Step){
	logic.LastDigit:    func(*render.Scene, logic.Step) {},
	logic.HiddenSingle: drawHiddenSingle,
	logic.NakedSingle:  drawNakedSingle,
	logic.BUGPlusOne:   drawLoneCandidate,
	logic.ALSXYWing:    drawWingsAndHinge,
	logic.Reveal:       drawAllCandidates,
}

// drawHiddenSingle cross-hatches the unit from each digit that is in line with it.
func drawHiddenSingle(scene *render.Scene, step logic.Step) {
	blockers, ruledOut := blockersOf(step)
	scene.Pattern, scene.Struck = puzzle.SetOf(blockers), candidates(candidatesOf(step.Digits, ruledOut))
	blanks := step.Units[0].Cells().Minus(step.Board.Filled())
	for blocker := range blockers.All() {
		for c := range blanks.And(blocker.Row().Cells().Or(blocker.Column().Cells())).All() {
			scene.Rays = append(scene.Rays, render.Ray{From: puzzle.CellOf(blocker), To: puzzle.CellOf(c)})
		}
		inItsBoxAlone := blanks.And(blocker.Box().Cells()).Minus(blocker.Row().Cells()).Minus(blocker.Column().Cells())
		scene.Struck = append(scene.Struck, candidates(candidatesOf(step.Digits, inItsBoxAlone))...)
	}
}

func drawNakedSingle(scene *render.Scene, step logic.Step) {
	_, ruledOut := seenFrom(step)
	scene.Focus, scene.Struck = puzzle.SetOf(step.Cells.First().Peers()), candidates(candidatesOf(ruledOut, step.Cells))
}

func drawAllCandidates(scene *render.Scene, step logic.Step) {
	scene.Notes = notesOf(step, puzzle.ClassicSize.Cells().Classic(), sudoku.AllDigits)
}

// drawLoneCandidate marks the digit that is placed, wherever it stands in its unit.
func drawLoneCandidate(scene *render.Scene, step logic.Step) {
	drawAllCandidates(scene, step)
	scene.Key = standing(step, sudoku.DigitsOf(step.Place[0].Digit), cellsOfUnits(step.Units).Or(step.Cells))
}

func drawPattern(scene *render.Scene, step logic.Step) {
	scene.Notes, scene.Key = notesThatMatter(step, cellsOfUnits(step.Units).Or(cellsOfUnits(step.Cover))), standing(step, step.Digits, step.Cells)
	if len(step.Groups) > 1 {
		scene.Key = standing(step, step.Digits, step.Groups[0])
		for _, group := range step.Groups[1:] {
			scene.Denied = append(scene.Denied, standing(step, step.Digits, group.Minus(step.Groups[0]))...)
		}
	}
}

// drawWingsAndHinge gives the wings one colour, so that the hinge between them stands out in the other.
func drawWingsAndHinge(scene *render.Scene, step logic.Step) {
	step.Groups = []sudoku.Cells{step.Cells.Minus(step.Pivot), step.Pivot}
	drawPattern(scene, step)
}

func drawChain(scene *render.Scene, step logic.Step) {
	const linksOfATurbot = 3
	var reached []logic.Node
	var around sudoku.Cells
	for _, link := range step.Links {
		is, isNot := link.To, link.From
		if !link.Strong {
			is, isNot = isNot, is
		}
		scene.Key = append(scene.Key, standing(step, sudoku.DigitsOf(is.Digit), is.Cells)...)
		scene.Denied = append(scene.Denied, standing(step, sudoku.DigitsOf(isNot.Digit), isNot.Cells)...)
		scene.Lines = append(scene.Lines, render.Line{From: spotOf(link.From), To: spotOf(link.To), Strong: link.Strong})
		if !slices.Contains(reached, link.From) {
			scene.Starts = append(scene.Starts, spotOf(link.From))
		}
		reached = append(reached, link.From, link.To)
	}
	if step.Digits.Len() == 1 && len(step.Links) <= linksOfATurbot {
		around = cellsOfUnits(step.Units)
	}
	scene.Focus, scene.Notes = puzzle.SetOf(around), notesThatMatter(step, around) // a longer chain's many units would tint half the board
}

func spotOf(node logic.Node) puzzle.Candidate {
	return puzzle.Candidate{Cell: puzzle.CellOf(node.Cells.First()), Digit: node.Digit}
}

// standing returns the candidates of some digits in some cells that a step does not remove.
func standing(step logic.Step, digits sudoku.Digits, cells sudoku.Cells) []puzzle.Candidate {
	return candidates(slices.DeleteFunc(candidatesOf(digits, cells), func(c sudoku.Candidate) bool {
		return !step.Candidates[c.Cell].Has(c.Digit) || slices.Contains(step.Eliminate, c)
	}))
}

func notesThatMatter(step logic.Step, around sudoku.Cells) puzzle.Notes {
	shown, digits := around.Or(step.Cells), sudoku.AllDigits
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

// DrillScene shows a step's position, with all the candidates unless it is found without them.
func DrillScene(step logic.Step) render.Scene {
	scene := render.Scene{Position: puzzle.Of(step.Board)}
	scene.Entered = puzzle.SetOf(step.Entered)
	if step.Technique.Grade() != logic.Easy {
		drawAllCandidates(&scene, step)
	}
	return scene
}
