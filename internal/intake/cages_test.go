package intake_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestAFixEditsCages(t *testing.T) {
	for _, size := range []puzzle.Size{6, 9, 16} {
		before := puzzle.Position{Rules: puzzle.Rules{Size: size, Extra: []puzzle.Rule{
			{Name: puzzle.KillerCage, Cells: []puzzle.Cell{puzzle.CellAt(1, 1), puzzle.CellAt(1, 2)}, Value: 3},
			{Name: puzzle.KillerCage, Cells: []puzzle.Cell{puzzle.CellAt(2, 1)}},
		}}}
		before.Digits[puzzle.CellAt(1, 1)] = 1
		before.Digits[puzzle.CellAt(4, 1)], before.Digits[puzzle.CellAt(4, 2)], before.Digits[puzzle.CellAt(4, 3)] = 4, 5, 6 // like a move
		text := intake.Editable(&before)
		rows, _, _ := strings.Cut(text, "\n\n")
		const both = "3[r1c1 r1c2] 0[r2c1] "
		for typed, want := range map[string]string{
			text:                                 both,
			rows:                                 both,
			text + "\nr1c2=2":                    both + "r1c2",
			text + "\n5: r3c3":                   both + "5[r3c3] ",
			strings.Replace(text, "3:", "4:", 1): "4[r1c1 r1c2] 0[r2c1] ",
			strings.TrimSuffix(text, "?: r2c1"):  "3[r1c1 r1c2] ",
			text + "\n5: r3c3 r3c3":              "refused",
		} {
			sent := intake.Submission{Sequence: intake.Sequence{Before: &before}}
			fix := sent.ReadFix(typed)
			sent.AddFix(fix)
			got := "refused"
			if sent.Fault == nil && sent.MakeMoves(fix) == nil {
				got = ""
				for _, cage := range sent.Shown.Extra {
					got += fmt.Sprintf("%d%v ", cage.Value, cage.Cells)
				}
				got += sent.Shown.Entered.String()
			}
			if got != want {
				t.Errorf("%q: got %q, want %q", typed, got, want)
			}
		}
	}
}
