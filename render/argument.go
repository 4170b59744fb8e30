package render

import (
	"math"
	"slices"
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A hintKit holds the shapes that only hints need, so that a check does not pay for them.
type hintKit struct {
	onDisc, onSquare, struck [lineCells + 1]stencil
	disc, square, cross      stencil
	startRing                stencil
}

const (
	// A candidate that matters fills its ninth of the cell and a little more, to be legible on a phone.
	spotRadius = 14
	spotLetter = 26
)

var hintStencils = sync.OnceValue(func() *hintKit {
	disc := func(v vector) float64 { return spotRadius - v.length() }
	square := func(v vector) float64 { return spotRadius - 2 - max(math.Abs(v.x), math.Abs(v.y)) }
	kit, face := &hintKit{disc: shape(disc), square: shape(square)}, newFace(liberationsansbold.TTF, spotLetter)
	for d := range boardSize.Digits().All() {
		digit := lettering(face, d.String())
		cutOut := func(depth func(vector) float64) stencil {
			return trace(func(x, y int) coverage { return min(coverageAt(depth(pixelCentre(x, y))), solid-digit(x, y)) })
		}
		kit.onDisc[d], kit.onSquare[d], kit.struck[d] = cutOut(disc), cutOut(square), trace(digit)
	}
	const armFrom, armTo, halfArm = 10, 16, 1.6 // the arms stop short of the digit, which would become a smudge
	kit.cross = shape(func(v vector) float64 {
		return halfArm - vector{math.Abs(v.x), math.Abs(v.y)}.distanceTo(vector{armFrom, armFrom}, vector{armTo, armTo})
	})
	kit.startRing = shape(func(v vector) float64 { return 1.5 - math.Abs(v.length()-spotRadius-5) })
	return kit
})

// drawArgument draws the candidates that a step speaks of.
func (cv *canvas) drawArgument(s *Scene) {
	if len(s.Key)+len(s.Denied)+len(s.Struck)+len(s.Starts) == 0 {
		return
	}
	kit := hintStencils()
	write := func(candidates []puzzle.Candidate, under stencil, glyphs *[lineCells + 1]stencil, colour ink, extra stencil) {
		for _, c := range candidates {
			if s.Digits[c.Cell] == puzzle.Blank {
				cv.clear(under, spotOf(c))
				cv.stamp(glyphs[c.Digit], spotOf(c), colour)
				cv.stamp(extra, spotOf(c), colour)
			}
		}
	}
	write(s.Starts, nil, new([lineCells + 1]stencil), black, kit.startRing)
	write(s.Denied, kit.square, &kit.onSquare, violet, nil)
	write(s.Key, kit.disc, &kit.onDisc, green, nil)
	write(s.Struck, kit.square, &kit.struck, red, kit.cross)
}

// drawRays leaves a gap at each digit on the way.
func (cv *canvas) drawRays(s *Scene) {
	const width, half = 5, cellSide / 2
	for _, ray := range s.Rays {
		from, to := vectorOf(centreOf(ray.From)), vectorOf(centreOf(ray.To))
		ahead, cells := to.minus(from).unit(), int(math.Round(to.minus(from).length()/cellSide))
		for i := 1; i <= cells; i++ {
			centre := from.plus(ahead.times(float64(i * cellSide)))
			if s.Digits[cellUnder(centre)] == puzzle.Blank {
				cv.stroke(centre.minus(ahead.times(half)), centre.plus(ahead.times(half)), width, orange)
			}
		}
	}
}

func cellUnder(v vector) puzzle.Cell {
	index := func(at float64) int { return max(1, min(lineCells, (int(at)-margin)/cellSide+1)) }
	return puzzle.CellAt(index(v.y), index(v.x))
}

// An obstacle is something that a line should go round.
type obstacle struct {
	at     vector
	radius float64
}

func (s *Scene) obstacles() (all []obstacle) {
	const digitRadius, noteRadius = 22, 9
	for c := range s.Filled().All() {
		all = append(all, obstacle{vectorOf(centreOf(c)), digitRadius})
	}
	for c := range s.Size.Cells().All() {
		for d := range s.Notes[c].All() {
			all = append(all, obstacle{vectorOf(spotOf(puzzle.Candidate{Cell: c, Digit: d})), noteRadius})
		}
	}
	for _, c := range slices.Concat(s.Key, s.Denied, s.Struck) {
		all = append(all, obstacle{vectorOf(spotOf(c)), spotRadius + 2})
	}
	return all
}

// curveStep is about the distance between the points of a curve.
const curveStep = 6

// curve returns points from a to b, less those within the two spots. It leaves the straight line by up to bow, and is flat in the middle.
func curve(a, b vector, bow float64) (points []vector) {
	along := b.minus(a)
	aside, n := vector{-along.y, along.x}.unit(), int(along.length()/curveStep)+2
	for i := range n + 1 {
		t := float64(i) / float64(n)
		fromMiddle := (2*t - 1) * (2*t - 1)
		p := a.plus(along.times(t)).plus(aside.times(bow * (1 - fromMiddle*fromMiddle)))
		if p.minus(a).length() > spotRadius && p.minus(b).length() > spotRadius {
			points = append(points, p)
		}
	}
	return points
}

// clearestCurve returns the curve that touches the least, and of equals the straightest.
func clearestCurve(a, b vector, obstacles []obstacle) (best []vector) {
	const offBoardCost = 20
	least := math.Inf(1)
	for _, bow := range []float64{0, 14, -14, 24, -24, 36, -36, 50, -50} {
		points, cost := curve(a, b, bow), math.Abs(bow)/10
		for _, p := range points {
			if min(p.x, p.y) < margin || max(p.x, p.y) > float64(gridEnd) {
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

func (cv *canvas) drawLines(s *Scene) {
	const width, headLength, headSpread, leastPoints = 3, 12, 0.5, 3
	if len(s.Lines) == 0 {
		return
	}
	obstacles := s.obstacles()
	for _, line := range s.Lines {
		if line.From == line.To {
			continue
		}
		points := clearestCurve(vectorOf(spotOf(line.From)), vectorOf(spotOf(line.To)), obstacles)
		if len(points) < leastPoints {
			continue // the spots touch
		}
		colour := green // as the spot that it leads to
		if !line.Strong {
			colour = violet
		}
		for i := 1; i < len(points); i++ {
			if line.Strong || i%2 == 1 {
				cv.stroke(points[i-1], points[i], width, colour)
			}
		}
		tip := points[len(points)-1]
		back := points[len(points)-leastPoints].minus(tip).unit()
		for _, side := range []float64{headSpread, -headSpread} {
			cv.stroke(tip, tip.plus(back.plus(vector{-back.y, back.x}.times(side)).times(headLength)), width+1, colour)
		}
	}
}
