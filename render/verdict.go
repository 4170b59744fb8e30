package render

import (
	"image"
	"math"
)

// A Verdict is the result of a check. It colours the margin, and has a sign in the corner between the labels.
type Verdict uint8

// The verdicts, each with its sign.
const (
	NoVerdict  Verdict = iota // none, and a white margin
	Valid                     // a tick on a green disc
	Solved                    // a star on a blue disc
	NoSolution                // an exclamation mark on an orange triangle
	NotValid                  // a cross on a red square
)

// signRadius is how far the figures of a sign reach.
const signRadius = 22

// signs hold each verdict's figure, the symbol that is cut out of it, and the inks of sign and margin.
var signs = [...]struct {
	figure, symbol figure
	colour, margin ink
}{
	Valid:      {disc(signRadius), strokes(3, vector{-11, 1}, vector{-4, 9}, vector{-4, 9}, vector{11, -8}), green, mint},
	Solved:     {disc(signRadius), star, blue, sky},
	NoSolution: {triangle, strokes(2.8, vector{0, -8}, vector{0, 2}, vector{0, 10}, vector{0, 10.5}), brown, orange},
	NotValid:   {roundedSquare, strokes(3, vector{-8, -8}, vector{8, 8}, vector{-8, 8}, vector{8, -8}), red, red},
}

// strokes returns the figure of a line between each pair of points.
func strokes(halfWidth float64, ends ...vector) figure {
	return func(v vector) float64 {
		nearest := math.Inf(1)
		for i := 1; i < len(ends); i += 2 {
			nearest = min(nearest, v.distanceTo(ends[i-1], ends[i]))
		}
		return halfWidth - nearest
	}
}

func roundedSquare(v vector) float64 {
	const straight, corner = 11, 7
	return corner - vector{max(0, math.Abs(v.x)-straight), max(0, math.Abs(v.y)-straight)}.length()
}

func triangle(v vector) float64 {
	const top, base, halfBase = -23, 17, 22
	return min(base-v.y, vector{math.Abs(v.x), v.y - top}.dot(vector{halfBase, base - top}.unit().turned()))
}

func star(v vector) float64 {
	const tip, notch, sector = 17, 7.5, 2 * math.Pi / 5
	polar := func(radius, angle float64) vector { return vector{math.Cos(angle), math.Sin(angle)}.times(radius) }
	folded := polar(v.length(), math.Abs(math.Remainder(math.Atan2(v.x, -v.y), sector)))
	return folded.minus(vector{tip, 0}).dot(polar(notch, sector/2).minus(vector{tip, 0}).unit().turned())
}

// A sign is a verdict's figure: whole, and with its symbol cut out.
type sign struct{ whole, cut stencil }

// signRoom returns half the side of the corner that neither the grid nor an outside clue takes.
func (l *layout) signRoom() int { return (l.margin-l.band)/2 + 1 }

func (l *layout) newSigns() (all *[len(signs)]sign) {
	all = new([len(signs)]sign)
	scale := float64(l.signRoom()-1) / signRadius
	for v := Valid; int(v) < len(signs); v++ {
		whole, symbol := maskOf(scaled(signs[v].figure, scale)), maskOf(scaled(signs[v].symbol, scale))
		all[v] = sign{traceWithin(l.signRoom(), whole), traceWithin(l.signRoom(), whole.without(symbol))}
	}
	return all
}

// drawBackground writes the labels darker on a verdict's colour.
func (p *painter) drawBackground(v Verdict) {
	if v == NoVerdict {
		p.drawPaper(byte(paper))
		p.stamp(p.labels(), image.Point{}, grey)
		return
	}
	p.drawPaper(byte(signs[v].margin) | byte(faint))
	p.stamp(p.labels(), image.Point{}, black)
	centre := image.Pt(p.signRoom()+1, p.signRoom()+1)
	p.clear(p.signs()[v].whole, centre)
	p.stamp(p.signs()[v].cut, centre, signs[v].colour)
}
