package logic

import "github.com/sudokubot/sudokubot/sudoku"

// A link is strong: if from is false, to is true. Each is listed in both directions.
type link struct {
	from, to end
	unit     sudoku.Unit // where its digit has no other place; unused within a cell
}

// An end is a Node and the cells that see all of it.
type end struct {
	Node
	seen sudoku.Cells
}

func endOf(d sudoku.Digit, cells sudoku.Cells) end { return end{Node{d, cells}, seenByAll(cells)} }

func (l link) inCell() bool { return l.from.Digit != l.to.Digit }

// excludes reports whether a and b cannot both be true.
func (a *end) excludes(b *end) bool {
	if a.Digit == b.Digit {
		return b.Cells.Minus(a.seen).Empty()
	}
	return a.Cells == b.Cells && a.Cells.Len() == 1
}

func bothWays(links []link, a, b end, u sudoku.Unit) []link {
	return append(links, link{a, b, u}, link{b, a, u})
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
	step := &Step{Eliminate: eliminate}
	for _, l := range links {
		step.Chain = append(step.Chain, l.from.Node, l.to.Node)
		step.Cells = step.Cells.Or(l.from.Cells).Or(l.to.Cells)
		step.Digits |= sudoku.DigitsOf(l.from.Digit, l.to.Digit)
		if l.inCell() {
			step.premises.add(sudoku.AllDigits, l.from.Cells)
		} else {
			step.Units = append(step.Units, l.unit)
			step.premises.add(sudoku.DigitsOf(l.from.Digit), l.unit.Cells())
		}
	}
	return step
}
