package explain

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func TestFindTopicsKnowsCommonNames(t *testing.T) {
	for typed, want := range map[string]Topic{
		"y-wing": "xy-wing", "Y Wings": "xy-wing", "box/line reduction": "claiming", "pointing pairs": "pointing", "notes": PencilMarks,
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

func TestSyllabusListsEveryTechniqueInOneMessage(t *testing.T) {
	const room = 1800 // of a message's 2,000 characters; the rest is for bullets
	for _, l := range Languages {
		text := l.Say(msg.HelpRules) + l.Say(msg.LearnIndex) + strings.Join(l.Syllabus(), "\n")
		if n := utf8.RuneCountInString(text); n > room {
			t.Errorf("%s has %d characters", l, n)
		}
		for _, technique := range logic.AllTechniques() {
			if !strings.Contains(text, l.Technique(technique)) {
				t.Errorf("%s lacks %s", l, technique)
			}
		}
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
