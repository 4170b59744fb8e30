package picture

import (
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/layout"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// borders holds, for each pair of a survey, the chance that its cells are in different groups.
type borders []float32

// sureBorder is the chance below which a border, or the lack of one, is doubted.
const sureBorder = 0.7

// faintestTint is the least distance between two backgrounds that tells them apart.
const faintestTint = 6

func (g *grid) cellsOf(p layout.Pair) puzzle.Cells {
	return puzzle.CellsOf(g.cellAt(p[0]), g.cellAt(p[1]))
}

// bordersOf returns the outlines of groups.
func (s *survey) bordersOf(groups []puzzle.Cells) borders {
	b := make(borders, len(s.pairs))
	for i, p := range s.pairs {
		first, second := s.cellAt(p[0]), s.cellAt(p[1])
		if slices.ContainsFunc(groups, func(group puzzle.Cells) bool { return group.Has(first) != group.Has(second) }) {
			b[i] = 1
		}
	}
	return b
}

func (s *survey) bordersBy(chance func(layout.Edge) float32) (b borders) {
	for _, e := range s.edges {
		b = append(b, chance(e))
	}
	return b
}

func (s *survey) walls() borders { return s.bordersBy(func(e layout.Edge) float32 { return e.Wall }) }

func (s *survey) colourDistances() (distances []float32) {
	for _, p := range s.pairs {
		distances = append(distances, s.looks()[p[0]].paper.distance(s.looks()[p[1]].paper))
	}
	return distances
}

// colourChanges measures each change of colour against the board's larger ones.
func (s *survey) colourChanges() borders {
	const shareOfLarge = 0.12
	b := s.colourDistances()
	large := slices.Sorted(slices.Values(b))[len(b)*5/6]
	for i, distance := range b {
		ratio := distance / max(faintestTint, shareOfLarge*large)
		b[i] = 1 - 1/(1+ratio*ratio*ratio*ratio)
	}
	return b
}

// group joins cells, first across the edges that are least like borders, wherever allowed says
// that the result may be one group. The groups are in the order of their first cells.
func (s *survey) group(b borders, allowed func(joined puzzle.Cells, border float32) bool) (groups []puzzle.Cells) {
	var groupOf [len(puzzle.Grid{})]puzzle.Cells
	for i := range s.Mesh {
		groupOf[s.cellAt(i)] = puzzle.CellsOf(s.cellAt(i))
	}
	for _, i := range ascending(b) {
		joined := groupOf[s.cellAt(s.pairs[i][0])].Or(groupOf[s.cellAt(s.pairs[i][1])])
		if allowed(joined, b[i]) {
			for c := range joined.All() {
				groupOf[c] = joined
			}
		}
	}
	for i := range s.Mesh {
		c := s.cellAt(i)
		if groupOf[c].First() == c {
			groups = append(groups, groupOf[c])
		}
	}
	return groups
}

// misfits returns the cells beside each edge that does not surely look as the groups would have it.
func (s *survey) misfits(groups []puzzle.Cells, b borders) (cells puzzle.Cells) {
	for i, outlined := range s.bordersOf(groups) {
		if max(outlined-b[i], b[i]-outlined) > 1-sureBorder {
			cells = cells.Or(s.cellsOf(s.pairs[i]))
		}
	}
	return cells
}

// share returns the mean chance of a border on the edges that where marks, or on the others.
func (b borders) share(where borders, marked bool) float32 {
	var sum, count float32
	for i, chance := range b {
		if (where[i] > even) == marked {
			sum, count = sum+chance, count+1
		}
	}
	return sum / max(1, count)
}

// contrast returns how much likelier a border is on some outlines than off them.
func (b borders) contrast(outlines borders) float32 {
	return b.share(outlines, true) - b.share(outlines, false)
}
