package carry

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestARefToEveryRuleAtOnceFits(t *testing.T) {
	p := puzzle.Position{Rules: puzzle.Rules{Size: 9, Prose: true}}
	for name, letter := range letters {
		if got := Letters(letter).Names(); len(got) != 1 || strings.ContainsRune("pu"+proseLetter, letter) {
			t.Errorf("%c stands for %v", letter, got)
		}
		if name.Global() || name == puzzle.Windoku {
			p.Rules = p.With(name)
		} else {
			p.Unchecked = append(p.Unchecked, name)
		}
	}
	ref := RefTo(&p)
	lost, _ := ref.Find("")
	if len(ref) > packedLength || !slices.Contains(lost.Unchecked, puzzle.OtherRule) || !slices.Contains(lost.Listed(), puzzle.Windoku) {
		t.Errorf("%s gives %+v", ref, lost.Rules)
	}
}

func TestARefFromBeforeARuleHadItsLetterFindsItsBoard(t *testing.T) {
	p := puzzle.Position{Rules: puzzle.Rules{Size: 9, Unchecked: []puzzle.RuleName{puzzle.Sandwich}}}
	_, err := Ref("-0.9..Z." + fingerprint(&p.Rules)).Find(Boards{Shown: p}.url())
	if err != nil {
		t.Error(err)
	}
}

func TestARulesDigitsAreCarried(t *testing.T) {
	quadruple := puzzle.Rule{Name: puzzle.Quadruple, Cells: []puzzle.Cell{0, 1, 16, 17}, Digits: []puzzle.Digit{2, 2, 7}}
	p := puzzle.Position{Rules: puzzle.Rules{Size: 9, Extra: []puzzle.Rule{quadruple}}}
	found, err := RefTo(&p).Find(Boards{Shown: p}.url())
	if err != nil || !slices.Equal(found.Extra[0].Digits, quadruple.Digits) {
		t.Errorf("got %+v, %v", found.Rules, err)
	}
}
