package puzzle

import "slices"

// What each rule comes to, in constraints.

type expansion = func(*Rules, Rule) []Constraint

func abs(n int) int { return max(n, -n) }

func diagonal(columnOf func(n, row int) int) expansion {
	return func(r *Rules, _ Rule) []Constraint {
		var cells []Cell
		for row := 1; row <= int(r.Size); row++ {
			cells = append(cells, CellAt(row, columnOf(int(r.Size), row)))
		}
		return []Constraint{{Cells: cells}}
	}
}

// An offset leads down and across from a cell.
type offset struct{ rows, columns int }

func pairsAt(n Size, offsets ...offset) (pairs [][]Cell) {
	for c := range n.Cells().All() {
		for _, o := range offsets {
			if row, column := c.Row()+o.rows, c.Column()+o.columns; row <= int(n) && column >= 1 && column <= int(n) {
				pairs = append(pairs, []Cell{c, CellAt(row, column)})
			}
		}
	}
	return pairs
}

func apart(offsets ...offset) expansion {
	return func(r *Rules, _ Rule) (all []Constraint) {
		for _, pair := range pairsAt(r.Size, offsets...) {
			all = append(all, Constraint{Cells: pair})
		}
		return all
	}
}

func disjointGroups(r *Rules, _ Rule) []Constraint {
	groups := make([]Constraint, r.Size)
	for _, box := range r.Boxes() {
		for i, c := range slices.Collect(box.All()) {
			groups[i].Cells = append(groups[i].Cells, c)
		}
	}
	return groups
}

// unmarked holds the side neighbours that none of some marks joins to a relation.
func unmarked(allows func(r *Rules, a, b int) bool, marks ...RuleName) expansion {
	return func(r *Rules, _ Rule) (all []Constraint) {
		marked := map[Cells]bool{}
		for _, rule := range r.Extra {
			if slices.Contains(marks, rule.Name) {
				marked[CellsOf(rule.Cells...)] = true
			}
		}
		var allowed [MaxSize + 1][MaxSize + 1]bool // worked out once, for all the pairs
		for a := range allowed {
			for b := range allowed {
				allowed[a][b] = allows(r, a, b)
			}
		}
		for _, pair := range pairsAt(r.Size, offset{0, 1}, offset{1, 0}) {
			if !marked[CellsOf(pair...)] {
				all = append(all, Constraint{Sort: Relation, Cells: pair, Allows: func(a, b int) bool { return allowed[a][b] }})
			}
		}
		return all
	}
}

// avoidsRatios is true of two digits in none of the ratios that the dots use, or not in 2 to 1 if there are no dots.
func avoidsRatios(r *Rules, a, b int) bool {
	inRatio := func(value int) bool { return a == b*value || b == a*value }
	dotted := false
	for _, rule := range r.Extra {
		if rule.Name == Ratio && inRatio(rule.Value) {
			return false
		}
		dotted = dotted || rule.Name == Ratio
	}
	return dotted || !inRatio(2)
}

func cage(_ *Rules, r Rule) []Constraint {
	all := []Constraint{{Cells: r.Cells}}
	if r.Value > 0 {
		all = append(all, Constraint{Sort: Sum, Cells: r.Cells, Weights: slices.Repeat([]int{1}, len(r.Cells)), Total: r.Value, Distinct: true})
	}
	return all
}

// thermometer relates every two cells, so that a gap too narrow for the blanks between them shows.
// One with more cells than there are digits is impossible as a whole.
func thermometer(rules *Rules, r Rule) []Constraint {
	n := len(r.Cells)
	if n > int(rules.Size) {
		return impossible(r)
	}
	all := make([]Constraint, 0, n*(n+1)/2)
	for i, low := range r.Cells {
		below, above := i, n-1-i
		all = append(all, Constraint{Sort: Relation, Cells: []Cell{low}, Allows: func(a, _ int) bool { return a > below && a+above <= int(rules.Size) }})
		for j := i + 1; j < n; j++ {
			all = append(all, Constraint{Sort: Relation, Cells: []Cell{low, r.Cells[j]}, Allows: func(a, b int) bool { return b-a >= j-i }})
		}
	}
	return all
}

func arrow(_ *Rules, r Rule) []Constraint {
	weights := slices.Repeat([]int{1}, len(r.Cells))
	for i, weight := r.Value-1, -1; i >= 0; i, weight = i-1, weight*10 {
		weights[i] = weight
	}
	return []Constraint{{Sort: Sum, Cells: r.Cells, Weights: weights}}
}

// along relates each cell to the next.
func along(allows func(a, b, value int) bool) expansion {
	return func(_ *Rules, r Rule) (all []Constraint) {
		for i := 1; i < len(r.Cells); i++ {
			all = append(all, Constraint{Sort: Relation, Cells: r.Cells[i-1 : i+1], Allows: func(a, b int) bool { return allows(a, b, r.Value) }})
		}
		return all
	}
}

func parity(remainder int) expansion {
	return func(_ *Rules, r Rule) []Constraint {
		return []Constraint{{Sort: Relation, Cells: r.Cells, Allows: func(a, _ int) bool { return a%2 == remainder }}}
	}
}

