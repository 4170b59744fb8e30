package puzzle_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Each rule as a rule book has it, owing nothing to Constraints, and random puzzles to try them on.

var (
	globalRules = []puzzle.RuleName{
		puzzle.RisingDiagonal, puzzle.FallingDiagonal, puzzle.AntiKnight, puzzle.AntiKing,
		puzzle.DisjointGroups, puzzle.NonConsecutive, puzzle.NegativeRatio, puzzle.NegativeXV,
	}
	localRules = []puzzle.RuleName{
		puzzle.KillerCage, puzzle.ExtraRegion, puzzle.Thermometer, puzzle.Arrow, puzzle.Difference,
		puzzle.Ratio, puzzle.XV, puzzle.Odd, puzzle.Even, puzzle.Renban, puzzle.Whispers,
		puzzle.LittleKiller, puzzle.Sandwich, puzzle.XSum, puzzle.Skyscraper, puzzle.Quadruple, puzzle.Clone,
		puzzle.RowIndexer, puzzle.ColumnIndexer, puzzle.BoxIndexer, puzzle.Minimum, puzzle.Maximum, puzzle.PencilMarks,
		puzzle.SlowThermometer, puzzle.Nabner, puzzle.Palindrome, puzzle.BetweenLine, puzzle.Lockout,
		puzzle.RegionSumLine, puzzle.DoubleArrow, puzzle.ZipperLine, puzzle.EntropicLine, puzzle.ModularLine,
	}
	allRules = slices.Concat(globalRules, localRules)
)

func TestEveryRuleHasADefinitionAndASample(t *testing.T) {
	rules := puzzle.Rules{Size: puzzle.ClassicSize, Extra: sample.Rules()}
	for _, name := range puzzle.DefinedRules() {
		if !slices.Contains(allRules, name) {
			t.Errorf("%s is held to no plain definition: add it to the lists above", name)
		}
		if !slices.ContainsFunc(rules.Extra, func(r puzzle.Rule) bool { return r.Name == name }) {
			t.Errorf("%s is not in sample.Rules, which the tests of the other packages go by", name)
		}
	}
	err := rules.Validate()
	if err != nil {
		t.Error(err)
	}
}

func distance(a, b int) int { return max(a-b, b-a) }

func inRatio(a, b, ratio int) bool { return max(a, b) == min(a, b)*ratio }

func total(digits []int) (sum int) {
	for _, d := range digits {
		sum += d
	}
	return sum
}

func digitsAt(p *puzzle.Position, cells []puzzle.Cell) (digits []int) {
	for _, c := range cells {
		digits = append(digits, int(p.Digits[c]))
	}
	return digits
}

// meets reports whether a full board meets a rule.
func meets(p *puzzle.Position, rule puzzle.Rule) bool {
	if slices.Contains(globalRules, rule.Name) {
		return badPairs(p, rule.Name) == 0
	}
	digits := digitsAt(p, rule.Cells)
	different := len(slices.Compact(slices.Sorted(slices.Values(digits)))) == len(digits)
	switch rule.Name {
	case puzzle.KillerCage:
		return different && (rule.Value == 0 || total(digits) == rule.Value)
	case puzzle.ExtraRegion:
		return different
	case puzzle.Thermometer:
		return different && slices.IsSorted(digits)
	case puzzle.Renban:
		return different && slices.Max(digits)-slices.Min(digits) == len(digits)-1
	case puzzle.Arrow:
		bulb := 0
		for _, d := range digits[:rule.Value] {
			bulb = 10*bulb + d
		}
		return bulb == total(digits[rule.Value:])
	case puzzle.Difference:
		return distance(digits[0], digits[1]) == rule.Value
	case puzzle.Ratio:
		return inRatio(digits[0], digits[1], rule.Value)
	case puzzle.XV:
		return total(digits) == rule.Value
	case puzzle.Odd:
		return digits[0]%2 == 1
	case puzzle.Even:
		return digits[0]%2 == 0
	case puzzle.Whispers:
		for i := range digits[1:] {
			if distance(digits[i], digits[i+1]) < rule.Value {
				return false
			}
		}
		return true
	}
	return meetsClue(p, rule, digits)
}

