package picture

import (
	"image"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/layout"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// addDrawings names what is drawn, shaded or printed round the grid, and is neither cage nor region.
func (s *survey) addDrawings(p *puzzle.Position) {
	var falling, rising puzzle.Cells
	for n := 1; n <= s.side; n++ {
		falling, rising = falling.With(puzzle.CellAt(n, n)), rising.With(puzzle.CellAt(n, s.side+1-n))
	}
	hasRising := s.slashed(rising) || s.standsOut(rising, falling)
	hasFalling := s.slashed(falling) || s.standsOut(falling, rising)
	hasMore := s.hasRulesOutside() || s.hasShapes(p) || s.hasSigns(p)
	if hasRising && hasFalling {
		isShaded := s.standsOut(rising, falling) || s.standsOut(falling, rising)
		hasMore = hasMore || s.drawnOn(rising.Or(falling)) || !isShaded && s.shaded(p)
	} else { // one diagonal alone is as likely to be some other line
		hasMore = hasMore || hasRising || hasFalling || s.drawnOn(puzzle.Cells{}) || s.shaded(p)
	}
	if hasRising {
		leaveUnchecked(p, puzzle.RisingDiagonal)
	}
	if hasFalling {
		leaveUnchecked(p, puzzle.FallingDiagonal)
	}
	if hasMore {
		leaveUnchecked(p, puzzle.OtherRule)
	}
}

// drawnOn reports whether a rule is plainly drawn at a few edges, away from some cells. One alone may be a stray stroke.
func (s *survey) drawnOn(but puzzle.Cells) bool {
	const plainly, leastEdges = 0.98, 2
	drawn := 0
	for i, pair := range s.pairs {
		if s.edges[i].Drawn >= plainly && !but.Has(s.cellAt(pair[0])) && !but.Has(s.cellAt(pair[1])) {
			drawn++
		}
	}
	return drawn >= leastEdges
}

// hasShapes reports whether some cells hold a grey disc or square, as odd and even ones do. An app's own shapes
// are in a colour, or round one digit wherever it stands, or round every digit or clue.
func (s *survey) hasShapes(p *puzzle.Position) bool {
	const rim, leastShapes = 0.09, 2
	if s.isPhoto() {
		return false
	}
	var shapes puzzle.Cells
	var digits puzzle.Digits
	for i, q := range s.Mesh {
		inside, cornersApart := s.looks()[i].paper, 0
		for _, corner := range [...]raster.Point{{X: rim, Y: 1 - rim}, {X: 1 - rim, Y: rim}, {X: 1 - rim, Y: 1 - rim}} {
			if colourAt(s.pixels, s.pixels.Local(q.At(corner.X, corner.Y))).brightness()-inside.brightness() > 4*faintestTint {
				cornersApart++
			}
		}
		if cornersApart == 3 && inside.tint().distance(colour{}) < 2*faintestTint {
			shapes, digits = shapes.With(s.cellAt(i)), digits|puzzle.DigitsOf(p.Digits[s.cellAt(i)])
		}
	}
	isOneDigit := digits.Len() == 1 && !digits.Has(puzzle.Blank)
	isEveryClue := !digits.Has(puzzle.Blank) && shapes.Len() >= fewestGivens
	return shapes.Len() >= leastShapes && 2*shapes.Len() < len(s.Mesh) && !isOneDigit && !isEveryClue
}

// hasSigns reports whether most of the digits on one shade have a letter or a symbol beside them, as clones
// and indexers do. In a blank cell that may be a pencil mark.
func (s *survey) hasSigns(p *puzzle.Position) bool {
	const leastSigned = 2
	if s.isPhoto() || p.Extra != nil {
		return false
	}
	for _, shade := range s.shades(p.Filled()) {
		signed := slices.DeleteFunc(slices.Clone(shade), func(i int) bool { return s.inks[i].centred || !hasSign(s.pixels, s.Mesh[i]) })
		if len(signed) >= leastSigned && 2*len(signed) > len(shade) {
			return true
		}
	}
	return false
}

// hasSign reports whether a cell holds more than a speck of ink away from its middle and its lines.
func hasSign(m *raster.Image, q raster.Quad) bool {
	const points = 40
	middle := image.Rect(0, 0, points, points).Inset(points / 3)
	return slices.ContainsFunc(stencilOf(m, q, points, nil).patches(), func(patch image.Rectangle) bool {
		isSpeck := max(patch.Dx(), patch.Dy()) < points/8 || min(patch.Dx(), patch.Dy()) < points/12
		return !isSpeck && !patch.Overlaps(middle)
	})
}

// slashed reports whether a line runs along a diagonal.
func (s *survey) slashed(diagonal puzzle.Cells) bool {
	slashes := s.bordersBy(func(e layout.Edge) float32 { return e.Slashed })
	return slashes.share(s.bordersOf([]puzzle.Cells{diagonal}), true) > even
}

// standsOut reports whether the colour changes round some cells, and seldom elsewhere but round their fellows.
func (s *survey) standsOut(cells, fellows puzzle.Cells) bool {
	const mostly, seldom = 0.65, 0.3
	return s.tints.share(s.bordersOf([]puzzle.Cells{cells}), true) > mostly &&
		s.tints.share(s.bordersOf([]puzzle.Cells{cells, fellows}), false) < seldom
}

// shaded reports whether cells are coloured in a pattern that is not that of the cages or regions, nor an app's.
func (s *survey) shaded(p *puzzle.Position) bool {
	var windows puzzle.Cells
	for _, window := range (puzzle.Rules{Size: p.Size}).With(puzzle.Windoku).Extra {
		windows = windows.Or(puzzle.CellsOf(window.Cells...))
	}
	if s.standsOut(windows, windows) {
		return true
	}
	if p.Extra != nil || slices.Contains(p.Unchecked, puzzle.KillerCage) || s.chequered() {
		return false
	}
	if slices.Sorted(slices.Values(s.colourDistances()))[len(s.pairs)/4] > 4*faintestTint {
		return true // hardly a cell is like its neighbour
	}
	byColour := map[colour]puzzle.Cells{}
	for i, l := range s.looks() {
		byColour[l.paper] = byColour[l.paper].With(s.cellAt(i))
	}
	// Whichever colour is the paper's, highlights leave few blanks unexplained.
	least, flat := len(s.Mesh), 0
	for paper, cells := range byColour {
		if cells.Len() >= s.side/2 {
			least, flat = min(least, s.unexplained(p, paper).Len()), flat+cells.Len()
		}
	}
	return 4*flat > 3*len(s.Mesh) && least >= s.side
}

// unexplained returns the blanks that are not of the paper's colour, but for whole units, which an app highlights.
func (s *survey) unexplained(p *puzzle.Position, paper colour) puzzle.Cells {
	const mostColours = 4 // in a unit: its own, that of one which crosses it, of both, and the selection's
	var tinted puzzle.Cells
	for i, l := range s.looks() {
		if l.paper.distance(paper) > faintestTint {
			tinted = tinted.With(s.cellAt(i))
		}
	}
	left := tinted.Minus(p.Filled())
	for _, unit := range p.Units() {
		highlighted := unit.Cells.Minus(tinted.Or(p.Filled())).Empty() && 2*unit.Cells.And(tinted).Len() > s.side
		if highlighted && len(s.shades(unit.Cells)) <= mostColours {
			left = left.Minus(unit.Cells)
		}
	}
	return left
}

// shades groups some cells, as indexes of the mesh, by their backgrounds.
func (s *survey) shades(cells puzzle.Cells) (shades [][]int) {
	for i, l := range s.looks() {
		if !cells.Has(s.cellAt(i)) {
			continue
		}
		n := slices.IndexFunc(shades, func(shade []int) bool { return s.looks()[shade[0]].paper.distance(l.paper) <= faintestTint })
		if n < 0 {
			n, shades = len(shades), append(shades, nil)
		}
		shades[n] = append(shades[n], i)
	}
	return shades
}

// chequered reports whether the colour changes at most edges, and hardly across corners.
func (s *survey) chequered() bool {
	alike, looks := 0, s.looks()
	for i := range len(looks) - s.side - 1 {
		if looks[i].paper.distance(looks[i+s.side+1].paper) < looks[i].paper.distance(looks[i+1].paper)/2 {
			alike++
		}
	}
	return 2*alike > len(looks)
}
