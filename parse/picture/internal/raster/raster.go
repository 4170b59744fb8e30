// Package raster holds parts of a picture as plain RGB bytes, shrunk to the size
// that a step needs. All positions are those of the whole picture as it was decoded.
package raster

import (
	"bytes"
	"image"
	"image/color"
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

// Channels is the number of bytes to a pixel.
const Channels = 3

// An Image is a part of a picture, in which a pixel stands for Scale×Scale of the picture's.
type Image struct {
	Pix           []uint8 // red, green and blue, row by row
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
func (m *Image) Row(y int) []uint8 { return m.Pix[y*m.Width*Channels:][:m.Width*Channels] }

// New returns a black image of an area of a picture.
func New(area image.Rectangle, scale int) *Image {
	m := &Image{Width: area.Dx() / scale, Height: area.Dy() / scale, Origin: area.Min, Scale: scale}
	m.Pix = make([]uint8, m.Width*m.Height*Channels)
	return m
}

// Bounds returns m's own pixels. With At and ColorModel, it lets m be a picture itself.
func (m *Image) Bounds() image.Rectangle { return image.Rect(0, 0, m.Width, m.Height) }

// ColorModel returns color.RGBAModel.
func (m *Image) ColorModel() color.Model { return color.RGBAModel }

// At returns one of m's own pixels.
func (m *Image) At(x, y int) color.Color {
	if !image.Pt(x, y).In(m.Bounds()) {
		return color.RGBA{}
	}
	rgb := m.Row(y)[x*Channels:]
	return color.RGBA{rgb[0], rgb[1], rgb[2], math.MaxUint8}
}

// mostScale keeps the pixels that are averaged within a Sum.
const mostScale = 90

// Shrink returns an area of a picture with each scale×scale pixels averaged into one.
// What is transparent is laid on white, unless the picture is [Backed].
// The result may share the picture's memory.
func Shrink(picture image.Image, area image.Rectangle, scale int) *Image {
	area, scale = area.Intersect(picture.Bounds()), min(scale, mostScale)
	plain, isPlain := picture.(*Image)
	if isPlain && scale == 1 && area == plain.Bounds() {
		return &Image{Pix: plain.Pix, Width: plain.Width, Height: plain.Height, Scale: 1}
	}
	m := New(area, scale)
	if photo, ok := picture.(*image.YCbCr); ok {
		m.shrinkYCbCr(photo)
		return m
	}
	readRow := rowReader(picture)
	if scale == 1 {
		for y := range m.Height {
			readRow(m.Row(y), area.Min.X, area.Min.Y+y)
		}
		return m
	}
	// Much of a screenshot repeats what is above it, and is averaged once.
	lineBytes := m.Width * scale * Channels
	lines, linesAbove, sums := make([]uint8, scale*lineBytes), make([]uint8, scale*lineBytes), make([]Sum, m.Width*scale)
	for y := range m.Height {
		for dy := range scale {
			readRow(lines[dy*lineBytes:][:lineBytes], area.Min.X, area.Min.Y+y*scale+dy)
		}
		if y > 0 && bytes.Equal(lines, linesAbove) {
			copy(m.Row(y), m.Row(y-1))
		} else {
			average(m.Row(y), lines, scale, sums)
		}
		lines, linesAbove = linesAbove, lines
	}
	return m
}

// average fills a row from scale lines. It has a sum for each of their columns to work in.
func average(row, lines []uint8, scale int, sums []Sum) {
	clear(sums)
	for dy := range scale {
		line := lines[dy*len(sums)*Channels:]
		for i := range sums {
			sums[i] += SumAt(line, i*Channels)
		}
	}
	share := shareOf(scale)
	for x := range len(row) / Channels {
		var sum Sum
		for _, column := range sums[x*scale:][:scale] {
			sum += column
		}
		r, g, b := sum.Parts()
		out := (*[Channels]uint8)(row[x*Channels:])
		out[0], out[1], out[2] = share.of(r), share.of(g), share.of(b)
	}
}

// A share divides a sum of pixels by their number, with a multiplication.
type share uint64

func shareOf(scale int) share       { return share(1 << 32 / uint64(scale*scale)) }
func (s share) of(sum uint32) uint8 { return uint8((uint64(sum)*uint64(s) + 1<<31) >> 32) }

func addTo(sums []uint32, line []uint8) {
	sums = sums[:len(line)]
	for i, value := range line {
		sums[i] += uint32(value)
	}
}

// shrinkYCbCr averages the brightness, and takes the colour from the middle: a photo has little detail in that.
func (m *Image) shrinkYCbCr(photo *image.YCbCr) {
	sums, share := make([]uint32, m.Width*m.Scale), shareOf(m.Scale)
	// An offset is the sum of what the row and the column add to it.
	columns := make([]int, m.Width)
	for x := range columns {
		columns[x] = photo.COffset(m.Origin.X+x*m.Scale+m.Scale/2, m.Origin.Y) - photo.COffset(m.Origin.X, m.Origin.Y)
	}
	for y := range m.Height {
		top := m.Origin.Y + y*m.Scale
		clear(sums)
		for dy := range m.Scale {
			addTo(sums, photo.Y[photo.YOffset(m.Origin.X, top+dy):][:len(sums)])
		}
		row, colours := m.Row(y), photo.COffset(m.Origin.X, top+m.Scale/2)
		for x, column := range columns {
			var sum uint32
			for _, part := range sums[x*m.Scale:][:m.Scale] {
				sum += part
			}
			row[x*Channels], row[x*Channels+1], row[x*Channels+2] = color.YCbCrToRGB(share.of(sum), photo.Cb[colours+column], photo.Cr[colours+column])
		}
	}
}