func meetsClue(p *puzzle.Position, rule puzzle.Rule, digits []int) bool {
	own, first := rule.Cells[0], digits[0]
	switch rule.Name {
	case puzzle.LittleKiller, puzzle.Sandwich, puzzle.XSum, puzzle.Skyscraper:
		return clueOf(rule.Name, digits) == rule.Value
	case puzzle.Quadruple:
		for _, d := range rule.Digits {
			i := slices.Index(digits, int(d))
			if i < 0 {
				return false
			}
			digits = slices.Delete(digits, i, i+1)
		}
		return true
	case puzzle.Clone:
		return slices.Equal(digits[:len(digits)/2], digits[len(digits)/2:])
	case puzzle.RowIndexer:
		return int(p.Digits[puzzle.CellAt(first, own.Column())]) == own.Row()
	case puzzle.ColumnIndexer:
		return int(p.Digits[puzzle.CellAt(own.Row(), first)]) == own.Column()
	case puzzle.BoxIndexer:
		box := cellsWhere(p, func(c puzzle.Cell) bool { return regionOf(p, c) == regionOf(p, own) })
		return int(p.Digits[box[first-1]]) == 1+slices.Index(box, own)
	case puzzle.Minimum, puzzle.Maximum:
		return !slices.ContainsFunc(neighbours(p, own), func(c puzzle.Cell) bool {
			alike := slices.ContainsFunc(p.Extra, func(r puzzle.Rule) bool { return r.Name == rule.Name && r.Cells[0] == c })
			beside := int(p.Digits[c])
			return !alike && (beside == first || (beside < first) == (rule.Name == puzzle.Minimum))
		})
	case puzzle.PencilMarks:
		return slices.Contains(rule.Digits, puzzle.Digit(first))
	}
	return meetsLine(p, rule, digits)
}

// clueOf returns the outside clue that some digits have, or -1 for none.
func clueOf(name puzzle.RuleName, digits []int) int {
	switch name {
	case puzzle.Sandwich:
		low, high := slices.Index(digits, 1), slices.Index(digits, len(digits))
		crusts := slices.DeleteFunc(slices.Clone(digits), func(d int) bool { return d != 1 && d != len(digits) })
		if min(low, high) < 0 || len(crusts) != 2 {
			return -1
		}
		return total(digits[min(low, high)+1 : max(low, high)])
	case puzzle.XSum:
		return total(digits[:digits[0]])
	case puzzle.Skyscraper:
		seen := 1
		for i := 1; i < len(digits); i++ {
			if digits[i] > slices.Max(digits[:i]) {
				seen++
			}
		}
		return seen
	}
	return total(digits)
}

var thirds = map[puzzle.Size]string{4: "lmmh", 6: "llmmhh", 8: "lllmmhhh", 9: "lllmmmhhh", 12: "llllmmmmhhhh", 16: "lllllmmmmmmhhhhh"}

