package puzzle

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Conflict is a digit that stands more than once in a unit.
type Conflict struct {
	Digit Digit
	Unit  Unit
	Cells Cells // every cell of the unit that holds the digit
}

// ConflictOf returns a conflict of the classic board.
func ConflictOf(c sudoku.Conflict) Conflict {
	unit := Unit{c.Unit.Kind(), c.Unit.Number(), SetOf(c.Unit.Cells())}
	return Conflict{c.Digit, unit, SetOf(c.Cells)}
}

// Conflicts returns one Conflict for each digit and unit in which it repeats:
// rows first, then columns, then boxes, and within a unit by digit.
func (p *Position) Conflicts() (conflicts []Conflict) {
	if p.Size == ClassicSize && p.Regions == nil {
		for _, c := range p.Digits.Board().Conflicts() {
			conflicts = append(conflicts, ConflictOf(c))
		}
		return conflicts
	}
	for _, unit := range p.Units() {
		if unit.Kind == sudoku.Box && slices.Contains(p.Unchecked, Jigsaw) {
			break // the rows only stand in for regions that could not be read
		}
		for _, cells := range p.repeatsIn(unit.Cells) {
			conflicts = append(conflicts, Conflict{p.Digits[cells.First()], unit, cells})
		}
	}
	return conflicts
}

// repeatsIn returns the places of each digit that stands more than once in some cells, by digit.
func (p *Position) repeatsIn(cells Cells) (repeats []Cells) {
	var places [MaxSize + 1]Cells
	for c := range cells.All() {
		places[p.Digits[c]] = places[p.Digits[c]].With(c)
	}
	for _, own := range places[1:] {
		if own.Len() > 1 {
			repeats = append(repeats, own)
		}
	}
	return repeats
}

// A Breach is a part of an Extra rule that the digits on the board cannot meet, whatever its blanks take.
type Breach struct {
	Constraint
	// Culprits are the filled cells at fault, in the constraint's order.
	Culprits []Cell
}

// Breaches returns them in the order of the rules. A pair or sum that follows from an earlier breach of its rule is left out.
func (p *Position) Breaches() (breaches []Breach) {
	for _, rule := range p.distinct() {
		var blamed Cells
		for _, c := range p.constraintsOf(rule) {
			for _, culprits := range p.culprits(c) {
				if c.Sort == AllDifferent || c.Distinct || rule.Name.Global() || CellsOf(culprits...).And(blamed).Empty() {
					breaches = append(breaches, Breach{c, culprits})
					blamed = blamed.Or(CellsOf(culprits...))
				}
			}
		}
	}
	return breaches
}

func (p *Position) culprits(c Constraint) (each [][]Cell) {
	isFilled := func(cell Cell) bool { return p.Digits[cell] != Blank }
	switch {
	case !slices.ContainsFunc(c.Cells, isFilled):
	case c.Sort == AllDifferent:
		for _, cells := range p.repeatsIn(CellsOf(c.Cells...)) {
			each = append(each, listOf(cells))
		}
	case c.Sort == Relation && !p.canRelate(c), c.Sort == Sum && !p.canSum(c):
		each = append(each, slices.DeleteFunc(slices.Clone(c.Cells), func(cell Cell) bool { return !isFilled(cell) }))
	case c.Sort == Sequence && !p.canFollow(c):
		each = append(each, p.fewestAtFault(c))
	}
	return each
}

func (p *Position) canFollow(c Constraint) bool {
	var now Candidates
	for _, cell := range c.Cells {
		now[cell] = p.possible(cell)
	}
	return new(walk).forward(c.automaton.next, c.Cells, &now)
}

// fewestAtFault returns some filled cells that break a Sequence by themselves, with none to spare if it is short.
func (p *Position) fewestAtFault(c Constraint) (culprits []Cell) {
	const longest = MaxSize + 1 // each cell costs a walk along all of them
	rest := *p
	if len(c.Cells) <= longest {
		for _, cell := range slices.Backward(c.Cells) {
			d := rest.Digits[cell]
			rest.Digits[cell] = Blank
			if d != Blank && rest.canFollow(c) {
				rest.Digits[cell] = d
			}
		}
	}
	if rest.Filled().And(CellsOf(c.Cells...)).Empty() { // no digits at all can meet it
		rest = *p
	}
	for _, cell := range c.Cells {
		if rest.Digits[cell] != Blank && !slices.Contains(culprits, cell) {
			culprits = append(culprits, cell)
		}
	}
	return culprits
}

// possible returns a cell's digit, or for a blank every digit.
func (p *Position) possible(c Cell) Digits {
	if p.Digits[c] == Blank {
		return p.Size.Digits()
	}
	return DigitsOf(p.Digits[c])
}

func (p *Position) canRelate(c Constraint) bool {
	for a := range p.possible(c.Cells[0]).All() {
		for b := range p.possible(c.Cells[len(c.Cells)-1]).All() {
			if c.Allows(int(a), int(b)) {
				return true
			}
		}
	}
	return false
}

func (p *Position) canSum(c Constraint) bool {
	rest, unused := c.Total, p.Size.Digits()
	var blanks []int // their weights
	for i, cell := range c.Cells {
		rest, unused = rest-c.Weights[i]*int(p.Digits[cell]), unused&^DigitsOf(p.Digits[cell])
		if p.Digits[cell] == Blank {
			blanks = append(blanks, c.Weights[i])
		}
	}
	if c.Distinct {
		return combinations(unused, len(blanks), rest) != nil
	}
	return p.canWeigh(blanks, rest)
}

// canWeigh reports whether any digits, with these weights, total a sum. Those of a bulb come first;
// the rest weigh 1 or -1, and so reach every total between their least and their most.
func (p *Position) canWeigh(weights []int, sum int) bool {
	if len(weights) == 0 || abs(weights[0]) == 1 {
		least, most := 0, 0
		for _, w := range weights {
			least, most = least+min(w, w*int(p.Size)), most+max(w, w*int(p.Size))
		}
		return sum >= least && sum <= most
	}
	for d := 1; d <= int(p.Size); d++ {
		if p.canWeigh(weights[1:], sum-weights[0]*d) {
			return true
		}
	}
	return false
}
