package render

import (
	"image"
	"math"
)

const stride = side + 1 // each line starts with PNG's filter byte, which stays 0

// A canvas holds the picture in the very layout that PNG compresses.
type canvas [side * stride]byte

func (cv *canvas) line(y int) []byte { return cv[y*stride+1 : (y+1)*stride] }

func (cv *canvas) fill(r image.Rectangle, pixel byte) {
	first := cv.line(r.Min.Y)[r.Min.X:r.Max.X]
	for x := range first {
		first[x] = pixel
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(cv.line(y)[r.Min.X:], first)
	}
}

// paint inks one pixel. A pixel holds one ink, so a faint edge gives way to
// whatever covers the pixel better.
func paint(pixel *byte, colour ink, share coverage) {
	if share > solid/2 || share > coverage(*pixel)&solid {
		*pixel = *pixel&tintBits | byte(colour) | byte(share)
	}
}

func (cv *canvas) stamp(s stencil, centre image.Point, colour ink) {
	origin := centre.Y*stride + 1 + centre.X
	for _, dot := range s {
		paint(&cv[origin+int(dot.offset)], colour, dot.share)
	}
}

// clear takes the ink off the pixels under s and leaves their tint.
func (cv *canvas) clear(s stencil, centre image.Point) {
	origin := centre.Y*stride + 1 + centre.X
	for _, dot := range s {
		cv[origin+int(dot.offset)] &= tintBits
	}
}

// carve cuts s out of a solid ink.
func (cv *canvas) carve(s stencil, centre image.Point, colour ink) {
	origin := centre.Y*stride + 1 + centre.X
	for _, dot := range s {
		cv[origin+int(dot.offset)] = byte(colour) | byte(solid-dot.share)
	}
}

// wipe takes the ink off a rectangle and leaves its tint.
func (cv *canvas) wipe(r image.Rectangle) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			cv.line(y)[x] &= tintBits
		}
	}
}

// A vector is a point or a direction between the pixels.
type vector struct{ x, y float64 }

func vectorOf(p image.Point) vector     { return vector{float64(p.X), float64(p.Y)} }
func (v vector) plus(w vector) vector   { return vector{v.x + w.x, v.y + w.y} }
func (v vector) minus(w vector) vector  { return vector{v.x - w.x, v.y - w.y} }
func (v vector) times(k float64) vector { return vector{v.x * k, v.y * k} }
func (v vector) dot(w vector) float64   { return v.x*w.x + v.y*w.y }
func (v vector) length() float64        { return math.Sqrt(v.dot(v)) }
func (v vector) unit() vector           { return v.times(1 / v.length()) }

// turned returns v after a quarter turn clockwise.
func (v vector) turned() vector { return vector{-v.y, v.x} }

// reach returns half the side of the square round the origin that v lies on.
func (v vector) reach() float64 { return max(math.Abs(v.x), math.Abs(v.y)) }

func (v vector) point() image.Point { return image.Pt(int(math.Round(v.x)), int(math.Round(v.y))) }

// distanceTo returns how far v is from the segment between a and b.
func (v vector) distanceTo(a, b vector) float64 {
	along, offset := b.minus(a), v.minus(a)
	if reach := offset.dot(along); reach > 0 {
		offset = offset.minus(along.times(min(1, reach/along.dot(along))))
	}
	return offset.length()
}

// coverageAt returns how much of a pixel is inked when its centre lies depth
// inside a shape's edge.
func coverageAt(depth float64) coverage {
	if depth <= -0.5 {
		return 0
	}
	return coverage(min(1, depth+0.5)*float64(solid) + 0.5)
}

// stroke draws a straight line with round ends.
func (cv *canvas) stroke(a, b vector, width float64, colour ink) {
	reach := width/2 + 1
	if a.y > b.y {
		a, b = b, a
	}
	// xAt bounds each line of pixels, so that a diagonal costs no more than its length.
	xAt := func(y float64, flat float64) float64 {
		if b.y == a.y {
			return flat
		}
		return a.x + (b.x-a.x)*max(0, min(1, (y-a.y)/(b.y-a.y)))
	}
	for y := max(0, int(a.y-reach)); y < min(side, int(b.y+reach+1)); y++ {
		centreY := float64(y) + 0.5
		x1, x2 := xAt(centreY-reach, a.x), xAt(centreY+reach, b.x)
		line := cv.line(y)
		for x := max(0, int(min(x1, x2)-reach)); x < min(side, int(max(x1, x2)+reach+1)); x++ {
			if share := coverageAt(width/2 - (vector{float64(x) + 0.5, centreY}).distanceTo(a, b)); share > 0 {
				paint(&line[x], colour, share)
			}
		}
	}
}
