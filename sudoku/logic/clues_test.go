package logic

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// snake returns up to n free cells, each beside the last, whose digits suit it.
func snake(p *puzzle.Position, start puzzle.Cell, free puzzle.Cells, n int, random *rand.Rand, suits func([]puzzle.Cell, puzzle.Cell) bool) []puzzle.Cell {
	cells := []puzzle.Cell{start}
	for len(cells) < n {
		last := cells[len(cells)-1]
		next := slices.DeleteFunc(slices.Collect(free.And(p.Size.Cells()).All()), func(c puzzle.Cell) bool {
			down, across := c.Row()-last.Row(), c.Column()-last.Column()
			return down*down+across*across != 1 || slices.Contains(cells, c) || !suits(cells, c)
		})
		if len(next) == 0 {
			break
		}
		cells = append(cells, next[random.IntN(len(next))])
	}
	return cells
}

func cageAll(p *puzzle.Position, random *rand.Rand) {
	isNew := func(cells []puzzle.Cell, c puzzle.Cell) bool {
		return !slices.ContainsFunc(cells, func(other puzzle.Cell) bool { return p.Digits[other] == p.Digits[c] })
	}
	for free := p.Size.Cells(); !free.Empty(); {
		cage := puzzle.Rule{Name: puzzle.KillerCage, Cells: snake(p, free.First(), free, 2+random.IntN(4), random, isNew)}
		for _, c := range cage.Cells {
			cage.Value, free = cage.Value+int(p.Digits[c]), free.Without(c)
		}
		p.Extra = append(p.Extra, cage)
	}
}

// cageSome leaves gaps between its cages, and lays some over others.
func cageSome(p *puzzle.Position, random *rand.Rand) {
	cageAll(p, random)
	cageAll(p, random)
	p.Extra = slices.DeleteFunc(p.Extra, func(puzzle.Rule) bool { return random.IntN(2) == 0 })
}

// drawLines tries rules at random, and keeps those that the digits meet.
func drawLines(p *puzzle.Position, random *rand.Rand) {
	cells := slices.Collect(p.Size.Cells().All())
	for _, name := range []puzzle.RuleName{
		puzzle.Thermometer, puzzle.Arrow, puzzle.Difference, puzzle.Ratio, puzzle.Renban, puzzle.Whispers, puzzle.Nabner,
		puzzle.BetweenLine, puzzle.DoubleArrow, puzzle.ZipperLine, puzzle.EntropicLine, puzzle.RegionSumLine,
	} {
		for range 200 {
			line := snake(p, cells[random.IntN(len(cells))], p.Size.Cells(), 2+random.IntN(4), random, func([]puzzle.Cell, puzzle.Cell) bool { return true })
			with := *p
			with.Extra = []puzzle.Rule{{Name: name, Cells: line, Value: 1 + random.IntN(3)}}
			if with.Validate() == nil && with.Breaches() == nil {
				p.Extra = append(p.Extra, with.Extra...)
				break
			}
		}
	}
}

// Each step of a walk must be true, and must follow from the candidates that are shown with it.
func TestWalksOnCluesAreSoundAndLackNoStep(t *testing.T) {
	met := map[Technique]bool{}
	for seed := range uint64(9) {
		random := rand.New(rand.NewPCG(seed, 1))
		p := filledAtRandom(t, puzzle.Rules{Size: []puzzle.Size{9, 9, 6}[seed/3%3]}, random)
		[]func(*puzzle.Position, *rand.Rand){cageAll, cageSome, drawLines}[seed%3](&p, random)
		solution := p.Digits
		thin(t, &p, random)
		path, err := Walk(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		hint, _ := Next(t.Context(), p)
		for _, step := range slices.Concat(hint, path.Steps) {
			met[step.Technique] = true
			isTrue := func(c puzzle.Candidate) bool { return solution[c.Cell] == c.Digit }
			if slices.ContainsFunc(step.Eliminate, isTrue) || step.Place != nil && !isTrue(step.Place[0]) || len(step.Then) > maxRuleChain {
				t.Fatalf("seed %d: %s removes %v and places %v", seed, step.Technique, step.Eliminate, step.Place)
			}
			if step.Technique != Reveal && !followsAsShown(t, step) {
				t.Fatalf("seed %d: %s in %v lacks an earlier step", seed, step.Technique, step.Cells)
			}
		}
		grade, rating, _ := Gauge(t.Context(), p)
		if grade != path.Grade || rating != path.Rating {
			t.Errorf("seed %d: gauged %s %v, walked %s %v", seed, grade, rating, path.Grade, path.Rating)
		}
		checkEveryRung(t, newGridOf(t, p), random, met)
	}
	for _, technique := range without(AllTechniques(), Techniques()) {
		if !met[technique] {
			t.Errorf("met no %s", technique)
		}
	}
}

func followsAsShown(t *testing.T, step Deduction) bool {
	p := step.Before.Position
	p.Notes = step.Before.Marks(p.Size.Cells(), p.Size.Digits())
	g := newGrid(t.Context(), p)
	if step.Then != nil {
		return breaksAsTold(g, step)
	}
	unproven := slices.Concat(step.Place, step.Eliminate)
	step.Technique.rung().find(g, func(again *Deduction) bool {
		unproven = without(unproven, slices.Concat(again.Place, again.Eliminate))
		return len(unproven) > 0
	})
	return len(unproven) == 0
}

// breaksAsTold draws a chain's inferences and no others.
func breaksAsTold(g *grid, step Deduction) bool {
	book, s := g.clues(), supposition{grid: g, start: *g.options()}
	s.suppose(step.Eliminate[0])
	for _, then := range step.Then {
		switch then.Technique {
		case NakedSingle:
			s.make(inference{cellSet: cellSet{then.Cells, g.digits}})
		case HiddenSingle:
			s.make(inference{cellSet: cellSet{then.Units[0].Cells, then.Digits}})
		default:
			for _, k := range slices.Concat(book.cages, book.rules, book.oneUnit, book.severalUnits) {
				if k.set == then.Cells {
					s.make(inference{clue: k})
				}
			}
		}
	}
	return s.broken
}

func TestTheRuleOf45FindsAnInnie(t *testing.T) {
	p := puzzle.Position{Rules: puzzle.Rules{Size: 4, Extra: []puzzle.Rule{
		{Name: puzzle.KillerCage, Cells: []puzzle.Cell{puzzle.CellAt(1, 1), puzzle.CellAt(1, 2), puzzle.CellAt(1, 3)}, Value: 8},
	}}}
	steps, err := Uses(t.Context(), p, RuleOf45)
	if p.Solve(t.Context()).Solutions != sudoku.Many || err != nil || len(steps) != 1 || steps[0].Place[0] != (puzzle.Candidate{Cell: puzzle.CellAt(1, 4), Digit: 2}) {
		t.Errorf("got %v, %v", steps, err)
	}
}
