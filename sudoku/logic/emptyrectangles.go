package logic

import (
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Dual is the variety of an empty rectangle that works from both of its lines at once.
const Dual Variety = "dual"

// A cross is a row and a column that hold all of a digit's places in a box.
type cross struct {
	digit            puzzle.Digit
	box, row, column *puzzle.Unit
}

// emptyRectangle finds a cross, and a line with two places for its digit, one
// of them on an arm of the cross. Units are the box and each such line, Cover
// the arms, and Groups the places in the box and those in the lines.
func emptyRectangle(g *grid, yield func(*Deduction) bool) {
	for d := range g.digits.All() {
		for centre := range g.cells.All() {
			x := cross{d, g.box(centre), g.row(centre), g.column(centre)}
			places := g.placesIn(x.box, d)
			onArms := within(places.Minus(x.row.Cells), x.column)
			if !onArms || within(places, x.row) || within(places, x.column) {
				continue
			}
			for far := range g.places[d].All() {
				for _, step := range g.emptyRectanglesAt(x, far) {
					if !yield(step) {
						return
					}
				}
			}
		}
	}
}

// emptyRectanglesAt returns the steps whose lines end in the corner opposite the cross.
func (g *grid) emptyRectanglesAt(x cross, far puzzle.Cell) (steps []*Deduction) {
	onRow, onColumn := g.column(far).Cells.And(x.row.Cells), g.row(far).Cells.And(x.column.Cells)
	corners := onRow.Or(onColumn)
	if corners.And(g.places[x.digit]).Minus(x.box.Cells).Len() != 2 {
		return nil
	}
	var pairs []*puzzle.Unit
	for _, way := range [2][3]*puzzle.Unit{{g.column(far), x.row, x.column}, {g.row(far), x.column, x.row}} {
		line, nearArm, farArm := way[0], way[1], way[2]
		if g.placesIn(line, x.digit).Len() != 2 {
			continue
		}
		near, inBox := corners.And(line.Cells), g.placesIn(x.box, x.digit)
		step := g.crossStep(x, []*puzzle.Unit{line}, corners.Minus(near))
		step.Cover = []*puzzle.Unit{nearArm, farArm}
		step.Chain = []Statement{
			{x.digit, puzzle.CellsOf(far)}, {x.digit, near},
			{x.digit, inBox.And(nearArm.Cells)}, {x.digit, inBox.Minus(nearArm.Cells)},
		}
		step.Links = []Implication{
			{From: step.Chain[0], To: step.Chain[1], Strong: true, Reason: SameUnit, Unit: line},
			{From: step.Chain[1], To: step.Chain[2], Reason: SameUnit, Unit: nearArm},
			{From: step.Chain[2], To: step.Chain[3], Strong: true, Reason: SameUnit, Unit: x.box},
		}
		steps, pairs = append(steps, step), append(pairs, line)
	}
	if len(pairs) == 2 {
		dual := g.crossStep(x, pairs, corners)
		dual.Variety, dual.Pivot = Dual, puzzle.CellsOf(far)
		steps = append([]*Deduction{dual}, steps...)
	}
	return steps
}

func (g *grid) crossStep(x cross, pairs []*puzzle.Unit, struck puzzle.Cells) *Deduction {
	digit := puzzle.DigitsOf(x.digit)
	step := &Deduction{
		Digits: digit, Units: append([]*puzzle.Unit{x.box}, pairs...), Cover: []*puzzle.Unit{x.row, x.column},
		Eliminate: g.among(digit, struck),
	}
	for _, u := range step.Units {
		step.Cells = step.Cells.Or(g.placesIn(u, x.digit))
		step.premises.add(digit, u.Cells)
	}
	step.Groups = []puzzle.Cells{step.Cells.And(x.box.Cells), step.Cells.Minus(x.box.Cells)}
	return step
}
