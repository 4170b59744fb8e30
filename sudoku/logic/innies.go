package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// The rule of 45: the digits of a unit have a known total, so the cages that cover most of it tell the rest.

func ruleOf45(g *grid, yield func(*Deduction) bool) { g.lastBlanks(g.clues().oneUnit, yield) }

func inniesAndOuties(g *grid, yield func(*Deduction) bool) { g.leftoverSteps(g.clues().oneUnit, yield) }

func wideRuleOf45(g *grid, yield func(*Deduction) bool) {
	wantsMore := g.lastBlanks(g.clues().severalUnits, yield)
	if wantsMore {
		g.leftoverSteps(g.clues().severalUnits, yield)
	}
}

func (g *grid) leftoverSteps(sums []*clue, yield func(*Deduction) bool) {
	const mostBlanks, ratingPerBlank = 5, 0.2
	for blanks := 2; blanks <= mostBlanks; blanks++ {
		steps := g.narrowings(g.withBlanks(sums, blanks, blanks))
		slices.SortStableFunc(steps, func(a, b *Deduction) int { return len(b.Eliminate) - len(a.Eliminate) })
		for _, step := range steps {
			step.Rating = ratingPerBlank * float64(blanks-2)
			if !yield(step) {
				return
			}
		}
	}
}

func (g *grid) withBlanks(sums []*clue, fewest, most int) (found []*clue) {
	for _, k := range sums {
		if n := k.set.And(g.open).Len(); n >= fewest && n <= most {
			found = append(found, k)
		}
	}
	return found
}

// leftovers returns the sums that the rule of 45 gives, each by the fewest units that give it.
func (g *geometry) leftovers(cages []*clue) (oneUnit, severalUnits []*clue) {
	const mostCells = 9
	var apart []*clue // cages can overlap, and no cell may count twice
	var caged puzzle.Cells
	for _, k := range cages {
		if k.set.And(caged).Empty() {
			apart, caged = append(apart, k), caged.Or(k.set)
		}
	}
	if apart == nil {
		return nil, nil
	}
	seen := map[puzzle.Cells]bool{}
	for _, units := range g.areas() {
		for _, counts := range waysToCount {
			sum := g.leftover(units, apart, counts)
			cells := sum.Cells.Or(sum.Outies)
			if sum.Cages == nil || cells.Empty() || cells.Len() > mostCells || seen[cells] {
				continue
			}
			seen[cells] = true
			if k := g.clueOf(sum, units); len(units) == 1 {
				oneUnit = append(oneUnit, k)
			} else {
				severalUnits = append(severalUnits, k)
			}
		}
	}
	return oneUnit, severalUnits
}

// waysToCount choose a cage by its cells in an area and outside it. They leave innies, outies, and the fewest of both.
var waysToCount = []func(inside, outside int) bool{
	func(_, outside int) bool { return outside == 0 },
	func(inside, _ int) bool { return inside > 0 },
	func(inside, outside int) bool { return inside > outside },
}

func (g *geometry) leftover(units []*puzzle.Unit, cages []*clue, counts func(inside, outside int) bool) *Sum {
	n, area := g.digits.Len(), cellsOfLines(units, 1<<len(units)-1)
	sum := &Sum{Cells: area, Total: len(units) * n * (n + 1) / 2}
	for _, k := range cages {
		if outside := k.set.Minus(area); counts(k.set.And(area).Len(), outside.Len()) {
			sum.Cells, sum.Outies = sum.Cells.Minus(k.set), sum.Outies.Or(outside)
			sum.Total, sum.Cages = sum.Total-k.total, append(sum.Cages, k.total)
		}
	}
	return sum
}

func (g *geometry) clueOf(sum *Sum, units []*puzzle.Unit) *clue {
	return &clue{
		cells: slices.AppendSeq(slices.Collect(sum.Cells.All()), sum.Outies.All()), set: sum.Cells.Or(sum.Outies),
		weights: append(slices.Repeat([]int{1}, sum.Cells.Len()), slices.Repeat([]int{-1}, sum.Outies.Len())...),
		total:   sum.Total, distinct: (sum.Cells.Empty() || sum.Outies.Empty()) && g.allSeeEachOther(sum.Cells.Or(sum.Outies)),
		sum: sum, units: units,
	}
}

// areas returns each unit, then runs of rows or columns and clumps of boxes, smallest first.
func (g *geometry) areas() (areas [][]*puzzle.Unit) {
	const mostUnits = 5
	for i := range g.boxesFirst {
		areas = append(areas, g.boxesFirst[i:i+1])
	}
	var clumps []uint32 // a bit for each box
	for i := range g.boxes {
		clumps = append(clumps, 1<<i)
	}
	for n := 2; n <= mostUnits; n++ {
		for i := 0; i+n <= len(g.rows); i++ {
			areas = append(areas, g.rows[i:i+n], g.columns[i:i+n])
		}
		clumps = g.grown(clumps)
		for _, clump := range clumps {
			areas = append(areas, chosenLines(g.boxes, clump))
		}
	}
	return areas
}

// grown returns each clump with one more box that touches it.
func (g *geometry) grown(clumps []uint32) (larger []uint32) {
	for _, clump := range clumps {
		ring := beside(cellsOfLines(g.boxes, clump))
		for i, box := range g.boxes {
			if !ring.And(box.Cells).Empty() {
				larger = append(larger, clump|1<<i)
			}
		}
	}
	slices.Sort(larger)
	return slices.Compact(larger)
}
