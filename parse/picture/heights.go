package picture

import (
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/cell"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// The network sees one cell at a time, and so cannot tell a small digit from a lone
// pencil mark. Here each glyph is compared with the others of its board.

// leastGlyphs is how many glyphs it takes to tell a board's usual height.
const leastGlyphs = 8

// alike is how much the heights of two digits of a board may differ.
const alike = 0.27

const (
	// usualDigit is the share of a cell's height that a glyph is enlarged to.
	usualDigit = 0.5
	// A glyph under these shares of the usual digit's height is a mark, or may be one.
	markHeight, doubtfulHeight = 0.6, 0.7
	// inkedShare of a cell's greatest contrast is taken for ink.
	inkedShare = 0.35
)

// An ink is the bounds of what a cell holds, in shares of the cell.
type ink struct {
	middle, size raster.Point
	// clear is set unless the ink runs into something else, such as a ring or a line.
	clear   bool
	centred bool
}

func (i ink) length() float32 { return max(i.size.X, i.size.Y) }

// measureInks fills in the inks. A glyph is centred if it stands where most do that are near their cells' middles.
func (g *grid) measureInks() {
	const nearMiddle, offMiddle = 0.2, 0.09
	var xs, ys []float32
	for i, q := range g.Mesh {
		ink := inkOf(g.pixels, q)
		if ink.clear && ink.middle.Minus(centre).Length() < nearMiddle {
			xs, ys = append(xs, ink.middle.X), append(ys, ink.middle.Y)
		}
		g.inks[i] = ink
	}
	if len(xs) == 0 {
		return
	}
	usual := raster.Point{X: middleOf(xs), Y: middleOf(ys)}
	for i, ink := range g.inks {
		g.inks[i].centred = ink.clear && ink.middle.Minus(usual).Length() < offMiddle
	}
}

// middleOf returns the median of some values, which it sorts.
func middleOf(values []float32) float32 {
	slices.Sort(values)
	return values[len(values)/2]
}

// enlargeSmallDigits reads again, from closer, a board whose largest glyphs are no larger than pencil marks.
// The grid may still be on its side.
func (g *grid) enlargeSmallDigits() {
	const smallDigit = 0.36 // of a cell
	g.closeUps = map[int]raster.Quad{}
	var lengths []float32
	var upright float32
	for _, ink := range g.inks {
		if ink.centred {
			lengths = append(lengths, ink.length())
			upright += (ink.size.Y - ink.size.X) / ink.length()
		}
	}
	slices.Sort(lengths)
	if len(lengths) < leastGlyphs {
		return
	}
	usual := lengths[len(lengths)-leastGlyphs]
	largeDigits := g.digits() > len(lengths)*3/2 // those that were read are too large to be measured
	if usual > smallDigit || largeDigits {
		return
	}
	var cells []int
	var quads []raster.Quad
	for i, ink := range g.inks {
		standsAsOthers := (ink.size.Y >= ink.size.X) == (upright > 0)
		if !ink.centred || !standsAsOthers || ink.length() < (1-alike)*usual {
			continue
		}
		g.closeUps[i] = part(g.Mesh[i], ink.middle, ink.length()/usualDigit)
		cells, quads = append(cells, i), append(quads, g.closeUps[i])
	}
	for n, r := range cell.Read(g.pixels, quads) {
		r.Framed = g.readings[cells[n]].Framed
		g.readings[cells[n]] = r
	}
}

// acceptDots takes the dots that stand for the blanks of a typed board as well framed, which the network does not.
func (g *grid) acceptDots() {
	const largestDot, leastDots = 0.25, 20
	var dots []int
	for i, ink := range g.inks {
		if ink.clear && ink.length() < largestDot && likeliest(g.readings[i]) == 0 {
			dots = append(dots, i)
		}
	}
	if g.Ruled || len(dots) < leastDots || len(dots)+g.digits() < len(g.inks) {
		return
	}
	for _, i := range dots {
		g.readings[i].Framed, g.readings[i].Marks = 1, [10]float32{}
	}
}

// centre is the middle of any quad, in shares of it.
var centre = raster.Point{X: 0.5, Y: 0.5}

// part returns the square of q that has a middle and a side, in shares of q.
func part(q raster.Quad, middle raster.Point, side float32) raster.Quad {
	left, top, right, bottom := middle.X-side/2, middle.Y-side/2, middle.X+side/2, middle.Y+side/2
	return raster.Quad{q.At(left, top), q.At(right, top), q.At(right, bottom), q.At(left, bottom)}
}

// compareHeights makes a pencil mark of a digit that is far smaller than the board's others,
// and casts doubt on one that is somewhat smaller, and on a blank that holds something of their size.
func (g *grid) compareHeights() {
	var heights []float32
	for i, r := range g.readings {
		if g.inks[i].clear && printed(r) {
			heights = append(heights, g.inks[i].size.Y)
		}
	}
	if len(heights) < leastGlyphs {
		return
	}
	usual := middleOf(heights)
	for i, ink := range g.inks {
		r := &g.readings[i]
		digit, height := likeliest(*r), ink.size.Y/usual
		small := ink.clear && printed(*r) && height < doubtfulHeight
		digitLike := ink.centred && max(height-1, 1-height) < alike && ink.size.X < ink.size.Y
		switch {
		case height < doubtfulHeight && g.amongSmallDigits(i):
			if digit == 0 {
				r.Digits = cell.Read(g.pixels, []raster.Quad{part(g.Mesh[i], ink.middle, ink.size.Y/usualDigit)})[0].Digits
			}
		case small && height < markHeight:
			r.Digits, r.Marks = [10]float32{0: 1}, [10]float32{}
			r.Marks[digit] = 1
		case digit == 0 && ink.centred && height < markHeight:
			r.Digits = [10]float32{0: 1}
		case small, digit == 0 && digitLike:
			g.doubted = g.doubted.With(g.cellAt(i))
		}
	}
}

// amongSmallDigits reports whether a cell holds one glyph, and the board has digits of that height but no marks.
func (g *grid) amongSmallDigits(i int) bool {
	const leastPeers = 3
	lone := func(k ink) bool { return k.centred && k.size.X <= k.size.Y }
	own, peers := g.inks[i], 0
	for other, ink := range g.inks {
		marks, _ := likeliestMarks(g.readings[other])
		asTall := max(ink.size.Y-own.size.Y, own.size.Y-ink.size.Y) < alike*own.size.Y
		switch {
		case other == i || !asTall:
		case ink.centred && likeliest(g.readings[other]) != 0:
			peers++
		case marks != 0 && !lone(ink):
			return false
		}
	}
	return lone(own) && peers >= leastPeers
}

func printed(r cell.Reading) bool { return likeliest(r) != 0 && r.Handwritten < even }

// inkOf measures what differs from the usual grey of a cell.
func inkOf(m *raster.Image, q raster.Quad) ink {
	const (
		samples, margin = 32, 0.13
		step            = (1 - 2*margin) / samples
		leastContrast   = 24
	)
	var room [samples * samples]uint8
	s := stencilOf(m, part(q, centre, 1-2*margin), samples, room[:])
	contrast := slices.Max(s.ink)
	if contrast < leastContrast {
		return ink{}
	}
	left, top, right, bottom := samples, samples, 0, 0
	for i, strength := range s.ink {
		if strength > uint8(inkedShare*float32(contrast)) {
			left, right = min(left, i%samples), max(right, i%samples+1)
			top, bottom = min(top, i/samples), i/samples+1
		}
	}
	return ink{
		middle: raster.Point{X: margin + step*float32(left+right)/2, Y: margin + step*float32(top+bottom)/2},
		size:   raster.Point{X: step * float32(right-left), Y: step * float32(bottom-top)},
		clear:  min(left, top) > 0 && max(right, bottom) < samples,
	}
}