// renban's digits are different and lie within its length of each other, which makes them a run.
func renban(rules *Rules, r Rule) []Constraint {
	cells := listOf(CellsOf(r.Cells...)) // a closed loop names its first cell twice
	all := []Constraint{{Cells: cells}}
	if len(cells) >= int(rules.Size) { // any two digits lie within that
		return all
	}
	return append(all, everyPair(cells, func(a, b int) bool { return abs(a-b) < len(cells) })...)
}

func nabner(rules *Rules, r Rule) []Constraint {
	cells := listOf(CellsOf(r.Cells...))
	if 2*len(cells)-1 > int(rules.Size) {
		return impossible(r)
	}
	return append([]Constraint{{Cells: cells}}, everyPair(cells, func(a, b int) bool { return abs(a-b) != 1 })...)
}

func impossible(r Rule) []Constraint {
	return []Constraint{{Sort: Relation, Cells: r.Cells, Allows: func(_, _ int) bool { return false }}}
}

func everyPair(cells []Cell, allows func(a, b int) bool) (all []Constraint) {
	for i, first := range cells {
		for _, second := range cells[i+1:] {
			all = append(all, Constraint{Sort: Relation, Cells: []Cell{first, second}, Allows: allows})
		}
	}
	return all
}

// twins makes each cell of a rule's first half equal to one of its second.
func twins(twinOf func(i, length int) int) expansion {
	return func(_ *Rules, r Rule) (all []Constraint) {
		for i, c := range r.Cells[:len(r.Cells)/2] {
			all = append(all, Constraint{Sort: Relation, Cells: []Cell{c, r.Cells[twinOf(i, len(r.Cells))]}, Allows: func(a, b int) bool { return a == b }})
		}
		return all
	}
}

// extreme relates a cell to each side neighbour that is not marked alike.
func extreme(allows func(own, beside int) bool) expansion {
	return func(rules *Rules, r Rule) (all []Constraint) {
		own, unlike := r.Cells[0], rules.Size.Cells()
		for _, other := range rules.Extra {
			if other.Name == r.Name {
				unlike = unlike.Without(other.Cells[0])
			}
		}
		for c := range unlike.All() {
			if abs(c.Row()-own.Row())+abs(c.Column()-own.Column()) == 1 {
				all = append(all, Constraint{Sort: Relation, Cells: []Cell{own, c}, Allows: allows})
			}
		}
		return all
	}
}

func pencilMarks(_ *Rules, r Rule) []Constraint {
	allowed := DigitsOf(r.Digits...)
	return []Constraint{{Sort: Relation, Cells: r.Cells, Allows: func(a, _ int) bool { return allowed.Has(Digit(a)) }}}
}

func littleKiller(_ *Rules, r Rule) []Constraint {
	return []Constraint{{Sort: Sum, Cells: r.Cells, Weights: slices.Repeat([]int{1}, len(r.Cells)), Total: r.Value}}
}

// balance gives two sets of cells the same total. The first weighs -1.
func balance(first, second []Cell) Constraint {
	weights := slices.Concat(slices.Repeat([]int{-1}, len(first)), slices.Repeat([]int{1}, len(second)))
	return Constraint{Sort: Sum, Cells: slices.Concat(first, second), Weights: weights}
}

func endsOf(line []Cell) (ends, inner []Cell) {
	return []Cell{line[0], line[len(line)-1]}, line[1 : len(line)-1]
}

func doubleArrow(_ *Rules, r Rule) []Constraint { return []Constraint{balance(endsOf(r.Cells))} }

// equalTotals balances every two parts of a line. Of many, it balances each with the shortest only, which says as much.
func equalTotals(parts [][]Cell) (all []Constraint) {
	const fewParts = 6
	slices.SortStableFunc(parts, func(a, b []Cell) int { return len(a) - len(b) })
	for i, first := range parts {
		for _, second := range parts[i+1:] {
			all = append(all, balance(first, second))
		}
		if len(parts) > fewParts {
			break
		}
	}
	return all
}

func zipperLine(_ *Rules, r Rule) []Constraint {
	var parts [][]Cell
	line := r.Cells
	for len(line) > 1 {
		ends, inner := endsOf(line)
		parts, line = append(parts, ends), inner
	}
	if len(line) == 1 {
		parts = append(parts, line)
	}
	return equalTotals(parts)
}

func regionSumLine(rules *Rules, r Rule) []Constraint {
	var visits [][]Cell
	var box Cells
	boxes := rules.Boxes()
	for _, c := range r.Cells {
		if !box.Has(c) {
			box, visits = boxes[slices.IndexFunc(boxes, func(b Cells) bool { return b.Has(c) })], append(visits, nil)
		}
		visits[len(visits)-1] = append(visits[len(visits)-1], c)
	}
	last := len(visits) - 1
	if isLoop := last > 0 && r.Cells[0] == r.Cells[len(r.Cells)-1]; isLoop { // it ends in the visit that it began in
		visits[0], visits = slices.Concat(visits[last], visits[0][1:]), visits[:last]
	}
	return equalTotals(visits)
}