func meetsLine(p *puzzle.Position, rule puzzle.Rule, digits []int) bool {
	last := len(digits) - 1
	low, high := min(digits[0], digits[last]), max(digits[0], digits[last])
	var totals []int // that must all be the same
	switch rule.Name {
	case puzzle.SlowThermometer:
		return slices.IsSorted(digits)
	case puzzle.Nabner:
		return everyTwo(digits, func(_, _, a, b int) bool { return distance(a, b) > 1 })
	case puzzle.Palindrome:
		return everyTwo(digits, func(i, j, a, b int) bool { return i+j != last || a == b })
	case puzzle.EntropicLine:
		return everyTwo(digits, func(i, j, a, b int) bool { return distance(i, j) > 2 || thirds[p.Size][a-1] != thirds[p.Size][b-1] })
	case puzzle.ModularLine:
		return everyTwo(digits, func(i, j, a, b int) bool { return distance(i, j) > 2 || a%3 != b%3 })
	case puzzle.BetweenLine:
		return !slices.ContainsFunc(digits[1:last], func(d int) bool { return d <= low || d >= high })
	case puzzle.Lockout:
		return high-low >= rule.Value && !slices.ContainsFunc(digits[1:last], func(d int) bool { return d >= low && d <= high })
	case puzzle.DoubleArrow:
		return total(digits[1:last]) == low+high
	case puzzle.ZipperLine:
		for i, d := range digits {
			if i != last-i {
				d += digits[last-i]
			}
			totals = append(totals, d)
		}
	case puzzle.RegionSumLine:
		for i, d := range digits {
			if i == 0 || regionOf(p, rule.Cells[i]) != regionOf(p, rule.Cells[i-1]) {
				totals = append(totals, 0)
			}
			totals[len(totals)-1] += d
		}
	default:
		panic("no definition of " + rule.Name)
	}
	return slices.Min(totals) == slices.Max(totals)
}

func everyTwo(digits []int, holds func(i, j, a, b int) bool) bool {
	for i, a := range digits {
		for j, b := range digits[:i] {
			if !holds(i, j, a, b) {
				return false
			}
		}
	}
	return true
}

func cellsWhere(p *puzzle.Position, wanted func(puzzle.Cell) bool) []puzzle.Cell {
	return slices.DeleteFunc(slices.Collect(p.Size.Cells().All()), func(c puzzle.Cell) bool { return !wanted(c) })
}

func neighbours(p *puzzle.Position, of puzzle.Cell) []puzzle.Cell {
	return cellsWhere(p, func(c puzzle.Cell) bool { return distance(c.Row(), of.Row())+distance(c.Column(), of.Column()) == 1 })
}

// reach returns the cells that have a say in a rule.
func reach(p *puzzle.Position, rule puzzle.Rule) []puzzle.Cell {
	own := rule.Cells[0]
	switch rule.Name {
	case puzzle.Minimum, puzzle.Maximum:
		return append(neighbours(p, own), own)
	case puzzle.RowIndexer:
		return cellsWhere(p, func(c puzzle.Cell) bool { return c.Column() == own.Column() })
	case puzzle.ColumnIndexer:
		return cellsWhere(p, func(c puzzle.Cell) bool { return c.Row() == own.Row() })
	case puzzle.BoxIndexer:
		return cellsWhere(p, func(c puzzle.Cell) bool { return regionOf(p, c) == regionOf(p, own) })
	}
	return rule.Cells
}

// badPairs counts the pairs of cells that break a global rule on a full board.
func badPairs(p *puzzle.Position, name puzzle.RuleName) (count int) {
	cells := slices.Collect(p.Size.Cells().All())
	for i, x := range cells {
		for _, y := range cells[:i] {
			if isBadPair(p, name, x, y) {
				count++
			}
		}
	}
	return count
}

func isBadPair(p *puzzle.Position, name puzzle.RuleName, x, y puzzle.Cell) bool {
	a, b, n := int(p.Digits[x]), int(p.Digits[y]), int(p.Size)
	down, across := distance(x.Row(), y.Row()), distance(x.Column(), y.Column())
	unmarkedNeighbours := func(marks ...puzzle.RuleName) bool {
		return down+across == 1 && !slices.ContainsFunc(p.Extra, func(r puzzle.Rule) bool {
			return slices.Contains(marks, r.Name) && slices.Contains(r.Cells, x) && slices.Contains(r.Cells, y)
		})
	}
	switch name {
	case puzzle.RisingDiagonal:
		return a == b && x.Row()+x.Column() == n+1 && y.Row()+y.Column() == n+1
	case puzzle.FallingDiagonal:
		return a == b && x.Row() == x.Column() && y.Row() == y.Column()
	case puzzle.AntiKnight:
		return a == b && down*across == 2
	case puzzle.AntiKing: // side neighbours are left to the rows and columns
		return a == b && down*across == 1
	case puzzle.DisjointGroups:
		return a == b && placeInRegion(p, x) == placeInRegion(p, y)
	case puzzle.NonConsecutive:
		return distance(a, b) == 1 && unmarkedNeighbours(puzzle.Difference, puzzle.Ratio)
	case puzzle.NegativeXV:
		return (a+b == 5 || a+b == 10) && unmarkedNeighbours(puzzle.XV)
	case puzzle.NegativeRatio:
		return unmarkedNeighbours(puzzle.Difference, puzzle.Ratio) && slices.ContainsFunc(ratiosUsed(p), func(r int) bool { return inRatio(a, b, r) })
	}
	panic("no definition of " + name)
}

