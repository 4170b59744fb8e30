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

// A kit holds every shape that a picture needs, so that fonts are rasterised once.
type kit struct {
	given, entered, small         [lineCells + 1]stencil
	rowLabel, columnLabel         [lineCells + 1]stencil
	ring, frame                   stencil
	smallDisc                     stencil
	rim                           stencil
	dashedFrame, badge, badgeDisc stencil
}

const (
	ringRadius  = 27
	smallRadius = 10
	badgeRadius = 14
)

var stencils = sync.OnceValue(func() *kit {
	const large, small, label = 52, 22, 27
	bold, regular := liberationsansbold.TTF, liberationsansregular.TTF
	return &kit{
		given:       digitStencils(bold, large, ""),
		entered:     digitStencils(regular, large, ""),
		small:       digitStencils(bold, small, ""),
		rowLabel:    digitStencils(bold, label, "r"),
		columnLabel: digitStencils(bold, label, "c"),
		ring:        shape(func(v vector) float64 { return 2.25 - math.Abs(v.length()-ringRadius) }),
		frame:       shape(func(v vector) float64 { return 2 - math.Abs(max(math.Abs(v.x), math.Abs(v.y))-29) }),
		rim:         shape(func(v vector) float64 { return 2 - math.Abs(max(math.Abs(v.x), math.Abs(v.y))-34) }),
		smallDisc:   shape(func(v vector) float64 { return smallRadius - v.length() }),
		dashedFrame: shape(dashedFrameDepth),
		badge:       badgeStencil(newFace(bold, label)),
		badgeDisc:   shape(badgeDepth),
	}
})

// trace makes a stencil of a cell's size from the coverage of each pixel.
func trace(shareAt func(x, y int) coverage) (s stencil) {
	for y := -cellSide / 2; y < cellSide/2; y++ {
		for x := -cellSide / 2; x < cellSide/2; x++ {
			if share := shareAt(x, y); share > 0 {
				s = append(s, dot{int32(y*stride + x), share})
			}
		}
	}
	return s
}

// shape makes a stencil from how deep each point lies inside it.
func shape(depth func(vector) float64) stencil {
	return trace(func(x, y int) coverage { return coverageAt(depth(pixelCentre(x, y))) })
}

// dashedFrameDepth gives each side of a cell a dash in the middle and one at each end.
func dashedFrameDepth(v vector) float64 {
	const reach, halfLine, period, halfGap = 33, 2.5, 30, 6
	out, along := max(math.Abs(v.x), math.Abs(v.y)), min(math.Abs(v.x), math.Abs(v.y))
	return min(halfLine-math.Abs(out-reach), math.Abs(along-period/2)-halfGap)
}

func badgeDepth(v vector) float64 { return badgeRadius - v.length() }

// badgeStencil is a disc with a question mark cut out of it.
func badgeStencil(face font.Face) stencil {
	mark := lettering(face, "?")
	return trace(func(x, y int) coverage { return min(coverageAt(badgeDepth(pixelCentre(x, y))), solid-mark(x, y)) })
}

func pixelCentre(x, y int) vector { return vector{float64(x) + 0.5, float64(y) + 0.5} }

func digitStencils(ttf []byte, size float64, prefix string) (set [lineCells + 1]stencil) {
	face := newFace(ttf, size)
	for d := range boardSize.Digits().All() {
		set[d] = trace(lettering(face, prefix+d.String()))
	}
	return set
}

func newFace(ttf []byte, size float64) font.Face {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		panic(err) // the font is compiled in
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		panic(err)
	}
	return face
}

// lettering returns the coverage of each pixel by a centred text.
func lettering(face font.Face, text string) func(x, y int) coverage {
	one, _ := font.BoundString(face, "1")
	mask := image.NewAlpha(image.Rect(-cellSide/2, -cellSide/2, cellSide/2, cellSide/2))
	drawer := font.Drawer{Dst: mask, Src: image.Opaque, Face: face}
	drawer.Dot = fixed.P(-drawer.MeasureString(text).Round()/2, -one.Min.Y.Round()/2)
	drawer.DrawString(text)
	return func(x, y int) coverage { return coverage((int(mask.AlphaAt(x, y).A)*int(solid) + 127) / 255) }
}
