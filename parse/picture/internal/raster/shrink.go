package raster

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"math"
	"slices"
)

// mostScale keeps the sum of the pixels that are averaged within 16 bits.
const mostScale = 16

// ScaleFor returns the least scale that shrinks an area to so many pixels.
func ScaleFor(area image.Rectangle, pixels float64) int {
	return max(1, int(math.Ceil(math.Sqrt(float64(area.Dx())*float64(area.Dy())/pixels))))
}

// Shrink returns an area of a picture with each scale×scale pixels averaged into one.
// What is transparent is laid on white, unless the picture is [Backed].
// The result may share the picture's memory.
func Shrink(picture image.Image, area image.Rectangle, scale int) *Image {
	area, scale = area.Intersect(picture.Bounds()), min(scale, mostScale)
	if scale == 1 {
		pix := plainBytes(picture, area)
		if pix != nil {
			return &Image{Pix: pix, Width: area.Dx(), Height: area.Dy(), Origin: area.Min, Scale: 1}
		}
	}
	m := New(area, scale)
	if photo, ok := picture.(*image.YCbCr); ok {
		m.shrinkYCbCr(photo)
		return m
	}
	readLine := lineReader(picture, area.Min.X, m.Width*scale, 2*scale)
	lines, linesAbove := make([][]uint8, scale), make([][]uint8, scale)
	for y := range m.Height {
		for dy := range lines {
			lines[dy] = readLine(area.Min.Y + y*scale + dy)
		}
		if scale == 1 {
			copy(m.Row(y), lines[0])
		} else {
			m.shrinkRow(y, lines, linesAbove)
		}
		lines, linesAbove = linesAbove, lines
	}
	return m
}

// shrinkRow goes by stretches, since in a screenshot most are the same as those above them.
func (m *Image) shrinkRow(y int, lines, linesAbove [][]uint8) {
	const stretch = 16 // pixels
	var sums [stretch * mostScale]uint64
	for x := 0; x < m.Width; x += stretch {
		width := min(stretch, m.Width-x)
		part := m.Row(y)[x*PixelBytes:][:width*PixelBytes]
		from, to := x*m.Scale*PixelBytes, (x+width)*m.Scale*PixelBytes
		same := func(line, above []uint8) bool { return bytes.Equal(line[from:to], above[from:to]) }
		if y > 0 && slices.EqualFunc(lines, linesAbove, same) {
			copy(part, m.Row(y - 1)[x*PixelBytes:])
		} else {
			average(part, lines, from, sums[:width*m.Scale])
		}
	}
}

// average fills a row from some lines, from an offset on. It has a word for each of their columns to work in, with 16 bits to a channel.
func average(row []uint8, lines [][]uint8, from int, sums []uint64) {
	const redBlueGreen = 0xFF_00FF_00FF
	clear(sums)
	for _, line := range lines {
		line = line[from:]
		for i := range sums {
			pixel := uint64(binary.LittleEndian.Uint32(line[i*PixelBytes : (i+1)*PixelBytes]))
			sums[i] += (pixel | pixel<<24) & redBlueGreen
		}
	}
	scale := len(lines)
	share := shareOf(scale)
	for x := range len(row) / PixelBytes {
		var sum uint64
		for _, column := range sums[x*scale:][:scale] {
			sum += column
		}
		out := (*[PixelBytes]uint8)(row[x*PixelBytes:])
		out[0], out[1], out[2] = share.of(uint16(sum)), share.of(uint16(sum>>32)), share.of(uint16(sum>>16))
	}
}

// A share divides a sum of pixels by their number, with a multiplication.
type share uint64

func shareOf(scale int) share       { return share(1 << 32 / uint64(scale*scale)) }
func (s share) of(sum uint16) uint8 { return uint8((uint64(sum)*uint64(s) + 1<<31) >> 32) }

// shrinkYCbCr averages the brightness, and takes the colour from the middle: a photo has little detail in that.
func (m *Image) shrinkYCbCr(photo *image.YCbCr) {
	scale := m.Scale
	sums, share := make([]uint16, m.Width*scale), shareOf(scale)
	// An offset is the sum of what the row and the column add to it.
	columns := make([]int, m.Width)
	for x := range columns {
		columns[x] = photo.COffset(m.Origin.X+x*scale+scale/2, m.Origin.Y) - photo.COffset(m.Origin.X, m.Origin.Y)
	}
	for y := range m.Height {
		top := m.Origin.Y + y*scale
		clear(sums)
		for dy := range scale {
			for i, luma := range photo.Y[photo.YOffset(m.Origin.X, top+dy):][:len(sums)] {
				sums[i] += uint16(luma)
			}
		}
		row, colours := m.Row(y), photo.COffset(m.Origin.X, top+scale/2)
		for x, column := range columns {
			var sum uint16
			for _, part := range sums[x*scale:][:scale] {
				sum += part
			}
			out := (*[PixelBytes]uint8)(row[x*PixelBytes:])
			out[0], out[1], out[2] = color.YCbCrToRGB(share.of(sum), photo.Cb[colours+column], photo.Cr[colours+column])
		}
	}
}
