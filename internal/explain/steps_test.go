package explain

import (
	"io"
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
				text := l.WhereToLook(step) + l.Step(step)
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
