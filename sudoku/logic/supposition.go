package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// An inference looks at some digits in some cells: those of a clue, one digit in a unit, or else one cell.
type inference struct {
	cellSet
	clue *clue
	unit *puzzle.Unit
}

func (in inference) isNaked() bool { return in.clue == nil && in.unit == nil }

// A supposition plays out what follows from one candidate at a time, on a board with clues.
type supposition struct {
	*grid
	clues      []*clue
	start, now puzzle.Candidates
	// made holds the inferences that changed something. removedBy counts those up to the one that removed a candidate.
	made      []inference
	removedBy [maxCells][puzzle.MaxSize + 1]uint16
	// A settled cell's digit has been taken from its peers.
	settled, changed, emptied puzzle.Cells
	broken                    bool
}

func (s *supposition) suppose(x puzzle.Candidate) {
	s.now, s.made, s.broken = s.start, s.made[:0], false
	s.settled, s.changed, s.emptied = s.cells.Minus(s.open), puzzle.Cells{}, puzzle.Cells{}
	s.settle(x.Cell, puzzle.DigitsOf(x.Digit))
}

func (s *supposition) replay(x puzzle.Candidate, chain []inference) {
	s.suppose(x)
	for _, in := range chain {
		s.make(in)
	}
}

// keep reports whether the cell had any other digits.
func (s *supposition) keep(c puzzle.Cell, digits puzzle.Digits) bool {
	lost := s.now[c] &^ digits
	if lost == 0 {
		return false
	}
	for d := range lost.All() {
		s.removedBy[c][d] = uint16(len(s.made))
	}
	s.now[c], s.changed = s.now[c]&digits, s.changed.With(c)
	if s.now[c] == 0 {
		s.broken, s.emptied = true, s.emptied.With(c)
	}
	return true
}

func (s *supposition) settle(c puzzle.Cell, digit puzzle.Digits) {
	s.effort += effortOfLookUp
	s.keep(c, digit)
	s.settled = s.settled.With(c)
	for peer := range s.peers[c].And(s.places[digit.First()]).All() {
		s.keep(peer, ^digit)
	}
}

// make draws an inference, and keeps it if anything came of it.
func (s *supposition) make(in inference) {
	if s.broken {
		return
	}
	s.made = append(s.made, in)
	var told bool
	if in.clue != nil {
		told = s.narrowBy(in.clue)
	} else {
		told = s.single(in)
	}
	if !told && !s.broken {
		s.made = s.made[:len(s.made)-1]
	}
}

func (s *supposition) narrowBy(k *clue) (told bool) {
	o := s.outcomeOf(k, &s.now)
	if !o.possible {
		s.broken = true
		return true
	}
	var decided puzzle.Cells
	for i, c := range k.cells {
		lost := s.keep(c, o.left[i])
		if lost && s.now[c].Len() == 1 {
			decided = decided.With(c)
		}
		told = told || lost
	}
	for c := range decided.All() {
		if !s.broken {
			s.settle(c, s.now[c])
		}
	}
	return told
}

// single places the only candidate among those that an inference looks at.
func (s *supposition) single(in inference) (told bool) {
	count, at := 0, puzzle.Cell(0)
	for c := range in.cells.All() {
		if n := (s.now[c] & in.digits).Len(); n > 0 {
			count, at = count+n, c
		}
	}
	s.broken = count == 0
	if count != 1 || s.settled.Has(at) {
		return false
	}
	s.settle(at, s.now[at]&in.digits)
	return true
}

// spread draws, round by round, each inference that looks at a cell that has changed.
func (s *supposition) spread(rounds int) {
	for ; rounds > 0 && !s.broken && !s.changed.Empty(); rounds-- {
		changed := s.changed
		s.changed = puzzle.Cells{}
		for c := range changed.Minus(s.settled).All() {
			s.make(inference{cellSet: cellSet{puzzle.CellsOf(c), s.digits}})
		}
		for _, k := range s.clues {
			if !k.set.And(changed).Empty() {
				s.make(inference{cellSet: cellSet{k.set, s.digits}, clue: k})
			}
		}
		for _, u := range s.units {
			for d := range s.scarceIn(u).All() {
				s.make(inference{cellSet: cellSet{u.Cells, puzzle.DigitsOf(d)}, unit: u})
			}
		}
	}
}

// scarceIn returns the digits that a unit still needs, and has one place for or none.
func (s *supposition) scarceIn(u *puzzle.Unit) puzzle.Digits {
	s.effort++
	var once, enough puzzle.Digits
	for c := range u.Cells.All() {
		once, enough = once|s.now[c], enough|once&s.now[c]
		if s.settled.Has(c) {
			enough |= s.now[c]
		}
	}
	return s.digits &^ enough
}

// needed returns the inferences that the break rests on.
func (s *supposition) needed() (chain []inference) {
	needs := make([]bool, len(s.made)+1)
	restOn := func(seen cellSet) {
		for c := range seen.cells.All() {
			for d := range (s.start[c] &^ s.now[c] & seen.digits).All() {
				needs[s.removedBy[c][d]] = true
			}
		}
	}
	needs[len(s.made)] = true
	restOn(cellSet{s.emptied, s.digits})
	for i, in := range slices.Backward(s.made) {
		if needs[i+1] {
			chain = append(chain, in)
			restOn(in.cellSet)
		}
	}
	slices.Reverse(chain)
	return chain
}
