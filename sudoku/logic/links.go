package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// AlmostLocked is the Reason of a strong link across n cells of a unit that have n+1
// candidates, and so can lack only one. The step's Groups are those sets, in order.
const AlmostLocked Reason = "almost-locked"

// A link is strong: if from is false, to is true. Each is listed in both directions.
type link struct {
	from, to end
	unit     sudoku.Unit  // where its digit has no other place; unused between two digits
	set      sudoku.Cells // the almost locked set that it crosses, if any
}

// An end is a Node and the cells that see all of it.
type end struct {
	Node
	seen sudoku.Cells
}

func endOf(d sudoku.Digit, cells sudoku.Cells) end { return end{Node{d, cells}, seenByAll(cells)} }

func (l link) exported() Link {
	switch {
	case !l.set.Empty():
		return Link{From: l.from.Node, To: l.to.Node, Strong: true, Reason: AlmostLocked}
	case l.from.Digit != l.to.Digit:
		return Link{From: l.from.Node, To: l.to.Node, Strong: true, Reason: SameCell}
	}
	return Link{From: l.from.Node, To: l.to.Node, Strong: true, Reason: SameUnit, Unit: l.unit}
}

// weakLink joins two nodes that cannot both be true.
func weakLink(from, to Node) Link {
	both := from.Cells.Or(to.Cells)
	for _, u := range unitsOf(both.First()) {
		if from.Digit == to.Digit && within(both, u) {
			return Link{From: from, To: to, Reason: SameUnit, Unit: u}
		}
	}
	return Link{From: from, To: to, Reason: SameCell}
}

// addLink appends a link, and notes the candidates that it surveys.
func (step *Step) addLink(l Link) {
	step.Links = append(step.Links, l)
	if l.Strong && l.Reason == SameCell {
		step.premises.add(sudoku.AllDigits, l.To.Cells)
	} else if l.Strong && l.Reason == SameUnit {
		step.premises.add(sudoku.DigitsOf(l.To.Digit), l.Unit.Cells())
	}
}

// excludes reports whether a and b cannot both be true.
func (a *end) excludes(b *end) bool {
	if a.Digit == b.Digit {
		return b.Cells.Minus(a.seen).Empty()
	}
	return a.Cells == b.Cells && a.Cells.Len() == 1
}

func bothWays(links []link, a, b end, u sudoku.Unit) []link {
	return append(links, link{from: a, to: b, unit: u}, link{from: b, to: a, unit: u})
}

// cellLink leads from one digit of a two-candidate cell to the other.
func (g *grid) cellLink(c sudoku.Cell, from sudoku.Digit) link {
	to := (g.candidates[c] &^ sudoku.DigitsOf(from)).First()
	return link{from: endOf(from, sudoku.CellsOf(c)), to: endOf(to, sudoku.CellsOf(c))}
}

func (g *grid) cellLinks() (links []link) {
	for c := range g.withCandidates(2).All() {
		for d := range g.candidates[c].All() {
			links = append(links, g.cellLink(c, d))
		}
	}
	return links
}

// pairLinks join the two places of a digit in a unit.
func (g *grid) pairLinks(d sudoku.Digit) (links []link) {
	for u := range sudoku.UnitCount {
		places := g.placesIn(u, d)
		if places.Len() == 2 {
			first := sudoku.CellsOf(places.First())
			links = bothWays(links, endOf(d, first), endOf(d, places.Minus(first)), u)
		}
	}
	return links
}

// groupLinks join two groups of a digit's places in a unit, each within one box and one line.
func (g *grid) groupLinks(d sudoku.Digit) (links []link) {
	isGroup := func(cells sudoku.Cells) bool {
		if cells.Empty() {
			return false
		}
		c := cells.First()
		return within(cells, c.Box()) && (within(cells, c.Row()) || within(cells, c.Column()))
	}
	for u := range sudoku.UnitCount {
		places := g.placesIn(u, d)
		if places.Len() < 3 {
			continue
		}
		for _, other := range unitsOf(places.First()) {
			if a, b := places.And(other.Cells()), places.Minus(other.Cells()); isGroup(a) && isGroup(b) {
				links = bothWays(links, endOf(d, a), endOf(d, b), u)
			}
		}
	}
	return links
}

// setLinks join each two digits of each almost locked set of several cells.
func (g *grid) setLinks() (links []link) {
	seen := map[sudoku.Cells]bool{}
	var extend func(set, rest sudoku.Cells, digits sudoku.Digits)
	extend = func(set, rest sudoku.Cells, digits sudoku.Digits) {
		if set.Len() > 1 && digits.Len() == set.Len()+1 && !seen[set] {
			seen[set] = true
			for x := range digits.All() {
				for y := range (digits &^ sudoku.DigitsOf(x)).All() {
					links = append(links, link{from: endOf(x, g.places[x].And(set)), to: endOf(y, g.places[y].And(set)), set: set})
				}
			}
		}
		for c := range rest.All() {
			rest = rest.Without(c)
			extend(set.With(c), rest, digits|g.candidates[c])
		}
	}
	for u := range sudoku.UnitCount {
		extend(sudoku.Cells{}, g.open.And(u.Cells()), 0)
	}
	slices.SortStableFunc(links, func(a, b link) int { return a.set.Len() - b.set.Len() })
	return links
}

// eliminatedBy returns the candidates that are false if a or b is true.
func (g *grid) eliminatedBy(a, b *end) []sudoku.Candidate {
	switch {
	case a.Node == b.Node:
		return nil
	case a.Digit == b.Digit:
		return g.among(sudoku.DigitsOf(a.Digit), a.seen.And(b.seen))
	case a.excludes(b):
		return g.among(sudoku.AllDigits&^sudoku.DigitsOf(a.Digit, b.Digit), a.Cells)
	}
	var found []sudoku.Candidate
	if a.Cells.Len() == 1 {
		found = g.among(sudoku.DigitsOf(b.Digit), a.Cells.And(b.seen))
	}
	if b.Cells.Len() == 1 {
		found = append(found, g.among(sudoku.DigitsOf(a.Digit), b.Cells.And(a.seen))...)
	}
	return found
}

// chainStep makes a step of links that each exclude the next, or nil if it eliminates nothing.
func (g *grid) chainStep(links ...link) *Step {
	eliminate := g.eliminatedBy(&links[0].from, &links[len(links)-1].to)
	if eliminate == nil {
		return nil
	}
	step := linkedStep(links)
	step.Eliminate = eliminate
	return step
}

// linkedStep lays out a chain, without its conclusion.
func linkedStep(links []link) *Step {
	step := &Step{}
	for i, l := range links {
		if i > 0 {
			step.addLink(weakLink(links[i-1].to.Node, l.from.Node))
		}
		strong := l.exported()
		step.addLink(strong)
		step.Chain = append(step.Chain, strong.From, strong.To)
		step.Cells = step.Cells.Or(l.from.Cells).Or(l.to.Cells).Or(l.set)
		step.Digits |= sudoku.DigitsOf(l.from.Digit, l.to.Digit)
		switch strong.Reason {
		case SameUnit:
			step.Units = append(step.Units, l.unit)
		case AlmostLocked:
			step.Groups = append(step.Groups, l.set)
			step.premises.add(sudoku.AllDigits, l.set)
		}
	}
	if step.Groups != nil { // these two cannot tell of a set
		step.Chain, step.Units = nil, nil
	}
	return step
}
