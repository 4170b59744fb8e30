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
		return []Constraint{{Sort: Relation, Cells: r.Cells, Allows: func(_, _ int) bool { return false }}}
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
	cells := slices.Collect(CellsOf(r.Cells...).All()) // a closed loop names its first cell twice
	all := []Constraint{{Cells: cells}}
	if len(cells) >= int(rules.Size) { // any two digits lie within that
		return all
	}
	for i, first := range cells {
		for _, second := range cells[i+1:] {
			all = append(all, Constraint{Sort: Relation, Cells: []Cell{first, second}, Allows: func(a, b int) bool { return abs(a-b) < len(cells) }})
		}
	}
	return all
}
