package explain

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A Topic is one of those below, a single rule named as its sudoku.UnitKind is, or a logic.Technique.
type Topic string

// The topics of all three rules, of how to keep candidates, and of checking a board in code.
const (
	TheRules    Topic = "rules"
	PencilMarks Topic = "pencil-marks"
	LeetCode    Topic = "leetcode"
)

// Topics returns the Course, and then the topics beside it.
func Topics() []Topic {
	var topics []Topic
	for _, level := range Course() {
		topics = append(topics, level.Topics...)
	}
	return append(classicFirst(topics), LeetCode, Topic(sudoku.Row), Topic(sudoku.Column), Topic(sudoku.Box))
}

// A Level is the topics that the puzzles of a grade call for.
type Level struct {
	Grade  logic.Grade
	Topics []Topic
}

// Course returns what a player learns, from the rules upwards.
func Course() (levels []Level) {
	groundwork := map[logic.Grade][]Topic{logic.Easy: {TheRules}, logic.Medium: {PencilMarks}}
	for _, grade := range append(logic.GeneratedGrades(), logic.Extreme) {
		level := Level{grade, groundwork[grade]}
		for _, t := range logic.AllTechniques() {
			if t.Grade() == grade {
				level.Topics = append(level.Topics, Topic(t))
			}
		}
		levels = append(levels, Level{grade, classicFirst(level.Topics)})
	}
	return levels
}

// classicFirst puts the techniques of killers and other variants last, out of a beginner's way.
func classicFirst(topics []Topic) []Topic {
	var classic, variant []Topic
	for _, t := range topics {
		if t == TheRules || t == PencilMarks || slices.Contains(logic.Techniques(), logic.Technique(t)) {
			classic = append(classic, t)
		} else {
			variant = append(variant, t)
		}
	}
	return append(classic, variant...)
}

// Next returns the topic to read after t: the next of the Course or, from beside it, its first.
func (t Topic) Next() (next Topic, exists bool) {
	topics := Topics()
	course := topics[:slices.Index(topics, LeetCode)]
	at := slices.Index(course, t) + 1
	if at == len(course) {
		return "", false
	}
	return course[at], true
}

// Topic names a topic.
func (l Language) Topic(t Topic) string { return l.Say(msg.Of(msg.Topics, t)) }

// FindTopics returns the topics that have a name or an alias, in any language, with
// a word that starts as typed. Exact matches come first, and of those this language's own names.
func (l Language) FindTopics(typed string) []Topic {
	typed = strings.Join(wordsOf(typed), "")
	isExact := func(name string) bool { return singular(strings.Join(wordsOf(name), "")) == singular(typed) }
	isPartial := func(name string) bool { return hasWordFrom(name, singular(typed)) }
	var own, exact, partial []Topic
	for _, t := range Topics() {
		switch known := namesOf(t); {
		case isExact(string(t)) || isExact(l.Topic(t)):
			own = append(own, t)
		case slices.ContainsFunc(known, isExact):
			exact = append(exact, t)
		case slices.ContainsFunc(known, isPartial):
			partial = append(partial, t)
		}
	}
	return slices.Concat(own, exact, partial)
}

func namesOf(t Topic) []string {
	known := []string{string(t)}
	for _, l := range Languages {
		known = append(known, l.Topic(t))
		known = append(known, strings.Split(l.Say(msg.Of(msg.Aliases, t)), ",")...)
	}
	return known
}

// hasWordFrom reports whether a name goes on as typed from the start of a word or, in Chinese, from anywhere.
func hasWordFrom(name, typed string) bool {
	unspaced := strings.ContainsFunc(typed, func(r rune) bool { return unicode.Is(unicode.Han, r) })
	for words := wordsOf(name); len(words) > 0; words = words[1:] {
		rest := strings.Join(words, "")
		if strings.HasPrefix(rest, typed) || unspaced && strings.Contains(rest, typed) {
			return true
		}
	}
	return false
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func singular(name string) string {
	const longestAcronym = 3
	if len(name) <= longestAcronym {
		return name
	}
	return strings.TrimSuffix(name, "s")
}
