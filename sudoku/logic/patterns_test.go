package logic

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// patternVarieties lists the techniques tested here, each with the varieties that it must show.
var patternVarieties = map[Technique][]Variety{
	FinnedXWing: {Finned, Sashimi}, FinnedSwordfish: {Finned, Sashimi, Siamese}, FinnedJellyfish: {Finned, Sashimi},
	EmptyRectangle: {"", Dual}, SimpleColoring: {Trap, Wrap}, RemotePair: {""},
	UniqueRectangle: {OneCorner, ExtraDigit, ExtraSubset, LockedSide, LockedCorners}, // type 5 is too rare to meet by chance
	HiddenRectangle: {""}, AvoidableRectangle: {OneCorner, ExtraDigit},
	SueDeCoq: {""}, ALSXZ: {SinglyLinked, DoublyLinked}, ALSXYWing: {""},
}

// thinnedPositions visits a new puzzle's grid again and again, as its false candidates go at random.
func thinnedPositions(t testing.TB, seed uint64, visit func(*grid)) {
	random := rand.New(rand.NewPCG(seed, 0))
	g, err := provenGrid(t.Context(), puzzle.Of(thinOut(t.Context(), randomSolution(t.Context(), random), random)))
	if err != nil {
		t.Fatal(err)
	}
	for g.fillSingles(); !g.open.Empty(); g.fillSingles() {
		visit(g)
		wrong := slices.DeleteFunc(g.among(g.digits, g.open), func(c puzzle.Candidate) bool { return g.solution[c.Cell] == c.Digit })
		random.Shuffle(len(wrong), func(i, j int) { wrong[i], wrong[j] = wrong[j], wrong[i] })
		g.apply(&Deduction{Eliminate: wrong[:1+len(wrong)/20]})
	}
}

func TestPatternsAreSound(t *testing.T) {
	met := map[Technique][]Variety{}
	for seed := range uint64(2500) {
		thinnedPositions(t, seed, func(g *grid) {
			for technique := range patternVarieties {
				if slow := technique == ALSXZ || technique == ALSXYWing; slow && seed%20 != 0 {
					continue
				}
				technique.rung().find(g, func(step *Deduction) bool {
					removesTruth := slices.ContainsFunc(step.Eliminate, func(e puzzle.Candidate) bool { return g.solution[e.Cell] == e.Digit })
					if removesTruth || step.Eliminate == nil {
						t.Fatalf("seed %d: %s %s in %v removes %v", seed, technique, step.Variety, step.Cells, step.Eliminate)
					}
					met[technique] = append(met[technique], step.Variety)
					return true
				})
			}
		})
	}
	for technique, varieties := range patternVarieties {
		for _, variety := range varieties {
			if !slices.Contains(met[technique], variety) {
				t.Errorf("no %s %q was met", technique, variety)
			}
		}
	}
}

// A step's premises must suffice: with every other candidate back, it still removes as much.
func TestPatternsNeedOnlyTheirPremises(t *testing.T) {
	for seed := range uint64(300) {
		thinnedPositions(t, seed, func(g *grid) {
			for technique := range patternVarieties {
				step := technique.rung().try(g)
				if step == nil || technique == ALSXYWing || technique == SimpleColoring { // these leave out steps that others cover
					continue
				}
				fuller := newGrid(t.Context(), g.position())
				fuller.givens = g.givens
				for d := range g.digits.All() {
					fuller.apply(&Deduction{Eliminate: fuller.among(puzzle.DigitsOf(d), step.premises.addTo(candidateSet{})[d].Minus(g.places[d]))})
				}
				var again []puzzle.Candidate
				technique.rung().find(fuller, func(other *Deduction) bool {
					again = append(again, other.Eliminate...)
					return true
				})
				for _, e := range step.Eliminate {
					if !slices.Contains(again, e) {
						t.Errorf("seed %d: %s %s in %v no longer removes %v", seed, technique, step.Variety, step.Cells, e)
					}
				}
			}
		})
	}
}

func TestPatternsRemoveJustWhatIsListed(t *testing.T) {
	const symmetries, leastShare = 3, 0.95
	listed, found, random := map[Technique]int{}, map[Technique]int{}, rand.New(rand.NewPCG(1, 2))
	for _, row := range sample.Table(t, "data/puzzles/hodoku.tsv") {
		technique := Technique(row[0])
		if patternVarieties[technique] == nil {
			continue
		}
		for range symmetries {
			l := readListing(row[1], randomSymmetry(random))
			steps, _ := Uses(t.Context(), l.state, technique)
			listed[technique]++
			if slices.ContainsFunc(steps, func(s Deduction) bool { return setOf(s.Eliminate) == setOf(l.eliminate) }) {
				found[technique]++
			}
		}
	}
	for technique := range patternVarieties {
		if listed[technique] == 0 || float64(found[technique]) < leastShare*float64(listed[technique]) {
			t.Errorf("%s: found %d of %d", technique, found[technique], listed[technique])
		}
	}
}
