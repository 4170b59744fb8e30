package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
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
func simpleColoring(g *grid, yield func(*Deduction) bool) {
	var steps []*Deduction
	for d := range g.digits.All() {
		var partners [maxCells]puzzle.Cells
		for _, u := range g.units {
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

func (g *grid) colouringSteps(d puzzle.Digit, colours []puzzle.Cells) (steps []*Deduction) {
	digit, cells := puzzle.DigitsOf(d), colours[0].Or(colours[1])
	for i, colour := range colours {
		clashing := colour.And(g.seenByAny(colour))
		if !clashing.Empty() {
			first := clashing.First()
			steps = append(steps, &Deduction{
				Variety: Wrap, Pivot: puzzle.CellsOf(first, clashing.And(g.peers[first]).First()),
				Groups: []puzzle.Cells{colours[1-i], colour}, Eliminate: g.among(digit, colour),
			})
		}
	}
	trapped := g.among(digit, g.seeingBoth(colours))
	if trapped != nil {
		steps = append(steps, &Deduction{Variety: Trap, Groups: colours, Eliminate: trapped})
	}
	for _, step := range steps {
		step.Cells, step.Digits = cells, digit
		for _, u := range g.units {
			if pair := g.placesIn(u, d); pair.Len() == 2 && pair.Minus(cells).Empty() {
				step.premises.add(digit, u.Cells)
			}
		}
	}
	return steps
}

// remotePair finds a run of cells with the same two candidates, each seeing the
// next, so that the digits alternate. Its Groups are the odd cells and the even.
func remotePair(g *grid, yield func(*Deduction) bool) {
	pairs := g.withCandidates(2)
	var partners [maxCells]puzzle.Cells
	for c := range pairs.All() {
		partners[c] = g.holdersOfAll(g.candidates[c]).And(pairs).And(g.peers[c])
	}
	var steps []*Deduction
	for start := range pairs.All() {
		layers := layersFrom(start, &partners)
		for length := fewestColoured; length <= len(layers); length += 2 {
			for last := range layers[length-1].All() {
				if last > start {
					steps = append(steps, g.remotePairSteps(puzzle.CellsOf(start, last), g.runsBack(last, layers[:length-1]))...)
				}
			}
		}
	}
	yieldSmallestFirst(steps, yield)
}

// runsBack returns each way from a cell back through the layers, a cell from each.
func (g *grid) runsBack(from puzzle.Cell, layers []puzzle.Cells) (runs [][]puzzle.Cells) {
	if len(layers) == 0 {
		return [][]puzzle.Cells{{puzzle.CellsOf(from)}}
	}
	last := len(layers) - 1
	for c := range layers[last].And(g.peers[from]).All() {
		for _, run := range g.runsBack(c, layers[:last]) {
			runs = append(runs, append(run, puzzle.CellsOf(from)))
		}
	}
	return runs
}

func (g *grid) remotePairSteps(ends puzzle.Cells, runs [][]puzzle.Cells) (steps []*Deduction) {
	digits := g.candidates[ends.First()]
	if g.among(digits, g.seenByAll(ends)) == nil {
		return nil // a shorter run does as much
	}
	for _, run := range runs {
		colours := alternate(run)
		step := &Deduction{Cells: colours[0].Or(colours[1]), Digits: digits, Groups: colours, Eliminate: g.among(digits, g.seeingBoth(colours))}
		step.premises.add(g.digits, step.Cells)
		if step.Eliminate != nil {
			steps = append(steps, step)
		}
	}
	return steps
}

// layersFrom returns the cells that are no, one, two and more partners away from start.
func layersFrom(start puzzle.Cell, partners *[maxCells]puzzle.Cells) (layers []puzzle.Cells) {
	var reached puzzle.Cells
	for layer := puzzle.CellsOf(start); !layer.Empty(); {
		layers, reached = append(layers, layer), reached.Or(layer)
		var next puzzle.Cells
		for c := range layer.All() {
			next = next.Or(partners[c])
		}
		layer = next.Minus(reached)
	}
	return layers
}

// alternate deals layers out to two colours.
func alternate(layers []puzzle.Cells) []puzzle.Cells {
	colours := make([]puzzle.Cells, 2)
	for i, layer := range layers {
		colours[i%2] = colours[i%2].Or(layer)
	}
	return colours
}

// seeingBoth returns the uncoloured cells that see a cell of each colour.
func (g *grid) seeingBoth(colours []puzzle.Cells) puzzle.Cells {
	return g.seenByAny(colours[0]).And(g.seenByAny(colours[1])).Minus(colours[0]).Minus(colours[1])
}

func (g *grid) seenByAny(cells puzzle.Cells) (seen puzzle.Cells) {
	for c := range cells.All() {
		seen = seen.Or(g.peers[c])
	}
	return seen
}

// holdersOfAll returns the cells that have each of some digits as a candidate.
func (g *grid) holdersOfAll(digits puzzle.Digits) puzzle.Cells {
	holders := g.open
	for d := range digits.All() {
		holders = holders.And(g.places[d])
	}
	return holders
}

// yieldSmallestFirst yields steps in the order of their number of cells.
func yieldSmallestFirst(steps []*Deduction, yield func(*Deduction) bool) {
	slices.SortStableFunc(steps, func(a, b *Deduction) int { return a.Cells.Len() - b.Cells.Len() })
	slices.Values(steps)(yield)
}
