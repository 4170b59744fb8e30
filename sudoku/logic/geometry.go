package logic

import (
	"slices"
	"sync"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

const maxCells = puzzle.MaxSize * puzzle.MaxSize

// A geometry is all that the techniques know of the rules: which cells hold
// every digit between them, which differ, and the clues that ask more.
type geometry struct {
	digits puzzle.Digits
	cells  puzzle.Cells
	// units are the rows, the columns, the boxes and the further ones. boxesFirst is the order in which people scan them.
	units, boxesFirst             []*puzzle.Unit
	rows, columns, boxes, further []*puzzle.Unit
	unitsAt                       [maxCells][]*puzzle.Unit
	peers                         *puzzle.Peers
	// usual is set where there are only the usual units, so that swapping two digits within them breaks no rule.
	usual bool
	// small is set for a usual 4×4 or 6×6. Posted buttons find their hint anew at each stage, so its first single
	// must stay the same: a hidden one, even where it is a last digit, looked for from the last box back.
	small  bool
	frames func() []frame
	clues  func() clueBook
}

var classicGeometry = sync.OnceValue(func() *geometry { return newGeometry(&puzzle.Rules{Size: puzzle.ClassicSize}) })

func geometryOf(rules *puzzle.Rules) *geometry {
	if rules.Classic() {
		return classicGeometry()
	}
	return newGeometry(rules)
}

func newGeometry(rules *puzzle.Rules) *geometry {
	n, units := int(rules.Size), rules.Units()
	for _, group := range rules.Groups() {
		cells := puzzle.CellsOf(group.Cells...)
		if cells.Len() == n && !slices.ContainsFunc(units, func(u puzzle.Unit) bool { return u.Cells == cells }) {
			units = append(units, puzzle.Unit{Kind: sudoku.UnitKind(group.Rule.Name), Cells: cells})
		}
	}
	g := &geometry{digits: rules.Size.Digits(), cells: rules.Size.Cells(), peers: rules.Peers(), usual: rules.Regions == nil && rules.Extra == nil}
	for i, u := range units {
		g.units = append(g.units, &units[i])
		for c := range u.Cells.All() {
			g.unitsAt[c] = append(g.unitsAt[c], &units[i])
		}
	}
	g.rows, g.columns, g.boxes, g.further = g.units[:n], g.units[n:2*n], g.units[2*n:3*n], g.units[3*n:]
	g.boxesFirst, g.frames = slices.Concat(g.boxes, g.lines(), g.further), sync.OnceValue(g.findFrames)
	own := *rules
	g.clues = sync.OnceValue(func() clueBook { return g.findClues(&own) })
	const largestSmall = 6
	g.small = g.usual && n <= largestSmall
	if g.small {
		g.boxesFirst = slices.Clone(g.units)
		slices.Reverse(g.boxesFirst)
	}
	return g
}

func (g *geometry) lines() []*puzzle.Unit             { return g.units[:2*len(g.rows)] }
func (g *geometry) row(c puzzle.Cell) *puzzle.Unit    { return g.unitsAt[c][0] }
func (g *geometry) column(c puzzle.Cell) *puzzle.Unit { return g.unitsAt[c][1] }
func (g *geometry) box(c puzzle.Cell) *puzzle.Unit    { return g.unitsAt[c][2] }

// firstUnitOf returns the first unit that holds all of some cells, or nil.
func (g *geometry) firstUnitOf(cells puzzle.Cells) *puzzle.Unit {
	for _, u := range g.unitsAt[cells.First()] {
		if within(cells, u) {
			return u
		}
	}
	return nil
}

// seenByAll returns the cells that are peers of each of cells.
func (g *geometry) seenByAll(cells puzzle.Cells) puzzle.Cells {
	seen := g.cells
	for c := range cells.All() {
		seen = seen.And(g.peers[c])
	}
	return seen
}

func within(cells puzzle.Cells, u *puzzle.Unit) bool { return cells.Minus(u.Cells).Empty() }
