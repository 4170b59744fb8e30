package render

import (
	"image"
	"math"
	"strconv"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A ruleKit holds the shapes that only extra rules need.
type ruleKit struct {
	odd, even, bulb, bead, fold      stencil
	dot, wideDot                     dotKit
	circle, diamond, link, quadruple plate
	x, v                             stencil
	inward, outward                  [len(sides)]stencil
	indexers                         map[puzzle.RuleName]stencil
	numerals
	outside, crowded clueStyle
}

// A dotKit is the mark between two cells.
type dotKit struct{ disc, ring stencil }

// A plate is an outline and what it encloses.
type plate struct {
	depth     figure
	face, rim stencil
}

func (l *layout) newPlate(f figure, width float64) plate {
	return plate{f, l.shape(f), l.shape(outline(f, width))}
}

// plate hides what lies under it.
func (p *painter) plate(s plate, centre image.Point, colour ink) {
	p.clear(s.face, centre)
	p.stamp(s.rim, centre, colour)
}

const bulbRadius = 31 // of an arrow

// clueHeight is the size of the font of totals and other clues within the grid.
func (l *layout) clueHeight() float64 {
	const usual, least = 23, 14
	return max(least, min(usual*l.scale, l.lineWidth(usual)))
}

func (l *layout) newClueGlyph(symbol string) stencil {
	return l.trace(l.lettering(newFace(bold(), l.clueHeight()), symbol))
}

func (l *layout) newRuleKit() *ruleKit {
	dot := func(radius float64) dotKit {
		radius, width := l.lineWidth(radius), l.lineWidth(3)
		return dotKit{l.shape(disc(radius)), l.shape(ring(radius-width/2, width))}
	}
	sign := func(f figure) stencil { return l.shape(scaled(f, l.scale)) }
	letters, outsideHeight := newFace(bold(), l.lineWidth(30)), min(31, 0.58*float64(l.cellSide))
	kit := &ruleKit{
		odd: sign(disc(28)), even: sign(square(27)), bulb: sign(disc(30)), bead: sign(disc(7.5)),
		fold: sign(func(v vector) float64 { return (v.x + v.y - 56) / math.Sqrt2 }),
		dot:  dot(10), wideDot: dot(14),
		circle:    l.newPlate(disc(bulbRadius*l.scale), l.lineWidth(4)),
		diamond:   l.newPlate(diamond(34*l.scale), l.lineWidth(4)),
		link:      l.newPlate(square(8*l.scale), 5*l.scale),
		quadruple: l.newPlate(disc(l.clueHeight()*1.03), l.lineWidth(2.5)),
		x:         l.trace(l.lettering(letters, "X")), v: l.trace(l.lettering(letters, "V")),
		indexers: map[puzzle.RuleName]stencil{
			puzzle.RowIndexer: sign(twoWayArrow(sides[1])), puzzle.ColumnIndexer: sign(twoWayArrow(sides[2])),
			puzzle.BoxIndexer: sign(outline(func(v vector) float64 { return square(5.5)(v.minus(vector{-25, 25})) }, 3)),
		},
		numerals: l.newNumerals(l.clueHeight()),
		outside:  l.newClueStyle(outsideHeight), crowded: l.newClueStyle(outsideHeight * 0.62),
	}
	for i, out := range sides {
		kit.inward[i], kit.outward[i] = sign(chevron(out, 24, 31)), sign(chevron(out, 31, 24))
	}
	return kit
}

// numerals write numbers in one size.
type numerals struct {
	figures [10]stencil
	room    image.Point // that each figure takes
}

func (l *layout) newNumerals(height float64) numerals {
	const figureWidth, figureHeight = 0.556, 0.76 // of the font's size
	face := newFace(bold(), height)
	n := numerals{room: image.Pt(int(height*figureWidth), int(math.Ceil(height*figureHeight)))}
	for i := range n.figures {
		n.figures[i] = l.trace(l.lettering(face, strconv.Itoa(i)))
	}
	return n
}

// sizeOf returns the room that a number takes.
func (k *numerals) sizeOf(n int) image.Point {
	return image.Pt(k.room.X*len(strconv.Itoa(n)), k.room.Y)
}

func (p *painter) write(kit *numerals, n int, centre image.Point, colour ink) {
	centre.X -= (kit.sizeOf(n).X - kit.room.X) / 2
	for i, figure := range strconv.Itoa(n) {
		p.stamp(kit.figures[figure-'0'], centre.Add(image.Pt(i*kit.room.X, 0)), colour)
	}
}

// number writes a clue within the grid.
func (p *painter) number(n int, centre image.Point, colour ink) {
	p.write(&p.ruleKit().numerals, n, centre, colour)
}

// between returns the point halfway between a rule's first two cells.
func (l *layout) between(r puzzle.Rule) image.Point { return l.amid(r.Cells[:2]) }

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

// leastDifference writes a whisper's or a lockout's on the line, where it is not the usual one.
func (p *painter) leastDifference(r puzzle.Rule) {
	usual, colour := (int(p.size)+1)/2, green
	if r.Name == puzzle.Lockout {
		usual, colour = 4, blue
	}
	if len(r.Cells) > 1 && r.Value != usual {
		p.clear(p.ruleKit().wideDot.disc, p.between(r))
		p.number(r.Value, p.between(r), colour)
	}
}
