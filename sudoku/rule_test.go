package sudoku_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku"
)

// plainConflicts is the rule as one would say it, with none of the package's tables.
func plainConflicts(b sudoku.Board) (conflicts []sudoku.Conflict) {
	for unit := range 27 {
		for d := sudoku.Digit(1); d <= 9; d++ {
			var cells []sudoku.Cell
			for c := range 81 {
				row, column := c/9, c%9
				if b[c] == d && unit%9 == []int{row, column, row/3*3 + column/3}[unit/9] {
					cells = append(cells, sudoku.Cell(c))
				}
			}
			if len(cells) > 1 {
				conflicts = append(conflicts, sudoku.Conflict{Digit: d, Unit: sudoku.Unit(unit), Cells: sudoku.CellsOf(cells...)})
			}
		}
	}
	return conflicts
}

func TestRuleMatchesItsPlainDefinition(t *testing.T) {
	sample.Check(t, func(t *rapid.T) {
		b := sample.Board(rapid.SampledFrom([]string{strings.Repeat(".", 81), sample.Valid, sample.Solution}).Draw(t, "start"))
		for range 40 {
			b[rapid.IntRange(0, 80).Draw(t, "cell")] = sudoku.Digit(rapid.IntRange(0, 9).Draw(t, "digit"))
			want := plainConflicts(b)
			if got := b.Conflicts(); !slices.Equal(got, want) || b.Valid() != (want == nil) {
				t.Fatalf("%v: valid %v with %v, want %v", b, b.Valid(), got, want)
			}
		}
	})
}

func TestEveryPairOfCells(t *testing.T) {
	for first := range sudoku.Cell(81) {
		for second := range first {
			var b sudoku.Board
			b[first], b[second] = sudoku.Digit(first%9+1), sudoku.Digit(first%9+1)
			want := plainConflicts(b)
			if !slices.Equal(b.Conflicts(), want) || b.Valid() != (want == nil) || first.Peers().Has(second) == b.Valid() {
				t.Fatalf("%v and %v: got %v, want %v", first, second, b.Conflicts(), want)
			}
		}
	}
}

func TestValidAtTheEdges(t *testing.T) {
	if sample.Board(strings.Repeat("9", 81)).Valid() {
		t.Error("81 nines are valid")
	}
	if (sudoku.Board{10}).Valid() {
		t.Error("a board that holds a 10 is valid")
	}
	b := sample.Board(sample.Valid)
	allocations := testing.AllocsPerRun(10, func() { b.Valid() })
	if allocations != 0 {
		t.Errorf("Valid allocates %v times", allocations)
	}
}

func TestBoardText(t *testing.T) {
	if got := sample.Board(strings.ReplaceAll(sample.Valid, ".", "0")).String(); got != sample.Valid {
		t.Errorf("got %s", got)
	}
	for _, text := range []string{"", sample.Valid[1:], sample.Valid + ".", "x" + sample.Valid[1:], "/" + sample.Valid[1:]} {
		if new(sudoku.Board).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was read", text)
		}
	}
}

func TestConflictsSurviveJSON(t *testing.T) {
	want := sample.Board(sample.Invalid).Conflicts()
	text, _ := json.Marshal(want)
	var got []sudoku.Conflict
	err := json.Unmarshal(text, &got)
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("%s gives %v, %v", text, got, err)
	}
	if new(sudoku.Cells).UnmarshalText([]byte("r1c1 r0c1")) == nil {
		t.Error("r0c1 was read")
	}
}

// textbookValid is the baseline: three passes with maps.
func textbookValid(b sudoku.Board) bool {
	for _, cellOf := range []func(unit, i int) int{
		func(row, i int) int { return row*9 + i },
		func(column, i int) int { return i*9 + column },
		func(box, i int) int { return (box/3*3+i/3)*9 + box%3*3 + i%3 },
	} {
		for unit := range 9 {
			seen := map[sudoku.Digit]bool{}
			for i := range 9 {
				if d := b[cellOf(unit, i)]; d != sudoku.Blank {
					if seen[d] {
						return false
					}
					seen[d] = true
				}
			}
		}
	}
	return true
}

func BenchmarkVerdict(b *testing.B) {
	board := sample.Board(sample.Valid)
	b.Run("ours", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			board.Valid()
		}
	})
	b.Run("baseline", func(b *testing.B) {
		for b.Loop() {
			textbookValid(board)
		}
	})
}
