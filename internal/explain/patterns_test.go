package explain

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestEveryVarietyOfPatternIsWorded(t *testing.T) {
	type kind struct {
		technique logic.Technique
		variety   logic.Variety
	}
	const puzzles, fewestKinds = 60, 22
	worded := map[kind]bool{}
	for seed := range uint64(puzzles) {
		if len(worded) >= fewestKinds && !sample.Thorough() {
			break
		}
		givens, _ := logic.Generate(t.Context(), logic.Expert, rand.NewPCG(seed, 0))
		path, _ := logic.Walk(t.Context(), puzzle.Of(givens))
		for _, at := range path.Steps {
			if at.Place != nil {
				continue
			}
			state := at.Before.Position
			state.Notes = at.Before.Marks(state.Size.Cells(), state.Size.Digits())
			for _, technique := range []logic.Technique{
				logic.FinnedXWing, logic.FinnedSwordfish, logic.FinnedJellyfish, logic.EmptyRectangle, logic.SimpleColoring, logic.RemotePair,
				logic.UniqueRectangle, logic.HiddenRectangle, logic.AvoidableRectangle, logic.SueDeCoq, logic.ALSXZ, logic.ALSXYWing,
			} {
				steps, _ := logic.Uses(t.Context(), state, technique)
				for _, step := range steps {
					if k := (kind{technique, step.Variety}); !worded[k] {
						worded[k] = true
						checkNamesItsCells(t, step)
					}
				}
			}
		}
	}
	if len(worded) < fewestKinds {
		t.Errorf("met only %v", worded)
	}
}

func checkNamesItsCells(t *testing.T, step logic.Deduction) {
	t.Helper()
	cells := step.Pivot
	for _, e := range step.Eliminate {
		cells = cells.With(e.Cell)
	}
	t.Log(step.Technique, step.Variety, English.Step(step))
	for _, l := range Languages {
		text := l.Step(step)
		for c := range cells.All() {
			if !strings.Contains(text, c.String()) || strings.Contains(text, "  ") {
				t.Errorf("%s %s, %v: %s", step.Technique, step.Variety, c, text)
			}
		}
	}
}

func TestOnlyTheHingeOfAnALSWingIsViolet(t *testing.T) {
	step, _ := logic.Illustrate(logic.ALSXYWing)
	scene := English.Lesson(Topic(logic.ALSXYWing)).Scene
	var violet puzzle.Cells
	for _, c := range scene.Denied {
		violet = violet.With(c.Cell)
	}
	if violet != step.Groups[1] || English.Legend(&scene) != English.Say(msg.LegendGroups) {
		t.Errorf("violet: %s. %s", English.Cells(violet), English.Legend(&scene))
	}
}
