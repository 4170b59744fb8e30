package explain

import (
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
	if t == PencilMarks {
		lesson.Example, lesson.Scene = l.pencilMarks()
		return lesson
	}
	broken := report.Glance(breaking(sudoku.UnitKind(t)))
	lesson.Example, lesson.Scene = l.conflict(&broken.Position, broken.Conflicts[0]), Scene(&broken)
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

// breaking returns a real position with one digit added that breaks just one rule.
func breaking(rule sudoku.UnitKind) puzzle.Position {
	step, _ := logic.Illustrate(logic.HiddenSingle)
	for c := range step.Before.Size.Cells().Minus(step.Before.Filled()).All() {
		p := step.Before.Position
		for d := range p.Size.Digits().All() {
			p.Digits[c] = d
			if conflicts := p.Conflicts(); len(conflicts) == 1 && conflicts[0].Unit.Kind == rule {
				return p
			}
		}
	}
	panic("explain: no example for the rule " + rule)
}

// Syllabus lists the techniques, a line for each grade.
func (l Language) Syllabus() (lines []string) {
	for _, grade := range append(logic.GeneratedGrades(), logic.Extreme) {
		var topics []string
		for _, t := range logic.AllTechniques() {
			if t.Grade() == grade {
				topics = append(topics, l.Technique(t))
			}
		}
		lines = append(lines, l.Say(msg.LearnEntry, Args{"grade": l.Grade(grade), "topics": l.list(topics, msg.ListComma)}))
	}
	return lines
}
