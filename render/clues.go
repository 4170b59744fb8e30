package render

import (
	"image"
	"math"
	"strconv"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A ruleKit holds the shapes that only extra rules need.
type ruleKit struct {
	odd, even, bulb, bead stencil
	dot, wideDot          dotKit
	x, v                  stencil
	figures               [10]stencil
	figure                image.Point // the room that each takes
}

// A dotKit is the mark between two cells.
type dotKit struct{ disc, ring stencil }

func (l *layout) newRuleKit() *ruleKit {
	const figureWidth, figureHeight = 0.556, 0.76 // of the font's size
	const leastHeight = 14
	height := max(leastHeight, min(23*l.scale, l.lineWidth(23)))
	dot := func(radius float64) dotKit {
		radius, width := l.lineWidth(radius), l.lineWidth(3)
		return dotKit{l.shape(disc(radius)), l.shape(ring(radius-width/2, width))}
	}
	figures, letters := newFace(bold(), height), newFace(bold(), l.lineWidth(30))
	kit := &ruleKit{
		odd: l.shape(disc(28 * l.scale)), even: l.shape(square(27 * l.scale)),
		bulb: l.shape(disc(30 * l.scale)), bead: l.shape(disc(7.5 * l.scale)),
		dot: dot(10), wideDot: dot(14),
		x: l.trace(l.lettering(letters, "X")), v: l.trace(l.lettering(letters, "V")),
		figure: image.Pt(int(height*figureWidth), int(math.Ceil(height*figureHeight))),
	}
	for n := range kit.figures {
		kit.figures[n] = l.trace(l.lettering(figures, strconv.Itoa(n)))
	}
	return kit
}

// sizeOf returns the room that a number takes.
func (k *ruleKit) sizeOf(n int) image.Point {
	return image.Pt(k.figure.X*len(strconv.Itoa(n)), k.figure.Y)
}

func (p *painter) number(n int, centre image.Point, colour ink) {
	kit := p.ruleKit()
	centre.X -= (kit.sizeOf(n).X - kit.figure.X) / 2
	for i, figure := range strconv.Itoa(n) {
		p.stamp(kit.figures[figure-'0'], centre.Add(image.Pt(i*kit.figure.X, 0)), colour)
	}
}

// between returns the point halfway between a rule's first two cells.
func (l *layout) between(r puzzle.Rule) image.Point {
	return l.centreOf(r.Cells[0]).Add(l.centreOf(r.Cells[1])).Div(2)
}

func (p *painter) whiteDot(r puzzle.Rule) {
	const usual = 1
	dot := p.ruleKit().wideDot
	if r.Value == usual {
		dot = p.ruleKit().dot
	}
	p.clear(dot.disc, p.between(r))
	p.stamp(dot.ring, p.between(r), black)
	if r.Value != usual {
		p.number(r.Value, p.between(r), black)
	}
}

func (p *painter) blackDot(r puzzle.Rule) {
	const usual = 2
	if r.Value == usual {
		p.stamp(p.ruleKit().dot.disc, p.between(r), black)
		return
	}
	p.stamp(p.ruleKit().wideDot.disc, p.between(r), black)
	p.number(r.Value, p.between(r), white)
}

func (p *painter) xv(r puzzle.Rule) {
	const v, x = 5, 10
	p.clear(p.ruleKit().wideDot.disc, p.between(r))
	switch r.Value {
	case v:
		p.stamp(p.ruleKit().v, p.between(r), black)
	case x:
		p.stamp(p.ruleKit().x, p.between(r), black)
	default:
		p.number(r.Value, p.between(r), black)
	}
}

// whispersGap writes the least difference on the line, where it is not the usual half of the size.
func (p *painter) whispersGap(r puzzle.Rule) {
	if len(r.Cells) > 1 && r.Value != (int(p.size)+1)/2 {
		p.clear(p.ruleKit().wideDot.disc, p.between(r))
		p.number(r.Value, p.between(r), green)
	}
}
