package explain

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A Topic is a rule, named as its sudoku.UnitKind is, or a logic.Technique.
type Topic string

// Topics returns the three rules and then the techniques, easiest first.
func Topics() []Topic {
	topics := []Topic{Topic(sudoku.Row), Topic(sudoku.Column), Topic(sudoku.Box)}
	for _, t := range logic.Techniques() {
		topics = append(topics, Topic(t))
	}
	return topics
}

// Topic names a topic.
func (l Language) Topic(t Topic) string { return l.Say(msg.Of(msg.Topics, t)) }

// FindTopics returns the topics whose name, in this language or English, has a
// word that starts as typed; an exact match first.
func (l Language) FindTopics(typed string) (found []Topic) {
	wordsOf := func(text string) []string {
		return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	}
	const longestAcronym = 3
	typed = strings.Join(wordsOf(typed), "")
	if len(typed) > longestAcronym {
		typed = strings.TrimSuffix(typed, "s")
	}
	unspaced := strings.ContainsFunc(typed, func(r rune) bool { return unicode.Is(unicode.Han, r) })
	for _, t := range Topics() {
		var matches, exact bool
		for _, name := range []string{string(t), l.Topic(t), English.Topic(t)} {
			for words := wordsOf(name); len(words) > 0; words = words[1:] {
				rest := strings.Join(words, "")
				matches = matches || strings.HasPrefix(rest, typed) || unspaced && strings.Contains(rest, typed)
			}
			exact = exact || strings.Join(wordsOf(name), "") == typed
		}
		if exact {
			found = slices.Insert(found, 0, t)
		} else if matches {
			found = append(found, t)
		}
	}
	return found
}

// A Lesson is a topic in general, and on one board.
type Lesson struct {
	Text, Example string
	Scene         render.Scene
}

// Lesson teaches one of the Topics.
func (l Language) Lesson(t Topic) Lesson {
	lesson := Lesson{Text: l.Say(msg.Of(msg.Lessons, t))}
	step, isTechnique := logic.Example(logic.Technique(t))
	if !isTechnique {
		broken := report.Glance(puzzle.Of(breaking(sudoku.UnitKind(t))))
		lesson.Example, lesson.Scene = l.conflict(broken.Conflicts[0], puzzle.Cells{}), Scene(&broken)
		return lesson
	}
	position := puzzle.Of(step.Board)
	lesson.Example, lesson.Scene = l.Step(step), AnswerScene(&position, step)
	if step.Technique == logic.BUGPlusOne {
		lesson.Scene = StepScene(&position, step) // the digit would hide the three candidates
	}
	return lesson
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
	for _, grade := range logic.GeneratedGrades() {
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
