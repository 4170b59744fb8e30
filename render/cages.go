package render

import (
	"image"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// sides lead from a cell to its four neighbours.
var sides = [...]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

// holds reports whether a set has the cell that lies a step away from c.
func holds(cells puzzle.Cells, c puzzle.Cell, step image.Point) bool {
	row, column := c.Row()+step.Y, c.Column()+step.X
	return min(row, column) >= 1 && max(row, column) <= puzzle.MaxSize && cells.Has(puzzle.CellAt(row, column))
}

// cage draws a dashed line just inside the cells' border.
func (p *painter) cage(r puzzle.Rule) {
	cells, inset := puzzle.CellsOf(r.Cells...), p.halfWall+p.pixels(4)
	if !cells.And(p.cagedCells).Empty() {
		inset += p.pixels(5) // apart from the cage that it overlaps
	}
	p.cagedCells = p.cagedCells.Or(cells)
	half := p.cellSide / 2
	for c := range cells.All() {
		for _, out := range sides {
			if holds(cells, c, out) {
				continue
			}
			end := func(along image.Point) image.Point {
				reach := half
				if !holds(cells, c, along) {
					reach -= inset // an outer corner
				} else if holds(cells, c, along.Add(out)) {
					reach += inset // an inner one
				}
				return p.centreOf(c).Add(out.Mul(half - inset)).Add(along.Mul(reach))
			}
			p.dashes(image.Rectangle{end(image.Pt(out.Y, out.X)), end(image.Pt(-out.Y, -out.X))}.Canon())
		}
	}
}

// dashes draws a level or upright line. Every cell has its dashes in the same places, which compresses well.
func (p *painter) dashes(line image.Rectangle) {
	const dashesPerCell, halfWidth = 5, 1
	inked := func(at int) bool {
		phase := (at - p.margin) % p.cellSide * dashesPerCell % p.cellSide
		return phase*3 < p.cellSide || phase*3 >= 2*p.cellSide
	}
	area, level := line.Inset(-halfWidth), line.Dy() == 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		pixels := p.line(y)
		for x := area.Min.X; x < area.Max.X; x++ {
			if level && inked(x) || !level && inked(y) {
				paint(&pixels[x], black, solid)
			}
		}
	}
}

// cageTotal writes in the corner of the first cell that has no other cage's total there, nor a quadruple.
func (p *painter) cageTotal(r puzzle.Rule) {
	if r.Value == 0 {
		return
	}
	cells := puzzle.CellsOf(r.Cells...)
	for _, taken := range [...]puzzle.Cells{p.totalled, p.besideQuadruple} {
		if free := cells.Minus(taken); !free.Empty() {
			cells = free
		}
	}
	p.totalled = p.totalled.With(cells.First())
	const padding = 1
	size := p.ruleKit().sizeOf(r.Value)
	corner := p.cornerOf(cells.First()).Add(image.Pt(p.halfWall+padding, p.halfWall+padding))
	if p.besideQuadruple.Has(cells.First()) {
		corner.X += int(p.clueHeight())
	}
	corner.X = min(corner.X, side-padding-size.X)
	area := image.Rectangle{corner, corner.Add(size)}
	p.wipe(area.Inset(-padding))
	p.number(r.Value, corner.Add(size.Div(2)), black)
}

// regionInks tell extra regions apart where they touch or are scattered.
var regionInks = [...]ink{silver, sky, mint, lilac}

func (p *painter) extraRegion(r puzzle.Rule) {
	p.shade(puzzle.CellsOf(r.Cells...), regionInks[p.shadedRegions%len(regionInks)])
	p.shadedRegions++
}

// shade is faint, so that tints show through, and stops short of the cells' border.
func (p *painter) shade(cells puzzle.Cells, colour ink) {
	gap := p.halfWall + p.pixels(1)
	for c := range cells.All() {
		short := func(side image.Point) int {
			if holds(cells, c, side) {
				return 0
			}
			return gap
		}
		area := p.squareOf(c)
		for y := area.Min.Y + short(sides[0]); y < area.Max.Y-short(sides[2]); y++ {
			pixels := p.line(y)[area.Min.X+short(sides[3]) : area.Max.X-short(sides[1])]
			for x := range pixels {
				paint(&pixels[x], colour, faint)
			}
		}
	}
}
