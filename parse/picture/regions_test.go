package picture

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

const jigsawRegions = "aaabbbbcc" + "aaabbbccc" + "aadbbeccc" + "adddeeefc" + "ddddeefff" + "gdeeeffff" + "ggghhhfii" + "ggghhhiii" + "gghhhiiii"

func TestAJigsawIsRead(t *testing.T) {
	a := plainApp()
	a.regions = jigsawRegions
	p := wantBoard(t, a.draw(t, twoEights).RGBA, twoEights)
	if !slices.Equal(p.Regions, regionsOf(jigsawRegions, 9)) || p.Unchecked != nil {
		t.Errorf("got the regions %v, and not checked: %v", p.Regions, p.Unchecked)
	}
}

func TestRegionsOfTheWrongSizesAreNotChecked(t *testing.T) {
	a := plainApp()
	a.regions = strings.NewReplacer("aadbb", "abbbb", "adddeeefc", "dddddeefc").Replace(jigsawRegions)
	p := wantBoard(t, a.draw(t, twoEights).RGBA, twoEights)
	if !slices.Equal(p.Unchecked, []puzzle.RuleName{puzzle.Jigsaw}) || p.Regions[0].String() != p.Units()[0].Cells.String() {
		t.Errorf("got the regions %v, and not checked: %v", p.Regions, p.Unchecked)
	}
}
