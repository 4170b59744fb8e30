package logic

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// filledAtRandom returns a solution of some rules.
func filledAtRandom(t *testing.T, rules puzzle.Rules, random *rand.Rand) puzzle.Position {
	t.Helper()
	p := puzzle.Position{Rules: rules}
	for column, d := range random.Perm(int(rules.Size)) {
		p.Digits[puzzle.CellAt(1, column+1)] = puzzle.Digit(d + 1)
	}
	p.Digits = p.Solve(t.Context()).Solution
	if !p.Full() {
		t.Fatal("the rules have no solution")
	}
	return p
}

// makeJigsaw trades cells that hold the same digit between regions, which need not stay in one piece.
func makeJigsaw(p *puzzle.Position, random *rand.Rand) {
	p.Regions = p.Boxes()
	for range p.Size {
		from, to := &p.Regions[random.IntN(len(p.Regions))], &p.Regions[random.IntN(len(p.Regions))]
		a := slices.Collect(from.All())[random.IntN(from.Len())]
		for b := range to.All() {
			if p.Digits[a] == p.Digits[b] && from != to {
				*from, *to = from.Without(a).With(b), to.Without(b).With(a)
			}
		}
	}
}

// addCages cages each three cells of a diagonal run, where their digits differ.
func addCages(p *puzzle.Position, _ *rand.Rand) {
	for row := 1; row+2 <= int(p.Size); row += 3 {
		for column := 1; column+2 <= int(p.Size); column++ {
			a, b, c := puzzle.CellAt(row, column), puzzle.CellAt(row+1, column+1), puzzle.CellAt(row+2, column+2)
			if puzzle.DigitsOf(p.Digits[a], p.Digits[b], p.Digits[c]).Len() == 3 {
				p.Extra = append(p.Extra, puzzle.Rule{Name: puzzle.KillerCage, Cells: []puzzle.Cell{a, b, c}})
			}
		}
	}
}

func TestEveryTechniqueIsSoundOnAnyBoard(t *testing.T) {
	nine := puzzle.Rules{Size: 9}
	for name, board := range map[string]struct {
		rules   puzzle.Rules
		reshape func(*puzzle.Position, *rand.Rand)
	}{
		"4×4": {rules: puzzle.Rules{Size: 4}}, "6×6": {rules: puzzle.Rules{Size: 6}}, "8×8": {rules: puzzle.Rules{Size: 8}},
		"16×16": {rules: puzzle.Rules{Size: 16}}, "jigsaw": {nine, makeJigsaw}, "cages": {nine, addCages},
		"diagonals":  {rules: nine.With(puzzle.RisingDiagonal, puzzle.FallingDiagonal)},
		"antiknight": {rules: nine.With(puzzle.AntiKnight)}, "disjoint groups": {rules: nine.With(puzzle.DisjointGroups)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			met, seeds := map[Technique]bool{}, uint64(2)
			if board.rules.Size == puzzle.MaxSize {
				seeds = 1
			}
			for seed := range seeds {
				random := rand.New(rand.NewPCG(seed, 0))
				p := filledAtRandom(t, board.rules, random)
				if board.reshape != nil {
					board.reshape(&p, random)
				}
				thin(t, &p, random)
				checkEveryRung(t, newGridOf(t, p), random, met)
			}
			t.Log(len(met), "techniques")
			if board.rules.Size >= 9 && len(met) < 20 {
				t.Errorf("met only %v", met)
			}
		})
	}
}

// thin erases digits while one solution remains, and leaves a large board enough to be solved quickly.
func thin(t *testing.T, p *puzzle.Position, random *rand.Rand) {
	const mostTries = 150
	cells := slices.Collect(p.Filled().All())
	for _, i := range random.Perm(len(cells))[:min(len(cells), mostTries)] {
		if solveWithout(t.Context(), *p, puzzle.CellsOf(cells[i])).Solutions == sudoku.One {
			p.Digits[cells[i]] = puzzle.Blank
		}
	}
}

// checkEveryRung holds steps to the solution, again and again as false candidates go at random.
func checkEveryRung(t *testing.T, g *grid, random *rand.Rand, met map[Technique]bool) {
	const mostSteps = 30
	isTrue := func(c puzzle.Candidate) bool { return g.solution[c.Cell] == c.Digit }
	for round, wrong := 0, slices.DeleteFunc(g.among(g.digits, g.open), isTrue); len(wrong) > 0; round++ {
		for _, r := range fullLadder {
			slow := r.technique == ALSXZ || r.technique == ALSXYWing
			if slow && round != 1 {
				continue
			}
			steps := 0
			r.find(g, func(step *Deduction) bool {
				unsound := slices.ContainsFunc(step.Eliminate, isTrue) || len(step.Place) > 0 && !isTrue(step.Place[0])
				if unsound || !g.usual && r.technique.assumesOneSolution() {
					t.Fatalf("%v: %s in %v removes %v and places %v", g.position(), r.technique, step.Cells, step.Eliminate, step.Place)
				}
				met[r.technique], steps = true, steps+1
				return steps < mostSteps
			})
		}
		random.Shuffle(len(wrong), func(i, j int) { wrong[i], wrong[j] = wrong[j], wrong[i] })
		g.apply(&Deduction{Eliminate: wrong[:1+len(wrong)/2]})
		wrong = wrong[1+len(wrong)/2:]
	}
}

func TestAFurtherUnitGivesSingles(t *testing.T) {
	p := puzzle.Position{Rules: puzzle.Rules{Size: 6}.With(puzzle.FallingDiagonal)}
	for i := 1; i < 6; i++ {
		p.Digits[puzzle.CellAt(i, i)] = puzzle.Digit(i)
	}
	steps, err := Uses(t.Context(), p, LastDigit)
	if err != nil || len(steps) != 1 || steps[0].Place[0] != (puzzle.Candidate{Cell: puzzle.CellAt(6, 6), Digit: 6}) {
		t.Errorf("got %v, %v", steps, err)
	}
}

func TestARuleThatChangesNothingChangesNoBlame(t *testing.T) {
	wrong := puzzle.CellAt(1, 3)
	for _, entered := range []puzzle.Cells{{}, puzzle.CellsOf(wrong), puzzle.CellsOf(wrong, puzzle.CellAt(1, 1), puzzle.CellAt(1, 2), puzzle.CellAt(2, 1), puzzle.CellAt(3, 2), puzzle.CellAt(3, 3))} {
		p := mustRead(sample.DeadEnd)
		p.Entered = entered
		want, _ := Diagnose(t.Context(), p)
		p.Extra = []puzzle.Rule{{Name: puzzle.KillerCage, Cells: []puzzle.Cell{puzzle.CellAt(9, 1), puzzle.CellAt(9, 2)}}}
		got, err := Diagnose(t.Context(), p)
		if err != nil || !got.Cells.Has(wrong) || !reflect.DeepEqual(got, want) {
			t.Errorf("with entries %v: got %+v, want %+v; %v", entered, got, want, err)
		}
		if !entered.Empty() && !got.Cells.Minus(entered).Empty() {
			t.Errorf("with entries %v, givens are blamed: %v", entered, got.Cells)
		}
	}
}
