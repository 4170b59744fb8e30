package render

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// clueBand is the width of the strip round the grid in which outside clues stand, within the labels.
const clueBand = 54

var outsideRules = []puzzle.RuleName{puzzle.LittleKiller, puzzle.Sandwich, puzzle.XSum, puzzle.Skyscraper}

func isOutside(r puzzle.Rule) bool { return slices.Contains(outsideRules, r.Name) }

// inwards returns the step from an outside clue to its first cell.
func (l *layout) inwards(r puzzle.Rule) image.Point {
	if len(r.Cells) > 1 {
		step := l.centreOf(r.Cells[1]).Sub(l.centreOf(r.Cells[0]))
		return image.Pt(max(-1, min(1, step.X)), max(-1, min(1, step.Y)))
	}
	step := image.Pt(1, 1) // across a corner, from the left or the right
	if r.Cells[0].Column() > 1 {
		step.X = -1
	}
	if r.Cells[0].Row() == 1 {
		step.Y = -1
	}
	return step
}

// slotOf returns the centre of the cell that an outside clue would stand in, if the grid went on.
func (l *layout) slotOf(r puzzle.Rule) image.Point {
	return l.centreOf(r.Cells[0]).Sub(l.inwards(r).Mul(l.cellSide))
}

// drawOutsideClues writes a sandwich bare, an X-sum in a circle, a skyscraper in a square and a
// little killer with its arrow. Those that share a place are smaller, and stand side by side.
func (p *painter) drawOutsideClues() {
	const largestInFull = 99
	inReadingOrder := func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }
	if p.slots == nil {
		return // without allocating
	}
	for _, at := range slices.SortedFunc(maps.Keys(p.slots), inReadingOrder) {
		clues, along := p.slots[at], image.Pt(0, 1)
		if at.Y < p.margin || at.Y > p.end {
			along = image.Pt(1, 0)
		}
		lean := func(r puzzle.Rule) int { return int(vectorOf(p.inwards(r)).dot(vectorOf(along))) }
		slices.SortStableFunc(clues, func(a, b puzzle.Rule) int { return lean(a) - lean(b) }) // each arrow at its own corner
		for i, r := range clues {
			style := &p.ruleKit().outside
			if len(clues) > 1 || r.Value > largestInFull {
				style = &p.ruleKit().crowded
			}
			aside := (2*i + 1 - len(clues)) * min(p.cellSide, classicCell) / (2 * len(clues))
			p.outsideClue(r, along.Mul(aside), style)
		}
	}
}

func (p *painter) outsideClue(r puzzle.Rule, aside image.Point, style *clueStyle) {
	step, behind := p.inwards(r), clueBand/2+2
	edge := p.centreOf(r.Cells[0]).Sub(step.Mul(p.cellSide / 2))
	if r.Name == puzzle.LittleKiller {
		behind = p.diagonalArrow(edge, step) + min(style.room.Y/2+3, p.cellSide/4)
	}
	centre := edge.Sub(step.Mul(behind)).Add(aside)
	within := func(at int) int { return max(clueBand/2, min(side-clueBand/2, at)) }
	centre = image.Pt(within(centre.X), within(centre.Y))
	p.stamp(style.frames[r.Name], centre, grey)
	p.write(&style.numerals, r.Value, centre, black)
}

// diagonalArrow points at a corner, and returns how far behind the corner it starts.
func (p *painter) diagonalArrow(corner, step image.Point) (tailAt int) {
	const tipAt, head, width = 6, 9, 3.5
	tailAt = min(20, p.cellSide/4+6)
	tip := vectorOf(corner.Sub(step.Mul(tipAt)))
	for _, back := range [...]image.Point{step.Mul(tailAt - tipAt), {step.X * head, 0}, {0, step.Y * head}} {
		p.stroke(tip, tip.minus(vectorOf(back)), width, black)
	}
	return tailAt
}

// A clueStyle is one size of outside clues.
type clueStyle struct {
	numerals
	frames map[puzzle.RuleName]stencil
}

func (l *layout) newClueStyle(height float64) clueStyle {
	const width = 2.5
	radius := min(height*0.76, float64(l.cellSide)/2-width/2)
	return clueStyle{l.newNumerals(height), map[puzzle.RuleName]stencil{
		puzzle.XSum: l.shape(ring(radius, width)), puzzle.Skyscraper: l.shape(outline(square(radius*0.9), width)),
	}}
}
