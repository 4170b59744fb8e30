package picture

import (
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestRulesWithinCellsAreNoticedOnAFullGrid(t *testing.T) {
	one, other := puzzle.CellAt(2, 3), puzzle.CellAt(5, 8)
	inFirstRow := func(name puzzle.RuleName) (rules []puzzle.Rule) {
		for column := range int(puzzle.ClassicSize) {
			rules = append(rules, puzzle.Rule{Name: name, Cells: []puzzle.Cell{puzzle.CellAt(1, 1+column)}})
		}
		return rules
	}
	for name, rules := range map[string][]puzzle.Rule{
		"odd and even":    {{Name: puzzle.Odd, Cells: []puzzle.Cell{one}}, {Name: puzzle.Even, Cells: []puzzle.Cell{other}}},
		"clones":          {{Name: puzzle.Clone, Cells: []puzzle.Cell{one, other}}},
		"row indexers":    inFirstRow(puzzle.RowIndexer),
		"column indexers": inFirstRow(puzzle.ColumnIndexer),
	} {
		scene := render.Scene{Position: puzzle.Of(sample.Board(sample.Solution))}
		scene.Extra = rules
		p, err := readBack(t, &scene)
		if err != nil || !slices.Contains(p.Unchecked, puzzle.OtherRule) {
			t.Errorf("%s: %v, %v", name, p.Unchecked, err)
		}
	}
}
