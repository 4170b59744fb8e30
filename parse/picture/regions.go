package picture

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// leastContrast is the contrast of borders that follow some outlines.
const leastContrast = 0.35

// addRegions reads boxes that are not the usual ones, from heavy lines or else from colours.
func (s *survey) addRegions(p *puzzle.Position) {
	walls := s.walls()
	for way, b := range []borders{walls, s.tints} {
		regions := s.group(b, func(joined puzzle.Cells, _ float32) bool { return joined.Len() <= s.side })
		outlines := s.bordersOf(regions)
		doubts := s.outOfOrder(outlines, b)
		// Colours must fit closely, since much else is coloured, and so must lines that fit the usual boxes fairly too.
		mostDoubts := 2 * s.side
		if way > 0 || 3*b.contrast(s.boxes) > b.contrast(outlines) && !slices.Equal(outlines, s.boxes) {
			mostDoubts = s.side / 2
		}
		striped := isLine(p, regions[0]) && isLine(p, regions[len(regions)-1])
		if len(regions) != s.side || striped || b.contrast(outlines) < leastContrast || doubts.Len() > mostDoubts {
			continue
		}
		if !slices.Equal(outlines, s.boxes) {
			p.Regions, p.Unsure, p.UnsureRules = regions, p.Unsure.Or(doubts), p.UnsureRules.Or(doubts)
		}
		return
	}
	if s.Jigsaw || s.wander(walls) {
		leaveUnchecked(p, puzzle.Jigsaw)
		p.Rules = p.WithoutCells(p.Size)
	}
}

// isLine reports whether some cells are a row or a column.
func isLine(p *puzzle.Position, cells puzzle.Cells) bool {
	return slices.ContainsFunc(p.Units()[:2*p.Size], func(u puzzle.Unit) bool { return u.Cells == cells })
}

// outOfOrder returns the cells beside each edge that belies the outlines, both by its chance and by its rank among
// the others. That the regions are of one size vouches for an edge that is only vague.
func (s *survey) outOfOrder(outlines, b borders) (cells puzzle.Cells) {
	inner := len(slices.DeleteFunc(slices.Clone(outlines), func(outline float32) bool { return outline > even }))
	for rank, i := range ascending(b) {
		outlined := outlines[i] > even
		if (rank < inner) == outlined && (b[i] > even) != outlined {
			cells = cells.Or(s.cellsOf(s.pairs[i]))
		}
	}
	return cells
}

// wander reports whether there are plain walls within the usual boxes, and plainly none on parts of their outlines.
func (s *survey) wander(walls borders) bool {
	const plainly = 0.85
	var stray, missing, vague int
	for i, wall := range walls {
		switch {
		case s.boxes[i] < even && wall > plainly:
			stray++
		case s.boxes[i] > even && wall < 1-plainly:
			missing++
		case wall > 1-plainly && wall < plainly:
			vague++
		}
	}
	if vague > stray+missing && walls.contrast(s.boxes) > leastContrast {
		return false // a blurred classic
	}
	return 2*min(stray, missing) >= s.side
}
