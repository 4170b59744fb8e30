package photo

import (
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// A reach is how far a line is looked for on each side of its guess, in steps.
type reach int

const (
	stepsInCell       = 32
	near        reach = 3
	middling    reach = 6
	far         reach = 11

	// A cell's side is looked at in pieces, because a line runs through all of them and a digit's stroke does not.
	piecesInCell   = 4
	samplesInPiece = 2
	// The paper beside a thin and a thick line is this many steps from its middle.
	thinFlank, thickFlank = 2, 4

	// crossingWidth is the share of a side, at each end, that is left out because the crossing line is there.
	crossingWidth = 0.05
	// A line with less support than this stays where it was guessed.
	leastLineSupport = 0.08
	// So does one whose support is less than this share of its pieces' clarity: it is a row of digits.
	leastSteadiness = 0.45

	mostOffsets = 2*int(far) + 1
	mostPieces  = raster.Side * piecesInCell
)

// A line is a row of crossings, one cell apart.
type line []point

func (l line) span() float32 { return l[len(l)-1].Minus(l[0]).Length() }

// A trace is a line as it was found.
type trace struct {
	line
	// sides tells how clearly it is there along each cell: about 0 for paper and nearly 1 for sharp print.
	sides []float32
	// ink is the mean darkness, which tells a box's line from a cell's.
	ink float32
}

func (t trace) support() float32 { return mean(t.sides) }

// A section is a cut across a piece of a line: for each offset, how well a line shows there and how dark it is.
type section struct{ clarity, ink [mostOffsets]float32 }

// trace follows the dark line that is near a guess. At each crossing, across leads one cell away from the line.
func (p page) trace(guess, across line, r reach) trace {
	var room [mostPieces]section
	sections := room[:(len(guess)-1)*piecesInCell]
	for i := range sections {
		cell := i / piecesInCell
		step := between(across[cell], across[cell+1], 0.5).Times(1.0 / stepsInCell)
		side := guess[cell+1].Minus(guess[cell])
		along := side.Times((1 - 2*crossingWidth) / piecesInCell)
		p.cut(&sections[i], guess[cell].Plus(side.Times(crossingWidth)).Plus(along.Times(float32(i%piecesInCell))), along, step, r)
	}
	path := bestPath(sections, r)
	t := trace{line: guess, sides: make([]float32, len(guess)-1)}
	var clarity [mostPieces]float32
	for i, offset := range path[:len(sections)] {
		clarity[i] = max(0, sections[i].clarity[offset])
		t.ink += max(0, sections[i].ink[offset]) / float32(len(sections))
	}
	for cell := range t.sides {
		pieces := clarity[cell*piecesInCell:][:piecesInCell]
		t.sides[cell] = (mean(pieces) + 3*slices.Min(pieces)) / 4
	}
	if t.support() < max(leastLineSupport, leastSteadiness*mean(clarity[:len(sections)])) {
		return t
	}
	// A crossing moves as the clear pieces beside it do.
	t.line = make(line, len(guess))
	for i := range guess {
		const half, inertia = piecesInCell * 3 / 4, 0.05
		moved, total := float32(0), float32(inertia)
		for piece := max(0, i*piecesInCell-half); piece < min(len(sections), i*piecesInCell+half); piece++ {
			weight := clarity[piece] * t.sides[piece/piecesInCell]
			moved, total = moved+weight*float32(int(path[piece])-int(r)), total+weight
		}
		t.line[i] = guess[i].Plus(across[i].Times(moved / total / stepsInCell))
	}
	return t
}

// cut measures the piece that starts at a point and runs along a vector.
func (p page) cut(s *section, from, along, step point, r reach) {
	const (
		faint = 3 // grey levels: a line this dark is half clear, so that length counts for more than darkness
		// edgeShare lets a line show beside a shaded cell or a dark margin, where it has paper on one side only.
		edgeShare = 0.06
		// edgeDoubt keeps such an edge, however sharp, from being as clear as a line.
		edgeDoubt = 0.1
		// What is paler than the paper beside it tells only a little against a line: it may be glare or a gap.
		paler, paleClarity = 0.75, -0.2
		// inkShare finds the middle of a line that is clear across its whole width.
		inkShare = 1.0 / 600
	)
	// Beyond the page its edge repeats, which would lengthen every line that meets it.
	if !p.holds(from.Plus(along.Times(0.5)), float32(r)*step.Length()) {
		return
	}
	var room [mostOffsets + 2*thickFlank]float32
	grey := room[:2*(int(r)+thickFlank)+1]
	level, start := p.levelFor(step.Length()), from.Minus(step.Times(float32(r+thickFlank)))
	for i := range samplesInPiece {
		level.addSamples(grey, start.Plus(along.Times((float32(i)+0.5)/samplesInPiece)), step)
	}
	for offset := range 2*int(r) + 1 {
		at := offset + thickFlank
		before := (grey[at-thinFlank]+grey[at-thickFlank])/2 - grey[at]
		after := (grey[at+thinFlank]+grey[at+thickFlank])/2 - grey[at]
		lopsided := abs(before - after)
		ink := ((before+after-lopsided)/2 + edgeShare*lopsided) / samplesInPiece
		s.ink[offset] = ink
		s.clarity[offset] = paleClarity
		if ink > -paler {
			s.clarity[offset] = ink/(abs(ink)+faint+edgeDoubt*lopsided/samplesInPiece) + ink*inkShare
		}
	}
}

// bestPath returns the offset in each section of the clearest line that bends and strays little.
func bestPath(sections []section, r reach) (path [mostPieces]uint8) {
	const bendCost, strayCost = 0.15, 0.4
	offsets := 2*int(r) + 1
	var totals, next [mostOffsets]float32
	var came [mostPieces][mostOffsets]uint8
	for i := range sections {
		for offset := range offsets {
			from, best := offset, totals[offset]
			if offset > 0 && totals[offset-1]-bendCost > best {
				from, best = offset-1, totals[offset-1]-bendCost
			}
			if offset+1 < offsets && totals[offset+1]-bendCost > best {
				from, best = offset+1, totals[offset+1]-bendCost
			}
			stray := float32(offset-int(r)) / float32(far)
			next[offset], came[i][offset] = best+sections[i].clarity[offset]-strayCost*stray*stray, uint8(from)
		}
		totals = next
	}
	end := uint8(0)
	for offset := range offsets {
		if totals[offset] > totals[end] {
			end = uint8(offset)
		}
	}
	for i := len(sections) - 1; i >= 0; i-- {
		path[i], end = end, came[i][end]
	}
	return path
}

func mean(values []float32) (sum float32) {
	for _, value := range values {
		sum += value
	}
	return sum / float32(len(values))
}
