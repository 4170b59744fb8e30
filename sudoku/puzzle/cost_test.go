package puzzle_test

import (
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestARepeatedLineIsOneRule(t *testing.T) {
	p := puzzle.Position{Rules: puzzle.Rules{Size: 9}, Digits: puzzle.Grid{9}}
	line := puzzle.Rule{Name: puzzle.Thermometer, Cells: []puzzle.Cell{0, 1, 2}}
	p.Extra = slices.Repeat([]puzzle.Rule{line}, puzzle.MaxRules)
	if constraints, breaches := puzzle.CountConstraints(p.Rules), len(p.Breaches()); constraints != 6 || breaches != 1 {
		t.Errorf("%d constraints and %d breaches", constraints, breaches)
	}
	p.Extra = []puzzle.Rule{{Name: puzzle.KillerCage, Cells: line.Cells, Value: 20}, {Name: puzzle.KillerCage, Cells: line.Cells, Value: 6}}
	if breaches := p.Breaches(); len(breaches) != 1 || breaches[0].Total != 6 {
		t.Errorf("two totals of one cage give %v", breaches)
	}
}

func TestALineLongerThanTheSideIsOneImpossibleConstraint(t *testing.T) {
	all := slices.Collect(puzzle.ClassicSize.Cells().All())
	for _, line := range []puzzle.Rule{
		{Name: puzzle.Thermometer, Cells: all[:10]},
		{Name: puzzle.Thermometer, Cells: slices.Repeat([]puzzle.Cell{all[0], all[40]}, 100)},
		{Name: puzzle.Thermometer, Cells: slices.Repeat(all[:1], 100)},
		{Name: puzzle.Renban, Cells: all},
		{Name: puzzle.Nabner, Cells: all},
	} {
		p := puzzle.Position{Rules: puzzle.Rules{Size: 9, Extra: []puzzle.Rule{line}}}
		if n, got := puzzle.CountConstraints(p.Rules), p.Solve(t.Context()).Solutions; n != 1 || got != sudoku.None {
			t.Errorf("%s of %d cells: %d constraints, solutions %s", line.Name, len(line.Cells), n, got)
		}
	}
}

func TestALongLineCostsAFewConstraintsToACell(t *testing.T) {
	var jumping []puzzle.Cell // to another box at each cell
	for c := range puzzle.Size(puzzle.MaxSize).Cells().All() {
		jumping = append(jumping, c*5)
	}
	for _, name := range localRules {
		rules := puzzle.Rules{Size: puzzle.MaxSize, Extra: []puzzle.Rule{{Name: name, Cells: jumping, Value: 1}}}
		if rules.Validate() == nil && puzzle.CountConstraints(rules) > len(jumping) {
			t.Errorf("%s: %d constraints", name, puzzle.CountConstraints(rules))
		}
	}
}

func TestASolverThatIsStoppedAnywhereClaimsNothing(t *testing.T) {
	p := puzzle.Position{Rules: puzzle.Rules{Size: 4, Extra: []puzzle.Rule{
		{Name: puzzle.Thermometer, Cells: []puzzle.Cell{0, 1, 2}}, {Name: puzzle.KillerCage, Cells: []puzzle.Cell{16, 17}, Value: 7},
		{Name: puzzle.SlowThermometer, Cells: []puzzle.Cell{32, 49}},
	}}}
	for asked := 0; ; asked++ {
		ctx := &sample.Fuse{Context: t.Context(), Left: asked}
		got := p.Solve(ctx).Solutions
		if ctx.Left >= 0 && got != sudoku.Many || got == sudoku.None || got == sudoku.One {
			t.Fatalf("with %d looks at the context: %s", asked, got)
		}
		if got == sudoku.Many {
			return
		}
	}
}
