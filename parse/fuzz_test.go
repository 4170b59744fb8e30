package parse_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku"
)

func FuzzAll(f *testing.F) {
	for _, form := range forms {
		f.Add(form.write(cellsOf(sample.Board(a), form.blanks[0])))
	}
	for _, input := range wholeInputs {
		f.Add(input.text)
	}
	f.Add(fPuzzlesLink(`{"size":9}`, nil))
	f.Add(coachLink(`{"givenDigits":"` + zeros + `"}`))
	f.Fuzz(func(t *testing.T, text string) {
		results := 0
		for reading, err := range parse.All(strings.NewReader(text)) {
			results++
			if e, ok := errors.AsType[*parse.Error](err); ok {
				shown := e.Excerpt + e.Symbol
				if e.Cause == "" || len([]rune(shown)) > 120 || strings.ContainsFunc(shown, func(r rune) bool { return r != '\t' && !unicode.IsGraphic(r) }) {
					t.Fatalf("%#v", e)
				}
				continue
			}
			var again sudoku.Board
			if err != nil || again.UnmarshalText([]byte(reading.Board.String())) != nil || reading.Line < 1 || !reading.Entered.Minus(reading.Board.Filled()).Empty() {
				t.Fatalf("%+v, %v", reading, err)
			}
			// Every reply offers the board as one line, which must read as the same board.
			echoed, err := parse.First(reading.Board.String())
			if err != nil || echoed.Board != reading.Board {
				t.Fatalf("%v reads back as %v, %v", reading.Board, echoed.Board, err)
			}
		}
		if results == 0 {
			t.Fatal("no result")
		}
	})
}

// BenchmarkAwkward shows that time is linear: each input's MB/s is about the same at both sizes.
func BenchmarkAwkward(b *testing.B) {
	for _, unit := range []string{
		"[", "1", "1 ", "1\n", ",", "| ", "- ", "-", "=a", "[1,2,3,4]", "a 1 ", "\"", "# ", "\r", "```", "<td", "www.a ", "https://a/?load=N4 ",
		"53..7....\n", "1,,,,,,,,\n\n", "1234567890123456\n", ":0000:", "+1", "…", "> ", "\\", "123456789\n",
		"1..4\n", "1..4.41.2..3.32. ", "1..4.41.2..3.32. word ",
		"{}", "{\"a\":\n", "[\n", "[Puzzle] 123456789 ", "<game data=\"\"/>", "id,puzzle\n", "1{23}",
		"123456789 word ", "| 123 | 456 | 789 | word ", "--------- word ", "http://a/S9B/", "www.a/?load=N4 a. ", // many rows or links in one line
	} {
		for _, size := range []int{maxStretch / 8, maxStretch} {
			text := strings.Repeat(unit, size/len(unit))
			b.Run(fmt.Sprintf("%q/%dKiB", unit, size>>10), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					_, _ = outcome(text)
				}
			})
		}
	}
}
