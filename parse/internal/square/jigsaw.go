package square

import (
	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// withRegions makes one jigsaw of a board and the map of its regions, a symbol
// to a region. It returns any other findings as they are.
func withRegions(findings []board.Finding) []board.Finding {
	if len(findings) != 2 || !allBoards(findings) || findings[0].Size != findings[1].Size {
		return findings
	}
	jigsaw, plan := findings[0], &findings[1]
	jigsaw.Regions = make([]puzzle.Cells, plan.Size)
	joins := 0 // of neighbours with the same symbol
	for c := range plan.Filled().All() {
		d := plan.Digits[c]
		jigsaw.Regions[d-1] = jigsaw.Regions[d-1].With(c)
		if c.Column() > 1 && plan.Digits[puzzle.CellAt(c.Row(), c.Column()-1)] == d {
			joins++
		}
		if c.Row() > 1 && plan.Digits[puzzle.CellAt(c.Row()-1, c.Column())] == d {
			joins++
		}
	}
	fewestJoins := int(plan.Size * (plan.Size - 1)) // that hold every region together
	if joins < fewestJoins {
		return findings
	}
	return []board.Finding{board.Place{Line: jigsaw.Line, Text: jigsaw.Excerpt}.Hold(&jigsaw.Position)}
}
