package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// AlmostLocked is the Reason of a strong link across n cells of a unit that have n+1
// candidates, and so can lack only one. The step's Groups are those sets, in order.
const AlmostLocked Reason = "almost-locked"

// A link is strong: if from is false, to is true. Each is listed in both directions.
type link struct {
	from, to end
	unit     *puzzle.Unit // where its digit has no other place; unused between two digits
	set      puzzle.Cells // the almost locked set that it crosses, if any
}

// An end is a Statement and the cells that see all of it.
type end struct {
	Statement
	seen puzzle.Cells
}

func (g *grid) endOf(d puzzle.Digit, cells puzzle.Cells) end {
	return end{Statement{d, cells}, g.seenByAll(cells)}
}

func (g *grid) endAt(d puzzle.Digit, c puzzle.Cell) end {
	return end{Statement{d, puzzle.CellsOf(c)}, g.peers[c]}
}

func (l *link) exported() Implication {
	switch {
	case !l.set.Empty():
		return Implication{From: l.from.Statement, To: l.to.Statement, Strong: true, Reason: AlmostLocked}
	case l.from.Digit != l.to.Digit:
		return Implication{From: l.from.Statement, To: l.to.Statement, Strong: true, Reason: SameCell}
	}
	return Implication{From: l.from.Statement, To: l.to.Statement, Strong: true, Reason: SameUnit, Unit: l.unit}
}

// weakLink joins two nodes that cannot both be true.
func (g *grid) weakLink(from, to Statement) Implication {
	if from.Digit != to.Digit {
		return Implication{From: from, To: to, Reason: SameCell}
	}
	if u := g.firstUnitOf(from.Cells.Or(to.Cells)); u != nil {
		return Implication{From: from, To: to, Reason: SameUnit, Unit: u}
	}
	return Implication{From: from, To: to, Reason: SeeEachOther}
}

var anyDigit = puzzle.Size(puzzle.MaxSize).Digits()

// addLink appends a link, and notes the candidates that it surveys.
func (step *Deduction) addLink(l Implication) {
	step.Links = append(step.Links, l)
	if l.Strong && l.Reason == SameCell {
		step.premises.add(anyDigit, l.To.Cells)
	} else if l.Strong && l.Reason == SameUnit {
		step.premises.add(puzzle.DigitsOf(l.To.Digit), l.Unit.Cells)
	}
}

// excludes reports whether a and b cannot both be true.
func (a *end) excludes(b *end) bool {
	if a.Digit == b.Digit {
		return b.Cells.Minus(a.seen).Empty()
	}
	return a.Cells == b.Cells && a.Cells.Len() == 1
}

func bothWays(links []link, a, b end, u *puzzle.Unit) []link {
	return append(links, link{from: a, to: b, unit: u}, link{from: b, to: a, unit: u})
}

// cellLink leads from one digit of a two-candidate cell to the other.
func (g *grid) cellLink(c puzzle.Cell, from puzzle.Digit) link {
	to := (g.candidates[c] &^ puzzle.DigitsOf(from)).First()
	return link{from: g.endAt(from, c), to: g.endAt(to, c)}
}

func (g *grid) cellLinks() []link {
	pairs := g.withCandidates(2)
	links := make([]link, 0, 2*pairs.Len())
	for c := range pairs.All() {
		for d := range g.candidates[c].All() {
			links = append(links, g.cellLink(c, d))
		}
	}
	return links
}

// pairLinks join the two places of a digit in a unit.
func (g *grid) pairLinks(d puzzle.Digit) []link {
	known := &g.pairs[d]
	if known.places == g.places[d] {
		return known.links
	}
	units := make([]*puzzle.Unit, 0, 3*puzzle.MaxSize)
	for _, u := range g.units {
		if g.placesIn(u, d).Len() == 2 {
			units = append(units, u)
		}
	}
	known.places, known.links = g.places[d], make([]link, 0, 2*len(units))
	for _, u := range units {
		first := g.placesIn(u, d).First()
		known.links = bothWays(known.links, g.endAt(d, first), g.endAt(d, g.placesIn(u, d).Without(first).First()), u)
	}
	return known.links
}

