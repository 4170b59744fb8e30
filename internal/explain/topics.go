package explain

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A Topic is a rule, named as its sudoku.UnitKind is, PencilMarks or a logic.Technique.
type Topic string

// PencilMarks is the topic of how to keep candidates.
const PencilMarks Topic = "pencil-marks"

// Topics returns the three rules, pencil marks and then the techniques, easiest first.
func Topics() []Topic {
	topics := []Topic{Topic(sudoku.Row), Topic(sudoku.Column), Topic(sudoku.Box), PencilMarks}
	for _, t := range logic.AllTechniques() {
		topics = append(topics, Topic(t))
	}
	return topics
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
