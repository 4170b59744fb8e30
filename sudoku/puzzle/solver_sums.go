package puzzle

import "slices"

// How the solver narrows the cells of a Sum.

// A term is some cells of a sum that have one weight and all differ.
type term struct {
	cells  []Cell
	weight int
}

func (s *solver) addSum(cells []Cell, weights []int, total int) {
	f := s.sumFilter(cells, weights, total)
	s.addFilter(f.cells, f.apply)
}

// sumFilter returns the condition that cells, each times its weight, come to a total. A cell may be named twice.
func (s *solver) sumFilter(cells []Cell, weights []int, total int) filter {
	var weightOf [maxCells]int
	for i, c := range cells {
		weightOf[c] += weights[i]
	}
	cells = slices.DeleteFunc(listOf(CellsOf(cells...)), func(c Cell) bool { return weightOf[c] == 0 })
	terms := s.termsOf(cells, &weightOf)
	switch {
	case len(terms) == 0:
		return filter{nil, func(*solver) bool { return total == 0 }}
	case len(terms) == 1 && total%terms[0].weight == 0:
		ways := combinations(s.size.Digits(), len(cells), total/terms[0].weight)
		return filter{cells, func(s *solver) bool { return s.fitCombinations(cells, ways) }}
	}
	return filter{cells, func(s *solver) bool { return s.fitBounds(terms, total) && s.fitLastCells(terms, total) }}
}

// termsOf splits cells into terms, the largest that it can find first.
func (s *solver) termsOf(cells []Cell, weightOf *[maxCells]int) (terms []term) {
	for left := CellsOf(cells...); !left.Empty(); {
		weight := weightOf[left.First()]
		var alike, best Cells
		for c := range left.All() {
			if weightOf[c] == weight {
				alike = alike.With(c)
			}
		}
		for _, house := range s.houses {
			if shared := house.And(alike); shared.Len() > best.Len() {
				best = shared
			}
		}
		for c := range alike.Minus(best).All() {
			if best.Len() < int(s.size) && whollyIn(best, s.peers[c]) {
				best = best.With(c)
			}
		}
		terms, left = append(terms, term{listOf(best), weight}), left.Minus(best)
	}
	return terms
}

// combinations returns each way to pick a count of some digits that come to a total.
func combinations(digits Digits, count, total int) (all []Digits) {
	var pick func(chosen, options Digits, count, total int)
	pick = func(chosen, options Digits, count, total int) {
		largest := options.highest()
		least, most := count*(count+1)/2, count*(2*largest-count+1)/2
		switch {
		case count > options.Len() || total < least || total > most:
		case count == 0:
			all = append(all, chosen)
		default:
			pick(chosen|1<<largest, options&^(1<<largest), count-1, total-largest)
			pick(chosen, options&^(1<<largest), count, total)
		}
	}
	pick(0, digits, count, total)
	return all
}

// fitCombinations narrows cells that all differ, and whose digits are one of some combinations.
func (s *solver) fitCombinations(cells []Cell, combinations []Digits) bool {
	var placed, offered Digits
	open := make([]Cell, 0, MaxSize)
	for _, c := range cells {
		offered |= s.now[c]
		if s.now[c].settled() {
			placed |= s.now[c]
		} else {
			open = append(open, c)
		}
	}
	var allowed [MaxSize]Digits
	required, fits := offered&^placed, false
	for _, combination := range combinations {
		if combination&^offered == 0 && placed&^combination == 0 && s.share(open, combination&^placed, &allowed) {
			required, fits = required&combination, true
		}
	}
	if !fits {
		return false
	}
	for i, c := range open {
		if !s.keep(c, allowed[i]) {
			return false
		}
	}
	return s.placeHiddenSingles(open, required) && s.lockIn(open, required)
}

// share reports whether cells may hold some digits, one each, and if so adds to allowed what each may take.
// It sees only what a cell with no choice takes from the others.
func (s *solver) share(cells []Cell, digits Digits, allowed *[MaxSize]Digits) bool {
	var taken Digits
	for _, c := range cells {
		if own := s.now[c] & digits; own.settled() {
			if own&^taken == 0 {
				return false
			}
			taken |= own
		}
	}
	for i, c := range cells {
		own := s.now[c] & digits
		if !own.settled() {
			own &^= taken
		}
		allowed[i] |= own
	}
	return true
}

