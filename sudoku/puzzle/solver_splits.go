package puzzle

// A split is one way to meet a clue on a unit: some cells are pinned to digits, those inside hold
// one of some combinations, and those outside hold the digits that are left.
type split struct {
	pins            []Candidate
	inside, outside []Cell
	combinations    []Digits
}

// fitSplits keeps in the cells of a unit the digits that some split allows.
func (s *solver) fitSplits(unit []Cell, splits []split) bool {
	var allowed Candidates
	for i := range splits {
		s.allowSplit(&splits[i], &allowed)
	}
	for _, c := range unit {
		if !s.keep(c, allowed[c]) {
			return false
		}
	}
	return true
}

func (s *solver) allowSplit(way *split, allowed *Candidates) {
	free := s.size.Digits()
	for _, pin := range way.pins {
		if !s.now[pin.Cell].Has(pin.Digit) {
			return
		}
		free &^= 1 << pin.Digit
	}
	offeredIn, offeredOut := s.union(way.inside), s.union(way.outside)
	for _, in := range way.combinations {
		out := free &^ in
		if in&^offeredIn != 0 || out&^offeredOut != 0 {
			continue
		}
		var inside, outside [MaxSize]Digits
		if !s.share(way.inside, in, &inside) || !s.share(way.outside, out, &outside) {
			continue
		}
		for _, pin := range way.pins {
			allowed[pin.Cell] |= 1 << pin.Digit
		}
		for i, c := range way.inside {
			allowed[c] |= inside[i]
		}
		for i, c := range way.outside {
			allowed[c] |= outside[i]
		}
	}
}
