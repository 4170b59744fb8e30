package puzzle

import (
	"slices"
	"testing"
)

func TestARuleThatRestsOnALostOneIsNotChecked(t *testing.T) {
	dotted := Rules{Size: 4, Extra: []Rule{{Name: NonConsecutive}, {Name: AntiKing}, {Name: Difference, Cells: []Cell{0, 1}, Value: 1}}, Prose: true}
	left := dotted.WithoutCells(6)
	if !slices.Equal(left.Names(), []RuleName{AntiKing}) || !slices.Equal(left.Unchecked, []RuleName{Difference, NonConsecutive}) || !left.Prose {
		t.Errorf("got %+v", left)
	}
}

func TestLostRegionsAreNotTakenForBoxes(t *testing.T) {
	jigsaw := Rules{Size: 4}
	jigsaw.Regions = jigsaw.Boxes()
	for _, size := range []Size{4, 5} {
		p := Position{Rules: jigsaw.WithoutCells(size)}
		p.Digits[CellAt(1, 1)], p.Digits[CellAt(2, 2)] = 1, 1
		if p.Validate() != nil || p.Conflicts() != nil || !slices.Equal(p.Unchecked, []RuleName{Jigsaw}) {
			t.Errorf("size %d: %v, %v, %v", size, p.Validate(), p.Conflicts(), p.Unchecked)
		}
	}
}

func TestWindowsTravelWithoutTheirCells(t *testing.T) {
	board := Rules{}.With(Windoku).WithoutCells(9)
	again := board.With(Windoku).WithoutCells(9)
	if len(again.Extra) != 4 || again.Validate() != nil || !slices.Equal(again.Names(), []RuleName{ExtraRegion}) || again.Clues() != nil {
		t.Fatalf("got %+v", again)
	}
	if got := CellsOf(again.Extra[1].Cells...).String(); got != "r2c6 r2c7 r2c8 r3c6 r3c7 r3c8 r4c6 r4c7 r4c8" {
		t.Errorf("the second window is %s", got)
	}
	threeWindows := Rules{Size: 9, Extra: board.Extra[:3]}
	for _, left := range []Rules{board.WithoutCells(6), Rules{Size: 16}.With(Windoku), threeWindows.WithoutCells(9)} {
		if left.Extra != nil || !slices.Equal(left.Unchecked, []RuleName{ExtraRegion}) {
			t.Errorf("got %+v", left)
		}
	}
}
