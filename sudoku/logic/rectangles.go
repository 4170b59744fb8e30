package logic

import (
	"cmp"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// These techniques are sound only where the givens have one solution.

// The varieties of a unique rectangle, by their usual numbers. An avoidable one has the first two.
const (
	// OneCorner, type 1, has further candidates in one corner only.
	OneCorner Variety = "type-1"
	// ExtraDigit, type 2, has the same one further candidate in two corners of a side.
	ExtraDigit Variety = "type-2"
	// ExtraSubset, type 3, has further candidates that make a naked subset with the cells of Groups[1].
	ExtraSubset Variety = "type-3"
	// LockedSide, type 4, has a digit that must stand in one of the two corners with further candidates.
	LockedSide Variety = "type-4"
	// ExtraDigitAcross, type 5, is type 2 with opposite corners, or three.
	ExtraDigitAcross Variety = "type-5"
	// LockedCorners, type 6, has a digit that two of its lines can have only in the corners.
	LockedCorners Variety = "type-6"
)

// A frame is four cells in two rows, two columns and two boxes, as its two
// diagonals. Were each diagonal one digit, and none given, the digits could be swapped.
type frame [2]puzzle.Cells

func (f frame) corners() puzzle.Cells { return f[0].Or(f[1]) }

// findFrames finds none under further rules, which a swap could break.
func (g *geometry) findFrames() (all []frame) {
	if !g.usual {
		return nil
	}
	for first := range g.cells.All() {
		for last := range g.cells.All() {
			beside, below := puzzle.CellAt(first.Row(), last.Column()), puzzle.CellAt(last.Row(), first.Column())
			inTwoBoxes := (g.box(first) == g.box(beside)) != (g.box(first) == g.box(below))
			if first < beside && first < below && inTwoBoxes {
				all = append(all, frame{puzzle.CellsOf(first, last), puzzle.CellsOf(beside, below)})
			}
		}
	}
	return all
}

// A rectangle is a blank frame that could be filled with two digits. The roof
// is its corners with further candidates, the extras.
type rectangle struct {
	frame
	digits, extras puzzle.Digits
	roof           puzzle.Cells
}

// rectangles returns those with a corner that has only the two digits. Other
// corners may have lost one of them: the swap would be a solution all the same.
func (g *grid) rectangles() (found []rectangle) {
	pairs := g.withCandidates(2)
	for _, f := range g.frames() {
		corners := f.corners()
		if !corners.Minus(g.open).Empty() {
			continue
		}
		for c := range corners.And(pairs).All() {
			r := rectangle{frame: f, digits: g.candidates[c], extras: g.digitsIn(corners) &^ g.candidates[c]}
			r.roof = g.holdersOfAny(r.extras).And(corners)
			if corners.Minus(r.roof).And(pairs).First() == c && !r.roof.Empty() && g.canFill(f, r.digits) {
				found = append(found, r)
			}
		}
	}
	return found
}

// canFill reports whether one diagonal can take one of two digits, and the other the other.
func (g *grid) canFill(f frame, digits puzzle.Digits) bool {
	for d := range digits.All() {
		if f[0].Minus(g.places[d]).Empty() && f[1].Minus(g.holdersOfAll(digits&^puzzle.DigitsOf(d))).Empty() {
			return true
		}
	}
	return false
}

func (g *grid) digitsIn(cells puzzle.Cells) (digits puzzle.Digits) {
	for c := range cells.All() {
		digits |= g.candidates[c]
	}
	return digits
}

func (g *grid) holdersOfAny(digits puzzle.Digits) (cells puzzle.Cells) {
	for d := range digits.All() {
		cells = cells.Or(g.places[d])
	}
	return cells
}

func (r rectangle) roofIsDiagonal() bool { return r.roof == r.frame[0] || r.roof == r.frame[1] }

// roofUnits returns the units that hold both corners of a roof of two.
func (g *grid) roofUnits(r rectangle) (units []*puzzle.Unit) {
	for _, u := range g.unitsAt[r.roof.First()] {
		if r.roof.Len() == 2 && within(r.roof, u) {
			units = append(units, u)
		}
	}
	return units
}

func (r rectangle) step(variety Variety, eliminate []puzzle.Candidate) *Deduction {
	floor := r.corners().Minus(r.roof)
	step := &Deduction{
		Variety: variety, Cells: r.corners(), Pivot: r.roof, Digits: r.digits,
		Groups: []puzzle.Cells{r.corners()}, Eliminate: eliminate,
	}
	step.premises.add(anyDigit, floor)
	return step
}

// lockedStep is a step that rests on a digit having no place in some units but the corners.
func (r rectangle) lockedStep(variety Variety, d puzzle.Digit, eliminate []puzzle.Candidate, units ...*puzzle.Unit) *Deduction {
	step := r.step(variety, eliminate)
	step.Units = units
	for _, u := range units {
		step.premises.add(puzzle.DigitsOf(d), u.Cells)
	}
	return step
}

// onlyInCorners reports whether each of some units has no place for a digit outside a frame.
func (g *grid) onlyInCorners(f frame, d puzzle.Digit, units ...*puzzle.Unit) bool {
	return !slices.ContainsFunc(units, func(u *puzzle.Unit) bool { return !g.placesIn(u, d).Minus(f.corners()).Empty() })
}

// yieldUseful yields the steps that eliminate something, and reports whether to go on.
func yieldUseful(steps []*Deduction, yield func(*Deduction) bool) bool {
	for _, step := range steps {
		if step.Eliminate != nil && !yield(step) {
			return false
		}
	}
	return true
}

// uniqueRectangle finds what keeps a rectangle from holding only its two digits. The roof is the Pivot.
func uniqueRectangle(g *grid, yield func(*Deduction) bool) {
	rectangles := g.rectangles()
	for _, escapes := range []func(rectangle) []*Deduction{g.byOneCorner, g.byExtraDigit, g.byLockedSide, g.byLockedCorners, g.byExtraSubset} {
		for _, r := range rectangles {
			if !yieldUseful(escapes(r), yield) {
				return
			}
		}
	}
}

func (g *grid) byOneCorner(r rectangle) []*Deduction {
	if r.roof.Len() != 1 {
		return nil
	}
	return []*Deduction{r.step(OneCorner, g.among(r.digits, r.roof))}
}

func (g *grid) byExtraDigit(r rectangle) []*Deduction {
	if r.roof.Len() == 1 || r.extras.Len() != 1 {
		return nil
	}
	step := r.step(ExtraDigit, g.among(r.extras, g.seenByAll(r.roof)))
	if g.roofUnits(r) == nil {
		step.Variety = ExtraDigitAcross
	}
	step.premises.add(g.digits, r.roof)
	return []*Deduction{step}
}

func (g *grid) byLockedSide(r rectangle) (steps []*Deduction) {
	units := g.roofUnits(r)
	for d := range r.digits.All() {
		at := slices.IndexFunc(units, func(u *puzzle.Unit) bool { return g.onlyInCorners(r.frame, d, u) })
		if at >= 0 {
			steps = append(steps, r.lockedStep(LockedSide, d, g.among(r.digits&^puzzle.DigitsOf(d), r.roof), units[at]))
		}
	}
	return steps
}

func (g *grid) byLockedCorners(r rectangle) (steps []*Deduction) {
	if !r.roofIsDiagonal() {
		return nil
	}
	a := r.roof.First()
	b := r.roof.Without(a).First()
	for d := range r.digits.All() {
		for _, sides := range [][]*puzzle.Unit{{g.row(a), g.row(b)}, {g.column(a), g.column(b)}} {
			if g.onlyInCorners(r.frame, d, sides...) {
				steps = append(steps, r.lockedStep(LockedCorners, d, g.among(puzzle.DigitsOf(d), r.roof), sides...))
				break
			}
		}
	}
	return steps
}

// byExtraSubset counts the roof as one cell, whose candidates are the extras.
func (g *grid) byExtraSubset(r rectangle) (steps []*Deduction) {
	const largestSubset, ratingPerCell = 5, 0.1
	units := g.roofUnits(r)
	for i, u := range units {
		for _, others := range g.cellSets(nil, u.Cells.Minus(r.roof)) {
			digits, size := others.digits|r.extras, others.cells.Len()+1
			subset := others.cells.Or(r.roof)
			foundAlready := i > 0 && within(subset, units[0])
			nakedByThemselves := others.digits.Len() < size
			if size > largestSubset || digits.Len() != size || foundAlready || nakedByThemselves {
				continue
			}
			step := r.step(ExtraSubset, g.among(digits, g.seenByAll(subset)))
			step.Cells, step.Groups, step.Units = step.Cells.Or(subset), append(step.Groups, others.cells), []*puzzle.Unit{u}
			step.Rating = ratingPerCell * float64(others.cells.Len())
			step.premises.add(g.digits, subset)
			steps = append(steps, step)
		}
	}
	slices.SortStableFunc(steps, func(a, b *Deduction) int { return cmp.Compare(a.Rating, b.Rating) })
	return steps
}

// hiddenRectangle finds a corner, the Pivot, opposite one with only the two
// digits, whose row and column have one of those digits only in the corners.
func hiddenRectangle(g *grid, yield func(*Deduction) bool) {
	var steps []*Deduction
	for _, r := range g.rectangles() {
		for _, diagonal := range r.frame {
			for plain := range diagonal.Minus(r.roof).All() {
				c := diagonal.Without(plain).First()
				for d := range r.digits.All() {
					if r.roof.Len() > 1 && g.onlyInCorners(r.frame, d, g.row(c), g.column(c)) {
						step := r.lockedStep("", d, g.among(r.digits&^puzzle.DigitsOf(d), puzzle.CellsOf(c)), g.row(c), g.column(c))
						step.Pivot = puzzle.CellsOf(c)
						steps = append(steps, step)
					}
				}
			}
		}
	}
	yieldUseful(steps, yield)
}

// avoidableRectangle finds a frame without givens that the solver's own digits
// have partly filled. Its blank corners are the Pivot.
func avoidableRectangle(g *grid, yield func(*Deduction) bool) {
	if g.givens.Empty() {
		return
	}
	var steps []*Deduction
	for _, f := range g.frames() {
		a, b := g.soleDigit(f[0]), g.soleDigit(f[1])
		if a == puzzle.Blank || b == puzzle.Blank || !f.corners().And(g.givens).Empty() {
			continue
		}
		blank := f.corners().And(g.open)
		if f[0].And(g.places[a]).Or(f[1].And(g.places[b])) != blank {
			continue
		}
		r := rectangle{frame: f, digits: puzzle.DigitsOf(a, b), roof: blank}
		r.extras = g.digitsIn(blank) &^ r.digits
		steps = append(append(steps, g.byOneCorner(r)...), g.byExtraDigit(r)...)
	}
	slices.SortStableFunc(steps, func(a, b *Deduction) int { return a.Pivot.Len() - b.Pivot.Len() })
	yieldUseful(steps, yield)
}

// soleDigit returns the digit in those of some cells that are filled, or Blank unless there is just one.
func (g *grid) soleDigit(cells puzzle.Cells) puzzle.Digit {
	digits := digitsAt(cells, &g.board)
	if digits.Len() != 1 {
		return puzzle.Blank
	}
	return digits.First()
}
