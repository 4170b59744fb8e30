package puzzle_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A realPuzzle is a row of the shared data. Its solution is "-" where the source gives none.
type realPuzzle struct {
	puzzle.Position
	name, solution string
}

func readReal(tb testing.TB, name, text, solution string) realPuzzle {
	for found, err := range parse.Positions(strings.NewReader(text)) {
		if err != nil {
			tb.Fatalf("%s: %v", name, err)
		}
		return realPuzzle{found.Givens(), name, solution}
	}
	panic("parse.Positions yields at least once")
}

// checkedLinks returns the shared links whose rules are all checked. A mere drawing does not keep one out.
func checkedLinks(tb testing.TB) (all []realPuzzle) {
	for _, row := range sample.Table(tb, "data/variants/links.tsv") {
		p := readReal(tb, row[0], row[6], row[3])
		checked := !slices.ContainsFunc(p.Unchecked, func(name puzzle.RuleName) bool { return name != "ruleset" })
		if checked && !strings.HasSuffix(p.name, "-textrules") {
			all = append(all, p)
		}
	}
	return all
}

func (p *realPuzzle) check(t *testing.T) {
	want, result := sudoku.One, p.Solve(t.Context())
	switch {
	case strings.HasSuffix(p.name, "-multi"):
		want = sudoku.Many
	case p.solution == "-" && !repeated(&p.Position).Empty(): // published with a slip
		want = sudoku.None
	}
	if result.Solutions != want {
		t.Fatalf("got %s, want %s", result.Solutions, want)
	}
	checkSolutions(t, p.Position, result)
	var numbers []string
	for c := range p.Size.Cells().All() {
		numbers = append(numbers, strconv.Itoa(int(result.Solution[c])))
	}
	spellings := []string{"-", strings.Join(numbers, ""), strings.Join(numbers, ","), strings.Join(numbers, " "), string(p.AppendDigits(nil, &result.Solution))}
	if want == sudoku.One && !slices.Contains(spellings, p.solution) {
		t.Errorf("got %v, want %s", numbers, p.solution)
	}
}

func TestSharedLinksGiveTheirSourcesSolutions(t *testing.T) {
	const known = 87
	links := checkedLinks(t)
	if len(links) < known {
		t.Errorf("only %d links have all their rules checked", len(links))
	}
	for _, p := range links {
		t.Run(p.name, p.check)
	}
}

func TestSharedSizesGiveTheirSourcesSolutions(t *testing.T) {
	for i, row := range sample.Table(t, "data/variants/sizes.tsv") {
		rulesAreInText := row[2] == "classic" || strings.Contains(row[3], ":")
		if rulesAreInText {
			name := fmt.Sprint("line ", i+2)
			t.Run(name, func(t *testing.T) {
				p := readReal(t, name, row[3], row[4])
				p.check(t)
			})
		}
	}
}

// BenchmarkLinks reports the median and the worst, over the shared links, of each one's best time.
func BenchmarkLinks(b *testing.B) {
	links := checkedLinks(b)
	best := slices.Repeat([]time.Duration{time.Hour}, len(links))
	for b.Loop() {
		for i := range links {
			start := time.Now()
			links[i].Solve(b.Context())
			best[i] = min(best[i], time.Since(start))
		}
	}
	slices.Sort(best)
	b.ReportMetric(best[len(best)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(best[len(best)-1].Seconds()*1000, "worst-ms")
}
