package puzzle

import "math/bits"

// How the solver follows up a change to the candidates.

// begin sets out some digits and propagates them. It reports false on a contradiction.
func (s *solver) begin(digits *Grid) bool {
	s.now = s.start
	for _, c := range s.cells {
		if digits[c] != Blank {
			s.now[c] &= DigitsOf(digits[c])
		}
		if s.now[c] == 0 {
			return false
		}
		s.enqueue(c)
	}
	return s.propagate()
}

// keep narrows a cell to some digits, and reports whether any is left.
func (s *solver) keep(c Cell, digits Digits) bool {
	if s.now[c]&^digits != 0 {
		s.now[c] &= digits
		s.enqueue(c)
	}
	return s.now[c] != 0
}

func (s *solver) keepAll(cells []Cell, digits Digits) bool {
	for _, c := range cells {
		if !s.keep(c, digits) {
			return false
		}
	}
	return true
}

func (s *solver) enqueue(c Cell) {
	if !s.queued[c] {
		s.queued[c], s.changed = true, append(s.changed, c)
	}
}

// propagate follows up all changes until nothing more follows. It reports false on a contradiction, or out of time.
func (s *solver) propagate() bool {
	s.houseFailed = false
	for s.ctx.Err() == nil && s.spreadChanges() {
		i, found := s.due.takeFirst()
		if !found {
			return true
		}
		if !s.filters[i].apply(s) {
			s.blame.accuse(s.filters[i].cells...)
			break
		}
	}
	s.changed, s.queued = s.changed[:0], [maxCells]bool{}
	clear(s.due)
	return false
}

// spreadChanges tells the peers and links of each changed cell, and makes its filters due.
func (s *solver) spreadChanges() bool {
	for len(s.changed) > 0 {
		c := s.changed[len(s.changed)-1]
		s.changed, s.queued[c] = s.changed[:len(s.changed)-1], false
		digits := s.now[c]
		if digits.settled() {
			for _, peer := range s.peerList[c] {
				if s.now[peer]&digits != 0 && !s.keep(peer, ^digits) {
					s.blame.accuse(c, peer)
					return false
				}
			}
		}
		for i := range s.links[c] {
			l := &s.links[c][i]
			var supported Digits
			for rest := digits; rest != 0; rest &= rest - 1 {
				supported |= l.support[rest.lowest()]
			}
			if !s.keep(l.other, supported) {
				s.blame.accuse(c, l.other)
				return false
			}
		}
		s.due.addAll(s.watchers[c])
	}
	return true
}

// placeHiddenSingles settles each cell that is the only place for a digit which some cells must hold.
func (s *solver) placeHiddenSingles(cells []Cell, required Digits) bool {
	var once, twice, placed Digits
	for _, c := range cells {
		digits := s.now[c]
		once, twice = once|digits, twice|once&digits
		if digits.settled() {
			placed |= digits
		}
	}
	if hidden := required &^ twice &^ placed; hidden != 0 {
		for _, c := range cells {
			own := s.now[c] & hidden
			if !own.settled() {
				return false
			}
			if own != 0 {
				s.keep(c, own)
			}
		}
	}
	return required&^once == 0
}

func (s *solver) union(cells []Cell) (digits Digits) {
	for _, c := range cells {
		digits |= s.now[c]
	}
	return digits
}

// grid returns the digits of the settled cells.
func (s *solver) grid() (g Grid) {
	for _, c := range s.cells {
		if s.now[c].settled() {
			g[c] = Digit(s.now[c].lowest())
		}
	}
	return g
}

// settled reports whether s leaves no choice.
func (s Digits) settled() bool { return s&(s-1) == 0 }
func (s Digits) lowest() int   { return bits.TrailingZeros32(uint32(s)) }
func (s Digits) highest() int  { return bits.Len32(uint32(s)) - 1 }
