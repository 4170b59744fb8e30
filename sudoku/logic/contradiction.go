package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// The varieties of a ContradictionChain, by what its supposition leads to. Its Links
// hold, for each digit that is forced, the weak links that remove its rivals and then
// a strong link from each rival: these force it together. The last weak links empty the Pivot.
const (
	// EmptiedCell leaves the Pivot without a candidate.
	EmptiedCell Variety = "emptied-cell"
	// EmptiedUnit leaves the one of Digits without a place in the one of Units.
	EmptiedUnit Variety = "emptied-unit"
)

// contradictionChain supposes each candidate, and fills in singles until something breaks.
func contradictionChain(g *grid, yield func(*Deduction) bool) {
	t := g.newTrial()
	type refuted struct {
		claim claim
		links int
	}
	var found []refuted
	harmless := t.newSet() // what follows from a harmless claim is harmless too
	for x := range claim(len(t.claims)) {
		if g.stopped() {
			return
		}
		if harmless.has(x) {
			continue
		}
		if t.breaks(x) {
			found = append(found, refuted{x, t.trace()})
			continue
		}
		for _, m := range t.moves {
			harmless.add(m.claim)
		}
	}
	slices.SortStableFunc(found, func(a, b refuted) int { return a.links - b.links })
	for _, r := range found {
		if r.links > maxForcingLinks || !yield(t.step(r.claim)) {
			return
		}
	}
}

// inItsCell stands for a unit, where a cell itself has one candidate left, or none.
const inItsCell = -1

// A move is a claim that is the last one in a unit or in its cell.
type move struct {
	claim  claim
	unit   int // an index of the units
	needed bool
}

// A trial plays out one supposition at a time.
type trial struct {
	*claimTable
	indexes   [maxCells][]int             // of each cell's units
	count     [][puzzle.MaxSize + 1]uint8 // of each digit's places in each unit, at the start
	now       tally
	moves     []move
	moved     claimSet
	removedBy []uint16 // an index of moves
	broken    move     // the removal that left nothing
}

type tally struct {
	candidates puzzle.Candidates
	places     candidateSet
	count      [][puzzle.MaxSize + 1]uint8
}

func (g *grid) newTrial() *trial {
	t := &trial{claimTable: g.newClaimTable(), count: make([][puzzle.MaxSize + 1]uint8, len(g.units))}
	t.moved, t.removedBy = t.newSet(), make([]uint16, len(t.claims))
	for i, u := range g.units {
		for c := range g.open.And(u.Cells).All() {
			t.indexes[c] = append(t.indexes[c], i)
			for d := range g.candidates[c].All() {
				t.count[i][d]++
			}
		}
	}
	return t
}

// breaks supposes a claim, and reports whether that empties a cell or a unit.
func (t *trial) breaks(x claim) bool {
	t.now.candidates, t.now.places = t.candidates, t.places
	t.now.count, t.moves = append(t.now.count[:0], t.count...), t.moves[:0]
	clear(t.moved)
	t.force(x, inItsCell)
	for i := 0; i < len(t.moves); i++ {
		c, d := t.claims[t.moves[i].claim].Cell, t.claims[t.moves[i].claim].Digit
		for other := range (t.now.candidates[c] &^ puzzle.DigitsOf(d)).All() {
			if !t.survives(c, other, i) {
				return true
			}
		}
		for peer := range t.now.places[d].And(t.peers[c]).All() {
			if !t.survives(peer, d, i) {
				return true
			}
		}
	}
	return false
}

func (t *trial) force(x claim, u int) {
	if !t.moved.has(x) {
		t.moved.add(x)
		t.moves = append(t.moves, move{claim: x, unit: u})
	}
}

// survives removes a candidate because of a move, and reports whether its cell and units have others.
func (t *trial) survives(c puzzle.Cell, d puzzle.Digit, by int) bool {
	now, x := &t.now, t.claimOf(c, d)
	now.candidates[c] &^= puzzle.DigitsOf(d)
	now.places[d], t.removedBy[x] = now.places[d].Without(c), uint16(by)
	switch now.candidates[c].Len() {
	case 0:
		t.broken = move{claim: x, unit: inItsCell}
		return false
	case 1:
		t.force(t.claimOf(c, now.candidates[c].First()), inItsCell)
	}
	for _, u := range t.indexes[c] {
		now.count[u][d]--
		switch now.count[u][d] {
		case 0:
			t.broken = move{claim: x, unit: u}
			return false
		case 1:
			t.force(t.claimOf(now.places[d].And(t.units[u].Cells).First(), d), u)
		}
	}
	return true
}

// rivals appends the other claims of a move's cell or unit.
func (t *trial) rivals(claims []claim, m move) []claim {
	c, d := t.claims[m.claim].Cell, t.claims[m.claim].Digit
	if m.unit == inItsCell {
		for other := range (t.candidates[c] &^ puzzle.DigitsOf(d)).All() {
			claims = append(claims, t.claimOf(c, other))
		}
		return claims
	}
	for other := range t.placesIn(t.units[m.unit], d).Without(c).All() {
		claims = append(claims, t.claimOf(other, d))
	}
	return claims
}

// trace marks the moves that the contradiction needs, and counts their links.
func (t *trial) trace() (links int) {
	var room [puzzle.MaxSize]claim
	need := func(removed []claim) int {
		for _, x := range removed {
			t.moves[t.removedBy[x]].needed = true
		}
		return len(removed)
	}
	links = need(t.rivals(append(room[:0], t.broken.claim), t.broken))
	for i := len(t.moves) - 1; i > 0; i-- {
		if t.moves[i].needed {
			links += 2 * need(t.rivals(room[:0], t.moves[i]))
		}
	}
	return links
}

func (t *trial) step(x claim) *Deduction {
	t.breaks(x)
	t.trace()
	emptied, variety := t.cellFork(t.claims[t.broken.claim].Cell), EmptiedCell
	if t.broken.unit != inItsCell {
		emptied, variety = t.unitFork(t.units[t.broken.unit], t.claims[t.broken.claim].Digit), EmptiedUnit
	}
	step := emptied.step()
	step.Variety, step.Pivot, step.Cells = variety, step.Cells, step.Cells.With(t.claims[x].Cell)
	step.Eliminate = []puzzle.Candidate{t.claims[x]}
	nodes := 0
	remove := func(claims []claim) {
		for _, removed := range claims {
			step.addLink(t.weakLink(t.node(t.moves[t.removedBy[removed]].claim), t.node(removed)))
		}
		nodes += len(claims) + 1
	}
	for _, m := range t.moves[1:] {
		if !m.needed {
			continue
		}
		rivals := t.rivals(nil, m)
		remove(rivals)
		for _, rival := range rivals {
			l := Implication{From: t.node(rival), To: t.node(m.claim), Strong: true, Reason: SameCell}
			if m.unit != inItsCell {
				l.Reason, l.Unit = SameUnit, t.units[m.unit]
			}
			step.addLink(l)
		}
	}
	remove(t.claimsOf(&emptied))
	step.Rating = lengthRating(nodes - 2)
	return step
}
