package intake

import (
	"errors"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func fixed(before *puzzle.Position, text string) (*Submission, error) {
	s := new(Submission)
	s.Before = before
	fix := s.ReadFix(text)
	s.AddFix(fix)
	if s.First == 0 {
		return s, s.Fault.Err
	}
	return s, s.MakeMoves(fix)
}

func TestAFixTakesMovesAloneOrAfterTheBoard(t *testing.T) {
	before := puzzle.Of(sample.Board(sample.Valid))
	before.Unsure = puzzle.CellsOf(puzzle.CellAt(6, 2))
	want, grid := sample.Valid[:46]+"1"+sample.Valid[47:], Editable(&before)
	for _, move := range []string{"r6c2=1", "R6C2 1", "ｒ６ｃ２＝１", "F2=1", "f2 1", "621", "r6: .1.......", "r6c2=9, r6c2 -> 1", "`r6c2=1`"} {
		for _, text := range []string{move, grid + "\n" + move, grid + "\r\n\r\n" + move + "\n", sample.Valid + "\n" + move} {
			s, err := fixed(&before, text)
			if err != nil || s.Shown.String() != want || !s.Shown.Unsure.Empty() || s.Count != 1 {
				t.Errorf("%q: %v, %v", text, s.Shown, err)
			}
		}
	}
	for _, text := range []string{grid + " r6c2=1", grid + "r6c2=1", "r6c2=1\n" + grid} {
		s, err := fixed(&before, text)
		if err != nil || s.Shown.String() != want {
			t.Errorf("%q: %v, %v", text, s.Shown, err)
		}
	}
}

func TestAFixRefusesWhatItCannotApply(t *testing.T) {
	before := puzzle.Of(sample.Board(sample.Solution))
	grid := Editable(&before)
	for _, slip := range []string{"r6c2", "r6c21", "change r6c2 to 1", "c2r6=1", "r10c2=1", "r6c2=1 r7c", "123 456 789", "r6: 12"} {
		for _, text := range []string{slip, grid + "\n" + slip} {
			_, err := fixed(&before, text)
			if err == nil {
				t.Errorf("%q was dropped", text)
			}
		}
	}
	_, err := fixed(&before, grid[len("534 678 912\n"):])
	if _, isMove := errors.AsType[*MoveError](err); err == nil || isMove {
		t.Errorf("eight rows: %v", err)
	}
	small := puzzle.Position{Rules: puzzle.Rules{Size: 4}}
	for _, text := range []string{"r5c1=1", "r1c1=5", "r1c1=15"} {
		_, err = fixed(&small, text)
		if _, isOutside := errors.AsType[*puzzle.OutsideError](err); !isOutside {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestMovesAloneLeaveOtherDoubtsAndSetNotes(t *testing.T) {
	before, doubted, noted := puzzle.Of(sample.Board(sample.Valid)), puzzle.CellAt(9, 9), puzzle.CellAt(1, 3)
	before.Unsure = puzzle.CellsOf(doubted, noted)
	s, err := fixed(&before, "r1c3=124 r1c1=0")
	if err != nil || s.Shown.Unsure != puzzle.CellsOf(doubted) || s.Shown.Notes[noted] != puzzle.DigitsOf(1, 2, 4) || s.Shown.Digits[0] != puzzle.Blank {
		t.Errorf("%+v, %v", s.Shown, err)
	}
}

func TestMovesInALargeBoardsSymbols(t *testing.T) {
	before := puzzle.Position{Rules: puzzle.Rules{Size: 16}}
	for _, text := range []string{"r10c12=b r1c1=AG", Editable(&before) + "\nr10c12=11, r1c1=AG"} {
		s, err := fixed(&before, text)
		if err != nil || s.Shown.Digits[puzzle.CellAt(10, 12)] != 11 || s.Shown.Notes[0] != puzzle.DigitsOf(10, 16) {
			t.Errorf("%v, %v", s.Shown, err)
		}
	}
}

func TestProseInARefusedMessageIsNoMove(t *testing.T) {
	s, err := fixed(nil, "why is r1c3=4 right?\n"+sample.Valid+"\nr1c4=6")
	if err != nil || !strings.HasPrefix(s.Shown.String(), "53.67") {
		t.Errorf("%v, %v", s.Shown, err)
	}
}

func TestNoLineBesideThePrefilledRowsIsPassedOver(t *testing.T) {
	before := puzzle.Of(sample.Board(sample.Valid))
	grid := Editable(&before)
	for _, move := range []string{"134", "A3 4", "r1: 534.7...."} {
		s, err := fixed(&before, move+"\n"+grid)
		if err != nil || s.Shown.Digits[2] != 4 {
			t.Errorf("%q above: %v, %v", move, s.Shown, err)
		}
	}
	for _, slip := range []string{"1,3,4", "1 3 4", "(1,3)=4", "第1行第3列=4", "change A3 to 4", "erase A1", "K3=4"} {
		_, err := fixed(&before, grid+"\n"+slip)
		if _, isRefused := errors.AsType[*MoveError](err); !isRefused {
			t.Errorf("%q: %v", slip, err)
		}
	}
	s, err := fixed(&before, "Puzzle 12\n"+sample.Rows(sample.Valid))
	if err != nil || s.Shown.Digits != before.Digits {
		t.Errorf("a pasted title: %v", err)
	}
	s, err = fixed(&before, grid+"\n"+sample.Solution+"\nr9c1=1")
	if err != nil || s.Shown.Digits != before.Digits || s.last().Digits[puzzle.CellAt(9, 1)] != 1 {
		t.Errorf("a move under the second board: %v, %v", s.Shown, err)
	}
}

func TestADoubtfulBorderAndSumCanBeMended(t *testing.T) {
	for _, size := range []puzzle.Size{4, 6, 9} {
		before := puzzle.Position{Rules: puzzle.Rules{Size: size}, Unsure: puzzle.CellsOf(0)}
		_, width, _ := size.Box()
		last, next := puzzle.CellAt(1, width), puzzle.CellAt(2, width+1)
		before.Regions = before.Boxes()
		before.Regions[0], before.Regions[1] = before.Regions[0].Without(last).With(next), before.Regions[1].Without(next).With(last)
		before.Extra, before.Digits[0] = []puzzle.Rule{{Name: puzzle.KillerCage, Cells: []puzzle.Cell{0, 1}, Value: 3}}, 1
		rows := strings.Split(Editable(&before), "\n")
		first, second := []byte(rows[size+1]), []byte(rows[size+2])
		first[width-1], second[width], first[width], second[width-1] = 'a', 'b', 'a', 'b'
		rows[size+1], rows[size+2] = string(first), string(second)
		s, err := fixed(&before, strings.Replace(strings.Join(rows, "\n"), "3:", "4:", 1))
		if err != nil || s.Count != 1 || !s.Shown.Regions[0].Has(puzzle.CellAt(1, width+1)) || s.Shown.Extra[0].Value != 4 || !s.Shown.Unsure.Empty() {
			t.Errorf("size %d: %+v, %v", size, s.Shown.Rules, err)
		}
	}
}
