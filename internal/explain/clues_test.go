package explain

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestStepsShowTheirArithmeticAndTheirRule(t *testing.T) {
	four, cells := puzzle.Rules{Size: 4}, []puzzle.Cell{puzzle.CellAt(1, 1), puzzle.CellAt(1, 2), puzzle.CellAt(1, 3), puzzle.CellAt(1, 4)}
	for _, test := range []struct {
		rules     puzzle.Rules
		rule      puzzle.Rule
		technique logic.Technique
		want      string
	}{
		{four, puzzle.Rule{Name: puzzle.KillerCage, Cells: cells[:3], Value: 8}, logic.RuleOf45, "r1c4 = 10 − 8 = 2"},
		{four, puzzle.Rule{Name: puzzle.KillerCage, Cells: cells[:2], Value: 4}, logic.CageCombinations, "1+3. So r1c1 and r1c2 can only be 1 or 3"},
		{puzzle.Rules{Size: 9}, puzzle.Rule{Name: puzzle.Thermometer, Cells: cells}, logic.RuleStep, "its fourth cell (r1c4) is at least 4"},
	} {
		test.rules.Extra = []puzzle.Rule{test.rule}
		steps, err := logic.Uses(t.Context(), puzzle.Position{Rules: test.rules}, test.technique)
		if err != nil || len(steps) == 0 {
			t.Fatalf("%s: %v", test.technique, err)
		}
		if got := English.Step(steps[0]); !strings.Contains(got, test.want) {
			t.Errorf("%q lacks %q", got, test.want)
		}
	}
}

func TestARuleStepNamesTheCellsThatCauseItAndNoOthers(t *testing.T) {
	cells := []puzzle.Cell{puzzle.CellAt(1, 1), puzzle.CellAt(1, 2), puzzle.CellAt(1, 3), puzzle.CellAt(5, 5), puzzle.CellAt(5, 6), puzzle.CellAt(5, 7)}
	p := puzzle.Position{Rules: puzzle.Rules{Size: 9, Extra: []puzzle.Rule{{Name: puzzle.Clone, Cells: cells}}}}
	p.Digits[cells[0]], p.Digits[cells[3]] = 1, 1
	p.Notes = puzzle.Notes{cells[1]: puzzle.DigitsOf(4, 7)}
	steps, err := logic.Uses(t.Context(), p, logic.RuleStep)
	if err != nil || len(steps) != 1 {
		t.Fatalf("%d steps: %v", len(steps), err)
	}
	const want = "places. So far, r1c2 can only be 4 or 7. So, of the candidates left, r5c6 can only be 4 or 7."
	if got := English.Step(steps[0]); !strings.HasSuffix(got, want) {
		t.Errorf("got %q, want it to end in %q", got, want)
	}
}

func TestAChainNamesWhatBreaksARule(t *testing.T) {
	p := puzzle.Position{Rules: puzzle.Rules{Size: 4, Extra: []puzzle.Rule{
		{Name: puzzle.XV, Cells: []puzzle.Cell{puzzle.CellAt(1, 2), puzzle.CellAt(1, 3)}, Value: 5},
	}}}
	p.Notes = puzzle.Notes{puzzle.CellAt(1, 2): puzzle.DigitsOf(1, 2, 3), puzzle.CellAt(1, 3): puzzle.DigitsOf(1, 2, 3)}
	steps, err := logic.Uses(t.Context(), p, logic.RuleChain)
	const want = "total 5. By now, r1c2 and r1c3 can only be 1 or 3. The candidates that are left can't do that."
	if got := strings.Join(mapped(steps, English.Step), "\n"); err != nil || !strings.Contains(got, want) {
		t.Errorf("%q lacks %q: %v", got, want, err)
	}
}

func TestPeersAreNamedByTheRules(t *testing.T) {
	rules := puzzle.Rules{Size: 9}.With(puzzle.RisingDiagonal, puzzle.FallingDiagonal, puzzle.AntiKnight)
	if got := English.shared(&rules); got != "row, column, box, marked diagonal or knight's move" {
		t.Error(got)
	}
}
