package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// The varieties of ALS-XZ, by the number of digits that only one of its sets can have.
const (
	SinglyLinked Variety = "singly-linked"
	DoublyLinked Variety = "doubly-linked"
)

// A cellSet is some blank cells, and the candidates that they have between them.
type cellSet struct {
	cells  puzzle.Cells
	digits puzzle.Digits
}

// spare is how many more digits than cells a set has.
func (s cellSet) spare() int { return s.digits.Len() - s.cells.Len() }

// mostDigits bounds a set. A board past 9×9 has too many sets to pair, so there only the small ones count.
func (g *geometry) mostDigits() int {
	const onALargeBoard = 5
	if g.digits.Len() > classicDigits {
		return onALargeBoard
	}
	return classicDigits
}

const classicDigits = int(puzzle.ClassicSize)

// usualRoom holds the sets of seven blanks, and so keeps most off the heap.
const usualRoom = 1 << 7

// cellSets returns each set of the blanks among a few cells, but for the empty one. They may be kept in room.
func (g *grid) cellSets(room []cellSet, cells puzzle.Cells) []cellSet {
	sets, most := room[:0], g.mostDigits()
	sets = append(sets, cellSet{})
	for c := range cells.And(g.open).All() {
		for _, s := range sets {
			if digits := s.digits | g.candidates[c]; digits.Len() <= most {
				sets = append(sets, cellSet{s.cells.With(c), digits})
			}
		}
	}
	return sets[1:]
}

// An als, an almost locked set, is cells of one unit with one digit to spare:
// if they lack one of their digits, they hold all the others.
type als struct {
	cellSet
	size int
	// rivals are, for each digit, the candidates that are false if the set holds it.
	rivals    candidateSet
	contested puzzle.Digits // the digits that have rivals
}

