package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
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
func contradictionChain(g *grid, yield func(*Step) bool) {
	t, live := g.newTrial(), g.claims()
	type refuted struct {
		claim claim
		links int
	}
	var found []refuted
	var harmless claimSet // what follows from a harmless claim is harmless too
	for x := range live.all() {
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
const inItsCell = sudoku.UnitCount

// A move is a claim that is the last one in a unit or in its cell.
type move struct {
	claim  claim
	unit   sudoku.Unit
	needed bool
}

// A trial plays out one supposition at a time.
type trial struct {
	g          *grid
	units      [81][3]sudoku.Unit
	start, now tally
	moves      []move
	removedBy  [claimCount]uint16 // an index of moves
	broken     move               // the removal that left nothing
}

type tally struct {
	candidates [81]sudoku.Digits
	places     candidateSet
	count      [sudoku.UnitCount][10]uint8
	moved      claimSet
}

func (g *grid) newTrial() *trial {
	t := &trial{g: g, start: tally{candidates: g.candidates, places: g.places}}
	for c := range g.open.All() {
		t.units[c] = unitsOf(c)
		for d := range g.candidates[c].All() {
			for _, u := range t.units[c] {
				t.start.count[u][d]++
			}
		}
	}
	return t
}

// breaks supposes a claim, and reports whether that empties a cell or a unit.
func (t *trial) breaks(x claim) bool {
	t.now, t.moves = t.start, t.moves[:0]
	t.force(x, inItsCell)
	for i := 0; i < len(t.moves); i++ {
		c, d := t.moves[i].claim.cell(), t.moves[i].claim.digit()
		for other := range (t.now.candidates[c] &^ sudoku.DigitsOf(d)).All() {
			if !t.survives(c, other, i) {
				return true
			}
		}
		for peer := range t.now.places[d].And(c.Peers()).All() {
			if !t.survives(peer, d, i) {
				return true
			}
		}
	}
	return false
}

func (t *trial) force(x claim, u sudoku.Unit) {
	if !t.now.moved.has(x) {
		t.now.moved.add(x)
		t.moves = append(t.moves, move{claim: x, unit: u})
	}
}

// survives removes a candidate because of a move, and reports whether its cell and units have others.
func (t *trial) survives(c sudoku.Cell, d sudoku.Digit, by int) bool {
	now, x := &t.now, claimOf(c, d)
	now.candidates[c] &^= sudoku.DigitsOf(d)
	now.places[d], t.removedBy[x] = now.places[d].Without(c), uint16(by)
	switch now.candidates[c].Len() {
	case 0:
		t.broken = move{claim: x, unit: inItsCell}
		return false
	case 1:
		t.force(claimOf(c, now.candidates[c].First()), inItsCell)
	}
	for _, u := range t.units[c] {
		now.count[u][d]--
		switch now.count[u][d] {
		case 0:
			t.broken = move{claim: x, unit: u}
			return false
		case 1:
			t.force(claimOf(now.places[d].And(u.Cells()).First(), d), u)
		}
	}
	return true
}

// rivals appends the other claims of a move's cell or unit.
func (t *trial) rivals(claims []claim, m move) []claim {
	c, d := m.claim.cell(), m.claim.digit()
	if m.unit == inItsCell {
		for other := range (t.g.candidates[c] &^ sudoku.DigitsOf(d)).All() {
			claims = append(claims, claimOf(c, other))
		}
		return claims
	}
	for other := range t.g.placesIn(m.unit, d).Without(c).All() {
		claims = append(claims, claimOf(other, d))
	}
	return claims
}

// trace marks the moves that the contradiction needs, and counts their links.
func (t *trial) trace() (links int) {
	var room [9]claim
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

func (t *trial) step(x claim) *Step {
	t.breaks(x)
	t.trace()
	emptied, variety := t.g.cellFork(t.broken.claim.cell()), EmptiedCell
	if t.broken.unit != inItsCell {
		emptied, variety = t.g.unitFork(t.broken.unit, t.broken.claim.digit()), EmptiedUnit
	}
	step := emptied.step()
	step.Variety, step.Pivot, step.Cells = variety, step.Cells, step.Cells.With(x.cell())
	step.Eliminate = []sudoku.Candidate{{Cell: x.cell(), Digit: x.digit()}}
	nodes := 0
	remove := func(claims []claim) {
		for _, removed := range claims {
			step.addLink(weakLink(t.moves[t.removedBy[removed]].claim.node(), removed.node()))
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
			l := Link{From: rival.node(), To: m.claim.node(), Strong: true, Reason: SameCell}
			if m.unit != inItsCell {
				l.Reason, l.Unit = SameUnit, m.unit
			}
			step.addLink(l)
		}
	}
	remove(emptied.claims())
	step.Rating = lengthRating(nodes - 2)
	return step
}
