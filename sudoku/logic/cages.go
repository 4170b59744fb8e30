package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// The varieties of CageDigit, by why the cage must hold it.
const (
	// InEveryCombination takes the digit from the cells that see all its places in the cage.
	InEveryCombination Variety = "in-every-combination"
	// OnlyInCage is for a digit whose places in a unit all lie in the cage. The Combinations are those that have it.
	OnlyInCage Variety = "only-in-cage"
)

func lastInCage(g *grid, yield func(*Deduction) bool) { g.lastBlanks(g.clues().cages, yield) }

// lastBlanks places the digit of each sum that has one blank, and reports whether the caller wants more.
func (g *grid) lastBlanks(sums []*clue, yield func(*Deduction) bool) bool {
	for _, k := range sums {
		blanks := k.set.And(g.open)
		if blanks.Len() != 1 {
			continue
		}
		o := g.outcomeOf(k, g.options())
		if !o.possible {
			continue
		}
		step := placing(blanks.First(), o.left[slices.Index(k.cells, blanks.First())].First(), k.units...)
		step.Rule, step.Sum = k.rule, k.sum
		if !yield(step) {
			return false
		}
	}
	return true
}

// cageCombinations removes the digits that are in none of a cage's combinations.
func cageCombinations(g *grid, yield func(*Deduction) bool) {
	var steps []*Deduction
	now := g.options()
	for _, k := range g.clues().cages {
		o := g.outcomeOf(k, now)
		if o.combinations == nil {
			continue
		}
		inAny, _ := digitsOf(o.combinations)
		left := each(k.cells, func(c puzzle.Cell) puzzle.Digits { return now[c] & inAny })
		if step := g.narrowing(k, &outcome{left, true, o.combinations}); step != nil {
			steps = append(steps, step)
		}
	}
	yieldTightestFirst(steps, yield)
}

func digitsOf(combinations []puzzle.Digits) (inAny, inAll puzzle.Digits) {
	inAll = anyDigit
	for _, digits := range combinations {
		inAny, inAll = inAny|digits, inAll&digits
	}
	return inAny, inAll & inAny
}

// cagePermutations removes a digit from a cell of a cage whose other cells could not then finish any combination.
func cagePermutations(g *grid, yield func(*Deduction) bool) {
	yieldTightestFirst(g.narrowings(g.clues().cages), yield)
}

func (g *grid) narrowings(sums []*clue) (steps []*Deduction) {
	now := g.options()
	for _, k := range sums {
		if step := g.narrowing(k, g.outcomeOf(k, now)); step != nil {
			steps = append(steps, step)
		}
	}
	return steps
}

// cageDigit finds digits that a cage must hold.
func cageDigit(g *grid, yield func(*Deduction) bool) {
	now := g.options()
	for _, k := range g.clues().cages {
		o := g.outcomeOf(k, now)
		for _, step := range []*Deduction{g.heldByEvery(k, o), g.heldForUnit(k, o)} {
			if step != nil && !yield(step) {
				return
			}
		}
	}
}

func (g *grid) heldByEvery(k *clue, o *outcome) (step *Deduction) {
	_, inAll := digitsOf(o.combinations)
	for d := range inAll.All() {
		places := g.places[d].And(k.set)
		out := g.among(puzzle.DigitsOf(d), g.seenByAll(places))
		if places.Empty() || out == nil {
			continue
		}
		if step == nil {
			step = g.clueStep(k, o)
		}
		step.Variety, step.Digits, step.Eliminate = InEveryCombination, step.Digits|puzzle.DigitsOf(d), append(step.Eliminate, out...)
	}
	return step
}

func (g *grid) heldForUnit(k *clue, o *outcome) *Deduction {
	inAny, inAll := digitsOf(o.combinations)
	for d := range (inAny &^ inAll).All() {
		at := slices.IndexFunc(g.units, func(u *puzzle.Unit) bool { return !g.placesIn(u, d).Empty() && g.placesIn(u, d).Minus(k.set).Empty() })
		if at < 0 {
			continue
		}
		with := slices.DeleteFunc(slices.Clone(o.combinations), func(digits puzzle.Digits) bool { return !digits.Has(d) })
		kept, _ := digitsOf(with)
		if step := g.narrowing(k, &outcome{slices.Repeat([]puzzle.Digits{kept}, len(k.cells)), true, with}); step != nil {
			step.Variety, step.Digits, step.Units, step.Left = OnlyInCage, puzzle.DigitsOf(d), g.units[at:at+1], nil
			step.premises.add(step.Digits, g.units[at].Cells)
			return step
		}
	}
	return nil
}
