package puzzle_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// latinSquares returns every 4×4 grid whose rows and columns have no repeat.
func latinSquares() (all []puzzle.Grid) {
	var fill func(g puzzle.Grid, cells []puzzle.Cell)
	fill = func(g puzzle.Grid, cells []puzzle.Cell) {
		if len(cells) == 0 {
			all = append(all, g)
			return
		}
		free, c := puzzle.Size(4).Digits(), cells[0]
		for i := 1; i <= 4; i++ {
			free &^= puzzle.DigitsOf(g[puzzle.CellAt(i, c.Column())], g[puzzle.CellAt(c.Row(), i)])
		}
		for d := range free.All() {
			g[c] = d
			fill(g, cells[1:])
		}
	}
	fill(puzzle.Grid{}, slices.Collect(puzzle.Size(4).Cells().All()))
	return all
}

// solved returns a full board that meets the usual rules.
func (d dice) solved(tb testing.TB) puzzle.Position {
	p := puzzle.Position{Rules: puzzle.Rules{Size: d.size}}
	row := int(d.digit())
	for i, digit := range d.Perm(int(d.size)) {
		p.Digits[puzzle.CellAt(row, i+1)] = puzzle.Digit(digit + 1)
	}
	solution := p.Solve(tb.Context()).Solution
	if !solves(p, solution) {
		tb.Fatalf("%v was not solved", p)
	}
	p.Digits = solution
	return p
}

// addTrueRules tries a number of random rules, and adds those that a full board meets.
func (d dice) addTrueRules(p *puzzle.Position, names []puzzle.RuleName, tries int) {
	for range tries {
		rule := d.rule(pick(d, names))
		switch rule.Name {
		case puzzle.KillerCage, puzzle.LittleKiller, puzzle.Sandwich, puzzle.XSum, puzzle.Skyscraper:
			rule.Value = clueOf(rule.Name, digitsAt(p, rule.Cells))
		}
		if meets(p, rule) {
			p.Extra = append(p.Extra, rule)
		}
	}
}

// thin blanks all but about a number of digits.
func (d dice) thin(p *puzzle.Position, givens int) {
	for c := range p.Filled().All() {
		if d.IntN(int(d.size*d.size)) >= givens {
			p.Digits[c] = puzzle.Blank
		}
	}
}

func checkSolutions(t *testing.T, p puzzle.Position, result puzzle.Result) {
	t.Helper()
	firstIsWrong := result.Solutions != sudoku.None && !solves(p, result.Solution)
	otherIsWrong := result.Solutions == sudoku.Many && (!solves(p, result.Other) || result.Other == result.Solution)
	if firstIsWrong || otherIsWrong {
		t.Fatalf("%v under %v: %s, with a wrong solution", p, p.Rules, result.Solutions)
	}
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	seeds := sample.Trials(1500)
	squares, answers := latinSquares(), map[sudoku.Solutions]int{}
	for seed := range seeds {
		d := newDice(4, seed)
		p := d.solved(t)
		if d.IntN(3) == 0 {
			p.Regions = d.jigsaw(&p.Digits, 3)
		}
		d.addTrueRules(&p, allRules, d.IntN(12))
		d.addTrueRules(&p, []puzzle.RuleName{puzzle.KillerCage}, d.IntN(5))
		for range d.IntN(2) {
			p.Extra = append(p.Extra, d.rule(pick(d, allRules)))
		}
		d.thin(&p, d.IntN(4))
		count := 0
		for _, square := range squares {
			if solves(p, square) {
				count++
			}
		}
		want, result := []sudoku.Solutions{sudoku.None, sudoku.One, sudoku.Many}[min(count, 2)], p.Solve(t.Context())
		if result.Solutions != want {
			t.Fatalf("%v under %v: got %s, want %s", p, p.Rules, result.Solutions, want)
		}
		checkSolutions(t, p, result)
		answers[want]++
	}
	if min(answers[sudoku.None], answers[sudoku.One], answers[sudoku.Many]) < seeds/10 {
		t.Errorf("too one-sided a trial: %v", answers)
	}
}

