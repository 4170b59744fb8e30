package puzzle

import "slices"

// Conditions that follow from the rules. They change no answer, but shorten the search.

// An area is some houses that do not overlap, and so holds each digit equally often.
type area = Cells

func (s *solver) addImplied(r *Rules) {
	bands := s.bands()
	for c := range s.constraintsInTime {
		if c.Sort == AllDifferent {
			s.addLinkedGroup(CellsOf(c.Cells...))
		}
	}
	s.addInniesAndOuties(slices.Concat(s.houses, bands))
	for i, first := range s.houses {
		for _, second := range s.houses[:i] {
			if first.And(second).Len() > 1 { // locked candidates
				s.addSameDigits(first, second)
			}
		}
	}
	if r.Regions != nil {
		s.addLeftovers(r.Regions, bands)
	}
}

// addLinkedGroup works out the combinations of digits for a group in which every two cells are linked.
func (s *solver) addLinkedGroup(group Cells) {
	const fewestCells = 3 // the link of a pair says it all
	if group.Len() < fewestCells {
		return
	}
	var beside [MaxSize + 1]Digits // what may stand anywhere in the group with each digit
	for c := range group.All() {
		unlinked := group.Without(c)
		for _, l := range s.links[c] {
			if group.Has(l.other) {
				unlinked = unlinked.Without(l.other)
				for d := range beside {
					beside[d] |= l.support[d]
				}
			}
		}
		if !unlinked.Empty() {
			return
		}
	}
	var combinations []Digits
	var extend func(chosen, options Digits)
	extend = func(chosen, options Digits) {
		if chosen.Len() == group.Len() {
			combinations = append(combinations, chosen)
			return
		}
		for d := range options.All() {
			options &^= 1 << d
			extend(chosen|1<<d, options&beside[d])
		}
	}
	extend(0, s.size.Digits())
	cells := listOf(group)
	s.addFilter(cells, func(s *solver) bool { return s.fitCombinations(cells, combinations) })
}

// bands returns each run of two or more rows, or columns, short of the whole board.
func (s *solver) bands() (bands []area) {
	n := int(s.size)
	for _, lines := range [][]Cells{s.houses[:n], s.houses[n : 2*n]} {
		for first, band := range lines {
			for _, line := range lines[first+1 : min(n, first+n-1)] {
				band = band.Or(line)
				bands = append(bands, band)
			}
		}
	}
	return bands
}

// addSameDigits adds that two areas of one size hold the same digits outside their overlap.
func (s *solver) addSameDigits(first, second area) {
	left, right := listOf(first.Minus(second)), listOf(second.Minus(first))
	s.addFilter(slices.Concat(left, right), func(s *solver) bool {
		inLeft, inRight := s.union(left), s.union(right)
		return inLeft == inRight || s.keepAll(left, inRight) && s.keepAll(right, inLeft)
	})
}

// addLeftovers compares each band with the regions that lie mostly in it, where the two nearly agree.
func (s *solver) addLeftovers(regions []Cells, bands []area) {
	for _, band := range bands {
		var cover area
		for _, region := range regions {
			if mostlyIn(region, band) {
				cover = cover.Or(region)
			}
		}
		nearlyAgree := cover.Len() == band.Len() && cover != band && band.Minus(cover).Len() <= int(s.size)
		if nearlyAgree {
			s.addSameDigits(band, cover)
		}
	}
}

func mostlyIn(cells Cells, a area) bool { return 2*cells.And(a).Len() > cells.Len() }

// A knownTotal is what some cells add up to.
type knownTotal struct {
	cells Cells
	total int
}

// addInniesAndOuties takes cages from the total of each area. That leaves a sum of the
// area's other cells (innies), less the cages' cells outside it (outies).
func (s *solver) addInniesAndOuties(areas []area) {
	var cages []knownTotal
	for c := range s.constraintsInTime {
		cells := CellsOf(c.Cells...)
		plain := c.Sort == Sum && cells.Len() == len(c.Cells) && slices.Min(c.Weights) == 1 && slices.Max(c.Weights) == 1
		if plain {
			cages = append(cages, knownTotal{cells, c.Total})
		}
	}
	const mostCells = 6 // a longer sum seldom rules anything out
	added := map[[2]Cells]bool{}
	for _, a := range areas {
		for _, takes := range []func(Cells, area) bool{whollyIn, mostlyIn, partlyIn} {
			taken := takeCages(cages, func(cage Cells) bool { return takes(cage, a) })
			innies, outies := a.Minus(taken.cells), taken.cells.Minus(a)
			withinHouse := a.Len() == int(s.size) && outies.Empty()
			useful := !taken.cells.Empty() && (withinHouse || innies.Len()+outies.Len() <= mostCells)
			if useful && !added[[2]Cells{innies, outies}] {
				added[[2]Cells{innies, outies}] = true
				weights := slices.Concat(slices.Repeat([]int{1}, innies.Len()), slices.Repeat([]int{-1}, outies.Len()))
				s.addSum(slices.Concat(listOf(innies), listOf(outies)), weights, a.Len()*(int(s.size)+1)/2-taken.total)
			}
		}
	}
}

func whollyIn(cells Cells, a area) bool { return cells.Minus(a).Empty() }
func partlyIn(cells Cells, a area) bool { return !cells.And(a).Empty() }

// takeCages joins the wanted cages, but for those that overlap an earlier one.
func takeCages(cages []knownTotal, wanted func(Cells) bool) (taken knownTotal) {
	for _, cage := range cages {
		if wanted(cage.cells) && cage.cells.And(taken.cells).Empty() {
			taken = knownTotal{taken.cells.Or(cage.cells), taken.total + cage.total}
		}
	}
	return taken
}
