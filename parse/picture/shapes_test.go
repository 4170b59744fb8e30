package picture

import (
	"bytes"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestOddAndEvenCellsAreNoticedOnAFullGrid(t *testing.T) {
	scene := render.Scene{Position: puzzle.Of(sample.Board(sample.Solution))}
	scene.Extra = []puzzle.Rule{{Name: puzzle.Odd, Cells: []puzzle.Cell{puzzle.CellAt(2, 3)}}, {Name: puzzle.Even, Cells: []puzzle.Cell{puzzle.CellAt(5, 8)}}}
	var file bytes.Buffer
	err := scene.PNG(&file)
	if err != nil {
		t.Fatal(err)
	}
	p, err := Read(t.Context(), file.Bytes())
	if err != nil || !slices.Contains(p.Unchecked, puzzle.OtherRule) {
		t.Errorf("%v, %v", p.Unchecked, err)
	}
}
