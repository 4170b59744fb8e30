package game

import (
	"errors"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
)

func TestParseMoves(t *testing.T) {
	want := []Move{{Cell: 2, Digit: 4}, {Cell: 10, Digit: sudoku.Blank}}
	for _, text := range []string{
		"r1c3=4 r2c2=0", "r1c3 4\r\nr2c2 0", "R1C3:4, r2c2 0", "r1 c3 = 4; r2c2 -> 0.", "ｒ１ｃ３＝４，ｒ２ｃ２＝０。", "`r1c3=4` and r2c2 is 0", "r1c3=4r2c2=0",
		"r1c3=4/r2c2=.", "- r1c3=4\n- r2c2=0",
	} {
		got, err := ParseMoves(text)
		if err != nil || !slices.Equal(got, want) || !NamesACell(text) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for text, blamed := range map[string]string{
		"r1c3=4, r10c2=7": "r10c2=7", "r1c34": "r1c34", "r1c3=45": "r1c3=45", "r1c3 4 5": "r1c3 4 5", "r0c1=1": "r0c1=1",
		"r1c3=4,5": "5", "r1c3": "r1c3", "not r1c3=4": "not", "r1c3<>4": "r1c3<>4", "r1c3 -4": "r1c3 -4", " , ": "…",
	} {
		_, err := ParseMoves(text)
		bad, ok := errors.AsType[*MoveError](err)
		if !ok || bad.Text != blamed {
			t.Errorf("%q: got %#v", text, err)
		}
	}
}
