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
	step, isTechnique := logic.Example(logic.Technique(t))
	if isTechnique {
		return l.LessonFrom(t, step)
	}
	lesson := Lesson{Text: l.Say(msg.Of(msg.Lessons, t))}
	if t == PencilMarks {
		lesson.Example, lesson.Scene = l.pencilMarks()
		return lesson
	}
	broken := report.Glance(puzzle.Of(breaking(sudoku.UnitKind(t))))
	lesson.Example, lesson.Scene = l.conflict(&broken.Position, broken.Conflicts[0]), Scene(&broken)
	return lesson
}

// LessonFrom teaches a technique with one of its steps as the example.
func (l Language) LessonFrom(t Topic, step logic.Step) Lesson {
	position := puzzle.Of(step.Board)
	position.Entered = puzzle.SetOf(step.Entered)
	lesson := Lesson{Text: l.Say(msg.Of(msg.Lessons, t)), Example: l.Step(step), Scene: AnswerScene(&position, step)}
	if step.Technique == logic.BUGPlusOne {
		lesson.Scene = StepScene(&position, step) // the digit would hide the three candidates
	}
	return lesson
}

// DrillText is a step's position as one line to copy. Where the givens matter,
// it is HoDoKu's line, which has a plus before each of the player's digits.
func DrillText(step logic.Step) string {
	if step.Entered.Empty() {
		return step.Board.String()
	}
	var cells strings.Builder
	for c, symbol := range step.Board.String() {
		if step.Entered.Has(sudoku.Cell(c)) {
			cells.WriteByte('+')
		}
		cells.WriteRune(symbol)
	}
	return ":0000:x:" + cells.String() + ":::"
}

// pencilMarks works out the candidates of one cell, on a board that has them all.
func (l Language) pencilMarks() (string, render.Scene) {
	step, _ := logic.Example(logic.NakedPair)
	cell := step.Cells.First()
	scene := render.Scene{Position: puzzle.Of(step.Board), Focus: puzzle.SetOf(cell.Peers()), Pattern: puzzle.SetOf(sudoku.CellsOf(cell))}
	scene.Notes = puzzle.Notes{}
	for c, digits := range step.Candidates {
		if digits != 0 {
			scene.Notes[puzzle.CellOf(sudoku.Cell(c))] = puzzle.Digits(digits)
		}
	}
	left := step.Candidates[cell]
	return l.Say(msg.LearnPencilMarksExample, Args{"cell": cell.String(), "seen": l.digits(sudoku.AllDigits &^ left), "digits": l.digits(left)}), scene
}

// breaking returns a real position with one digit added that breaks just one rule.
func breaking(rule sudoku.UnitKind) sudoku.Board {
	step, _ := logic.Example(logic.HiddenSingle)
	for c := range sudoku.Cell(81) {
		for d := range sudoku.AllDigits.All() {
			board := step.Board
			board[c] = d
			if conflicts := board.Conflicts(); step.Board[c] == sudoku.Blank && len(conflicts) == 1 && conflicts[0].Unit.Kind() == rule {
				return board
			}
		}
	}
	panic("explain: no example for the rule " + rule)
}

// Syllabus lists the techniques, a line for each grade.
func (l Language) Syllabus() (lines []string) {
	for _, grade := range append(logic.GeneratedGrades(), logic.Extreme) {
		var topics []string
		for _, t := range logic.Techniques() {
			if t.Grade() == grade {
				topics = append(topics, l.Technique(t))
			}
		}
		lines = append(lines, l.Say(msg.LearnEntry, Args{"grade": l.Grade(grade), "topics": l.list(topics, msg.ListComma)}))
	}
	return lines
}
