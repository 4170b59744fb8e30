package logic

import "github.com/sudokubot/sudokubot/sudoku"

// turbot finds two units with two places each for a digit, joined at one end, in the shape of a technique.
func turbot(shape Technique) finder {
	return func(g *grid, yield func(*Step) bool) {
		for d := range sudoku.AllDigits.All() {
			links := g.pairLinks(d)
			for i, first := range links {
				for _, second := range links[i+1:] {
					fourCells := first.from.Cells.Or(first.to.Cells).Or(second.from.Cells).Or(second.to.Cells).Len() == 4
					if !fourCells || !first.to.excludes(&second.from) || shapeOf(first, second) != shape {
						continue
					}
					if step := g.chainStep(first, second); step != nil {
						if !yield(step) {
							return
						}
					}
				}
			}
		}
	}
}

func shapeOf(first, second link) Technique {
	a, b := first.to.Cells.First(), second.from.Cells.First()
	switch kind, other := first.unit.Kind(), second.unit.Kind(); {
	case kind == sudoku.Box || other == sudoku.Box:
		return TurbotFish
	case kind == other && (a.Row() == b.Row() || a.Column() == b.Column()):
		return Skyscraper
	case kind != other && a.Box() == b.Box():
		return TwoStringKite
	}
	return TurbotFish
}
