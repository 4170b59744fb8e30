package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Indices names the cells of the first conflicts as a program would: "board[0][0]==board[3][0]".
// That is code, and so the same in every language.
func Indices(conflicts []puzzle.Conflict) string {
	const mostNamed = 5
	var equalities []string
	for _, conflict := range conflicts[:min(len(conflicts), mostNamed)] {
		var cells []string
		for c := range conflict.Cells.All() {
			cells = append(cells, fmt.Sprintf("board[%d][%d]", c.Row()-1, c.Column()-1))
		}
		equality := strings.Join(cells, "==")
		if !slices.Contains(equalities, equality) { // two cells may share both a line and a box
			equalities = append(equalities, equality)
		}
	}
	return strings.Join(equalities, ", ")
}
