package puzzle

import "slices"

// How the solver narrows the cells of a Sum.

// A term is some cells of a sum that have one weight and all differ.
type term struct {
	cells  []Cell
	weight int
}

// addSum adds the condition that cells, each times its weight, come to a total. A cell may be named twice.
func (s *solver) addSum(cells []Cell, weights []int, total int) {
	var weightOf [maxCells]int
	for i, c := range cells {
		weightOf[c] += weights[i]
	}
	cells = slices.DeleteFunc(listOf(CellsOf(cells...)), func(c Cell) bool { return weightOf[c] == 0 })
	terms := s.termsOf(cells, &weightOf)
	switch {
	case len(terms) == 0 && total == 0:
	case len(terms) == 0:
		s.start[s.cells[0]] = 0
	case len(terms) == 1 && total%terms[0].weight == 0:
		combinations := appendCombinations(nil, 0, int(s.size), len(cells), total/terms[0].weight)
		s.addFilter(cells, func(s *solver) bool { return s.fitCombinations(cells, combinations) })
	default:
		s.addFilter(cells, func(s *solver) bool { return s.fitBounds(terms, total) && s.fitLastCells(terms, total) })
	}
}

// termsOf puts each cell in the first term that it can join.
func (s *solver) termsOf(cells []Cell, weightOf *[maxCells]int) (terms []term) {
	for _, c := range cells {
		i := slices.IndexFunc(terms, func(t term) bool {
			return t.weight == weightOf[c] && len(t.cells) < int(s.size) && CellsOf(t.cells...).Minus(s.peers[c]).Empty()
		})
		if i < 0 {
			i, terms = len(terms), append(terms, term{weight: weightOf[c]})
		}
		terms[i].cells = append(terms[i].cells, c)
	}
	return terms
}

// appendCombinations appends each way to add to chosen a count of different digits, none above largest, that come to a total.
func appendCombinations(all []Digits, chosen Digits, largest, count, total int) []Digits {
	least, most := count*(count+1)/2, count*(2*largest-count+1)/2
	switch {
	case count > largest || total < least || total > most:
		return all
	case count == 0:
		return append(all, chosen)
	}
	all = appendCombinations(all, chosen|1<<largest, largest-1, count-1, total-largest)
	return appendCombinations(all, chosen, largest-1, count, total)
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
		s.keep(c, allowed[i])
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
	for d := range required.All() {
		seeing := s.size.Cells()
		for _, c := range cells {
			if s.now[c].Has(d) {
				seeing = seeing.And(s.peers[c])
			}
		}
		for c := range seeing.All() {
			if !s.keep(c, ^(1 << d)) {
				return false
			}
		}
	}
	return true
}

// A span is the least and the most that something can come to.
type span struct{ least, most int }

func (p span) times(weight int) span {
	return span{min(p.least*weight, p.most*weight), max(p.least*weight, p.most*weight)}
}

// spans returns what cells that all differ can total, and what they could if they were free to repeat.
func (s *solver) spans(cells []Cell) (distinct, free span) {
	// Each cell takes the first untaken digit from its lowest up, and likewise, mirrored, from its highest down.
	const mirror = MaxSize + 1
	var low, high Digits
	for _, c := range cells {
		lowest, highest := s.now[c].lowest(), s.now[c].highest()
		up, down := lowest+(^low>>lowest).lowest(), mirror-highest+(^high>>(mirror-highest)).lowest()
		low, high = low|1<<up, high|1<<down
		distinct = span{distinct.least + up, distinct.most + mirror - down}
		free = span{free.least + lowest, free.most + highest}
	}
	return distinct, free
}

// fitBounds removes the digits that are too large or too small for the rest of a sum to make up for.
func (s *solver) fitBounds(terms []term, total int) bool {
	var whole span
	const usualTerms = 8
	spans := make([][2]span, 0, usualTerms)
	for _, t := range terms {
		distinct, free := s.spans(t.cells)
		weighted := distinct.times(t.weight)
		whole, spans = span{whole.least + weighted.least, whole.most + weighted.most}, append(spans, [2]span{distinct, free})
	}
	if total < whole.least || total > whole.most {
		return false
	}
	for i, t := range terms {
		// The term may rise this far above its least, and fall this far below its most.
		rise, fall := total-whole.least, whole.most-total
		if t.weight < 0 {
			rise, fall = fall, rise
		}
		distinct, free := spans[i][0], spans[i][1]
		rise, fall = rise/abs(t.weight)+distinct.least-free.least, fall/abs(t.weight)+free.most-distinct.most
		for _, c := range t.cells {
			if !s.keep(c, digitsBetween(s.now[c].highest()-fall, s.now[c].lowest()+rise)) {
				return false
			}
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
	for ; options != 0; options &= options - 1 {
		f.chosen[i] = options & -options
		rest, last := total-f.weights[i]*options.lowest(), i == f.count-1
		if last && rest == 0 || !last && f.try(s, i+1, rest) {
			fitting |= f.chosen[i]
		}
	}
	f.used[i] |= fitting
	return fitting != 0
}
