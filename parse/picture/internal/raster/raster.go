// Package raster holds parts of a picture as plain bytes, shrunk to the size
// that a step needs. All positions are those of the whole picture as it was decoded.
package raster

import (
	"image"
	"math"
)

// A Point is a position in the picture. The centre of its first pixel is (0.5, 0.5).
type Point struct{ X, Y float32 }

// Plus returns p+q.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus returns p-q.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns p scaled by k.
func (p Point) Times(k float32) Point { return Point{p.X * k, p.Y * k} }

// Length returns p's distance from the origin.
func (p Point) Length() float32 { return float32(math.Sqrt(float64(p.X*p.X + p.Y*p.Y))) }

// A pixel is red, green, blue and a byte that means nothing, so that a decoded PNG needs no copy.
const (
	Channels   = 3
	PixelBytes = 4
)

// An Image is a part of a picture, in which a pixel stands for Scale×Scale of the picture's.
type Image struct {
	Pix           []uint8 // row by row
	Width, Height int
	Origin        image.Point
	Scale         int
}

// Local turns a position in the picture into one in m, and Global turns it back.
func (m *Image) Local(p Point) Point { return p.Minus(m.origin()).Times(1 / float32(m.Scale)) }

// Global is the inverse of Local.
func (m *Image) Global(p Point) Point { return p.Times(float32(m.Scale)).Plus(m.origin()) }

// Holds reports whether a position in the picture lies in m.
func (m *Image) Holds(p Point) bool {
	p = m.Local(p)
	return min(p.X, p.Y, float32(m.Width)-p.X, float32(m.Height)-p.Y) >= 0
}

func (m *Image) origin() Point { return Point{float32(m.Origin.X), float32(m.Origin.Y)} }

// Row returns the bytes of a row of pixels.
func (m *Image) Row(y int) []uint8 { return m.Pix[y*m.Width*PixelBytes:][:m.Width*PixelBytes] }

// New returns a black image of an area of a picture.
func New(area image.Rectangle, scale int) *Image {
	m := &Image{Width: area.Dx() / scale, Height: area.Dy() / scale, Origin: area.Min, Scale: scale}
	m.Pix = make([]uint8, m.Width*m.Height*PixelBytes)
	return m
}

// Bounds returns m's own pixels.
func (m *Image) Bounds() image.Rectangle { return image.Rect(0, 0, m.Width, m.Height) }

// Nearest returns the bytes of the pixel that is nearest to a position in m.
func (m *Image) Nearest(p Point) *[PixelBytes]uint8 {
	x, y := max(0, min(m.Width-1, int(p.X))), max(0, min(m.Height-1, int(p.Y)))
	return (*[PixelBytes]uint8)(m.Pix[(y*m.Width+x)*PixelBytes:])
}

// Grey returns the brightness of a pixel.
func Grey(pixel *[PixelBytes]uint8) uint8 {
	return uint8((uint(pixel[0]) + 2*uint(pixel[1]) + uint(pixel[2])) / 4)
}
