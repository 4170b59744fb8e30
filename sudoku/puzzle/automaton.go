package puzzle

// How a Sequence is followed, by the checker and the solver alike.

// A memory is all that an automaton keeps of the digits so far. It starts as zero.
type memory struct {
	small int // at most MaxSize
	large int // a few hundred at most, as it is an index
}

// A step takes the digit at a place, counted from 0, or refuses it. The step at the last place is the verdict.
type step func(m memory, place, d int) (memory, bool)

type automaton struct {
	// next is the rule itself.
	next step
	// inUnit, if set, also refuses what cannot be because the cells hold each digit once. That breaks no rule
	// of its own, so the checker leaves it to the units.
	inUnit step
	// splits, if set, serves in the same way for a total of different digits, which are too many to remember.
	splits func() []split
}

// A walk holds every way through an automaton that some candidates allow. It can be used again.
type walk struct {
	nodes []node
	moves []move
	// lastAt is where among the nodes each memory was last put, maybe by an earlier walk.
	lastAt []int32
	// ends is the first of the nodes after the last cell.
	ends int
}

// A node is a memory at a place.
type node struct {
	memory
	leadsToEnd bool
}

// A move is the digits that lead from a node to one at the next place.
type move struct {
	from, to, place int32
	digits          Digits
}

// forward reports whether any way leads past the last cell.
func (w *walk) forward(next step, cells []Cell, now *Candidates) bool {
	w.nodes, w.moves, w.ends = append(w.nodes[:0], node{}), w.moves[:0], 0
	for place, c := range cells {
		first := w.ends
		w.ends = len(w.nodes)
		for from := first; from < w.ends; from++ {
			for rest := now[c]; rest != 0; rest &= rest - 1 {
				m, taken := next(w.nodes[from].memory, place, rest.lowest())
				if taken {
					w.moves = append(w.moves, move{int32(from), w.nodeOf(m), int32(place), rest & -rest})
				}
			}
		}
	}
	return len(w.nodes) > w.ends
}

// nodeOf returns the one node of a memory at the newest place.
func (w *walk) nodeOf(m memory) int32 {
	key := m.large*(MaxSize+1) + m.small
	if key >= len(w.lastAt) {
		w.lastAt = append(w.lastAt, make([]int32, key+1-len(w.lastAt))...)
	}
	at := int(w.lastAt[key])
	if at < w.ends || at >= len(w.nodes) || w.nodes[at].memory != m {
		w.lastAt[key], w.nodes = int32(len(w.nodes)), append(w.nodes, node{memory: m})
	}
	return w.lastAt[key]
}

func sequenceFilter(c Constraint) filter {
	if c.automaton.splits != nil {
		splits := c.automaton.splits()
		return filter{c.Cells, func(s *solver) bool { return s.fitSplits(c.Cells, splits) }}
	}
	next := c.automaton.next
	if c.automaton.inUnit != nil {
		next = c.automaton.inUnit
	}
	return filter{c.Cells, func(s *solver) bool { return s.fitWalk(c.Cells, next) }}
}

// fitWalk keeps in each cell the digits that lie on a way to the end, and reports whether there is one.
func (s *solver) fitWalk(cells []Cell, next step) bool {
	w := &s.walk
	if !w.forward(next, cells, &s.now) {
		return false
	}
	i := len(w.moves) - 1
	for place := len(cells) - 1; place >= 0; place-- {
		var used Digits
		for ; i >= 0 && int(w.moves[i].place) == place; i-- {
			if m := w.moves[i]; int(m.to) >= w.ends || w.nodes[m.to].leadsToEnd {
				used, w.nodes[m.from].leadsToEnd = used|m.digits, true
			}
		}
		if !s.keep(cells[place], used) {
			return false
		}
	}
	return true
}