func ratiosUsed(p *puzzle.Position) (ratios []int) {
	for _, r := range p.Extra {
		if r.Name == puzzle.Ratio {
			ratios = append(ratios, r.Value)
		}
	}
	if ratios == nil {
		return []int{2}
	}
	return ratios
}

var boxShapes = map[puzzle.Size]struct{ height, width int }{4: {2, 2}, 6: {2, 3}, 8: {2, 4}, 9: {3, 3}, 12: {3, 4}, 16: {4, 4}}

func regionOf(p *puzzle.Position, c puzzle.Cell) int {
	if p.Regions != nil {
		return slices.IndexFunc(p.Regions, func(region puzzle.Cells) bool { return region.Has(c) })
	}
	box := boxShapes[p.Size]
	return (c.Row()-1)/box.height*(int(p.Size)/box.width) + (c.Column()-1)/box.width
}

func placeInRegion(p *puzzle.Position, c puzzle.Cell) (place int) {
	for other := range p.Size.Cells().All() {
		if other < c && regionOf(p, other) == regionOf(p, c) {
			place++
		}
	}
	return place
}

// repeated returns the cells that share their digit with another of their row, column or region.
func repeated(p *puzzle.Position) (cells puzzle.Cells) {
	filled := slices.Collect(p.Filled().All())
	for i, x := range filled {
		for _, y := range filled[:i] {
			if p.Digits[x] == p.Digits[y] && (x.Row() == y.Row() || x.Column() == y.Column() || regionOf(p, x) == regionOf(p, y)) {
				cells = cells.With(x).With(y)
			}
		}
	}
	return cells
}

// solves reports whether a grid is a solution of p.
func solves(p puzzle.Position, grid puzzle.Grid) bool {
	for c := range p.Filled().All() {
		if grid[c] != p.Digits[c] {
			return false
		}
	}
	p.Digits = grid
	return p.Full() && repeated(&p).Empty() && !slices.ContainsFunc(p.Extra, func(r puzzle.Rule) bool { return !meets(&p, r) })
}

// dice make the random parts of a puzzle.
type dice struct {
	*rand.Rand
	size puzzle.Size
}

func newDice(size puzzle.Size, seed int) dice {
	return dice{rand.New(rand.NewPCG(uint64(size), uint64(seed))), size}
}

func pick[T any](d dice, from []T) T { return from[d.IntN(len(from))] }

func (d dice) digit() puzzle.Digit { return puzzle.Digit(1 + d.IntN(int(d.size))) }

func (d dice) cell() puzzle.Cell { return puzzle.CellAt(int(d.digit()), int(d.digit())) }

// path walks from side to side, and may jump where it is stuck. It names no cell twice.
func (d dice) path(length int) []puzzle.Cell {
	const tries = 8
	cells := []puzzle.Cell{d.cell()}
	for failures := 0; len(cells) < length; failures++ {
		next := d.cell()
		beside := cells[len(cells)-1] + pick(d, []puzzle.Cell{1, puzzle.MaxSize})
		if d.IntN(2) == 0 {
			beside = 2*cells[len(cells)-1] - beside
		}
		if failures < tries {
			next = beside
		}
		if d.size.Cells().Has(next) && !slices.Contains(cells, next) {
			cells, failures = append(cells, next), 0
		}
	}
	return cells
}

