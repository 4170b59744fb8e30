package puzzle

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// The rules that come to a Sequence.

func sequence(cells []Cell, next step) []Constraint {
	return []Constraint{{Sort: Sequence, Cells: cells, automaton: &automaton{next: next}}}
}

// unitSequence is a sequence over a unit, where a step from one memory to another must also be possible.
func unitSequence(cells []Cell, next step, possible func(from, to memory, place, d int) bool) []Constraint {
	inUnit := func(m memory, place, d int) (memory, bool) {
		to, taken := next(m, place, d)
		return to, taken && possible(m, to, place, d)
	}
	return []Constraint{{Sort: Sequence, Cells: cells, automaton: &automaton{next: next, inUnit: inUnit}}}
}

// splitSequence is a sequence over a unit that is met in just the ways that splits lists.
func splitSequence(cells []Cell, next step, splits func() []split) []Constraint {
	return []Constraint{{Sort: Sequence, Cells: cells, automaton: &automaton{next: next, splits: splits}}}
}

// sandwich asks for each crust, the lowest digit and the highest, once. Between them, it remembers the one to come and the total.
func sandwich(rules *Rules, r Rule) []Constraint {
	n, before, after := int(rules.Size), memory{}, memory{large: 1}
	next := func(m memory, place, d int) (memory, bool) {
		isCrust, left := d == 1 || d == n, n-1-place
		switch {
		case m == before && isCrust:
			m = memory{small: n + 1 - d}
		case m == before || m == after:
			return m, !isCrust && (left > 0 || m == after)
		case isCrust:
			return after, d == m.small && m.large == r.Value
		default:
			m.large += d
		}
		return m, left > 0 && m.large <= r.Value && m.large+(left-1)*(n-1) >= r.Value
	}
	return splitSequence(r.Cells, next, func() (all []split) {
		for length := range n - 1 {
			fillings := combinations(digitsBetween(2, n-1), length, r.Value)
			for first := 0; fillings != nil && first+length+1 < n; first++ {
				last := first + length + 1
				inside, outside := r.Cells[first+1:last], slices.Concat(r.Cells[:first], r.Cells[last+1:])
				for _, crust := range []int{1, n} {
					crusts := []Candidate{{r.Cells[first], Digit(crust)}, {r.Cells[last], Digit(n + 1 - crust)}}
					all = append(all, split{crusts, inside, outside, fillings})
				}
			}
		}
		return all
	})
}

// xSum remembers X and what is still to be added, until it has read X digits.
func xSum(rules *Rules, r Rule) []Constraint {
	n, done := int(rules.Size), memory{}
	next := func(m memory, place, d int) (memory, bool) {
		if place == 0 {
			m = memory{d, r.Value}
		}
		left, rest := m.small-place-1, m.large-d
		switch {
		case m == done:
			return done, true
		case left == 0:
			return done, rest == 0
		}
		return memory{m.small, rest}, rest >= left && rest <= left*n
	}
	return splitSequence(r.Cells, next, func() (all []split) {
		for x := 1; x <= n; x++ {
			all = append(all, split{[]Candidate{{r.Cells[0], Digit(x)}}, r.Cells[1:x], r.Cells[x:], combinations(rules.Size.Digits()&^(1<<x), x-1, r.Value-x)})
		}
		return all
	})
}

// skyscraper remembers the tallest digit, and how many it has seen.
func skyscraper(rules *Rules, r Rule) []Constraint {
	n := int(rules.Size)
	next := func(m memory, place, d int) (memory, bool) {
		if d > m.small {
			m = memory{d, m.large + 1}
		}
		return m, m.large <= r.Value && m.large+n-1-place >= r.Value
	}
	return unitSequence(r.Cells, next, func(from, to memory, place, d int) bool { return d != from.small && to.small > place })
}

// mostOfQuadruple is the most digits that a memory has a bit for.
const mostOfQuadruple = 8

// quadruple remembers which of its digits it has met.
func quadruple(_ *Rules, r Rule) []Constraint {
	var placesOf [MaxSize + 1]int
	for i, d := range r.Digits {
		placesOf[d] |= 1 << i
	}
	return sequence(r.Cells, func(m memory, place, d int) (memory, bool) {
		unmet := placesOf[d] &^ m.large
		m.large |= unmet & -unmet
		return m, len(r.Digits)-Digits(m.large).Len() < len(r.Cells)-place
	})
}

// indexer reads its own cell, and remembers the digit along the unit of a kind that the cell lies in.
func indexer(kind sudoku.UnitKind) expansion {
	return func(rules *Rules, r Rule) []Constraint {
		units := rules.Units()
		unit := listOf(units[slices.IndexFunc(units, func(u Unit) bool { return u.Kind == kind && u.Cells.Has(r.Cells[0]) })].Cells)
		own := 1 + slices.Index(unit, r.Cells[0])
		next := func(m memory, place, d int) (memory, bool) {
			if place == 0 {
				return memory{small: d}, true
			}
			return m, place != m.small || d == own
		}
		return unitSequence(slices.Concat(r.Cells, unit), next, func(from, _ memory, place, d int) bool { return d != own || place == from.small })
	}
}

func slowThermometer(_ *Rules, r Rule) []Constraint {
	return sequence(r.Cells, func(last memory, _, d int) (memory, bool) { return memory{small: d}, d >= last.small })
}

// byEnds reads the ends of a line first, which differ by at least its Value, and holds each inner digit to them.
func byEnds(allows func(low, d, high int) bool) expansion {
	return func(_ *Rules, r Rule) []Constraint {
		ends, inner := endsOf(r.Cells)
		return sequence(slices.Concat(ends, inner), func(m memory, place, d int) (memory, bool) {
			switch place {
			case 0:
				return memory{small: d}, true
			case 1:
				return memory{min(m.small, d), max(m.small, d)}, abs(m.small-d) >= r.Value
			}
			return m, allows(m.small, d, m.large)
		})
	}
}

// inThrees sorts the digits into the classes 0, 1 and 2, and remembers the last two, which the next must differ from.
func inThrees(classOf func(size, d int) int) expansion {
	return func(rules *Rules, r Rule) []Constraint {
		return sequence(r.Cells, func(m memory, _, d int) (memory, bool) {
			class := 1 + classOf(int(rules.Size), d)
			return memory{class, m.small}, class != m.small && class != m.large
		})
	}
}

// third sorts digits into low, middle and high. The low are as many as the high.
func third(size, d int) int {
	switch outer := (size + 1) / 3; {
	case d <= outer:
		return 0
	case d <= size-outer:
		return 1
	}
	return 2
}
