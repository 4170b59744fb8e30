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

// slightChance is enough for a sum where one is expected: without an outline, one of one digit is just like a pencil mark.
const slightChance = 0.001

// cagedShare is the least share of the edges that are borders, where cages fill a board.
const cagedShare = 0.3

// sums holds what is printed in the corners that have a number.
type sums map[puzzle.Cell]*layout.Number

func (printed sums) cells() puzzle.Cells {
	return puzzle.CellsOf(slices.Collect(maps.Keys(printed))...)
}

// addCages reads a killer's cages, from their outlines or else from colours or heavy lines.
func (s *survey) addCages(p *puzzle.Position) {
	fences := s.bordersBy(func(e layout.Edge) float32 { return max(e.Fences[0], e.Fences[1]) })
	if slices.Max(fences) < even && !s.startsWithSums() {
		return
	}
	printed := s.readSums(s.possibleFirsts(fences), even)
	summed := printed.cells()
	cages, doubts := s.outlinedCages(fences, summed)
	if len(cages) < len(printed)/2 && printed.ofTwoDigits() >= s.side/2 {
		maps.Copy(printed, s.readSums(s.unsummedPatches(summed), slightChance))
		summed = printed.cells()
		cages, doubts = s.filledCages(summed)
		// Numbers that fit no borders, and keep out of the many filled cells, are a player's corner marks.
		if doubts.Len() > 2*s.side && p.Filled().Len() > s.side && summed.And(p.Filled()).Empty() {
			return
		}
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
		p.Notes = nil
		return
	}
	p.Extra, p.Unsure, p.UnsureRules = append(p.Extra, rules...), p.Unsure.Or(doubts), p.UnsureRules.Or(doubts)
}

// startsWithSums looks for a killer whose outlines are not seen. Its cages leave no cell out, so its first cell has a sum.
func (s *survey) startsWithSums() bool {
	least := float32(even)
	if s.tints.share(s.boxes, false) > cagedShare {
		least = slightChance
	}
	printed := s.readSums([]int{0, 1, 2}, least)
	return printed[s.cellAt(0)] != nil || printed.ofTwoDigits() > 0
}

// unsummedPatches returns the first cell of each patch of one colour in which no sum was seen.
func (s *survey) unsummedPatches(summed puzzle.Cells) (cells []int) {
	for _, patch := range s.group(s.tints, func(_ puzzle.Cells, border float32) bool { return border < even }) {
		if patch.And(summed).Empty() {
			cells = append(cells, (patch.First().Row()-1)*s.side+patch.First().Column()-1)
		}
	}
	return cells
}

// possibleFirsts leaves out the cells that are plainly joined to the one above or on the left, if cages have outlines.
func (s *survey) possibleFirsts(fences borders) (cells []int) {
	const plainlyOpen = 0.02
	joined := make([]bool, len(s.Mesh))
	if fences.share(s.boxes, false) > cagedShare {
		for i, p := range s.pairs {
			joined[p[1]] = joined[p[1]] || fences[i] < plainlyOpen
		}
	}
	for i := range joined {
		if !joined[i] {
			cells = append(cells, i)
		}
	}
	return cells
}

// readSums reads the corners that have at least some chance of a sum.
// It looks again, a little shifted, where it is not sure.
func (s *survey) readSums(cells []int, least float32) sums {
	const shift = 0.025 // of a cell
	cells = slices.DeleteFunc(cells, s.hasBareCorner)
	quads, printed := make([]raster.Quad, len(cells)), sums{}
	for i, c := range cells {
		quads[i] = layout.Corner(s.Mesh[c])
	}
	for i, n := range layout.Numbers(s.pixels, quads) {
		_, chance := n.Likeliest()
		if chance < settledChance {
			moved := func(x, y float32) raster.Quad {
				return layout.Corner(part(s.Mesh[cells[i]], raster.Point{X: 0.5 + x, Y: 0.5 + y}, 1))
			}
			others := layout.Numbers(s.pixels, []raster.Quad{moved(-shift, -shift), moved(shift, 0), moved(0, shift)})
			for k, other := range others {
				for value, chance := range other.Values {
					n.Values[value] += (chance - n.Values[value]) / float32(k+2)
				}
			}
		}
		present := 1 - n.Values[0]
		if present > least {
			n.Values[0] = 0
			for value := range n.Values {
				n.Values[value] /= present
			}
			printed[s.cellAt(cells[i])] = &n
		}
	}
	return printed
}

// hasBareCorner reports whether there is plainly nothing where a cell's sum would start.
func (s *survey) hasBareCorner(i int) bool {
	return isBare(s.pixels, part(s.Mesh[i], raster.Point{X: 0.18, Y: 0.18}, 0.28))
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