// almostLockedSets returns them all, smallest first.
func (g *grid) almostLockedSets() []als {
	var found []cellSet
	var room [usualRoom]cellSet
	for _, u := range g.units {
		for _, s := range g.cellSets(room[:], u.Cells) {
			if s.spare() == 1 && g.firstUnitOf(s.cells) == u {
				found = append(found, s)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b cellSet) int { return a.cells.Len() - b.cells.Len() })
	sets := make([]als, len(found))
	for i, s := range found {
		a := &sets[i]
		a.cellSet, a.size = s, s.cells.Len()
		for d := range s.digits.All() {
			a.rivals[d] = g.places[d].And(g.seenByAll(g.places[d].And(s.cells)))
			if !a.rivals[d].Empty() {
				a.contested |= puzzle.DigitsOf(d)
			}
		}
	}
	return sets
}

// restricted returns the digits that both sets have, and that only one of them can hold.
func (g *grid) restricted(a, b *als) (digits puzzle.Digits) {
	for d := range (a.contested & b.contested).All() {
		if g.places[d].And(b.cells).Minus(a.rivals[d]).Empty() {
			digits |= 1 << d
		}
	}
	return digits
}

// commonRivals returns the candidates that are false if, for each of some digits, a or b holds it.
func commonRivals(a, b *als, digits puzzle.Digits) (rivals candidateSet) {
	for d := range digits.All() {
		rivals[d] = a.rivals[d].And(b.rivals[d])
	}
	return rivals
}

// withCommonRivals returns those of some digits for which commonRivals finds any.
func withCommonRivals(a, b *als, digits puzzle.Digits) (found puzzle.Digits) {
	for d := range (digits & a.contested & b.contested).All() {
		if !a.rivals[d].And(b.rivals[d]).Empty() {
			found |= 1 << d
		}
	}
	return found
}

// alsStep makes a step of sets, its Groups. In its Chain, each set that lacks one of digits holds the next.
func (g *grid) alsStep(struck *candidateSet, sets []*als, digits ...puzzle.Digit) *Deduction {
	const ratingPerCell, cellsForFree, highestSurcharge = 0.05, 4, 0.4
	step := &Deduction{Eliminate: g.listOf(struck)}
	for i, s := range sets {
		step.Cells, step.Digits, step.Groups = step.Cells.Or(s.cells), step.Digits|s.digits, append(step.Groups, s.cells)
		for _, d := range digits[i : i+2] {
			step.Chain = append(step.Chain, Statement{d, g.places[d].And(s.cells)})
		}
	}
	step.Rating = min(ratingPerCell*float64(max(step.Cells.Len()-cellsForFree, 0)), highestSurcharge)
	step.premises.add(g.digits, step.Cells)
	return step
}

// listOf returns those of a set that are still candidates.
func (g *grid) listOf(set *candidateSet) (found []puzzle.Candidate) {
	for d := range g.digits.All() {
		found = append(found, g.among(puzzle.DigitsOf(d), set[d])...)
	}
	return found
}

// alsXZ finds two sets of which only one can hold X, so that the other holds all its other digits.
func alsXZ(g *grid, yield func(*Deduction) bool) {
	type pair struct{ a, b *als }
	var bySize [2 * classicDigits][]pair
	sets := g.almostLockedSets()
	for i := 0; i < len(sets) && !g.stopped(); i++ {
		for j := range i {
			a, b := &sets[j], &sets[i]
			x := g.restricted(a, b)
			if x.Len() > 1 || x != 0 && withCommonRivals(a, b, ^x) != 0 {
				bySize[a.size+b.size] = append(bySize[a.size+b.size], pair{a, b})
			}
		}
	}
	const fewestCells = 3 // two are a naked pair
	for _, p := range slices.Concat(bySize[fewestCells:]...) {
		step := g.alsXZStep(p.a, p.b)
		if step != nil && !yield(step) {
			return
		}
	}
}

func (g *grid) alsXZStep(a, b *als) *Deduction {
	if g.firstUnitOf(a.cells.Or(b.cells)) != nil {
		return nil // no more than a naked subset
	}
	links := g.restricted(a, b)
	x := links.First()
	if links.Len() == 1 {
		zs := withCommonRivals(a, b, ^links)
		struck := commonRivals(a, b, zs)
		step := g.alsStep(&struck, []*als{a, b}, zs.First(), x, zs.First())
		step.Variety = SinglyLinked
		return step
	}
	// Each set holds one of the two links, and so all its other digits. Only cells outside the sets lose those.
	struck := commonRivals(a, b, links)
	for d := range (g.digits &^ links).All() {
		struck[d] = a.rivals[d].Or(b.rivals[d]).Minus(a.cells).Minus(b.cells)
	}
	if struck == (candidateSet{}) {
		return nil
	}
	y := (links &^ puzzle.DigitsOf(x)).First()
	step := g.alsStep(&struck, []*als{a, b}, y, x, y)
	step.Variety = DoublyLinked
	return step
}

// An alsWing is a set, and a digit that it cannot hold together with a hinge.
type alsWing struct {
	*als
	link puzzle.Digit
}

// alsXYWing finds a hinge set that must hold X or Y, and so locks one of two
// wings, both with Z. Its Groups are wing, hinge and wing. Many sets make the same
// eliminations, and only the smallest are yielded.
func alsXYWing(g *grid, yield func(*Deduction) bool) {
	const largestSet = classicDigits - 1
	sets := g.almostLockedSets()
	wings := make([][largestSet + 1][]alsWing, len(sets)) // by hinge and size
	for i := 0; i < len(sets) && !g.stopped(); i++ {
		for j := range i {
			a, b := &sets[i], &sets[j]
			for d := range g.restricted(a, b).All() {
				wings[i][b.size] = append(wings[i][b.size], alsWing{b, d})
				wings[j][a.size] = append(wings[j][a.size], alsWing{a, d})
			}
		}
	}
	yielded := map[candidateSet]bool{}
	join := func(hinge *als, firsts, lasts []alsWing) bool {
		for _, a := range firsts {
			for _, b := range lasts {
				nested := a.cells.Minus(b.cells).Empty() // a is never the larger
				if a.link == b.link || nested {
					continue
				}
				zs := withCommonRivals(a.als, b.als, ^(1<<a.link | 1<<b.link))
				if zs == 0 {
					continue
				}
				struck := commonRivals(a.als, b.als, zs)
				if yielded[struck] {
					continue
				}
				yielded[struck] = true
				step := g.alsStep(&struck, []*als{a.als, hinge, b.als}, zs.First(), a.link, b.link, zs.First())
				step.Pivot = hinge.cells
				if !yield(step) {
					return false
				}
			}
		}
		return true
	}
	for total := 3; total <= 3*largestSet && !g.stopped(); total++ {
		for i := range sets {
			inWings := total - sets[i].size
			for small := max(1, inWings-largestSet); small <= inWings/2; small++ {
				if !join(&sets[i], wings[i][small], wings[i][inWings-small]) {
					return
				}
			}
		}
	}
}