func TestSolveNeverLosesAPlantedSolution(t *testing.T) {
	for size := range boxShapes {
		for seed := range 20 {
			d, cells := newDice(size, seed), int(size*size)
			p := d.solved(t)
			if seed%2 == 0 {
				p.Regions = d.jigsaw(&p.Digits, int(size))
			}
			d.addTrueRules(&p, localRules, cells)
			d.addTrueRules(&p, []puzzle.RuleName{puzzle.KillerCage}, cells/4)
			d.thin(&p, cells/4)
			result := p.Solve(t.Context())
			if result.Solutions == sudoku.None {
				t.Fatalf("%v under %v: no solution", p, p.Rules)
			}
			checkSolutions(t, p, result)
		}
	}
}

func TestSolveFillsSparseLargeBoards(t *testing.T) {
	for seed := range 12 {
		d := newDice(16, seed)
		p := d.solved(t)
		if seed%2 == 1 {
			p.Regions = d.jigsaw(&p.Digits, 8)
		}
		d.thin(&p, 6*seed)
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		result := p.Solve(ctx)
		cancel()
		if result.Solutions != sudoku.Many {
			t.Fatalf("%v: got %s", p, result.Solutions)
		}
		checkSolutions(t, p, result)
	}
}

// An endingContext ends once it has been asked a number of times.
type endingContext struct {
	context.Context
	polls int
}

func (c *endingContext) Err() error {
	c.polls--
	if c.polls < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestSolveAnswersUnknownWhenTheContextEndsInMidSearch(t *testing.T) {
	p := puzzle.Position{Rules: puzzle.Rules{Size: 16}}
	result := p.Solve(&endingContext{t.Context(), 10})
	if result != (puzzle.Result{Solutions: sudoku.Unknown}) {
		t.Errorf("got %s", result.Solutions)
	}
}

func TestARepeatedGlobalRuleCostsNoMoreThanOne(t *testing.T) {
	for _, name := range globalRules {
		once := newDice(16, 0).solved(t)
		once.Extra = []puzzle.Rule{{Name: name}}
		often := once
		often.Extra = slices.Repeat(once.Extra, puzzle.MaxRules)
		if got, want := puzzle.CountConstraints(often.Rules), puzzle.CountConstraints(once.Rules); got != want {
			t.Errorf("%s: %d constraints, want %d", name, got, want)
		}
		if got, want := len(often.Breaches()), len(once.Breaches()); got != want {
			t.Errorf("%s: %d breaches, want %d", name, got, want)
		}
	}
}

func TestNarrowKeepsASolutionAndRefusesAWrongGrid(t *testing.T) {
	for size := range boxShapes {
		for seed := range 10 {
			d := newDice(size, seed)
			p := d.solved(t)
			d.addTrueRules(&p, localRules, 100)
			var exact, wide puzzle.Candidates
			for c := range size.Cells().All() {
				exact[c] = puzzle.DigitsOf(p.Digits[c])
				wide[c] = exact[c] | puzzle.DigitsOf(d.digits(d.IntN(int(size)))...)
			}
			before := wide
			for _, constraint := range p.Narrowers() {
				possible := constraint.Narrow(&wide)
				if !possible || slices.ContainsFunc(constraint.Cells, func(c puzzle.Cell) bool { return wide[c]&exact[c] == 0 }) {
					t.Fatalf("%v lost its solution to %v", p, constraint.Rule)
				}
			}
			if wide == before {
				t.Errorf("%v narrowed nothing", p.Extra)
			}
			for _, name := range localRules {
				p.Extra = []puzzle.Rule{d.rule(name)}
				refused := slices.ContainsFunc(p.Narrowers(), func(c puzzle.Narrower) bool { return !c.Narrow(new(exact)) }) ||
					slices.ContainsFunc(p.Breaches(), func(b puzzle.Breach) bool { return b.Sort == puzzle.AllDifferent })
				if refused == meets(&p, p.Extra[0]) {
					t.Fatalf("%v under %v: refused is %v", p, p.Extra, refused)
				}
			}
		}
	}
}
