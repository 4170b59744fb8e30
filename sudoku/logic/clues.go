package logic

import (
	"encoding/binary"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A clue is a rule that asks more than different digits, or a Sum that follows from several cages.
type clue struct {
	cells []puzzle.Cell
	set   puzzle.Cells
	// A rule that holds for the whole board has a clue for each of its constraints.
	rule        *puzzle.Rule
	constraints []puzzle.Narrower
	// weights and total are set where it is one sum. distinct says that its cells all see each other.
	weights  []int
	total    int
	distinct bool
	// sum is set for a cage and for the rule of 45, which also has units.
	sum   *Sum
	units []*puzzle.Unit
	// known remembers the outcome of each state of the cells, since chains meet the same again and again.
	known map[string]*outcome
}

// An outcome is what a clue leaves in each of its cells.
type outcome struct {
	left     []puzzle.Digits
	possible bool
	// combinations are the sets of digits that fill a distinct sum, unless it was too large to count them.
	combinations []puzzle.Digits
}

// A clueBook holds those of a board, by the techniques that use them.
type clueBook struct {
	cages, rules, oneUnit, severalUnits []*clue
}

func (g *geometry) findClues(rules *puzzle.Rules) (book clueBook) {
	var last *clue
	for _, c := range rules.Narrowers() {
		if last != nil && !c.Rule.Name.Global() && sameRule(last.rule, &c.Rule) {
			last.set, last.constraints, last.weights = last.set.Or(puzzle.CellsOf(c.Cells...)), append(last.constraints, c), nil
			last.cells = slices.Collect(last.set.All())
			continue
		}
		last = &clue{cells: c.Cells, set: puzzle.CellsOf(c.Cells...), rule: &c.Rule, constraints: []puzzle.Narrower{c}}
		if c.Sort == puzzle.Sum && last.set.Len() == len(c.Cells) {
			last.weights, last.total, last.distinct = c.Weights, c.Total, g.allSeeEachOther(last.set)
		}
		if c.Rule.Name == puzzle.KillerCage && last.weights != nil {
			last.sum, book.cages = &Sum{Cells: last.set, Total: c.Total}, append(book.cages, last)
		} else {
			book.rules = append(book.rules, last)
		}
	}
	book.oneUnit, book.severalUnits = g.leftovers(book.cages)
	return book
}

func sameRule(a, b *puzzle.Rule) bool {
	return a.Name == b.Name && a.Value == b.Value && slices.Equal(a.Cells, b.Cells) && slices.Equal(a.Digits, b.Digits)
}

func (g *geometry) allSeeEachOther(cells puzzle.Cells) bool {
	for c := range cells.All() {
		if !cells.Without(c).Minus(g.peers[c]).Empty() {
			return false
		}
	}
	return true
}

// options returns the candidates, with a filled cell's digit as its only one.
func (g *grid) options() *puzzle.Candidates {
	now := g.candidates
	for c := range g.cells.Minus(g.open).All() {
		now[c] = puzzle.DigitsOf(g.board[c])
	}
	return &now
}

// outcomeOf holds some candidates to one clue.
func (g *grid) outcomeOf(k *clue, now *puzzle.Candidates) *outcome {
	key := make([]byte, 0, 2*puzzle.MaxSize)
	for _, c := range k.cells {
		key = binary.LittleEndian.AppendUint16(key, uint16(now[c]>>1))
	}
	g.effort += effortOfLookUp
	found := k.known[string(key)]
	if found != nil {
		return found
	}
	if g.countable(k, now) {
		found = g.fill(k, now)
	} else {
		found = g.narrow(k, *now)
	}
	if k.known == nil {
		k.known = map[string]*outcome{}
	}
	k.known[string(key)] = found
	return found
}

// narrow applies a clue's constraints until none has more to say.
func (g *grid) narrow(k *clue, now puzzle.Candidates) *outcome {
	for {
		before := now
		for i := range k.constraints {
			g.effort += effortOfCell[k.constraints[i].Sort] * len(k.constraints[i].Cells)
			possible := k.constraints[i].Narrow(&now)
			if !possible {
				return &outcome{}
			}
		}
		if len(k.constraints) == 1 || now == before {
			return &outcome{left: each(k.cells, func(c puzzle.Cell) puzzle.Digits { return now[c] }), possible: true}
		}
	}
}

// clueStep starts a step that rests on all the candidates of a clue's blanks.
func (g *grid) clueStep(k *clue, o *outcome) *Deduction {
	step := &Deduction{Cells: k.set.And(g.open), Units: k.units, Rule: k.rule, Left: puzzle.Notes{}, clue: k}
	step.premises.add(g.digits, step.Cells)
	if k.sum != nil {
		step.Sum = new(*k.sum)
		placed := digitsAt(k.set, &g.board)
		step.Sum.Combinations = each(o.combinations, func(digits puzzle.Digits) puzzle.Digits { return digits &^ placed })
	} else {
		step.Cells = k.set // a rule's step names its filled cells too
	}
	return step
}

// narrowing returns the step that leaves a clue's cells no more than an outcome does, or nil if they have no more.
func (g *grid) narrowing(k *clue, o *outcome) (step *Deduction) {
	for i, left := range o.left {
		c := k.cells[i]
		if g.candidates[c]&^left == 0 {
			continue
		}
		if step == nil {
			step = g.clueStep(k, o)
		}
		if step.Left[c] == 0 { // a line can pass a cell twice
			step.Left[c], step.Eliminate = left, append(step.Eliminate, g.among(g.digits&^left, puzzle.CellsOf(c))...)
		}
	}
	return step
}

// ruleStep holds the candidates to one thermometer, dot, line or the like.
func ruleStep(g *grid, yield func(*Deduction) bool) {
	yieldTightestFirst(g.narrowings(g.clues().rules), yield)
}

// causes returns cells of a step's clue that lead to all that it says, whatever the others hold. It has none to spare if the clue is short.
func (g *grid) causes(step *Deduction, start *puzzle.Candidates) puzzle.Cells {
	const longest = puzzle.MaxSize + 1 // each cell costs a narrowing of all of them
	k, now, causes := step.clue, start, step.Cells
	if causes.Len() > longest {
		return causes
	}
	fails := !g.outcomeOf(k, now).possible
	vaguestFirst := slices.SortedStableFunc(causes.All(), func(a, b puzzle.Cell) int { return now[b].Len() - now[a].Len() })
	for _, c := range vaguestFirst {
		without := *now
		without[c] = g.digits
		o := g.outcomeOf(k, &without)
		follows := o.possible != fails
		for i, left := range o.left {
			told := step.Left[k.cells[i]]
			follows = follows && (told == 0 || left&start[k.cells[i]]&^told == 0)
		}
		if follows {
			now, causes = &without, causes.Without(c)
		}
	}
	return causes
}

// yieldTightestFirst starts with the steps that come nearest to a digit, which keeps a hint short.
func yieldTightestFirst(steps []*Deduction, yield func(*Deduction) bool) {
	fewestLeft := func(step *Deduction) int {
		fewest := puzzle.MaxSize
		for _, left := range step.Left {
			fewest = min(fewest, left.Len())
		}
		return fewest
	}
	slices.SortStableFunc(steps, func(a, b *Deduction) int { return fewestLeft(a) - fewestLeft(b) })
	slices.Values(steps)(yield)
}
