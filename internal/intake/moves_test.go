package intake

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestParseMoves(t *testing.T) {
	want := []puzzle.Move{{Cell: 2, Digit: 4}, {Cell: puzzle.CellAt(2, 2), Digit: puzzle.Blank}}
	for _, text := range []string{
		"r1c3=4 r2c2=0", "r1c3 4\r\nr2c2 0", "R1C3:4, r2c2 0", "r1 c3 = 4; r2c2 -> 0.", "ｒ１ｃ３＝４，ｒ２ｃ２＝０。", "`r1c3=4` and r2c2 is 0", "r1c3=4r2c2=0",
		"r1c3=4/r2c2=.", "- r1c3=4\n- r2c2=0",
	} {
		got, err := parseMoves(text, 9)
		if err != nil || !slices.Equal(got, want) || !namesACell(text, 9) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for text, blamed := range map[string]string{
		"r1c3=4, r10c2=7": "r10c2=7", "r1c34": "r1c34", "r1c3=44": "r1c3=44", "r1c3 4 5": "r1c3 4 5", "r0c1=1": "r0c1=1",
		"r1c3=4,5": "5", "r1c3": "r1c3", "not r1c3=4": "not", "r1c3<>4": "r1c3<>4", "r1c3 -4": "r1c3 -4", " , ": "…",
	} {
		_, err := parseMoves(text, 9)
		bad, ok := errors.AsType[*MoveError](err)
		if !ok || bad.Text != blamed {
			t.Errorf("%q: got %#v", text, err)
		}
	}
}

func TestShortForms(t *testing.T) {
	at := func(row, column int, d puzzle.Digit) puzzle.Move {
		return puzzle.Move{Cell: puzzle.CellAt(row, column), Digit: d}
	}
	for text, want := range map[string][]puzzle.Move{
		"318 248":                        {at(3, 1, 8), at(2, 4, 8)},
		"318，240 and r1c3=4":             {at(3, 1, 8), at(2, 4, 0), at(1, 3, 4)},
		"A1=4 c3 5, I9:1 j8=0":           {at(1, 1, 4), at(3, 3, 5), at(9, 9, 1), at(9, 8, 0)},
		"r1 c3=4 C1=2":                   {at(1, 3, 4), at(3, 1, 2)},
		"r5: 9..0.0..6":                  {at(5, 1, 9), at(5, 9, 6)},
		"row 5 900 000 006 R6=.1.......": {at(5, 1, 9), at(5, 9, 6), at(6, 2, 1)},
		"r1c2=27 B1: 318":                {{Cell: 1, Notes: puzzle.DigitsOf(2, 7)}, {Cell: puzzle.CellAt(2, 1), Notes: puzzle.DigitsOf(1, 3, 8)}},
	} {
		got, err := parseMoves(text, 9)
		if err != nil || !slices.Equal(got, want) || !namesACell(text, 9) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for text, blamed := range map[string]string{
		"318 24": "24", "318 2488": "2488", "318 048": "048", "A1=4 K1=4": "A1=4 K1=4", "A0=4": "A0=4", "A10=4": "A10=4", "A1": "A1",
		"r5: 98521374": "r5: 98521374", "r5: 9852137466": "r5: 9852137466", "r0: 985213746": "r0: 985213746", "r5: .........": "…",
		"r1c2=20": "r1c2=20", "r1c2 27": "r1c2 27", "r1c2=2 789": "r1c2=2 789", "c3r1=4": "c3r1=4",
		strings.Repeat("318 ", 40) + "24": "24",
	} {
		_, err := parseMoves(text, 9)
		bad, ok := errors.AsType[*MoveError](err)
		if !ok || bad.Text != blamed || !namesACell(text, 9) {
			t.Errorf("%q: got %#v; taken for moves: %v", text, err, namesACell(text, 9))
		}
	}
}

func TestABoardIsNotTakenForMoves(t *testing.T) {
	for _, board := range []string{sample.Valid, strings.ReplaceAll(sample.Valid, ".", "0"), sample.Solution} {
		write := func(format string) (text string) {
			for row := range 9 {
				cells := board[row*9:]
				text += fmt.Sprintf(format, row+1, 'A'+row, cells[:3], cells[3:6], cells[6:9])
			}
			return text
		}
		triples := write("%[3]s %s %s\n")
		for _, text := range []string{
			board, triples, "123 456 789\n" + triples, triples + "--- --- ---", write("%[3]s %s %s "), write("%[3]s%s%s\n"), write("%[3]s|%s|%s\n"),
			write("r%d: %[3]s%s%s\n"), write("Row %d %[3]s %s %s\n"), write("%[2]c %s %s %s\n"), write("%d %[3]s %s %s\n"),
			"c1 c2 c3 c4 c5 c6 c7 c8 c9\n" + write("r%d %[3]s %s %s\n"), "https://example.com/?a1=2&p=" + board,
		} {
			if namesACell(text, 9) {
				t.Errorf("taken for moves:\n%s", text)
			}
		}
		eightRows := write("r%d: %[3]s%s%s\n")[len("r1: 123456789\n"):]
		if !namesACell(eightRows, 9) {
			t.Errorf("taken for a board:\n%s", eightRows)
		}
	}
}
