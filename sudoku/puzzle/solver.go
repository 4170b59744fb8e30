package puzzle

import (
	"context"
	"slices"
)

// A solver narrows the candidates of cells by a puzzle's units and constraints.
// It knows the sorts of Constraint, and no rule by name.
type solver struct {
	// Once ctx has ended, the solver skips its work, and a contradiction proves nothing.
	ctx         context.Context
	size        Size
	cells       []Cell
	constraints []Constraint
	// start holds the candidates that the rules leave on an empty board.
	start Candidates
	// peers are the cells that must differ from each cell. They and the houses are also kept as lists, for speed.
	peers    *Peers
	peerList [maxCells][]Cell
	links    [maxCells][]link
	// houses are the groups in which every digit stands once, the rows and then the columns first.
	houses     []Cells
	houseLists [][]Cell
	filters    []filter
	// watchers are the places in filters of those that look at each cell.
	watchers [maxCells]bitset

	now Candidates
	// changed cells and due filters are the work that is left to propagate.
	changed []Cell
	queued  [maxCells]bool
	due     bitset
	blame   blame
	// houseFailed says whether the last contradiction was a digit with no place in a house.
	houseFailed bool
	walk        walk
}

const maxCells = MaxSize * MaxSize

// A link is a Relation as one of its cells sees it.
type link struct {
	other Cell
	// support holds the digits that the other cell may take beside each digit of this one.
	support [MaxSize + 1]Digits
}

// A filter removes the candidates that a condition on several cells rules out.
type filter struct {
	cells []Cell
	// apply reports false if the condition cannot be met. It is exact once all the cells are settled.
	apply func(*solver) bool
}

func newSolver(ctx context.Context, r *Rules) *solver {
	s := &solver{ctx: ctx, size: r.Size, cells: listOf(r.Size.Cells()), constraints: r.constraints(), peers: new(Peers), blame: newBlame()}
	for _, c := range s.cells {
		s.start[c] = r.Size.Digits()
	}
	for _, unit := range r.Units() {
		s.addGroup(unit.Cells)
	}
	for c := range s.constraintsInTime {
		switch c.Sort {
		case AllDifferent:
			s.addGroup(CellsOf(c.Cells...))
		case Relation:
			s.addRelation(c.Cells[0], c.Cells[len(c.Cells)-1], c.Allows)
		}
	}
	s.settlePeers()
	for c := range s.constraintsInTime {
		if c.Sort == Sum { // after the others, since a sum gains from knowing which of its cells differ
			s.addSum(c.Cells, c.Weights, c.Total)
		}
	}
	for c := range s.constraintsInTime {
		if c.Sort == Sequence { // last, since they cost most
			s.addFilter(c.Cells, sequenceFilter(c).apply)
		}
	}
	return s
}

// constraintsInTime yields the constraints until the context ends: setting up the most that the limits allow outlasts a short deadline.
func (s *solver) constraintsInTime(yield func(Constraint) bool) {
	for _, c := range s.constraints {
		if s.ctx.Err() != nil || !yield(c) {
			return
		}
	}
}

func (s *solver) addGroup(group Cells) {
	s.peers.join(group)
	switch {
	case group.Len() > int(s.size):
		s.start[group.First()] = 0
	case group.Len() == int(s.size) && !slices.Contains(s.houses, group):
		cells := listOf(group)
		s.houses, s.houseLists = append(s.houses, group), append(s.houseLists, cells)
		s.addFilter(cells, func(s *solver) bool {
			s.houseFailed = !s.placeHiddenSingles(cells, s.size.Digits())
			return !s.houseFailed
		})
	}
}

func (s *solver) addRelation(first, last Cell, allows func(a, b int) bool) {
	if first == last {
		for d := range s.start[first].All() {
			if !allows(int(d), int(d)) {
				s.start[first] &^= 1 << d
			}
		}
		return
	}
	forth, back := s.linkBetween(first, last), s.linkBetween(last, first)
	for a := 1; a <= int(s.size); a++ {
		for b := 1; b <= int(s.size); b++ {
			if !allows(a, b) {
				forth.support[a] &^= 1 << b
				back.support[b] &^= 1 << a
			}
		}
	}
}

// linkBetween returns the one link from a cell to another, which at first allows everything.
func (s *solver) linkBetween(from, to Cell) *link {
	i := slices.IndexFunc(s.links[from], func(l link) bool { return l.other == to })
	if i < 0 {
		open := link{other: to}
		for d := range open.support {
			open.support[d] = s.size.Digits()
		}
		i, s.links[from] = len(s.links[from]), append(s.links[from], open)
	}
	return &s.links[from][i]
}

// settlePeers makes links and peers agree: a link between peers allows no equal digits, and one that allows none makes peers.
func (s *solver) settlePeers() {
	for _, c := range s.cells {
		for i := range s.links[c] {
			l, allowsEqual := &s.links[c][i], false
			for d := range s.size.Digits().All() {
				if s.peers[c].Has(l.other) {
					l.support[d] &^= 1 << d
				}
				allowsEqual = allowsEqual || l.support[d].Has(d)
			}
			if !allowsEqual {
				s.peers[c] = s.peers[c].With(l.other)
			}
		}
		s.peerList[c] = listOf(s.peers[c])
	}
}

// addFilter adds a filter that runs only when none added before it is due, so the cheap ones go first.
func (s *solver) addFilter(cells []Cell, apply func(*solver) bool) {
	for _, c := range cells {
		s.watchers[c].add(len(s.filters))
	}
	s.due.add(len(s.filters))
	s.filters = append(s.filters, filter{cells, apply})
}

func listOf(cells Cells) []Cell { return slices.AppendSeq(make([]Cell, 0, cells.Len()), cells.All()) }
