package logic_test

import (
	"context"
	"errors"
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// checkSteps holds each step to the solution, and to the candidates that it shows: a
// step must follow from what the steps before it left, not from eliminations that were dropped.
func checkSteps(t *testing.T, board sudoku.Board, steps []logic.Step) sudoku.Board {
	t.Helper()
	solution := board.Solve(t.Context()).Solution
	for _, step := range steps {
		if len(step.Place)+len(step.Eliminate) == 0 || !follows(t, step) {
			t.Fatalf("%v: this does not follow: %+v", board, step)
		}
		for _, e := range step.Eliminate {
			if solution[e.Cell] == e.Digit || !step.Candidates[e.Cell].Has(e.Digit) {
				t.Fatalf("%v: %s eliminates %v", board, step.Technique, e)
			}
		}
		for _, p := range step.Place {
			if solution[p.Cell] != p.Digit || board[p.Cell] != sudoku.Blank {
				t.Fatalf("%v: %s places %v", board, step.Technique, p)
			}
			board[p.Cell] = p.Digit
		}
	}
	return board
}

// follows checks a step's premise against its candidates.
func follows(t *testing.T, step logic.Step) bool {
	t.Helper()
	confined := func(digits sudoku.Digits, u sudoku.Unit, to sudoku.Cells) bool {
		return !slices.ContainsFunc(slices.Collect(u.Cells().Minus(to).All()), func(c sudoku.Cell) bool { return step.Candidates[c]&digits != 0 })
	}
	holdOnly := func(cells sudoku.Cells, digits sudoku.Digits) bool {
		return !slices.ContainsFunc(slices.Collect(cells.All()), func(c sudoku.Cell) bool { return step.Candidates[c]&^digits != 0 })
	}
	switch step.Technique {
	case logic.LastDigit, logic.NakedSingle, logic.NakedPair, logic.NakedTriple, logic.NakedQuad, logic.XYZWing:
		return holdOnly(step.Cells, step.Digits)
	case logic.HiddenSingle, logic.Pointing, logic.Claiming, logic.HiddenPair, logic.HiddenTriple, logic.HiddenQuad, logic.XWing, logic.Swordfish, logic.Jellyfish:
		return !slices.ContainsFunc(step.Units, func(u sudoku.Unit) bool { return !confined(step.Digits, u, step.Cells) })
	case logic.Reveal, logic.CellForcingChain, logic.UnitForcingChain, logic.ContradictionChain:
		return true // a branch may rest on all that it has found so far, so only the conclusion is checked
	}
	for _, link := range step.Links {
		digits := sudoku.DigitsOf(link.From.Digit, link.To.Digit)
		brokenInCell := link.Reason == logic.SameCell && !holdOnly(link.From.Cells, digits)
		brokenInUnit := link.Reason == logic.SameUnit && !confined(digits, link.Unit, link.From.Cells.Or(link.To.Cells))
		if link.Strong && (brokenInCell || brokenInUnit) {
			return false
		}
	}
	if step.Links != nil || step.Chain != nil {
		return true
	}
	// Any other pattern must be there to be found again.
	again, _ := logic.State{Board: step.Board, Entered: step.Entered, Candidates: step.Candidates}.Steps(t.Context(), step.Technique)
	return slices.ContainsFunc(again, func(other logic.Step) bool {
		return !slices.ContainsFunc(step.Eliminate, func(e sudoku.Candidate) bool { return !slices.Contains(other.Eliminate, e) })
	})
}

func checkPuzzle(t *testing.T, board sudoku.Board) logic.Path {
	t.Helper()
	path, err := logic.Solve(t.Context(), board)
	grade, _ := logic.GradeOf(t.Context(), board)
	if err != nil || grade != path.Grade || checkSteps(t, board, path.Steps).Filled().Len() != 81 {
		t.Fatalf("%v: %v; graded %s and %s", board, err, grade, path.Grade)
	}
	return path
}

func TestGeneratedPuzzles(t *testing.T) {
	for _, grade := range logic.GeneratedGrades() {
		for seed := range sample.Trials[uint64](40) {
			board, err := logic.Generate(t.Context(), grade, rand.NewPCG(seed, 0))
			again, _ := logic.Generate(t.Context(), grade, rand.NewPCG(seed, 0))
			if err != nil || again != board || checkPuzzle(t, board).Grade != grade {
				t.Fatalf("%s %d: %v, then %v; %v", grade, seed, board, again, err)
			}
			for c := range board.Filled().All() {
				if board[80-c] == sudoku.Blank {
					t.Fatalf("%v is not symmetric", board)
				}
			}
			for board.Filled().Len() < 81 { // as a user would: hint after hint
				steps, _ := logic.Hint(t.Context(), board)
				next := checkSteps(t, board, steps)
				if next.Filled().Len() != board.Filled().Len()+1 || steps[len(steps)-1].Place == nil {
					t.Fatalf("%v: the hint does not end in one digit", board)
				}
				board = next
			}
		}
	}
}

func TestEveryTechniqueHasASoundExample(t *testing.T) {
	for _, technique := range logic.Techniques() {
		step, ok := logic.Example(technique)
		board := step.Board
		if !ok || step.Technique != technique || board.Solve(t.Context()).Solutions != sudoku.One {
			t.Fatalf("%s: %v", technique, board)
		}
		checkSteps(t, board, []logic.Step{step})
	}
}

func TestRefusals(t *testing.T) {
	for _, board := range []string{sample.Invalid, sample.DeadEnd, sample.Open} {
		_, err := logic.Hint(t.Context(), sample.Board(board))
		if !errors.Is(err, logic.ErrNotOneSolution) {
			t.Errorf("%s: %v", board, err)
		}
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := logic.Generate(ended, logic.Easy, rand.NewPCG(0, 0))
	if !errors.Is(err, context.Canceled) {
		t.Errorf("without time: %v", err)
	}
	_, err = logic.Generate(t.Context(), logic.Extreme, rand.NewPCG(0, 0))
	if err == nil {
		t.Error("generated an extreme puzzle")
	}
}

func TestFindMistake(t *testing.T) {
	board, wrong := sample.Board(sample.DeadEnd), sudoku.CellsOf(sudoku.CellAt(1, 3))
	board[3] = 6 // a right entry
	exact, _ := logic.FindMistake(t.Context(), board, wrong.With(3))
	if !exact.Exact || exact.Cells != wrong || exact.Solution.String() != sample.Solution {
		t.Errorf("with givens: %+v", exact)
	}
	guess, _ := logic.FindMistake(t.Context(), board, sudoku.Cells{})
	if guess.Exact || guess.Cells.And(wrong).Empty() {
		t.Errorf("without: %+v", guess)
	}
	miscopied := sample.Board(strings.Replace(sample.Solution, "5346", "1..6", 1))
	m, _ := logic.FindMistake(t.Context(), miscopied, miscopied.Filled().Without(0))
	if m.Cells != sudoku.CellsOf(0) {
		t.Errorf("a miscopied given: %+v", m)
	}
	// Row 1 lacks a 9, which column 9 has. The same is so of row 9 and column 1.
	twice := sample.Board("12345678." + "........9" + strings.Repeat(".", 45) + "9........" + ".87564321")
	m, _ = logic.FindMistake(t.Context(), twice, sudoku.Cells{})
	if c := m.Contradiction; !m.Cells.Empty() || c == nil || c.Cell != sudoku.CellAt(1, 9) || len(c.Forced) != 0 {
		t.Errorf("two mistakes: %+v, %+v", m, c)
	}
}

func ranks(values []float64) []float64 {
	sorted, ranked := slices.Sorted(slices.Values(values)), make([]float64, len(values))
	for i, v := range values {
		first, _ := slices.BinarySearch(sorted, v)
		end, _ := slices.BinarySearch(sorted, math.Nextafter(v, 100))
		ranked[i] = float64(first+end-1-(len(values)-1)) / 2 // ties share a rank; the mean is 0
	}
	return ranked
}

var wholeFile = flag.Bool("whole", false, "solve every puzzle of rated.tsv, and not a sample")

func rankCorrelation(a, b []float64) float64 {
	var xy, xx, yy float64
	for i, x, y := 0, ranks(a), ranks(b); i < len(x); i++ {
		xy, xx, yy = xy+x[i]*y[i], xx+x[i]*x[i], yy+y[i]*y[i]
	}
	return xy / math.Sqrt(xx*yy)
}

func TestRatedPuzzles(t *testing.T) {
	const (
		alwaysFinished  = 8.3 // the rating up to which named steps must finish every puzzle
		wantShare       = 0.9 // of the puzzles rated above that
		wantCorrelation = 0.9
	)
	sampleEvery := 100 / sample.Trials(20) // a fifth of the file, when thorough
	var ours, theirs []float64
	var harder, finished float64
	for i, row := range sample.Table(t, "data/puzzles/rated.tsv") {
		if i%sampleEvery != 0 && !*wholeFile {
			continue
		}
		path := checkPuzzle(t, sample.Board(row[0]))
		rating, err := strconv.ParseFloat(row[1], 64)
		if err != nil {
			rating = 1.9 // the middle of "1.5-2.3"
		}
		revealed := slices.ContainsFunc(path.Steps, func(step logic.Step) bool { return step.Technique == logic.Reveal })
		if rating > alwaysFinished {
			harder++
			if !revealed {
				finished++
			}
		} else if revealed {
			t.Errorf("%s, rated %v, needs a reveal", row[0], rating)
		}
		ours, theirs = append(ours, path.Rating), append(theirs, rating)
	}
	correlation := rankCorrelation(ours, theirs)
	t.Logf("finished %v of %v rated above %v; rank correlation %.3f over %d", finished, harder, alwaysFinished, correlation, len(ours))
	if finished < wantShare*harder || correlation < wantCorrelation {
		t.Fail()
	}
}

func reportTail(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
}

// BenchmarkHint times each hint on the way through each rated puzzle, from its digits alone.
func BenchmarkHint(b *testing.B) {
	var times []time.Duration
	for rows := sample.Table(b, "data/puzzles/rated.tsv"); b.Loop(); {
		for _, row := range rows {
			for board := sample.Board(row[0]); board.Filled().Len() < 81; {
				start := time.Now()
				steps, err := logic.Hint(b.Context(), board)
				if err != nil {
					b.Fatal(err)
				}
				times = append(times, time.Since(start))
				for _, placed := range steps[len(steps)-1].Place {
					board[placed.Cell] = placed.Digit
				}
			}
		}
	}
	reportTail(b, times)
}

func BenchmarkDrill(b *testing.B) {
	var times []time.Duration
	for source := rand.NewPCG(1, 1); b.Loop(); {
		for _, technique := range logic.Drillable() {
			start := time.Now()
			_, err := logic.Drill(b.Context(), technique, source)
			if err != nil {
				b.Fatal(err)
			}
			times = append(times, time.Since(start))
		}
	}
	reportTail(b, times)
}

func BenchmarkGenerate(b *testing.B) {
	for _, grade := range logic.GeneratedGrades() {
		b.Run(string(grade), func(b *testing.B) {
			var times []time.Duration
			for source := rand.NewPCG(1, 1); b.Loop(); {
				start := time.Now()
				_, err := logic.Generate(b.Context(), grade, source)
				if err != nil {
					b.Fatal(err)
				}
				times = append(times, time.Since(start))
			}
			reportTail(b, times)
		})
	}
}
