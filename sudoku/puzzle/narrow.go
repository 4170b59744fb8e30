package puzzle

import "context"

// Candidates hold, for each cell, the digits that it may still take.
type Candidates [MaxSize * MaxSize]Digits

// A Narrower holds candidates to one Constraint, as the solver would.
type Narrower struct {
	Constraint
	// Narrow removes candidates that the constraint rules out, given which of its cells must differ; a filled cell must
	// have its digit as its only one. It reports false if the constraint cannot be met, and the candidates then mean nothing.
	// A second call may remove more.
	Narrow func(*Candidates) (possible bool)
}

// Narrowers returns all that the Extra rules ask beyond their [Rules.Groups], in the order of the rules.
func (r *Rules) Narrowers() (all []Narrower) {
	s := newSolver(context.Background(), r) // which they only read, so they are safe to share
	for _, c := range s.constraints {
		switch c.Sort {
		case Relation:
			first, last := c.Cells[0], c.Cells[len(c.Cells)-1]
			all = append(all, Narrower{c, func(now *Candidates) bool { return s.keepRelated(now, first, last, c.Allows) }})
		case Sum:
			all = append(all, Narrower{c, s.narrowingBy(s.sumFilter(c.Cells, c.Weights, c.Total))})
		case Sequence:
			all = append(all, Narrower{c, s.narrowingBy(sequenceFilter(c))})
		}
	}
	return all
}

func (s *solver) narrowingBy(f filter) func(*Candidates) bool {
	around := listOf(s.size.Cells().Minus(CellsOf(f.cells...)))
	return func(now *Candidates) bool {
		trial := &solver{size: s.size, peers: s.peers, now: *now}
		for _, cell := range around { // the filter narrows these too, and they must not run out
			trial.now[cell] = ^Digits(0)
		}
		possible := f.apply(trial)
		for _, cell := range f.cells {
			now[cell] = trial.now[cell]
		}
		return possible
	}
}

func (s *solver) keepRelated(now *Candidates, first, last Cell, allows func(a, b int) bool) bool {
	differ := s.peers[first].Has(last)
	var ofFirst, ofLast Digits
	for a := range now[first].All() {
		for b := range now[last].All() {
			canStand := a == b && !differ || a != b && first != last
			if canStand && allows(int(a), int(b)) {
				ofFirst, ofLast = ofFirst|1<<a, ofLast|1<<b
			}
		}
	}
	now[first], now[last] = ofFirst, ofLast
	return ofFirst != 0
}
