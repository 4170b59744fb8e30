package explain

import (
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func TestFindTopicsKnowsCommonNames(t *testing.T) {
	for typed, want := range map[string]Topic{
		"y-wing": "xy-wing", "Y Wings": "xy-wing", "box/line reduction": "claiming", "pointing pairs": "pointing", "notes": PencilMarks,
		"rules": TheRules, "the rules": TheRules, "How to play?": TheRules, "规则": TheRules, "規則": TheRules,
		"LeetCode": LeetCode, "valid sudoku": LeetCode, "有效的数独": LeetCode,
		"UR type 3": "unique-rectangle", "snyder": PencilMarks, "sashimi": "finned-x-wing",
		"宫排除": "hidden-single", "区块摒除": "pointing", "唯一余数": "naked-single", "唯一餘數": "naked-single", "swordf": "swordfish",
	} {
		for _, l := range Languages {
			if got := l.FindTopics(typed); len(got) == 0 || got[0] != want {
				t.Errorf("%s: %q finds %v, want %s first", l, typed, got, want)
			}
		}
	}
}

func TestEveryNameFindsItsOwnTopic(t *testing.T) {
	for _, topic := range Topics() {
		for _, l := range Languages {
			for _, name := range append(strings.Split(l.Say(msg.Of(msg.Aliases, topic)), ","), l.Topic(topic), string(topic)) {
				if got := l.FindTopics(name); len(got) == 0 || got[0] != topic {
					t.Errorf("%s: %q finds %v, want %s first", l, name, got, topic)
				}
			}
		}
	}
}

func TestTheCourseLeadsFromTheRulesThroughEveryTechnique(t *testing.T) {
	var read []Topic
	for topic, more := TheRules, true; more; topic, more = topic.Next() {
		read = append(read, topic)
	}
	if want := []Topic{TheRules, "last-digit", "hidden-single", "naked-single", PencilMarks}; !slices.Equal(read[:len(want)], want) {
		t.Errorf("it starts with %v", read[:len(want)])
	}
	for _, technique := range logic.AllTechniques() {
		if !slices.Contains(read, Topic(technique)) {
			t.Errorf("it passes %s by", technique)
		}
	}
}

func TestTheLeetCodeExampleIsValidAndHasNoSolution(t *testing.T) {
	p := English.Lesson(LeetCode).Scene.Position
	r := report.Of(t.Context(), p)
	if r.Outcome() != report.DeadEnd || !strings.HasPrefix(p.String(), ".876543212........3") {
		t.Errorf("%v: %s", r.Outcome(), p.String())
	}
}

func TestDrillTextMarksEntriesWhereTheyMatter(t *testing.T) {
	step, _ := logic.Illustrate(logic.XWing)
	line := step.Before.String()
	if got := DrillText(&step.Before.Position); got != line {
		t.Errorf("without entries: %s", got)
	}
	step.Before.Entered = step.Before.Entered.With(2)
	if got := DrillText(&step.Before.Position); got != ":0000:x:"+line[:2]+"+"+line[2:]+":::" {
		t.Errorf("with an entry in r1c3: %s", got)
	}
}

func TestEveryDrillMakesALesson(t *testing.T) {
	for _, technique := range logic.Drillable() {
		step, err := logic.Exercise(t.Context(), technique, rand.NewPCG(1, 0))
		if err != nil {
			t.Fatal(err)
		}
		lesson := English.LessonFrom(Topic(technique), step)
		for _, changed := range append(step.Place, step.Eliminate...) {
			if !strings.Contains(lesson.Example, changed.Cell.String()) {
				t.Errorf("%s does not name %v: %s", technique, changed, lesson.Example)
			}
		}
		err = lesson.Scene.PNG(io.Discard)
		if err != nil || lesson.Scene.Entered != step.Before.Entered {
			t.Errorf("%s: entries %v; %v", technique, lesson.Scene.Entered, err)
		}
	}
}