func (d dice) rule(name puzzle.RuleName) puzzle.Rule {
	const longest = 5
	n, length := int(d.size), 1+d.IntN(longest)
	switch name {
	case puzzle.KillerCage:
		return puzzle.Rule{Name: name, Cells: d.path(length), Value: d.IntN(length*n + 1)}
	case puzzle.Arrow:
		bulb := pick(d, []int{1, 1, 2})
		return puzzle.Rule{Name: name, Cells: d.path(bulb + length), Value: bulb}
	case puzzle.Difference, puzzle.Ratio:
		return puzzle.Rule{Name: name, Cells: d.path(2), Value: 1 + d.IntN(3)}
	case puzzle.XV:
		return puzzle.Rule{Name: name, Cells: d.path(2), Value: pick(d, []int{5, 10})}
	case puzzle.Whispers:
		return puzzle.Rule{Name: name, Cells: d.path(length), Value: 1 + d.IntN(n-1)}
	case puzzle.Odd, puzzle.Even, puzzle.RowIndexer, puzzle.ColumnIndexer, puzzle.BoxIndexer, puzzle.Minimum, puzzle.Maximum:
		return puzzle.Rule{Name: name, Cells: d.path(1)}
	case puzzle.LittleKiller:
		return puzzle.Rule{Name: name, Cells: d.path(length), Value: d.IntN(length*n + 1)}
	case puzzle.Sandwich, puzzle.XSum, puzzle.Skyscraper:
		digits := d.Perm(n)
		for i := range digits {
			digits[i]++
		}
		return puzzle.Rule{Name: name, Cells: d.line(), Value: clueOf(name, digits)}
	case puzzle.Quadruple:
		return puzzle.Rule{Name: name, Cells: d.path(4), Digits: d.digits(1 + d.IntN(4))}
	case puzzle.PencilMarks:
		return puzzle.Rule{Name: name, Cells: d.path(1), Digits: d.digits(length)}
	case puzzle.Clone:
		return puzzle.Rule{Name: name, Cells: d.path(2 + length/2*2)}
	case puzzle.Lockout:
		return puzzle.Rule{Name: name, Cells: d.path(1 + length), Value: d.IntN(n/2 + 1)}
	case puzzle.BetweenLine, puzzle.DoubleArrow, puzzle.RegionSumLine, puzzle.ZipperLine:
		return puzzle.Rule{Name: name, Cells: d.path(1 + length)}
	}
	if name.Global() {
		return puzzle.Rule{Name: name}
	}
	return puzzle.Rule{Name: name, Cells: d.path(length)}
}

func (d dice) digits(count int) (digits []puzzle.Digit) {
	for range count {
		digits = append(digits, d.digit())
	}
	return digits
}

// line returns a row or a column, from either end.
func (d dice) line() (cells []puzzle.Cell) {
	number, isRow := int(d.digit()), d.IntN(2) == 0
	for i := 1; i <= int(d.size); i++ {
		if isRow {
			cells = append(cells, puzzle.CellAt(number, i))
		} else {
			cells = append(cells, puzzle.CellAt(i, number))
		}
	}
	if d.IntN(2) == 0 {
		slices.Reverse(cells)
	}
	return cells
}

// jigsaw trades cells with equal digits between the usual boxes, so that a solution stays one.
func (d dice) jigsaw(solution *puzzle.Grid, trades int) []puzzle.Cells {
	p := puzzle.Position{Rules: puzzle.Rules{Size: d.size}}
	p.Regions = p.Boxes()
	for trades > 0 {
		x, y := d.cell(), d.cell()
		if solution[x] == solution[y] && regionOf(&p, x) != regionOf(&p, y) {
			from, to := &p.Regions[regionOf(&p, x)], &p.Regions[regionOf(&p, y)]
			*from, *to = from.Without(x).With(y), to.Without(y).With(x)
			trades--
		}
	}
	return p.Regions
}
