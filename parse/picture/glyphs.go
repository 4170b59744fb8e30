package picture

import (
	"image"
	"math"

	"github.com/sudokubot/sudokubot/parse/picture/internal/cell"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// A stencil is a square of points, each as how far it is from the paper's grey.
type stencil struct {
	side int
	ink  []uint8
}

// readGlyphs reads each small glyph of a cell as if it stood alone, as large as a digit.
// They are drawn black on white, far apart on one sheet, since the network is quicker at several.
func readGlyphs(m *raster.Image, q raster.Quad) []cell.Reading {
	const room = 3 // of the tallest glyph's heights, for each
	s := stencilOf(m, q, int(q.Side()/float32(m.Scale)+0.5), nil)
	areas, pitch := s.glyphs(), 0
	for _, area := range areas {
		pitch = max(pitch, room*area.Dy())
	}
	sheet, quads := raster.New(image.Rect(0, 0, pitch*len(areas), pitch), 1), make([]raster.Quad, len(areas))
	for i := range sheet.Pix {
		sheet.Pix[i] = math.MaxUint8
	}
	for n, area := range areas {
		corner := raster.Point{X: float32(n*pitch + (pitch-area.Dx())/2), Y: float32((pitch - area.Dy()) / 2)}
		for i := range area.Dx() * area.Dy() {
			x, y := i%area.Dx(), i/area.Dx()
			grey := ^s.ink[(area.Min.Y+y)*s.side+area.Min.X+x]
			*sheet.Nearest(corner.Plus(raster.Point{X: float32(x), Y: float32(y)})) = [raster.PixelBytes]uint8{grey, grey, grey}
		}
		middle := corner.Plus(raster.Point{X: float32(area.Dx()) / 2, Y: float32(area.Dy()) / 2})
		quads[n] = part(raster.Quad{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}}, middle, float32(area.Dy())/usualDigit)
	}
	return cell.Read(sheet, quads)
}

func stencilOf(m *raster.Image, q raster.Quad, side int, room []uint8) stencil {
	s := stencil{side, room[:0]}
	var counts [256]int
	pitch := 1 / float32(side)
	for y := range side {
		v := (float32(y) + 0.5) * pitch
		at := m.Local(q.At(pitch/2, v))
		step := m.Local(q.At(pitch*3/2, v)).Minus(at)
		for range side {
			grey := raster.Grey(m.Nearest(at))
			s.ink, at = append(s.ink, grey), at.Plus(step)
			counts[grey]++
		}
	}
	paper := uint8(rank(&counts, len(s.ink)/2))
	for i, grey := range s.ink {
		s.ink[i] = apart(grey, paper)
	}
	return s
}

// glyphs returns the patches that are no specks, with those that touch parted.
func (s stencil) glyphs() (areas []image.Rectangle) {
	const leastHeight, usualWidth = 5, 0.75 // points, and of a glyph's height
	for _, area := range s.patches() {
		if area.Dy() < leastHeight {
			continue
		}
		// Marks that touch are as wide as each other.
		touching := max(1, int(float32(area.Dx())/float32(area.Dy())/usualWidth+0.5))
		for n := range touching {
			areas = append(areas, image.Rect(area.Min.X+n*area.Dx()/touching, area.Min.Y, area.Min.X+(n+1)*area.Dx()/touching, area.Max.Y))
		}
	}
	return areas
}

// patches returns the bounds of the connected ink that keeps clear of the stencil's edge.
func (s stencil) patches() (areas []image.Rectangle) {
	whole := image.Rect(0, 0, s.side, s.side)
	var contrast uint8
	for i, ink := range s.ink {
		if image.Pt(i%s.side, i/s.side).In(whole.Inset(s.side / 8)) {
			contrast = max(contrast, ink)
		}
	}
	inked := make([]bool, len(s.ink))
	for i, ink := range s.ink {
		inked[i] = float32(ink) > inkedShare*float32(contrast)
	}
	for i := range inked {
		if !inked[i] {
			continue
		}
		area := s.erase(inked, image.Pt(i%s.side, i/s.side))
		if area.In(whole.Inset(1)) {
			areas = append(areas, area)
		}
	}
	return areas
}

// erase clears the patch of ink at a pixel, and returns its bounds.
func (s stencil) erase(inked []bool, at image.Point) image.Rectangle {
	if !at.In(image.Rect(0, 0, s.side, s.side)) || !inked[at.Y*s.side+at.X] {
		return image.Rectangle{}
	}
	inked[at.Y*s.side+at.X] = false
	area := image.Rect(at.X, at.Y, at.X+1, at.Y+1)
	for n := range 9 {
		area = area.Union(s.erase(inked, at.Add(image.Pt(n%3-1, n/3-1))))
	}
	return area
}