// lockIn removes each digit that some cells must hold from the cells that see all of its places.
func (s *solver) lockIn(cells []Cell, required Digits) bool {
	for ; required != 0; required &= required - 1 {
		digit, seeing := required&-required, s.size.Cells()
		for _, c := range cells {
			if s.now[c]&digit != 0 {
				seeing = seeing.And(s.peers[c])
			}
		}
		for c := range seeing.All() {
			if !s.keep(c, ^digit) {
				return false
			}
		}
	}
	return true
}

// The reach of cells that all differ is what they can total.
type reach struct {
	least, most int
	// topOfLeast is the highest digit in the least total, and bottomOfMost the lowest in the most.
	topOfLeast, bottomOfMost int
}

// reachOf gives each cell the first untaken digit from its lowest up, and likewise, mirrored, from its highest down.
func (s *solver) reachOf(cells []Cell) (r reach) {
	const mirror = MaxSize + 1
	var low, high Digits
	for _, c := range cells {
		up, down := s.now[c].lowest(), mirror-s.now[c].highest()
		up, down = up+(^low>>up).lowest(), down+(^high>>down).lowest()
		low, high = low|1<<up, high|1<<down
		r.least, r.most = r.least+up, r.most+mirror-down
	}
	r.topOfLeast, r.bottomOfMost = low.highest(), mirror-high.highest()
	return r
}

// fitBounds removes the digits that are too large or too small for the rest of a sum to make up for.
func (s *solver) fitBounds(terms []term, total int) bool {
	const usualTerms = 8
	reaches := make([]reach, 0, usualTerms)
	aboveLeast, belowMost := total, -total
	for _, t := range terms {
		r := s.reachOf(t.cells)
		reaches = append(reaches, r)
		aboveLeast -= min(r.least*t.weight, r.most*t.weight)
		belowMost += max(r.least*t.weight, r.most*t.weight)
	}
	if aboveLeast < 0 || belowMost < 0 {
		return false
	}
	for i, t := range terms {
		rise, fall := aboveLeast, belowMost
		if t.weight < 0 {
			rise, fall = fall, rise
		}
		weight := abs(t.weight)
		tight := min(rise, fall) < weight*int(s.size)
		if tight && !s.keepAll(t.cells, digitsBetween(reaches[i].bottomOfMost-fall/weight, reaches[i].topOfLeast+rise/weight)) {
			return false
		}
	}
	return true
}

func digitsBetween(least, most int) Digits {
	return (2<<min(most, MaxSize) - 1) &^ (1<<max(least, 0) - 1)
}

// fitLastCells tries every filling of a sum that has few open cells, and keeps the digits that some filling uses.
func (s *solver) fitLastCells(terms []term, total int) bool {
	var f fillings
	for _, t := range terms {
		for _, c := range t.cells {
			switch {
			case s.now[c].settled():
				total -= t.weight * s.now[c].lowest()
			case f.count == fewCells:
				return true
			default:
				f.cells[f.count], f.weights[f.count] = c, t.weight
				f.count++
			}
		}
	}
	if f.count == 0 {
		return total == 0
	}
	if !f.try(s, 0, total) {
		return false
	}
	for i, c := range f.cells[:f.count] {
		s.keep(c, f.used[i])
	}
	return true
}

// fewCells is the most open cells whose fillings are worth trying one by one.
const fewCells = 3

// fillings are the ways to fill the open cells of a sum.
type fillings struct {
	count        int
	cells        [fewCells]Cell
	weights      [fewCells]int
	chosen, used [fewCells]Digits
}

// try reports whether the cells from the ith on can come to a total, and notes the digits with which they do.
func (f *fillings) try(s *solver, i, total int) bool {
	options := s.now[f.cells[i]]
	for j, earlier := range f.cells[:i] {
		if s.peers[earlier].Has(f.cells[i]) {
			options &^= f.chosen[j]
		}
	}
	var fitting Digits
	if i == f.count-1 {
		fitting = options & digitWeighing(total, f.weights[i])
	} else {
		for ; options != 0; options &= options - 1 {
			f.chosen[i] = options & -options
			if f.try(s, i+1, total-f.weights[i]*options.lowest()) {
				fitting |= f.chosen[i]
			}
		}
	}
	f.used[i] |= fitting
	return fitting != 0
}

// digitWeighing returns the digit that comes to a total at a weight, if there is one.
func digitWeighing(total, weight int) Digits {
	d := total * weight // spares the usual weights, 1 and -1, a division
	if abs(weight) != 1 {
		d = total / weight
	}
	if d < 1 || d*weight != total {
		return 0
	}
	return 1 << d
}
