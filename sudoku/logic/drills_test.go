package logic

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
)

var update = flag.Bool("update", false, "search anew for each technique whose positions in stock.txt no longer fit it")

func isEasiestIn(ctx context.Context, t Technique, state State) bool {
	g, err := state.puzzle(ctx)
	return err == nil && g.easiest(ladder).Technique == t
}

func TestStock(t *testing.T) {
	for _, technique := range Techniques() {
		t.Run(string(technique), func(t *testing.T) {
			stock, random := stockOf(technique), rand.New(rand.NewPCG(0, 0))
			stale := len(stock) == 0 || slices.ContainsFunc(stock, func(s State) bool {
				return !isEasiestIn(t.Context(), technique, randomSymmetry(random).state(s))
			})
			if stale && *update {
				restock(t, technique)
			} else if stale {
				t.Error("stock.txt is stale: run go generate ./sudoku/logic")
			}
		})
	}
}

// restock replaces a technique's lines in stock.txt, from a seed that its name gives.
func restock(t *testing.T, technique Technique) {
	t.Helper()
	const fewest, most, searchesForMost = 2, 6, 100
	random := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(technique))), 0))
	var stock []State
	for i := 0; len(stock) < fewest || len(stock) < most && i < searchesForMost; i++ {
		state, found := searchDrill(t.Context(), technique, random)
		if found {
			stock = append(stock, state)
		}
	}
	size := func(s State) int {
		step := technique.rung().try(newGridOf(t, s))
		return step.Cells.Len() + len(step.Links)
	}
	slices.SortStableFunc(stock, func(a, b State) int { return cmp.Compare(size(a), size(b)) })
	lines := slices.DeleteFunc(slices.Collect(strings.Lines(stockText)), func(line string) bool { return strings.HasPrefix(line, string(technique)+" ") })
	for _, s := range stock {
		line := string(technique) + " " + s.Board.String()
		if !s.Entered.Empty() {
			line += " " + erased(s.Board, s.Entered).String()
		}
		lines = append(lines, line+"\n")
	}
	slices.SortStableFunc(lines, func(a, b string) int { return cmp.Compare(strings.Fields(a)[0], strings.Fields(b)[0]) })
	stockText = strings.Join(lines, "")
	err := os.WriteFile("stock.txt", []byte(stockText), 0o644)
	if err != nil {
		t.Fatal(err)
	}
}

func newGridOf(t *testing.T, s State) *grid {
	t.Helper()
	g, err := s.puzzle(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestDrills(t *testing.T) {
	for _, technique := range Drillable() {
		t.Run(string(technique), func(t *testing.T) {
			var boards []sudoku.Board
			for _, seed := range []uint64{1, 1, 2} {
				step, err := Drill(t.Context(), technique, rand.NewPCG(seed, 0))
				state := State{Board: step.Board, Entered: step.Entered}
				if err != nil || step.Technique != technique || !isEasiestIn(t.Context(), technique, state) || step.Candidates != newGrid(step.Board).candidates {
					t.Fatalf("%v: %s, %v", step.Board, step.Technique, err)
				}
				checkSound(t, state, []Step{step})
				boards = append(boards, step.Board)
			}
			if boards[0] != boards[1] || boards[0] == boards[2] {
				t.Errorf("seeds 1, 1 and 2 give %v", boards)
			}
		})
	}
}

func TestDrillRefusals(t *testing.T) {
	for _, technique := range []Technique{"", Reveal, ContradictionChain} {
		_, err := Drill(t.Context(), technique, nil)
		if err == nil {
			t.Errorf("a drill for %q", technique)
		}
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := Drill(ended, XWing, nil)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("without time: %v", err)
	}
}
