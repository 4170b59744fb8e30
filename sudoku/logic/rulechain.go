package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// BrokenRule is the variety of a RuleChain whose last step is a rule or a Sum that cannot be met.
// One can also end as a ContradictionChain does.
const BrokenRule Variety = "broken-rule"

// maxRuleChain is the most steps that a RuleChain takes from its supposition.
const maxRuleChain = 8

// Effort is a count and not a time, so that a board always gets the same hint. Its unit is a cell tried in a sum.
const (
	effortOfLookUp = 3
	effortPerDigit = 4_000_000
)

// effortOfCell is what each cell adds to narrowing by a constraint.
var effortOfCell = map[puzzle.Sort]int{puzzle.Relation: 8, puzzle.Sum: 40, puzzle.Sequence: 300}

// ruleChain supposes a candidate, and follows singles and clues until something breaks.
// It looks further only where it finds nothing near.
func ruleChain(g *grid, yield func(*Deduction) bool) {
	const mostBlanks, ratingPerStep = 4, 0.1
	book := g.clues()
	s := supposition{grid: g, start: *g.options()}
	s.clues = slices.Concat(book.cages, book.rules, g.withBlanks(slices.Concat(book.oneUnit, book.severalUnits), 2, mostBlanks))
	if len(s.clues) == 0 {
		return
	}
	var refuted candidateSet
	for _, rounds := range []int{1, 2, 3, 5} {
		var steps []*Deduction
		for _, x := range g.among(g.digits, g.open) {
			if g.effort > effortPerDigit || g.stopped() {
				break
			}
			if refuted[x.Digit].Has(x.Cell) {
				continue
			}
			step := s.refute(x, rounds)
			if step != nil {
				step.Rating, refuted[x.Digit] = ratingPerStep*float64(len(step.Then)), refuted[x.Digit].With(x.Cell)
				steps = append(steps, step)
			}
		}
		cost := func(step *Deduction) int { return len(step.Then) + 2*g.nearestSingle(step.Eliminate[0]) }
		slices.SortStableFunc(steps, func(a, b *Deduction) int { return cost(a) - cost(b) })
		if !yieldUseful(steps, yield) {
			return
		}
	}
}

// nearestSingle counts the candidates of x's cell, or its digit's places in a unit if those are fewer.
func (g *grid) nearestSingle(x puzzle.Candidate) int {
	fewest := g.candidates[x.Cell].Len()
	for _, u := range g.unitsAt[x.Cell] {
		fewest = min(fewest, g.placesIn(u, x.Digit).Len())
	}
	return fewest
}

// refute returns the chain that rules a candidate out, or nil if there is no short one.
func (s *supposition) refute(x puzzle.Candidate, rounds int) *Deduction {
	const worthTrimming = 3 * maxRuleChain
	s.suppose(x)
	s.spread(rounds)
	if !s.broken {
		return nil
	}
	chain := s.needed()
	if len(chain) > worthTrimming {
		return nil
	}
	for i := len(chain) - 1; i >= 0; i-- { // a clue seldom needs all that has changed in its cells
		shorter := slices.Delete(slices.Clone(chain), i, i+1)
		s.replay(x, shorter)
		if s.broken {
			chain = shorter
		}
	}
	s.replay(x, chain)
	if len(s.made) > maxRuleChain || len(s.made) == 0 {
		return nil
	}
	return s.step(x, slices.Clone(s.made))
}

// step plays a chain once more, and notes of each inference what the later ones use.
func (s *supposition) step(x puzzle.Candidate, chain []inference) *Deduction {
	step := &Deduction{Variety: BrokenRule, Cells: puzzle.CellsOf(x.Cell), Eliminate: []puzzle.Candidate{x}}
	s.replay(x, chain)
	if !s.emptied.Empty() {
		step.Variety, step.Pivot = EmptiedCell, puzzle.CellsOf(s.emptied.First())
	} else if chain[len(chain)-1].unit != nil {
		step.Variety = EmptiedUnit
	}
	step.premises.add(s.digits, step.Pivot)
	s.suppose(x)
	for i, in := range chain {
		before, used := s.now, step.Pivot
		for _, later := range chain[i+1:] {
			used = used.Or(later.cells)
		}
		s.make(in)
		then := Deduction{Technique: NakedSingle, Cells: in.cells.And(s.open), Left: puzzle.Notes{}}
		for c := range then.Cells.All() {
			if s.now[c] != 0 && (in.isNaked() || s.now[c] != before[c] && (used.Has(c) || s.now[c].Len() == 1)) {
				then.Left[c] = s.now[c]
			}
		}
		if in.clue != nil {
			then.Technique, then.Rule, then.Sum, then.Units, then.Cells = RuleStep, in.clue.rule, in.clue.sum, in.clue.units, in.cells
			then.clue, then.Before = in.clue, &Situation{Candidates: before}
			step.Cells = step.Cells.Or(in.cells.And(s.open))
		} else if in.unit != nil {
			then.Technique, then.Units, then.Digits = HiddenSingle, []*puzzle.Unit{in.unit}, in.digits
		}
		for c := range then.Left {
			step.Cells = step.Cells.With(c)
		}
		step.premises.add(in.digits, in.cells)
		step.Then = append(step.Then, then)
	}
	step.Cells = step.Cells.Or(step.Pivot)
	return step
}
