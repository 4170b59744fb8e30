package picture

import (
	"image"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/cell"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// A stencil is a cell, pixel for pixel, as how far each is from the paper's colour.
type stencil struct {
	side int
	ink  []float32
}

// readGlyphs reads each small glyph of a cell as if it stood alone, as large as a digit.
func readGlyphs(m *raster.Image, q raster.Quad) (readings []cell.Reading) {
	s := stencilOf(m, q)
	for _, area := range s.glyphs() {
		readings = append(readings, s.read(area))
	}
	return readings
}

func stencilOf(m *raster.Image, q raster.Quad) stencil {
	s := stencil{side: int(q.Side()/float32(m.Scale) + 0.5)}
	for i := range s.side * s.side {
		at := q.At((float32(i%s.side)+0.5)/float32(s.side), (float32(i/s.side)+0.5)/float32(s.side))
		s.ink = append(s.ink, colourAt(m, m.Local(at)).brightness())
	}
	paper := middleOf(slices.Clone(s.ink))
	for i, grey := range s.ink {
		s.ink[i] = max(grey-paper, paper-grey)
	}
	return s
}

// glyphs returns the bounds of the patches of ink that are no specks and keep clear of the cell's lines.
func (s stencil) glyphs() (areas []image.Rectangle) {
	const leastHeight, usualWidth = 5, 0.75 // pixels, and of a glyph's height
	whole := image.Rect(0, 0, s.side, s.side)
	var contrast float32
	for i, ink := range s.ink {
		if image.Pt(i%s.side, i/s.side).In(whole.Inset(s.side / 8)) {
			contrast = max(contrast, ink)
		}
	}
	inked := make([]bool, len(s.ink))
	for i, ink := range s.ink {
		inked[i] = ink > inkedShare*contrast
	}
	for i := range inked {
		area := s.erase(inked, image.Pt(i%s.side, i/s.side))
		if area.Dy() < leastHeight || !area.In(whole.Inset(1)) {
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

// read shows the network one area, black on white.
func (s stencil) read(area image.Rectangle) cell.Reading {
	m := raster.New(area.Inset(-1), 1)
	for i := range m.Pix {
		at := m.Origin.Add(image.Pt(i/raster.PixelBytes%m.Width, i/raster.PixelBytes/m.Width))
		m.Pix[i] = 255
		if at.In(area) {
			m.Pix[i] -= uint8(s.ink[at.Y*s.side+at.X])
		}
	}
	sum := area.Min.Add(area.Max)
	middle := raster.Point{X: float32(sum.X) / 2, Y: float32(sum.Y) / 2}
	pixel := raster.Quad{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}}
	return cell.Read(m, []raster.Quad{part(pixel, middle, float32(area.Dy())/usualDigit)})[0]
}
