package parse_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku"
)

// randomBoard has from a fifth to all of its cells filled, and perhaps duplicates.
func randomBoard(t *rapid.T) sudoku.Board {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	board, relabel, filled := sample.Board(sample.Solution), random.Perm(9), 0.2+random.Float64()
	for c := range board {
		board[c] = sudoku.Digit(relabel[board[c]-1] + 1)
		if random.Float64() > filled {
			board[c] = sudoku.Blank
		}
	}
	for range random.IntN(2) * random.IntN(9) {
		board[random.IntN(81)] = sudoku.Digit(1 + random.IntN(9))
	}
	return board
}

func cellsOf(board sudoku.Board, blank string) [][]string {
	rows := make([][]string, 9)
	for c, d := range board {
		rows[c/9] = append(rows[c/9], strings.ReplaceAll(d.String(), ".", blank))
	}
	return rows
}

func dress(t *rapid.T, f form, rows [][]string) string {
	text := rapid.SampledFrom(wrappers).Draw(t, "wrapper")(f.write(rows))
	if f.flattens && rapid.Bool().Draw(t, "flattened") {
		return strings.NewReplacer("\r\n", " ", "\n", " ").Replace(text)
	}
	return text
}

// outcome is what All yields, as text: each board, or "error:" and its cause.
func outcome(text string) (results []string, last *parse.Error) {
	for reading, err := range parse.All(strings.NewReader(text)) {
		if errors.As(err, &last) {
			results = append(results, "error:"+string(last.Cause))
		} else {
			results = append(results, reading.Board.String())
		}
	}
	return results, last
}

func TestEveryFormReadsBack(t *testing.T) {
	for _, f := range forms {
		t.Run(f.name, func(t *testing.T) {
			sample.Check(t, func(t *rapid.T) {
				board := randomBoard(t)
				if f.name == "sheet with a title" {
					board[4] = 1 // with empty rows on both sides, it would rightly be ambiguous
				}
				text := dress(t, f, cellsOf(board, rapid.SampledFrom(f.blanks).Draw(t, "blank")))
				if got, err := outcome(text); !slices.Equal(got, []string{board.String()}) {
					t.Fatalf("got %v (%#v), want %v, from\n%s", got, err, board, text)
				}
			})
		})
	}
}

func TestACellMoreOrLessIsNeverABoard(t *testing.T) {
	for _, f := range forms {
		if f.name == "spaces without a frame" {
			continue // a line that ends early is how this form writes blanks
		}
		t.Run(f.name, func(t *testing.T) {
			sample.Check(t, func(t *rapid.T) {
				blank := rapid.SampledFrom(f.blanks).Draw(t, "blank")
				board := randomBoard(t)
				rows := cellsOf(board, blank)
				r, at := rapid.IntRange(0, 8).Draw(t, "row"), rapid.IntRange(0, 8).Draw(t, "column")
				if rapid.Bool().Draw(t, "delete") {
					rows[r] = slices.Delete(rows[r], at, at+1)
				} else {
					added := []string{"1", "5", "9", blank}
					if strings.TrimSpace(blank) == "" && !strings.Contains(board.String(), ".") {
						added = added[:3] // beside a full board, a space or a last comma is no cell
					}
					rows[r] = slices.Insert(rows[r], at, rapid.SampledFrom(added).Draw(t, "added"))
				}
				text := dress(t, f, rows)
				got, _ := outcome(text)
				if slices.ContainsFunc(got, func(result string) bool { return !strings.HasPrefix(result, "error:") }) {
					t.Fatalf("got %v from\n%s", got, text)
				}
			})
		})
	}
}
