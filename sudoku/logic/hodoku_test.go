package logic

import (
	"cmp"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A listing is a position of HoDoKu's library, and what its step changes.
type listing struct {
	state            puzzle.Position
	eliminate, place []puzzle.Candidate
}

// readListing reads ":code:digits:board:already removed:to remove:to place:" under a symmetry.
func readListing(text string, s symmetry) listing {
	fields := strings.Split(text, ":")
	candidates := func(list string) (all []puzzle.Candidate) {
		for f := range strings.FieldsSeq(list) {
			all = append(all, puzzle.Candidate{Cell: s.cell[puzzle.CellAt(int(f[1]-'0'), int(f[2]-'0'))], Digit: s.digit[f[0]-'0']})
		}
		return all
	}
	state, filled := puzzle.Of(sudoku.Board{}), sudoku.Cell(0)
	for _, symbol := range fields[3] {
		c := puzzle.CellOf(filled)
		if symbol == '+' {
			state.Entered = state.Entered.With(c)
			continue
		}
		if symbol != '.' {
			state.Digits[c] = puzzle.Digit(symbol - '0')
		}
		filled++
	}
	state = s.apply(state)
	state.Notes = puzzle.Notes{}
	for _, removed := range candidates(fields[4]) {
		state.Notes[removed.Cell] = cmp.Or(state.Notes[removed.Cell], state.Size.Digits()) &^ puzzle.DigitsOf(removed.Digit)
	}
	return listing{state, candidates(fields[5]), candidates(fields[6])}
}

// doneBy reports whether some steps do between them all that is listed. To place a digit removes its cell's others.
func (l listing) doneBy(steps ...Deduction) bool {
	var eliminated, placed []puzzle.Candidate
	for _, step := range steps {
		eliminated, placed = append(eliminated, step.Eliminate...), append(placed, step.Place...)
	}
	for _, e := range l.eliminate {
		displaced := slices.ContainsFunc(placed, func(p puzzle.Candidate) bool { return p.Cell == e.Cell && p.Digit != e.Digit })
		if !displaced && !slices.Contains(eliminated, e) {
			return false
		}
	}
	return !slices.ContainsFunc(l.place, func(p puzzle.Candidate) bool { return !slices.Contains(placed, p) })
}

// possible returns the candidates that some solution uses, by plain backtracking.
func possible(g *grid) (used candidateSet) {
	var complete func(g grid) bool
	complete = func(g grid) bool {
		for n := 0; !g.open.Empty(); n++ {
			for c := range g.withCandidates(n).All() {
				return slices.ContainsFunc(slices.Collect(g.candidates[c].All()), func(d puzzle.Digit) bool {
					next := g
					next.place(c, d)
					return complete(next)
				})
			}
		}
		for c := range g.cells.All() {
			used[g.board[c]] = used[g.board[c]].With(c)
		}
		return true
	}
	for _, c := range g.among(g.digits, g.open) {
		if !used[c.Digit].Has(c.Cell) {
			next := *g
			next.place(c.Cell, c.Digit)
			complete(next)
		}
	}
	return used
}

// checkSound holds steps to every solution that a state has.
func checkSound(t *testing.T, state puzzle.Position, steps []Deduction) {
	t.Helper()
	var used candidateSet
	g, result := newGrid(t.Context(), state), state.Solve(t.Context())
	if result.Solutions == sudoku.One {
		for c := range g.cells.All() {
			used[result.Solution[c]] = used[result.Solution[c]].With(c)
		}
	} else if len(steps) > 0 {
		used = possible(g)
	}
	for _, step := range steps {
		sound := len(step.Eliminate)+len(step.Place) > 0
		for _, e := range step.Eliminate {
			sound = sound && !used[e.Digit].Has(e.Cell) && g.candidates[e.Cell].Has(e.Digit)
		}
		for _, p := range step.Place {
			for d := range g.digits.All() {
				sound = sound && used[d].Has(p.Cell) == (d == p.Digit)
			}
		}
		if !sound {
			t.Fatalf("%v: %s in %v removes %v and places %v", state, step.Technique, step.Cells, step.Eliminate, step.Place)
		}
	}
}

func TestHoDoKu(t *testing.T) {
	positions := map[Technique][]string{}
	for _, row := range sample.Table(t, "data/puzzles/hodoku.tsv") {
		positions[Technique(row[0])] = append(positions[Technique(row[0])], row[1])
	}
	delete(positions, "-")
	var all, allFound, allInParts int
	for i, technique := range slices.Sorted(maps.Keys(positions)) {
		t.Run(string(technique), func(t *testing.T) {
			random, found, inParts := rand.New(rand.NewPCG(uint64(i), 0)), 0, 0
			for _, text := range positions[technique] {
				l := readListing(text, randomSymmetry(random))
				steps, err := Uses(t.Context(), l.state, technique)
				if err != nil && !errors.Is(err, ErrNotOneSolution) {
					t.Errorf("%s: %v", text, err)
				}
				checkSound(t, l.state, steps)
				switch {
				case slices.ContainsFunc(steps, func(step Deduction) bool { return l.doneBy(step) }):
					found++
				case l.doneBy(steps...):
					inParts++
				default:
					t.Logf("missed %s (error: %v)", text, err)
				}
			}
			t.Logf("found %d of %d, and %d more as several steps", found, len(positions[technique]), inParts)
			all, allFound, allInParts = all+len(positions[technique]), allFound+found, allInParts+inParts
		})
	}
	t.Logf("in all, found %d of %d, and %d more as several steps", allFound, all, allInParts)
	const wantPercent = 95
	if 100*allFound < wantPercent*all {
		t.Errorf("that is under %d%%", wantPercent)
	}
}
