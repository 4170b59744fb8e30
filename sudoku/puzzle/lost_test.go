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