// groupLinks join two groups of a digit's places in a unit, each within one box and one line.
func (g *grid) groupLinks(d puzzle.Digit) (links []link) {
	isGroup := func(cells puzzle.Cells) bool {
		if cells.Empty() {
			return false
		}
		c := cells.First()
		return within(cells, g.box(c)) && (within(cells, g.row(c)) || within(cells, g.column(c)))
	}
	for _, u := range g.units {
		places := g.placesIn(u, d)
		if places.Len() < 3 {
			continue
		}
		for _, other := range g.unitsAt[places.First()] {
			if a, b := places.And(other.Cells), places.Minus(other.Cells); isGroup(a) && isGroup(b) {
				links = bothWays(links, g.endOf(d, a), g.endOf(d, b), u)
			}
		}
	}
	return links
}

// setLinks join each two digits of each almost locked set of several cells.
func (g *grid) setLinks() (links []link) {
	seen := map[puzzle.Cells]bool{}
	var extend func(set, rest puzzle.Cells, digits puzzle.Digits)
	extend = func(set, rest puzzle.Cells, digits puzzle.Digits) {
		if digits.Len() > g.mostDigits() {
			return
		}
		if set.Len() > 1 && digits.Len() == set.Len()+1 && !seen[set] {
			seen[set] = true
			for x := range digits.All() {
				for y := range (digits &^ puzzle.DigitsOf(x)).All() {
					links = append(links, link{from: g.endOf(x, g.places[x].And(set)), to: g.endOf(y, g.places[y].And(set)), set: set})
				}
			}
		}
		for c := range rest.All() {
			rest = rest.Without(c)
			extend(set.With(c), rest, digits|g.candidates[c])
		}
	}
	for _, u := range g.units {
		extend(puzzle.Cells{}, g.open.And(u.Cells), 0)
	}
	slices.SortStableFunc(links, func(a, b link) int { return a.set.Len() - b.set.Len() })
	return links
}

// eliminatedBy returns the candidates that are false if a or b is true.
func (g *grid) eliminatedBy(a, b *end) []puzzle.Candidate {
	switch {
	case a.Statement == b.Statement:
		return nil
	case a.Digit == b.Digit:
		return g.among(puzzle.DigitsOf(a.Digit), a.seen.And(b.seen))
	case a.excludes(b):
		return g.among(g.digits&^puzzle.DigitsOf(a.Digit, b.Digit), a.Cells)
	}
	var found []puzzle.Candidate
	if a.Cells.Len() == 1 {
		found = g.among(puzzle.DigitsOf(b.Digit), a.Cells.And(b.seen))
	}
	if b.Cells.Len() == 1 {
		found = append(found, g.among(puzzle.DigitsOf(a.Digit), b.Cells.And(a.seen))...)
	}
	return found
}

// chainStep makes a step of links that each exclude the next, or nil if it eliminates nothing.
func (g *grid) chainStep(links ...link) *Deduction {
	eliminate := g.eliminatedBy(&links[0].from, &links[len(links)-1].to)
	if eliminate == nil {
		return nil
	}
	step := g.linkedStep(links)
	step.Eliminate = eliminate
	return step
}

// linkedStep lays out a chain, without its conclusion.
func (g *grid) linkedStep(links []link) *Deduction {
	step := &Deduction{}
	for i, l := range links {
		if i > 0 {
			step.addLink(g.weakLink(links[i-1].to.Statement, l.from.Statement))
		}
		strong := l.exported()
		step.addLink(strong)
		step.Chain = append(step.Chain, strong.From, strong.To)
		step.Cells = step.Cells.Or(l.from.Cells).Or(l.to.Cells).Or(l.set)
		step.Digits |= puzzle.DigitsOf(l.from.Digit, l.to.Digit)
		switch strong.Reason {
		case SameUnit:
			step.Units = append(step.Units, l.unit)
		case AlmostLocked:
			step.Groups = append(step.Groups, l.set)
			step.premises.add(g.digits, l.set)
		}
	}
	if step.Groups != nil { // these two cannot tell of a set
		step.Chain, step.Units = nil, nil
	}
	return step
}
