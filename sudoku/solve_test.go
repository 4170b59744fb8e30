package sudoku_test

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku"
)

// plainCount is the solver as one would first write it. It counts up to limit solutions of a valid board.
func plainCount(b sudoku.Board, limit int) (count int) {
	best, fewest := -1, sudoku.AllDigits|1
	for c := range sudoku.Cell(81) {
		digits := sudoku.AllDigits
		for peer := range c.Peers().All() {
			digits &^= sudoku.DigitsOf(b[peer])
		}
		if b[c] == sudoku.Blank && digits.Len() < fewest.Len() {
			best, fewest = int(c), digits
		}
	}
	if best < 0 {
		return 1
	}
	for b[best] = range fewest.All() {
		count += plainCount(b, limit-count)
		if count == limit {
			break
		}
	}
	return count
}

func completes(solution, b sudoku.Board) bool {
	for c := range b.Filled().All() {
		if solution[c] != b[c] {
			return false
		}
	}
	return solution.Valid() && solution.Filled().Len() == 81
}

type failer interface {
	Fatalf(format string, args ...any)
}

func wantSolutions(t failer, b sudoku.Board, want sudoku.Solutions) {
	results := []sudoku.Result{b.Solve(context.Background())}
	if b.Valid() {
		results = append(results, sudoku.SolveByLearning(b))
	}
	for _, got := range results {
		badSolution := want != sudoku.None && !completes(got.Solution, b)
		badOther := want == sudoku.Many && (!completes(got.Other, b) || got.Other == got.Solution)
		if got.Solutions != want || badSolution || badOther {
			t.Fatalf("%v: got %v, want %s", b, got, want)
		}
	}
}

// shuffled applies a random symmetry of Sudoku, which keeps the number of solutions.
func shuffled(b sudoku.Board, random *rand.Rand) (out sudoku.Board) {
	order := func() (lines []int) {
		for _, band := range random.Perm(3) {
			for _, line := range random.Perm(3) {
				lines = append(lines, 3*band+line)
			}
		}
		return lines
	}
	rows, columns, digits, transpose := order(), order(), random.Perm(9), random.IntN(2) == 0
	for c := range b.Filled().All() {
		row, column := rows[c/9], columns[c%9]
		if transpose {
			row, column = column, row
		}
		out[row*9+column] = sudoku.Digit(digits[b[c]-1] + 1)
	}
	return out
}

func TestSolverAgreesWithThePlainOne(t *testing.T) {
	seen := map[sudoku.Solutions]int{}
	sample.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for range 20 {
			b := shuffled(sample.Board(sample.Solution), random)
			for _, c := range random.Perm(81)[:35+random.IntN(20)] {
				b[c] = sudoku.Blank
			}
			b[random.IntN(81)] = sudoku.Digit(random.IntN(10))
			want := sudoku.None
			if b.Valid() {
				want = []sudoku.Solutions{sudoku.None, sudoku.One, sudoku.Many}[plainCount(b, 2)]
				seen[want]++
			}
			wantSolutions(t, b, want)
		}
	})
	if len(seen) != 3 {
		t.Errorf("the valid boards had only %v", seen)
	}
}

func TestSolveAtTheEdges(t *testing.T) {
	for board, want := range map[string]sudoku.Solutions{
		strings.Repeat(".", 81): sudoku.Many, "44" + strings.Repeat(".", 79): sudoku.None,
		sample.Open: sudoku.Many, sample.Solution: sudoku.One, sample.DeadEnd: sudoku.None,
	} {
		wantSolutions(t, sample.Board(board), want)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if got := sample.Board(sample.Valid).Solve(ended); got.Solutions != sudoku.Unknown {
		t.Errorf("without time: %v", got)
	}
	_, err := sample.Board(sample.DeadEnd).Suspects(ended)
	if err == nil {
		t.Error("suspects without time")
	}
}

func TestSuspects(t *testing.T) {
	none, err := sample.Board(sample.Valid).Suspects(t.Context())
	if err != nil || !none.Empty() {
		t.Errorf("a solvable board: %v, %v", none, err)
	}
	b := sample.Board(sample.DeadEnd)
	suspects, err := b.Suspects(t.Context())
	if err != nil || !suspects.Has(sudoku.CellAt(1, 3)) {
		t.Fatal(suspects, err)
	}
	for c := range b.Filled().All() {
		erased := b
		erased[c] = sudoku.Blank
		if suspects.Has(c) != (plainCount(erased, 1) == 1) {
			t.Errorf("%v is a suspect: %v", c, suspects.Has(c))
		}
	}
}

func TestSharedPuzzles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, name := range []string{"counts.tsv", "slow.tsv", "rated.tsv", "hardest.txt", "top1465.txt", "seventeen.txt"} {
		for _, row := range sample.Table(t, "data/puzzles/"+name) {
			want := sudoku.One
			switch {
			case name == "slow.tsv":
				want = sudoku.Solutions(row[1])
			case name == "counts.tsv" && row[1] == "0":
				want = sudoku.None
			case name == "counts.tsv" && row[1] != "1":
				want = sudoku.Many
			}
			wantSolutions(t, shuffled(sample.Board(row[0]), random), want)
		}
	}
}

const giveUp = 200 * time.Millisecond

// timeOf is the least of up to three runs, so that a pause of the machine does not pass for a hard board.
func timeOf(b sudoku.Board, record time.Duration) time.Duration {
	least := time.Hour
	for run := 0; run < 3 && least > record; run++ {
		start := time.Now()
		ctx, cancel := context.WithTimeout(context.Background(), giveUp)
		b.Solve(ctx)
		cancel()
		least = min(least, time.Since(start))
	}
	return least
}

// BenchmarkStalls reports the slowest of the boards that stall a backtracker, under random symmetries.
func BenchmarkStalls(b *testing.B) {
	rows, random := sample.Table(b, "data/puzzles/slow.tsv"), rand.New(rand.NewPCG(1, 1))
	var worst time.Duration
	for b.Loop() {
		for _, row := range rows {
			worst = max(worst, timeOf(shuffled(sample.Board(row[0]), random), worst))
		}
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

// BenchmarkWorstBoard climbs from those boards towards slower ones, a cell at a time.
func BenchmarkWorstBoard(b *testing.B) {
	rows, random := sample.Table(b, "data/puzzles/slow.tsv"), rand.New(rand.NewPCG(2, 2))
	var worst time.Duration
	var worstBoard sudoku.Board
	for b.Loop() {
		board, record := shuffled(sample.Board(rows[random.IntN(len(rows))][0]), random), time.Duration(0)
		for i := 0; i < 1500 && worst < giveUp; i++ {
			next := board
			for range 1 + random.IntN(2) {
				next[random.IntN(81)] = sudoku.Digit(random.IntN(2) * random.IntN(10))
			}
			took := timeOf(next, record)
			if took > record*9/10 {
				board, record = next, max(record, took)
			}
			if record > worst {
				worst, worstBoard = record, board
			}
		}
	}
	b.Log(worstBoard)
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

func TestSolvingDoesNotAllocate(t *testing.T) {
	var empty sudoku.Board // which takes many guesses
	allocations := testing.AllocsPerRun(10, func() { empty.Solve(t.Context()) })
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
