package explain

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestEveryBreachIsWordedInEveryLanguage(t *testing.T) {
	line := []puzzle.Cell{puzzle.CellAt(1, 1), puzzle.CellAt(1, 2), puzzle.CellAt(1, 3)}
	rules := []puzzle.Rule{
		{Name: puzzle.RisingDiagonal}, {Name: puzzle.FallingDiagonal}, {Name: puzzle.AntiKnight}, {Name: puzzle.AntiKing},
		{Name: puzzle.DisjointGroups}, {Name: puzzle.NonConsecutive}, {Name: puzzle.NegativeRatio}, {Name: puzzle.NegativeXV},
		{Name: puzzle.KillerCage, Cells: line, Value: 24}, {Name: puzzle.ExtraRegion, Cells: line}, {Name: puzzle.Thermometer, Cells: line},
		{Name: puzzle.Arrow, Cells: line, Value: 1}, {Name: puzzle.Renban, Cells: line}, {Name: puzzle.Whispers, Cells: line, Value: 5},
		{Name: puzzle.Difference, Cells: line[:2], Value: 1}, {Name: puzzle.Ratio, Cells: line[:2], Value: 2}, {Name: puzzle.XV, Cells: line[:2], Value: 5},
		{Name: puzzle.Odd, Cells: line[:1]}, {Name: puzzle.Even, Cells: line[2:]},
	}
	p := puzzle.Of(sample.Board("223" + strings.Repeat("4", 39) + "2" + strings.Repeat("4", 38)))
	for _, rule := range rules {
		p.Extra = []puzzle.Rule{rule}
		breaches := p.Breaches()
		if len(breaches) == 0 {
			t.Errorf("%s is not broken", rule.Name)
		}
		for _, l := range Languages {
			for _, b := range breaches {
				if text := l.Breach(&p, b); !strings.Contains(text, "r") || l.Notes(&p) == "" {
					t.Errorf("%s in %s: %s", rule.Name, l, text)
				}
			}
		}
	}
}

func TestAFullCageOrLineIsNotWordedAsUnfinished(t *testing.T) {
	line := []puzzle.Cell{0, 1, 2}
	cage, arrow := puzzle.Rule{Name: puzzle.KillerCage, Cells: line, Value: 10}, puzzle.Rule{Name: puzzle.Arrow, Cells: line, Value: 1}
	thermometer, loop := puzzle.Rule{Name: puzzle.Thermometer, Cells: line}, puzzle.Rule{Name: puzzle.Renban, Cells: []puzzle.Cell{0, 1, 2, 0}}
	for _, test := range []struct {
		rule         puzzle.Rule
		digits, want string
	}{
		{cage, "75.", "The cage at r1c1 must total 10, and its 7 and 5 already make 12."},
		{cage, "73.", "The cage at r1c1 must total 10, and its 7 and 3 already make 10."},
		{cage, "751", "The cage at r1c1 must total 10, but totals 13."},
		{cage, "123", "The cage at r1c1 must total 10, but totals 6."},
		{arrow, "35.", "The arrow from r1c1 must total its circle, and cannot with 3 and 5 in r1c1 and r1c2."},
		{arrow, "351", "The arrow from r1c1 must total the 3 in its circle, but totals 6."},
		{puzzle.Rule{Name: puzzle.Arrow, Cells: line, Value: 2}, "125", "The arrow from r1c1 must total the 12 in its circle, but totals 5."},
		{thermometer, "43.", "The thermometer from r1c1 must rise at each cell, and cannot with 4 and 3 in r1c1 and r1c2."},
		{thermometer, "438", "The thermometer from r1c1 must rise at each cell, but reads 4, 3, 8. Look at r1c1 and r1c2."},
		{puzzle.Rule{Name: puzzle.Thermometer, Cells: slices.Repeat(line, 4)}, ".3.", "The thermometer from r1c1 cannot rise at each cell: it has more cells than there are digits."},
		{loop, "15.", "The renban line from r1c1 must hold a run of 3 different digits, and cannot with 1 and 5 in r1c1 and r1c2."},
		{loop, "152", "The renban line from r1c1 must hold a run of 3 different digits, but holds 1, 5, 2. Look at r1c1 and r1c2."},
	} {
		p := puzzle.Of(sample.Board(test.digits + strings.Repeat(".", 78)))
		p.Extra = []puzzle.Rule{test.rule}
		if got := English.Breach(&p, p.Breaches()[0]); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestAnUncheckedRuleIsNeverASilentPass(t *testing.T) {
	for _, board := range []string{sample.Valid, sample.Solution} {
		p := puzzle.Of(sample.Board(board))
		p.Unchecked = []puzzle.RuleName{"xsum", "**@everyone**"}
		answer := English.Check(new(report.Of(t.Context(), p)))
		text := answer.Head + strings.Join(answer.Details, " ") + English.Notes(&p)
		if strings.Contains(text, "Solved") || strings.Contains(text, "solution") || !strings.Contains(text, `Not checked: X-sums, an unknown rule "everyone".`) {
			t.Error(text)
		}
	}
}

func TestEveryRuleOfALinkHasAName(t *testing.T) {
	const keys = `region diagonal+ diagonal- antiknight antiking disjointgroups nonconsecutive negative killercage extraregion difference ratio xv
		quadruple clone columnindexer rowindexer boxindexer odd even minimum maximum littlekillersum sandwichsum xsum skyscraper thermometer
		slowthermometer arrow renban nabner whispers palindrome betweenline lockout regionsumline doublearrow zipperline entropicline
		modularline givenPencilMarks ruleset`
	for key := range strings.FieldsSeq(keys) {
		if name := English.ruleName(puzzle.RuleName(key)); name == key || strings.Contains(name, `"`) {
			t.Errorf("%s is shown as %s", key, name)
		}
	}
}
