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

	"github.com/sudokubot/sudokubot/sudoku"
)

// A stencil is the inked pixels of a shape, as offsets from its centre on a canvas.
type stencil []dot

type dot struct {
	offset int32
	share  coverage
}

// A kit holds every shape that a picture needs, so that fonts are rasterised once.
type kit struct {
	given, entered, small        [10]stencil
	rowLabel, columnLabel        [10]stencil
	ring, frame                  stencil
	smallRing, smallDisc, strike stencil
}

const (
	ringRadius      = 27
	smallRingRadius = 12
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
		smallRing:   shape(func(v vector) float64 { return 1 - math.Abs(v.length()-smallRingRadius) }),
		smallDisc:   shape(func(v vector) float64 { return smallRingRadius - 2 - v.length() }),
		strike:      shape(func(v vector) float64 { return 0.8 - v.distanceTo(vector{-12, 7}, vector{12, -7}) }),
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
	return trace(func(x, y int) coverage { return coverageAt(depth(vector{float64(x) + 0.5, float64(y) + 0.5})) })
}

func digitStencils(ttf []byte, size float64, prefix string) (set [10]stencil) {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		panic(err) // the font is compiled in
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		panic(err)
	}
	one, _ := font.BoundString(face, "1")
	for d := range sudoku.AllDigits.All() {
		text := prefix + d.String()
		mask := image.NewAlpha(image.Rect(-cellSide/2, -cellSide/2, cellSide/2, cellSide/2))
		drawer := font.Drawer{Dst: mask, Src: image.Opaque, Face: face}
		drawer.Dot = fixed.P(-drawer.MeasureString(text).Round()/2, -one.Min.Y.Round()/2)
		drawer.DrawString(text)
		set[d] = trace(func(x, y int) coverage { return coverage((int(mask.AlphaAt(x, y).A)*int(solid) + 127) / 255) })
	}
	return set
}
