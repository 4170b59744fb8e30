package carry

import (
	"errors"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func killer(sum int) puzzle.Position {
	p := puzzle.Of(sample.Board(sample.Valid))
	p.Extra, p.Prose = []puzzle.Rule{{Name: puzzle.KillerCage, Cells: []puzzle.Cell{2, 3}, Value: sum}, {Name: puzzle.AntiKing}}, true
	return p
}

func urlOf(p puzzle.Position) URL {
	return CargoOf(&p).URL
}

func TestARefFindsOnlyItsOwnPuzzle(t *testing.T) {
	mine := killer(10)
	found, err := RefTo(&mine).Find(urlOf(mine))
	if err != nil || found.Digits != mine.Digits || found.Extra[0].Value != 10 {
		t.Errorf("%+v, %v", found, err)
	}
	for _, url := range []URL{"", urlPrefix + "damaged", urlOf(killer(11))} {
		found, err = RefTo(&mine).Find(url)
		namesAll := slices.Equal(found.Names(), []puzzle.RuleName{puzzle.AntiKing}) && slices.Equal(found.Unchecked, []puzzle.RuleName{puzzle.KillerCage}) && found.Prose
		if !errors.Is(err, ErrLost) || !namesAll {
			t.Errorf("%+v, %v", found.Rules, err)
		}
	}
	plain := puzzle.Of(sample.Board(sample.Valid))
	found, err = RefTo(&plain).Find(urlOf(mine))
	if err != nil || !found.Plain() {
		t.Errorf("a plain board took %+v, %v", found.Rules, err)
	}
}

func TestAReleasedRefHasNoSummary(t *testing.T) {
	found, err := Ref("-0").Find(urlOf(killer(10)))
	if err != nil || len(found.Extra) != 2 {
		t.Errorf("%+v, %v", found.Rules, err)
	}
}

func TestTheLongestRefFits(t *testing.T) {
	p := puzzle.Position{Rules: puzzle.Rules{Size: puzzle.MaxSize, Prose: true}}
	seen := map[rune]bool{'p': true, 'u': true, rune(proseLetter[0]): true}
	for name, letter := range letters {
		if seen[letter] {
			t.Errorf("%c is taken", letter)
		}
		seen[letter], p.Unchecked = true, append(p.Unchecked, name)
	}
	if ref := RefTo(&p); len(ref) > packedLength {
		t.Errorf("%s has %d characters", ref, len(ref))
	}
}
