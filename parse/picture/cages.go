package picture

import (
	"maps"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/layout"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// sureSum is the chance below which a sum is doubted, unless the sums total what the board does.
const sureSum = 0.95

// sums holds what is printed in the corners that have a number.
type sums map[puzzle.Cell]*layout.Number

// addCages reads a killer's cages, from their outlines or else from colours or heavy lines.
func (s *survey) addCages(p *puzzle.Position) {
	fences := s.bordersBy(func(e layout.Edge) float32 { return max(e.Fences[0], e.Fences[1]) })
	if slices.Max(fences) < even && len(s.readSums(1)) == 0 {
		return // cages without outlines leave no cell out, so the first has a sum
	}
	printed := s.readSums(len(s.Mesh))
	summed := puzzle.CellsOf(slices.Collect(maps.Keys(printed))...)
	cages, doubts := s.outlinedCages(fences, summed)
	if len(cages) < len(printed)/2 && printed.ofTwoDigits() >= s.side/2 {
		cages, doubts = s.filledCages(summed)
	} else if !s.amountToCages(cages, summed) {
		return
	}
	// A sum is easily taken for pencil marks.
	maps.DeleteFunc(p.Notes, func(c puzzle.Cell, _ puzzle.Digits) bool { return summed.Has(c) })
	var rules []puzzle.Rule
	var caged puzzle.Cells
	for _, cage := range cages {
		if cage.And(summed).Empty() || cage.Len() > s.side {
			leaveUnchecked(p, puzzle.KillerCage)
			continue
		}
		value, _ := printed[cage.And(summed).First()].Likeliest()
		rules, caged = append(rules, puzzle.Rule{Name: puzzle.KillerCage, Cells: slices.Collect(cage.All()), Value: value}), caged.Or(cage)
	}
	doubts = doubts.Or(printed.doubts(p.Size, caged == p.Size.Cells())).Or(summed.Minus(caged))
	if doubts.Len() > 2*s.side || slices.Contains(p.Unchecked, puzzle.KillerCage) {
		leaveUnchecked(p, puzzle.KillerCage)
		return
	}
	p.Extra, p.Unsure = append(p.Extra, rules...), p.Unsure.Or(doubts)
}

// readSums reads the corners of the first few cells. It looks again, a little shifted, where it is not sure.
func (s *survey) readSums(cells int) sums {
	const shift = 0.025 // of a cell
	quads, printed := make([]raster.Quad, cells), sums{}
	for i := range quads {
		quads[i] = layout.Corner(s.Mesh[i])
	}
	for i, n := range layout.Numbers(s.pixels, quads) {
		_, chance := n.Likeliest()
		if chance < settledChance {
			moved := func(x, y float32) raster.Quad {
				return layout.Corner(part(s.Mesh[i], raster.Point{X: 0.5 + x, Y: 0.5 + y}, 1))
			}
			others := layout.Numbers(s.pixels, []raster.Quad{moved(-shift, -shift), moved(shift, 0), moved(0, shift)})
			for k, other := range others {
				for value, chance := range other.Values {
					n.Values[value] += (chance - n.Values[value]) / float32(k+2)
				}
			}
		}
		if n.Values[0] < even {
			n.Values[0] = 0
			printed[s.cellAt(i)] = &n
		}
	}
	return printed
}

// ofTwoDigits counts the sums that pencil marks are least like.
func (printed sums) ofTwoDigits() (count int) {
	for _, n := range printed {
		value, chance := n.Likeliest()
		if value > int(puzzle.ClassicSize) && chance > sureSum {
			count++
		}
	}
	return count
}

// outlinedCages returns the groups that have an outline of their own, and the cells that may be in the wrong one.
func (s *survey) outlinedCages(fences borders, summed puzzle.Cells) (cages []puzzle.Cells, doubts puzzle.Cells) {
	groups := s.group(fences, func(joined puzzle.Cells, border float32) bool { return border < even && joined.And(summed).Len() <= 1 })
	for _, group := range groups {
		var lead float32 // of the stretches that are drawn over those that are not
		for i, pair := range s.pairs {
			for end, c := range pair {
				if group.Has(s.cellAt(c)) && !group.Has(s.cellAt(pair[1-end])) {
					lead += s.edges[i].Fences[end] - even
				}
			}
		}
		// One framed cell without a sum is only selected.
		if lead > 0 && (group.Len() > 1 || !group.And(summed).Empty()) {
			cages = append(cages, group)
		}
	}
	return cages, s.misfits(cages, fences)
}

// amountToCages tells cages from the frame that an app puts round a cell or round a hint's unit.
func (s *survey) amountToCages(cages []puzzle.Cells, summed puzzle.Cells) bool {
	const leastWithoutSums = 3
	withSum := func(cage puzzle.Cells) bool { return cage.Len() > 1 && !cage.And(summed).Empty() }
	small := slices.DeleteFunc(slices.Clone(cages), func(cage puzzle.Cells) bool { return cage.Len() == 1 || cage.Len() >= s.side })
	return slices.ContainsFunc(cages, withSum) || len(small) >= leastWithoutSums
}

// filledCages shares the whole board out among the sums, by colours or by heavy lines, whichever fit better.
func (s *survey) filledCages(summed puzzle.Cells) (cages []puzzle.Cells, doubts puzzle.Cells) {
	for _, b := range []borders{s.tints, s.walls()} {
		groups := s.group(b, func(joined puzzle.Cells, _ float32) bool { return joined.And(summed).Len() <= 1 })
		misfits := s.misfits(groups, b)
		if cages == nil || misfits.Len() < doubts.Len() {
			cages, doubts = groups, misfits
		}
	}
	return cages, doubts
}

// doubts returns the cells whose sums may be misread. If the cages fill the board and their total is
// wrong, those are also the ones that could be read so as to mend it, or all if none could.
func (printed sums) doubts(size puzzle.Size, whole bool) (doubts puzzle.Cells) {
	const conceivable = 0.001
	short := int(size * size * (size + 1) / 2)
	for _, n := range printed {
		value, _ := n.Likeliest()
		short -= value
	}
	var menders puzzle.Cells
	for c, n := range printed {
		value, chance := n.Likeliest()
		if chance < even || chance < sureSum && (!whole || short != 0) {
			doubts = doubts.With(c)
		}
		if mended := value + short; mended > 0 && mended < len(n.Values) && n.Values[mended] > conceivable {
			menders = menders.With(c)
		}
	}
	switch {
	case !whole || short == 0:
		return doubts
	case menders.Empty():
		return size.Cells()
	}
	return doubts.Or(menders)
}
