package logic

import (
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// turbot finds two units with two places each for a digit, joined at one end, in the shape of a technique.
func turbot(g *grid, shape Technique, yield func(*Deduction) bool) {
	for d := range g.digits.All() {
		links := g.pairLinks(d)
		for i := range links {
			for j := i + 1; j < len(links); j++ {
				first, second := &links[i], &links[j]
				if !first.to.excludes(&second.from) || g.shapeOf(first, second) != shape {
					continue
				}
				if first.from.Cells.Or(first.to.Cells).Or(second.from.Cells).Or(second.to.Cells).Len() < 4 {
					continue
				}
				if step := g.chainStep(*first, *second); step != nil && !yield(step) {
					return
				}
			}
		}
	}
}

func (g *grid) shapeOf(first, second *link) Technique {
	a, b := first.to.Cells.First(), second.from.Cells.First()
	switch kind, other := first.unit.Kind, second.unit.Kind; {
	case !isLine(first.unit) || !isLine(second.unit):
		return TurbotFish
	case kind == other && (g.row(a) == g.row(b) || g.column(a) == g.column(b)):
		return Skyscraper
	case kind != other && g.box(a) == g.box(b):
		return TwoStringKite
	}
	return TurbotFish
}

func isLine(u *puzzle.Unit) bool { return u.Kind == sudoku.Row || u.Kind == sudoku.Column }
