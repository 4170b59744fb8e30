package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// The varieties of simple colouring.
const (
	// Trap removes the digit from cells that see both colours.
	Trap Variety = "trap"
	// Wrap removes it from the second colour, two of whose cells, the Pivot, see each other.
	Wrap Variety = "wrap"
)

// With fewer cells, a colouring or a remote pair is only locked candidates or a naked pair.
const fewestColoured = 4

// simpleColoring gives opposite colours, its Groups, to a digit's two places in
// a unit, for as far as such pairs are joined. One colour is true throughout.
func simpleColoring(g *grid, yield func(*Step) bool) {
	var steps []*Step
	for d := range sudoku.AllDigits.All() {
		var partners [81]sudoku.Cells
		for u := range sudoku.UnitCount {
			if pair := g.placesIn(u, d); pair.Len() == 2 {
				for c := range pair.All() {
					partners[c] = partners[c].Or(pair.Without(c))
				}
			}
		}
		for rest := g.places[d]; !rest.Empty(); {
			colours := alternate(layersFrom(rest.First(), &partners))
			cells := colours[0].Or(colours[1])
			rest = rest.Minus(cells)
			if cells.Len() >= fewestColoured {
				steps = append(steps, g.colouringSteps(d, colours)...)
			}
		}
	}
	yieldSmallestFirst(steps, yield)
}

func (g *grid) colouringSteps(d sudoku.Digit, colours []sudoku.Cells) (steps []*Step) {
	digit, cells := sudoku.DigitsOf(d), colours[0].Or(colours[1])
	for i, colour := range colours {
		clashing := colour.And(seenByAny(colour))
		if !clashing.Empty() {
			first := clashing.First()
			steps = append(steps, &Step{
				Variety: Wrap, Pivot: sudoku.CellsOf(first, clashing.And(first.Peers()).First()),
				Groups: []sudoku.Cells{colours[1-i], colour}, Eliminate: g.among(digit, colour),
			})
		}
	}
	trapped := g.among(digit, seeingBoth(colours))
	if trapped != nil {
		steps = append(steps, &Step{Variety: Trap, Groups: colours, Eliminate: trapped})
	}
	for _, step := range steps {
		step.Cells, step.Digits = cells, digit
		for u := range sudoku.UnitCount {
			if pair := g.placesIn(u, d); pair.Len() == 2 && pair.Minus(cells).Empty() {
				step.premises.add(digit, u.Cells())
			}
		}
	}
	return steps
}

// remotePair finds a run of cells with the same two candidates, each seeing the
// next, so that the digits alternate. Its Groups are the odd cells and the even.
func remotePair(g *grid, yield func(*Step) bool) {
	pairs := g.withCandidates(2)
	var partners [81]sudoku.Cells
	for c := range pairs.All() {
		partners[c] = g.holdersOfAll(g.candidates[c]).And(pairs).And(c.Peers())
	}
	var steps []*Step
	for start := range pairs.All() {
		layers := layersFrom(start, &partners)
		for length := fewestColoured; length <= len(layers); length += 2 {
			for last := range layers[length-1].All() {
				if last > start {
					steps = append(steps, g.remotePairSteps(sudoku.CellsOf(start, last), runsBack(last, layers[:length-1]))...)
				}
			}
		}
	}
	yieldSmallestFirst(steps, yield)
}

// runsBack returns each way from a cell back through the layers, a cell from each.
func runsBack(from sudoku.Cell, layers []sudoku.Cells) (runs [][]sudoku.Cells) {
	if len(layers) == 0 {
		return [][]sudoku.Cells{{sudoku.CellsOf(from)}}
	}
	last := len(layers) - 1
	for c := range layers[last].And(from.Peers()).All() {
		for _, run := range runsBack(c, layers[:last]) {
			runs = append(runs, append(run, sudoku.CellsOf(from)))
		}
	}
	return runs
}

func (g *grid) remotePairSteps(ends sudoku.Cells, runs [][]sudoku.Cells) (steps []*Step) {
	digits := g.candidates[ends.First()]
	if g.among(digits, seenByAll(ends)) == nil {
		return nil // a shorter run does as much
	}
	for _, run := range runs {
		colours := alternate(run)
		step := &Step{Cells: colours[0].Or(colours[1]), Digits: digits, Groups: colours, Eliminate: g.among(digits, seeingBoth(colours))}
		step.premises.add(sudoku.AllDigits, step.Cells)
		if step.Eliminate != nil {
			steps = append(steps, step)
		}
	}
	return steps
}

// layersFrom returns the cells that are no, one, two and more partners away from start.
func layersFrom(start sudoku.Cell, partners *[81]sudoku.Cells) (layers []sudoku.Cells) {
	var reached sudoku.Cells
	for layer := sudoku.CellsOf(start); !layer.Empty(); {
		layers, reached = append(layers, layer), reached.Or(layer)
		var next sudoku.Cells
		for c := range layer.All() {
			next = next.Or(partners[c])
		}
		layer = next.Minus(reached)
	}
	return layers
}

// alternate deals layers out to two colours.
func alternate(layers []sudoku.Cells) []sudoku.Cells {
	colours := make([]sudoku.Cells, 2)
	for i, layer := range layers {
		colours[i%2] = colours[i%2].Or(layer)
	}
	return colours
}

// seeingBoth returns the uncoloured cells that see a cell of each colour.
func seeingBoth(colours []sudoku.Cells) sudoku.Cells {
	return seenByAny(colours[0]).And(seenByAny(colours[1])).Minus(colours[0]).Minus(colours[1])
}

func seenByAny(cells sudoku.Cells) (seen sudoku.Cells) {
	for c := range cells.All() {
		seen = seen.Or(c.Peers())
	}
	return seen
}

// holdersOfAll returns the cells that have each of some digits as a candidate.
func (g *grid) holdersOfAll(digits sudoku.Digits) sudoku.Cells {
	holders := g.open
	for d := range digits.All() {
		holders = holders.And(g.places[d])
	}
	return holders
}

// yieldSmallestFirst yields steps in the order of their number of cells.
func yieldSmallestFirst(steps []*Step, yield func(*Step) bool) {
	slices.SortStableFunc(steps, func(a, b *Step) int { return a.Cells.Len() - b.Cells.Len() })
	slices.Values(steps)(yield)
}
