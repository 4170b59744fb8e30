package render

import (
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A hintKit holds the shapes that only hints need, so that a check does not pay for them.
type hintKit struct {
	disc, square, startRing stencil
	struck                  [strikeSizes]stencil
}

// A hintGlyph holds the ways of writing a symbol that only hints need.
type hintGlyph struct {
	onDisc, onSquare stencil
	struck           [strikeSizes]stencil
}

const (
	// A candidate that matters fills its ninth of the cell and a little more, to be legible on a phone.
	spotRadius = 14
	spotSquare = 12
	spotLetter = 26
)

func (l *layout) newHintGlyph(symbol string) *hintGlyph {
	letter := l.lettering(newFace(bold(), spotLetter*l.noteScale), symbol)
	g := &hintGlyph{onDisc: l.cutOut(disc(spotRadius*l.noteScale), letter), onSquare: l.cutOut(square(spotSquare*l.noteScale), letter)}
	for size, scale := range l.strikeScales() {
		g.struck[size] = l.trace(l.lettering(newFace(bold(), struckLetter*scale), symbol))
	}
	return g
}

func (l *layout) newHintKit() *hintKit {
	shape := func(f figure) stencil { return l.shape(scaled(f, l.noteScale)) }
	kit := &hintKit{disc: shape(disc(spotRadius)), square: shape(square(spotSquare)), startRing: shape(ring(spotRadius+5, 3))}
	for size, scale := range l.strikeScales() {
		kit.struck[size] = l.shape(scaled(struckDisc, scale))
	}
	return kit
}

// drawArgument draws the candidates that a step speaks of.
func (p *painter) drawArgument(s *Scene) {
	if len(s.Key)+len(s.Denied)+len(s.Struck)+len(s.Starts) == 0 {
		return
	}
	kit := p.hints()
	write := func(candidates []puzzle.Candidate, under stencil, letter func(*hintGlyph) stencil, colour ink) {
		for _, c := range candidates {
			if s.Digits[c.Cell] == puzzle.Blank {
				p.clear(under, p.spotOf(c))
				p.stamp(letter(p.hintGlyphOf(c.Digit)), p.spotOf(c), colour)
			}
		}
	}
	write(s.Starts, nil, func(*hintGlyph) stencil { return kit.startRing }, black)
	write(s.Denied, kit.square, func(g *hintGlyph) stencil { return g.onSquare }, violet)
	write(s.Key, kit.disc, func(g *hintGlyph) stencil { return g.onDisc }, green)
	p.drawStruck(s)
}

func (p *painter) hintGlyphOf(d puzzle.Digit) *hintGlyph { return p.hintGlyph[p.alphabet[d-1]]() }

// drawRays leaves a gap at each digit on the way.
func (p *painter) drawRays(s *Scene) {
	width, cell := p.lineWidth(5), float64(p.cellSide)
	for _, ray := range s.Rays {
		from, to := p.middleOf(ray.From), p.middleOf(ray.To)
		ahead, cells := to.minus(from).unit(), int(math.Round(to.minus(from).length()/cell))
		for i := 1; i <= cells; i++ {
			centre := from.plus(ahead.times(float64(i) * cell))
			if s.Digits[p.cellUnder(centre)] == puzzle.Blank {
				p.stroke(centre.minus(ahead.times(cell/2)), centre.plus(ahead.times(cell/2)), width, orange)
			}
		}
	}
}

// An obstacle is something that a line should go round.
type obstacle struct {
	at     vector
	radius float64
}

func (l *layout) obstacles(s *Scene) (all []obstacle) {
	const digitRadius, noteRadius = 22, 9
	for c := range s.Filled().All() {
		all = append(all, obstacle{l.middleOf(c), digitRadius * l.scale})
	}
	for c := range s.Size.Cells().All() {
		for d := range s.Notes[c].All() {
			all = append(all, obstacle{vectorOf(l.spotOf(puzzle.Candidate{Cell: c, Digit: d})), noteRadius * l.noteScale})
		}
	}
	for _, c := range slices.Concat(s.Key, s.Denied, s.Struck) {
		all = append(all, obstacle{vectorOf(l.spotOf(c)), (spotRadius + 2) * l.noteScale})
	}
	return all
}

// curveStep is about the distance between the points of a curve.
const curveStep = 6

// curve returns points from a to b, less those within the two spots. It leaves the straight line by up to bow, and is flat in the middle.
func (l *layout) curve(a, b vector, bow float64) (points []vector) {
	along := b.minus(a)
	aside, n := along.turned().unit(), int(along.length()/curveStep)+2
	for i := range n + 1 {
		t := float64(i) / float64(n)
		fromMiddle := (2*t - 1) * (2*t - 1)
		p := a.plus(along.times(t)).plus(aside.times(bow * (1 - fromMiddle*fromMiddle)))
		if p.minus(a).length() > spotRadius*l.noteScale && p.minus(b).length() > spotRadius*l.noteScale {
			points = append(points, p)
		}
	}
	return points
}

// clearestCurve returns the curve that touches the least, and of equals the straightest.
func (l *layout) clearestCurve(a, b vector, obstacles []obstacle) (best []vector) {
	const offBoardCost = 20
	least := math.Inf(1)
	for _, bow := range []float64{0, 14, -14, 24, -24, 36, -36, 50, -50} {
		points, cost := l.curve(a, b, bow*l.scale), math.Abs(bow)/10
		for _, p := range points {
			if !l.within(p) {
				cost += offBoardCost
			}
			for _, o := range obstacles {
				if d := p.minus(o.at); d.dot(d) < o.radius*o.radius && o.at != a && o.at != b {
					cost += o.radius - d.length()
				}
			}
		}
		if cost < least {
			best, least = points, cost
		}
	}
	return best
}

func (p *painter) drawLines(s *Scene) {
	const width, headLength, headSpread, leastPoints = 3, 12, 0.5, 3
	if len(s.Lines) == 0 {
		return
	}
	obstacles := p.obstacles(s)
	for _, line := range s.Lines {
		if line.From == line.To {
			continue
		}
		points := p.clearestCurve(vectorOf(p.spotOf(line.From)), vectorOf(p.spotOf(line.To)), obstacles)
		if len(points) < leastPoints {
			continue // the spots touch
		}
		colour := green // as the spot that it leads to
		if !line.Strong {
			colour = violet
		}
		for i := 1; i < len(points); i++ {
			if line.Strong || i%2 == 1 {
				p.stroke(points[i-1], points[i], width, colour)
			}
		}
		tip := points[len(points)-1]
		back := points[len(points)-leastPoints].minus(tip).unit()
		for _, side := range []float64{headSpread, -headSpread} {
			p.stroke(tip, tip.plus(back.plus(back.turned().times(side)).times(headLength)), width+1, colour)
		}
	}
}
