package explain

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Lesson is a topic in general, and on one board.
type Lesson struct {
	Text, Example string
	Scene         render.Scene
}

// Lesson teaches one of the Topics.
func (l Language) Lesson(t Topic) Lesson {
	step, isTechnique := logic.Illustrate(logic.Technique(t))
	if isTechnique {
		return l.LessonFrom(t, step)
	}
	lesson := Lesson{Text: l.Say(msg.Of(msg.Lessons, t))}
	switch t {
	case PencilMarks:
		lesson.Example, lesson.Scene = l.pencilMarks()
	case LeetCode:
		lesson.Example, lesson.Scene = l.Say(msg.LearnLeetcodeExample), validDeadEnd()
	case TheRules:
		lesson.Example, lesson.Scene = l.duplicates(sudoku.Row, sudoku.Column, sudoku.Box)
	default:
		lesson.Example, lesson.Scene = l.duplicates(sudoku.UnitKind(t))
	}
	return lesson
}

// LessonFrom teaches a technique with one of its steps as the example.
func (l Language) LessonFrom(t Topic, step logic.Deduction) Lesson {
	lesson := Lesson{Text: l.Say(msg.Of(msg.Lessons, t)), Example: l.Step(step), Scene: AnswerScene(&step.Before.Position, step)}
	if step.Technique == logic.BUGPlusOne {
		lesson.Scene = StepScene(&step.Before.Position, step) // the digit would hide the three candidates
	}
	return lesson
}

// DrillText is a drill's position as one line to copy. Where the givens matter,
// it is HoDoKu's line, which has a plus before each of the player's digits.
func DrillText(p *puzzle.Position) string {
	if p.Entered.Empty() {
		return p.String()
	}
	var cells strings.Builder
	for c := range p.Size.Cells().All() {
		if p.Entered.Has(c) {
			cells.WriteByte('+')
		}
		cells.WriteString(p.Symbol(p.Digits[c]))
	}
	return ":0000:x:" + cells.String() + ":::"
}

// pencilMarks works out the candidates of one cell, on a board that has them all.
func (l Language) pencilMarks() (string, render.Scene) {
	step, _ := logic.Illustrate(logic.NakedPair)
	cell, at, t := step.Cells.First(), step.Before, l.telling(step)
	scene := render.Scene{Position: at.Position, Focus: at.Peers[cell], Pattern: puzzle.CellsOf(cell)}
	drawAllCandidates(&scene, step)
	left := at.Candidates[cell]
	return l.Say(msg.LearnPencilMarksExample, Args{"cell": cell.String(), "seen": t.digits(at.Size.Digits() &^ left), "digits": t.digits(left)}), scene
}

// validDeadEnd shows a board without duplicates on which r1c1 can hold nothing.
func validDeadEnd() render.Scene {
	p := puzzle.Of(sudoku.Board{})
	for i := 2; i <= int(p.Size); i++ {
		p.Digits[puzzle.CellAt(1, i)], p.Digits[puzzle.CellAt(i, 1)] = puzzle.Digit(int(p.Size)+1-i), puzzle.Digit(i)
	}
	return render.Scene{Position: p, Pattern: puzzle.CellsOf(puzzle.CellAt(1, 1))}
}

// duplicates breaks each of some rules once, on a real position.
func (l Language) duplicates(rules ...sudoku.UnitKind) (string, render.Scene) {
	step, _ := logic.Illustrate(logic.HiddenSingle)
	p := step.Before.Position
	for _, rule := range rules {
		p = breaking(p, rule)
	}
	broken := report.Glance(p)
	var lines []string
	for _, c := range broken.Conflicts {
		lines = append(lines, l.conflict(&p, c))
	}
	return strings.Join(lines, "\n"), Scene(&broken)
}

// breaking adds a digit that breaks just one rule, clear of the units that are broken already.
func breaking(p puzzle.Position, rule sudoku.UnitKind) puzzle.Position {
	var taken puzzle.Cells
	for _, c := range p.Conflicts() {
		taken = taken.Or(c.Unit.Cells)
	}
	isOld := func(c puzzle.Conflict) bool { return c.Unit.Kind != rule && c.Cells.Minus(taken).Empty() }
	for c := range p.Size.Cells().Minus(p.Filled()).Minus(taken).All() {
		with := p
		for d := range p.Size.Digits().All() {
			with.Digits[c] = d
			added := slices.DeleteFunc(with.Conflicts(), isOld)
			if len(added) == 1 && added[0].Unit.Kind == rule && added[0].Cells.And(taken).Empty() {
				return with
			}
		}
	}
	panic("explain: no example for the rule " + rule)
}
