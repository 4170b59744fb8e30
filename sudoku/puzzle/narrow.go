package puzzle

import "context"

// Candidates are the digits that each cell may still take. A filled cell has only its own.
type Candidates [MaxSize * MaxSize]Digits

// Constraints returns all that the Extra rules ask, each ready to Narrow.
func (r *Rules) Constraints() []Constraint {
	board := newSolver(context.Background(), r)
	for i := range board.constraints {
		board.constraints[i].narrow = board.narrowing(board.constraints[i])
	}
	return board.constraints
}

// Narrow removes from the cells of c, which must come from [Rules.Constraints], candidates that c rules out, given which of its cells must differ.
// It reports false if c cannot be met, and the candidates then mean nothing. A second call may remove more.
func (c *Constraint) Narrow(candidates *Candidates) (possible bool) { return c.narrow(candidates) }

// narrowing returns a function that only reads s, and so is safe to share.
func (s *solver) narrowing(c Constraint) func(*Candidates) bool {
	switch c.Sort {
	case AllDifferent:
		return func(now *Candidates) bool { return now.keepDifferent(CellsOf(c.Cells...)) }
	case Relation:
		first, last := c.Cells[0], c.Cells[len(c.Cells)-1]
		return func(now *Candidates) bool { return now.keepRelated(first, last, c.Allows, s.peers[first].Has(last)) }
	case Sequence:
		return s.narrowingBy(sequenceFilter(c))
	}
	return s.narrowingBy(s.sumFilter(c.Cells, c.Weights, c.Total))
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

func (now *Candidates) keep(c Cell, digits Digits) bool {
	now[c] &= digits
	return now[c] != 0
}

func (now *Candidates) keepDifferent(cells Cells) bool {
	var offered Digits
	for c := range cells.All() {
		offered |= now[c]
		for other := range cells.Without(c).All() {
			if now[c].settled() && !now.keep(other, ^now[c]) {
				return false
			}
		}
	}
	return offered.Len() >= cells.Len()
}

func (now *Candidates) keepRelated(first, last Cell, allows func(a, b int) bool, differ bool) bool {
	var ofFirst, ofLast Digits
	for a := range now[first].All() {
		for b := range now[last].All() {
			canStand := a == b && !differ || a != b && first != last
			if canStand && allows(int(a), int(b)) {
				ofFirst, ofLast = ofFirst|1<<a, ofLast|1<<b
			}
		}
	}
	return now.keep(first, ofFirst) && now.keep(last, ofLast)
}
