package logic

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A tiling parts the 9×9 board into cages or regions, and looks the same after a half turn.
type tiling []puzzle.Cells

// at returns the shape that holds a cell.
func (t tiling) at(c puzzle.Cell) puzzle.Cells {
	return t[slices.IndexFunc(t, func(shape puzzle.Cells) bool { return shape.Has(c) })]
}

// with lays a shape, and its twin after a half turn, over the others. Shapes stay in reading order.
func (t tiling) with(shape puzzle.Cells) tiling {
	twin := turned(shape)
	laid := tiling{shape, twin}
	if !shape.And(twin).Empty() {
		laid = tiling{shape.Or(twin)}
	}
	for _, old := range t {
		if rest := old.Minus(shape).Minus(twin); !rest.Empty() {
			laid = append(laid, rest)
		}
	}
	slices.SortFunc(laid, func(a, b puzzle.Cells) int { return int(a.First()) - int(b.First()) })
	return laid
}

// regions trades cells between the usual boxes until few walls are where they were.
func (m *maker) regions() tiling {
	const fewestTrades = 30
	boxes := tiling((&puzzle.Rules{Size: puzzle.ClassicSize}).Boxes())
	isBox := func(region puzzle.Cells) bool { return slices.Contains(boxes, region) }
	regions := boxes
	for trades := 0; trades < fewestTrades || slices.ContainsFunc(regions, isBox); {
		one := regions[m.random.IntN(len(regions))]
		taken := shuffled(m.random, around(one).All())[0]
		other := regions.at(taken)
		given := shuffled(m.random, around(other).And(one).All())[0]
		traded := regions.with(one.With(taken).Without(given)).with(other.With(given).Without(taken))
		if !slices.ContainsFunc(traded, isMisshapen) {
			regions = traded
			trades++
		}
	}
	return regions
}

// isMisshapen reports whether a region is of the wrong size, in pieces, or stringy.
func isMisshapen(region puzzle.Cells) bool {
	const fewestJoints = 9 // a box has 12, and a string of cells 8
	joints, reached := 0, puzzle.CellsOf(region.First())
	for c := range region.All() {
		joints += beside(puzzle.CellsOf(c)).And(region).Len()
		reached = reached.Or(around(reached).And(region))
	}
	return region.Len() != int(puzzle.ClassicSize) || reached != region || joints/2 < fewestJoints
}

// beside returns the cells that touch a shape from outside, on the largest board.
func beside(shape puzzle.Cells) (ring puzzle.Cells) {
	for c := range shape.All() {
		row, column := c.Row(), c.Column()
		ring = ring.With(puzzle.CellAt(max(row-1, 1), column)).With(puzzle.CellAt(min(row+1, puzzle.MaxSize), column))
		ring = ring.With(puzzle.CellAt(row, max(column-1, 1))).With(puzzle.CellAt(row, min(column+1, puzzle.MaxSize)))
	}
	return ring.Minus(shape)
}

// around is beside on the 9×9 board.
func around(shape puzzle.Cells) puzzle.Cells { return beside(shape).And(puzzle.ClassicSize.Cells()) }

// opposite returns where a half turn takes a cell.
func opposite(c puzzle.Cell) puzzle.Cell {
	const mirror = int(puzzle.ClassicSize) + 1
	return puzzle.CellAt(mirror-c.Row(), mirror-c.Column())
}

func turned(shape puzzle.Cells) (twin puzzle.Cells) {
	for c := range shape.All() {
		twin = twin.With(opposite(c))
	}
	return twin
}

func shuffled[T any](random *rand.Rand, all iter.Seq[T]) []T {
	list := slices.Collect(all)
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}
