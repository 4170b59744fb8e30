package logic

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func (g *grid) nodesClash(a, b Statement) bool {
	for x := range a.Cells.All() {
		for y := range b.Cells.All() {
			if sameDigit := a.Digit == b.Digit; sameDigit && !g.peers[x].Has(y) || !sameDigit && x != y {
				return false
			}
		}
	}
	return true
}

// replay reads a step's links as a proof, and returns the first that does not follow from those before.
func replay(step Deduction) (Implication, bool) {
	g := gridBefore(step)
	var left candidateSet
	var known []Statement
	sets, isFork := step.Groups, step.Technique == CellForcingChain || step.Technique == UnitForcingChain
	for i, l := range step.Links {
		if i == 0 || isFork && !l.Strong && !step.Links[i-1].Strong {
			left, known = g.places, []Statement{l.From}
			if l.Strong {
				left[l.From.Digit], known = left[l.From.Digit].Minus(l.From.Cells), nil
			}
		}
		holds := left[l.From.Digit].And(l.From.Cells).Empty()
		switch {
		case !l.Strong:
			inUnit := l.Reason == SameUnit && within(l.From.Cells.Or(l.To.Cells), l.Unit)
			holds = slices.Contains(known, l.From) && g.nodesClash(l.From, l.To) && inUnit == (l.From.Digit == l.To.Digit)
			left[l.To.Digit] = left[l.To.Digit].Minus(l.To.Cells)
		case l.Reason == SameUnit:
			holds = holds && left[l.To.Digit].And(l.Unit.Cells).Minus(l.To.Cells).Empty()
		case l.Reason == SameCell:
			for d := range g.digits.All() {
				holds = holds && (d == l.To.Digit || left[d].And(l.To.Cells).Empty())
			}
		default:
			var digits puzzle.Digits
			for c := range sets[0].All() {
				digits |= g.candidates[c]
			}
			whole := func(n Statement) bool { return g.places[n.Digit].And(sets[0]) == n.Cells }
			holds = holds && digits.Len() == sets[0].Len()+1 && whole(l.From) && whole(l.To)
			sets = sets[1:]
		}
		if !holds {
			return l, false
		}
		if l.Strong {
			known = append(known, l.To)
		}
	}
	return Implication{}, len(step.Links) > 0
}

func TestLinksProveTheirSteps(t *testing.T) {
	seen := map[Variety]bool{}
	for _, example := range []Technique{XChain, XYChain, AIC, CellForcingChain, UnitForcingChain, ContradictionChain} {
		state := mustRead(examples[example])
		for _, technique := range []Technique{Skyscraper, TwoStringKite, TurbotFish, XChain, XYChain, AIC, CellForcingChain, UnitForcingChain, ContradictionChain} {
			steps, err := Uses(t.Context(), state, technique)
			if err != nil {
				t.Fatal(err)
			}
			checkSound(t, state, steps)
			for _, step := range steps {
				if l, ok := replay(step); !ok {
					t.Fatalf("%v: %s: %+v does not follow", state, technique, l)
				}
				seen[step.Variety] = true
			}
		}
	}
	for _, variety := range []Variety{ContinuousLoop, DiscontinuousLoop, EmptiedCell, EmptiedUnit} {
		if !seen[variety] {
			t.Errorf("no %s was tried", variety)
		}
	}
}

func TestForcingChainsKeepOnlyNeededLinks(t *testing.T) {
	for _, technique := range []Technique{CellForcingChain, UnitForcingChain, ContradictionChain} {
		steps, _ := Uses(t.Context(), mustRead(examples[UnitForcingChain]), technique)
		if len(steps) < 2 || !slices.IsSortedFunc(steps, func(a, b Deduction) int { return len(a.Links) - len(b.Links) }) {
			t.Errorf("%s: want several steps, shortest first; got %d", technique, len(steps))
		}
		for _, step := range steps {
			for i, l := range step.Links {
				if l.Strong && !slices.ContainsFunc(step.Links[i:], func(next Implication) bool { return next.From == l.To }) {
					t.Fatalf("%s: nothing uses %+v", technique, l)
				}
			}
		}
	}
}

func TestChainsDoNotDependOnSymmetry(t *testing.T) {
	random, state := rand.New(rand.NewPCG(1, 0)), mustRead(examples[UnitForcingChain])
	for _, technique := range []Technique{XChain, XYChain, AIC} {
		reach := func(s puzzle.Position) int {
			steps, _ := Uses(t.Context(), s, technique)
			out := map[puzzle.Candidate]bool{}
			for _, step := range steps {
				for _, e := range step.Eliminate {
					out[e] = true
				}
			}
			return len(out)
		}
		for range 3 {
			if got, want := reach(randomSymmetry(random).apply(state)), reach(state); got != want {
				t.Errorf("%s removes %d candidates, and %d after a symmetry", technique, want, got)
			}
		}
	}
}

func TestLengthRating(t *testing.T) {
	for nodes, tenths := range map[int]float64{4: 0, 5: 1, 6: 1, 8: 2, 9: 3, 16: 4, 24: 5, 25: 6} {
		if got := math.Round(10 * lengthRating(nodes)); got != tenths {
			t.Errorf("%d nodes add %v tenths, want %v", nodes, got, tenths)
		}
	}
}

// BenchmarkHardHints times each hint on the way through hard puzzles, from the digits alone.
func BenchmarkHardHints(b *testing.B) {
	var worst time.Duration
	for rows := sample.Table(b, "data/puzzles/rated.tsv"); b.Loop(); {
		for _, row := range rows {
			const needsForcing = 8.2
			rating, _ := strconv.ParseFloat(row[1], 64)
			for board := sample.Board(row[0]); rating >= needsForcing && board.Filled().Len() < 81; {
				start := time.Now()
				steps, err := Hint(b.Context(), board)
				if err != nil {
					b.Fatal(err)
				}
				worst = max(worst, time.Since(start))
				placed := steps[len(steps)-1].Place[0]
				board[placed.Cell] = placed.Digit
			}
		}
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

func TestNothingEasierAppliesToTheCellForcingExample(t *testing.T) {
	if !isEasiestIn(t.Context(), CellForcingChain, mustRead(examples[CellForcingChain])) {
		t.Error("an easier technique applies")
	}
}

// gridBefore returns the grid in which a step was found.
func gridBefore(step Deduction) *grid {
	p := step.Before.Position
	p.Notes = step.Before.Marks(p.Size.Cells(), p.Size.Digits())
	return newGrid(context.Background(), p)
}
