package render

import (
	"image"
	"math"
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A stencil is the inked pixels of a shape, as offsets from its centre on a canvas.
type stencil []dot

type dot struct {
	offset int32
	share  coverage
}

// A glyph holds the ways of writing a symbol, so that fonts are rasterised once.
type glyph struct{ given, entered, small, faint stencil }

func (l *layout) newGlyph(symbol string) *glyph {
	const small = 22
	large := 49.0
	if l.caged {
		large = 45 // clear of the total
	}
	write := func(typeface *opentype.Font, height float64) stencil {
		return l.trace(l.lettering(newFace(typeface, height), symbol))
	}
	return &glyph{
		given: write(bold(), large*l.scale), entered: write(regular(), large*l.scale),
		small: write(bold(), small*l.noteScale), faint: write(regular(), small*l.noteScale),
	}
}

// A kit holds the shapes that mark a cell.
type kit struct {
	ring, frame                   stencil
	smallDisc                     stencil
	rim                           stencil
	dashedFrame, badge, badgeDisc stencil
}

const (
	smallRadius = 10
	badgeRadius = 14
	badgeLetter = 27
)

func (l *layout) newKit() *kit {
	frame := func(reach float64) stencil {
		return l.shape(func(v vector) float64 { return l.lineWidth(2) - math.Abs(v.reach()-reach*l.scale) })
	}
	badge := disc(l.lineWidth(badgeRadius))
	return &kit{
		ring:        l.shape(ring(l.ringRadius, l.lineWidth(4.5))),
		frame:       frame(29),
		rim:         frame(34),
		smallDisc:   l.shape(disc(smallRadius * l.noteScale)),
		dashedFrame: l.shape(scaled(dashedFrameDepth, l.scale)),
		badge:       l.cutOut(badge, l.lettering(newFace(bold(), l.lineWidth(badgeLetter)), "?")),
		badgeDisc:   l.shape(badge),
	}
}

// A figure says how deep each point lies inside it.
type figure func(vector) float64

func disc(radius float64) figure  { return func(v vector) float64 { return radius - v.length() } }
func square(reach float64) figure { return func(v vector) float64 { return reach - v.reach() } }

func ring(radius, width float64) figure {
	return func(v vector) float64 { return width/2 - math.Abs(v.length()-radius) }
}

func diamond(reach float64) figure {
	return func(v vector) float64 { return (reach - math.Abs(v.x) - math.Abs(v.y)) / math.Sqrt2 }
}

func outline(f figure, width float64) figure {
	return func(v vector) float64 { return width/2 - math.Abs(f(v)) }
}

func scaled(f figure, scale float64) figure {
	return func(v vector) float64 { return f(v.times(1/scale)) * scale }
}

// dashedFrameDepth gives each side of a cell a dash in the middle and one at each end.
func dashedFrameDepth(v vector) float64 {
	const reach, halfLine, period, halfGap = 33, 2.5, 30, 6
	along := min(math.Abs(v.x), math.Abs(v.y))
	return min(halfLine-math.Abs(v.reach()-reach), math.Abs(along-period/2)-halfGap)
}

// A mask gives the coverage of each pixel round a centre.
type mask func(x, y int) coverage

func maskOf(depth figure) mask {
	return func(x, y int) coverage { return coverageAt(depth(pixelCentre(x, y))) }
}

func (m mask) without(hole mask) mask {
	return func(x, y int) coverage { return min(m(x, y), solid-hole(x, y)) }
}

func traceWithin(reach int, shareAt mask) (s stencil) {
	for y := -reach; y < reach; y++ {
		for x := -reach; x < reach; x++ {
			if share := shareAt(x, y); share > 0 {
				s = append(s, dot{int32(y*side + x), share})
			}
		}
	}
	return s
}

// trace makes a stencil of a cell's size.
func (l *layout) trace(shareAt mask) stencil { return traceWithin(l.cellSide/2, shareAt) }

func (l *layout) shape(depth figure) stencil { return l.trace(maskOf(depth)) }

// cutOut makes a stencil of a figure with a hole in it.
func (l *layout) cutOut(depth figure, hole mask) stencil { return l.trace(maskOf(depth).without(hole)) }

func pixelCentre(x, y int) vector { return vector{float64(x) + 0.5, float64(y) + 0.5} }

var bold, regular = typeface(liberationsansbold.TTF), typeface(liberationsansregular.TTF)

func typeface(ttf []byte) func() *opentype.Font {
	return sync.OnceValue(func() *opentype.Font {
		parsed, err := opentype.Parse(ttf)
		if err != nil {
			panic(err) // the font is compiled in
		}
		return parsed
	})
}

func newFace(typeface *opentype.Font, size float64) font.Face {
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		panic(err)
	}
	return face
}

// lettering returns the mask of a centred text.
func (l *layout) lettering(face font.Face, text string) mask {
	one, _ := font.BoundString(face, "1")
	alpha := image.NewAlpha(image.Rectangle{}.Inset(-l.cellSide / 2))
	drawer := font.Drawer{Dst: alpha, Src: image.Opaque, Face: face}
	drawer.Dot = fixed.P(-drawer.MeasureString(text).Round()/2, -one.Min.Y.Round()/2)
	drawer.DrawString(text)
	return func(x, y int) coverage { return coverage((int(alpha.AlphaAt(x, y).A)*int(solid) + 127) / 255) }
}
