package parse_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// gist is all that a link must keep, whatever the order of the rules.
func gist(p puzzle.Position) string {
	var rules []string
	for _, rule := range p.Extra {
		rules = append(rules, fmt.Sprint(rule))
	}
	slices.Sort(rules)
	p.Symbols = ""
	return fmt.Sprint(p.Givens().String(), p.Regions, rules, p.Unchecked)
}

// someRules returns one of every checked rule, at a random place.
func someRules(random *rand.Rand, n int) (rules []puzzle.Rule) {
	walk := func(row, column, down, right, length int) (cells []puzzle.Cell) {
		for i := range length {
			cells = append(cells, puzzle.CellAt(row+i*down, column+i*right))
		}
		return cells
	}
	add := func(cells []puzzle.Cell, value int, names ...puzzle.RuleName) {
		for _, name := range names {
			rules = append(rules, puzzle.Rule{Name: name, Cells: cells, Value: value})
		}
	}
	row, column, value := 1+random.IntN(n-1), 1+random.IntN(n-3), 1+random.IntN(n-1)
	line := walk(row, column, 0, 1, 4)
	add(nil, 0, puzzle.RisingDiagonal, puzzle.FallingDiagonal, puzzle.AntiKnight, puzzle.AntiKing,
		puzzle.DisjointGroups, puzzle.NonConsecutive, puzzle.NegativeRatio, puzzle.NegativeXV)
	add(line[:1], 0, puzzle.Odd, puzzle.Even, puzzle.Minimum, puzzle.Maximum, puzzle.RowIndexer, puzzle.ColumnIndexer, puzzle.BoxIndexer)
	add(line[:2], value, puzzle.Difference, puzzle.Ratio)
	add(line[:2], 5+5*random.IntN(2), puzzle.XV)
	add(line, value, puzzle.KillerCage, puzzle.Whispers)
	add(line, 1+random.IntN(puzzle.MaxBulb), puzzle.Arrow)
	add(line, 0, puzzle.KillerCage, puzzle.ExtraRegion, puzzle.Thermometer, puzzle.Renban, puzzle.Clone, puzzle.SlowThermometer, puzzle.Nabner,
		puzzle.Palindrome, puzzle.BetweenLine, puzzle.RegionSumLine, puzzle.DoubleArrow, puzzle.ZipperLine, puzzle.ModularLine)
	if n == 9 {
		add(line, 0, puzzle.EntropicLine)
		add(line, 4, puzzle.Lockout)
	}
	for _, cells := range [][]puzzle.Cell{walk(row, 1, 0, 1, n), walk(n, column, -1, 0, n)} {
		add(cells, value, puzzle.XSum, puzzle.Skyscraper)
		add(cells, value-1, puzzle.Sandwich)
	}
	add(walk(row, 1, -1, 1, row), value, puzzle.LittleKiller)
	add(walk(n, n+1-row, -1, 1, row), value, puzzle.LittleKiller)
	digit := puzzle.Digit(value)
	return append(rules,
		puzzle.Rule{Name: puzzle.Quadruple, Cells: append(line[:2:2], walk(row+1, column, 0, 1, 2)...), Digits: []puzzle.Digit{digit, digit, digit + 1}},
		puzzle.Rule{Name: puzzle.PencilMarks, Cells: walk(n, n, 0, 0, 1), Digits: []puzzle.Digit{digit, digit + 1}})
}

func TestLinksAreReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		n := []int{4, 6, 8, 9, 9, 9, 12, 16}[random.IntN(8)]
		p := puzzle.Position{Rules: puzzle.Rules{Size: puzzle.Size(n)}}
		for range n {
			p.Digits[puzzle.CellAt(1+random.IntN(n-1), 1+random.IntN(n))] = puzzle.Digit(1 + random.IntN(n))
		}
		p.Entered = puzzle.CellsOf(p.Filled().First())
		if random.IntN(3) == 0 {
			p.Regions = p.Boxes()
			a, b := puzzle.CellAt(2, 1), p.Regions[1].First()
			p.Regions[0], p.Regions[1] = p.Regions[0].Without(a).With(b), p.Regions[1].Without(b).With(a)
			slices.SortFunc(p.Regions, func(a, b puzzle.Cells) int { return int(a.First()) - int(b.First()) })
		}
		share := random.IntN(4)
		for _, rule := range someRules(random, n) {
			if random.IntN(4) < share {
				p.Extra = append(p.Extra, rule)
			}
		}
		title := []string{"", "Tea & 5*7 / 100%?", "週末の\"数独\" 🎉", "solution"}[random.IntN(4)]
		url, ok := parse.Link(p, title)
		if !ok {
			t.Fatalf("no link for %s", gist(p))
		}
		found := firstPosition(t, "Try "+url+" today.")
		if gist(found.Position) != gist(p) || found.Title != title || !found.Entered.Empty() || found.Prose {
			t.Fatalf("wrote %q %s\nread  %q %s", title, gist(p), found.Title, gist(found.Position))
		}
	}
}

func TestLinkOfAClassicAndOfAnUncheckedRule(t *testing.T) {
	p := puzzle.Position{Rules: puzzle.Rules{Size: 9}, Digits: puzzle.Grid{5}}
	if url, _ := parse.Link(p, ""); url != "https://sudokupad.app/scf5"+strings.Repeat("0", 80) {
		t.Errorf("a classic is %s", url)
	}
	p.Unchecked = []puzzle.RuleName{"ruleset"}
	if url, ok := parse.Link(p, ""); ok {
		t.Errorf("%s lacks a rule", url)
	}
}

func TestWithoutAnswer(t *testing.T) {
	const site = "https://sudokupad.app/"
	for _, c := range []struct{ form, data, want string }{
		{
			"fpuzzles", `{"grid":[[{"value":1,"given":true},{"value":2,"c":"#F00","centerPencilMarks":[2]}]],"solution":[1,2],"text":[{"value":"A"}],"title":"solution"}`,
			`{"grid":[[{"given":true,"value":1},{"c":"#F00"}]],"text":[{"value":"A"}],"title":"solution"}`,
		},
		{"fpuzzles", `{"cage":[{"value":"solution: 12"}],"grid":[]}`, `{"cage":[{"value":""}],"grid":[]}`},
		{"scl", `{"cells":[[{"value":1}]],"metadata":{"solution":"12","rules":"Mine"}}`, `{"cells":[[{"value":1}]],"metadata":{"solution":"","rules":"Mine"}}`},
		{"scl", `{"a":1,ce:[[{v:1},]],ca:[{v:'solution: 12'}],metadata:{solution:12},l:[{wp:[[0,0]],c:#F}]}`, `{"a":1,ce:[[{v:1},]],ca:[{v:""}],metadata:{solution:""},l:[{wp:[[0,0]],c:#F}]}`},
		{"scl", `{"cells":[[{"value":1}]],"metadata":{"solution":[1,2]}}`, ""},
		{"scl", `{"cells":[[{"value":1,"given":false}]]}`, ""},
		{"fpuzzles", `{"grid":`, ""},
		{"other", `{"grid":[]}`, ""},
	} {
		got, ok := parse.WithoutAnswer(site + c.form + packLZString(c.data))
		if ok != (c.want != "") || ok && got != site+c.form+packLZString(c.want) {
			t.Errorf("%s: got %q, %t", c.data, got, ok)
		}
	}
}

func TestSharedLinksAreWrittenAgain(t *testing.T) {
	for _, row := range sample.Table(t, "data/variants/links.tsv") {
		found := firstPosition(t, row[6])
		written, ok := parse.Link(found.Position, found.Title)
		if ok != (found.Unchecked == nil) || ok && gist(firstPosition(t, written).Position) != gist(found.Position) {
			t.Errorf("%s is not written as it was read", row[0])
		}
		stripped, ok := parse.WithoutAnswer(found.Link)
		if !ok {
			t.Errorf("%s keeps its answer", row[0])
		} else if again := firstPosition(t, stripped); gist(again.Position) != gist(found.Position) || !again.Entered.Empty() {
			t.Errorf("%s is another puzzle without its answer", row[0])
		}
	}
}
