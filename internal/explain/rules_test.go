package explain

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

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

func TestABreachShowsItsArithmetic(t *testing.T) {
	row, diagonal := []puzzle.Cell{0, 1, 2, 3, 4, 5, 6, 7, 8}, []puzzle.Cell{2, 17, 32}
	on := func(name puzzle.RuleName, cells []puzzle.Cell, value int, digits ...puzzle.Digit) puzzle.Rule {
		return puzzle.Rule{Name: name, Cells: cells, Value: value, Digits: digits}
	}
	for _, test := range []struct {
		rule         puzzle.Rule
		digits, want string
	}{
		{on(puzzle.LittleKiller, diagonal, 25), "..3", "after its 3 its blanks cannot make the remaining 22"},
		{on(puzzle.LittleKiller, diagonal, 5), "..7", "must total 5, and is at 7"},
		{on(puzzle.LittleKiller, diagonal, 5), "..7.......1.......2", "must total 5, but totals 10"},
		{on(puzzle.Sandwich, row, 10), ".9341", "between 1 and 9 must total 10, but total 7"},
		{on(puzzle.Sandwich, row, 0), "1.9", "must total 0, and cannot with"},
		{on(puzzle.XSum, row, 10), "3458", "r1c1 holds 3, so that many digits from it towards r1c9 must total 10, but they total 12"},
		{on(puzzle.XSum, row, 10), "8.2", "cannot with 8 in r1c1"},
		{on(puzzle.Skyscraper, row, 2), "3159", "the count is 3: 3, 5, 9"},
		{on(puzzle.Skyscraper, row, 2), "123", "cannot with 1, 2 and 3 in"},
		{on(puzzle.Quadruple, []puzzle.Cell{0, 1, 16, 17}, 0, 1, 1, 2), "34", "asks for 1, 1, 2 among them, which leaves no room for 3 and 4"},
		{on(puzzle.Clone, row[:4], 0), "1.2", "r1c1 and r1c3 are clones and must be equal, but hold 1 and 2"},
		{on(puzzle.ColumnIndexer, row[1:2], 0), "74.65", "its 4 says that 2 stands in r1c4, which holds 6"},
		{on(puzzle.RowIndexer, row[:1], 0), "2........5", "its 2 says that 1 stands in r2c1, which holds 5"},
		{on(puzzle.BoxIndexer, row[2:3], 0), "..4......5", "its 4 says that 3 stands in r2c1, which holds 5"},
		{on(puzzle.Minimum, row[:1], 0), "53", "r1c1 must be lower than r1c2, and cannot with 5 and 3"},
		{on(puzzle.Maximum, row[:1], 0), "35", "r1c1 must be higher than r1c2"},
		{on(puzzle.PencilMarks, row[:1], 0, 1, 2), "3", "r1c1 is limited to 1, 2, and holds 3"},
		{on(puzzle.SlowThermometer, row[:4], 0), "15.3", "has 5 and 3 in r1c2 and r1c4"},
		{on(puzzle.Nabner, row[:3], 0), "4.5", "r1c1 and r1c3 hold 4 and 5"},
		{on(puzzle.Nabner, row[:6], 0), "4", "too many cells"},
		{on(puzzle.Palindrome, row[:3], 0), "4.5", "r1c1 and r1c3 hold 4 and 5"},
		{on(puzzle.BetweenLine, row[:4], 0), "2486", "in r1c1 and r1c4, and cannot with 2, 6 and 8"},
		{on(puzzle.Lockout, row[:3], 4), "2.5", "with 2 and 5 in r1c1 and r1c3"},
		{on(puzzle.RegionSumLine, row[1:4], 0), ".128", "r1c4 makes 8 and r1c2 + r1c3 makes 3"},
		{on(puzzle.DoubleArrow, row[:3], 0), "5.6", "r1c1 + r1c3 makes 11 and r1c2 makes 1 to 9"},
		{on(puzzle.ZipperLine, row[:3], 0), "152", "r1c2 makes 5 and r1c1 + r1c3 makes 3"},
		{on(puzzle.EntropicLine, row[:4], 0), "1..5", "cannot with 1 and 5 in r1c1 and r1c4"},
		{on(puzzle.ModularLine, row[:3], 0), "124", "cannot with 1 and 4 in r1c1 and r1c3"},
	} {
		p := puzzle.Of(sample.Board(test.digits + strings.Repeat(".", 81-len(test.digits))))
		p.Extra = []puzzle.Rule{test.rule}
		breach := p.Breaches()[0]
		if got := English.Breach(&p, breach); !strings.Contains(got, test.want) {
			t.Errorf("got %q, want %q in it", got, test.want)
		}
		for _, l := range Languages {
			if got := l.Breach(&p, breach); strings.Contains(got, "$") {
				t.Errorf("%s: %s", l, got)
			}
		}
	}
}
