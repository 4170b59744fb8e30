package explain

import (
	"io"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestEveryStepNamesWhatItChanges(t *testing.T) {
	for seed := range sample.Trials[uint64](40) {
		board, _ := logic.Generate(t.Context(), logic.Expert, rand.NewPCG(seed, 0))
		path, _ := logic.Walk(t.Context(), puzzle.Of(board))
		for _, step := range path.Steps {
			for _, l := range Languages {
				text := l.WhereToLook(step, false) + l.Step(step)
				for _, changed := range append(step.Place, step.Eliminate...) {
					if !strings.Contains(text, changed.Cell.String()) || len([]rune(text)) > 1800 || strings.Contains(text, "  ") {
						t.Fatalf("%s of %v: %s", step.Technique, changed, text)
					}
				}
			}
			if step.Place == nil {
				err := new(StepScene(new(step.Before.Position), step)).PNG(io.Discard)
				if err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}

func TestAStepKeepsThePlayersOtherNotes(t *testing.T) {
	step, _ := logic.Illustrate(logic.XWing)
	p := step.Before.Position
	p.Notes = nil
	if faint := StepScene(&p, step).Faint; len(faint) > 0 {
		t.Errorf("without notes: %v", faint)
	}
	p.Notes = step.Before.Marks(p.Size.Cells(), p.Size.Digits())
	want, stale := maps.Clone(p.Notes), step.Cells.First()
	p.Notes[stale] = p.Size.Digits()
	if faint := StepScene(&p, step).Faint; !maps.Equal(faint, want) {
		t.Errorf("got %v, want %v", faint, want)
	}
}
