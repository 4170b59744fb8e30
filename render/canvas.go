package render

import (
	"image"
	"math"
)

// A canvas holds the picture's pixels, line after line.
type canvas [side * side]byte

type line = [side]byte

func (cv *canvas) line(y int) *line { return (*line)(cv[y*side:]) }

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
	origin := centre.Y*side + centre.X
	for _, dot := range s {
		paint(&cv[origin+int(dot.offset)], colour, dot.share)
	}
}

// clear takes the ink off the pixels under s and leaves their tint.
func (cv *canvas) clear(s stencil, centre image.Point) {
	origin := centre.Y*side + centre.X
	for _, dot := range s {
		cv[origin+int(dot.offset)] &= tintBits
	}
}

// carve cuts s out of a solid ink.
func (cv *canvas) carve(s stencil, centre image.Point, colour ink) {
	origin := centre.Y*side + centre.X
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
	switch ahead, whole := offset.dot(along), along.dot(along); {
	case ahead >= whole:
		offset = offset.minus(along)
	case ahead > 0:
		offset = offset.minus(along.times(ahead / whole))
	}
	return offset.length()
}

// coverageAt returns how much of a pixel is inked when its centre lies depth
// inside a shape's edge.
func coverageAt(depth float64) coverage {
	return coverage(max(0, min(int(solid), int((depth+0.5)*float64(solid)+0.5))))
}

// stroke draws a straight line with round ends.
func (cv *canvas) stroke(a, b vector, width float64, colour ink) {
	reach := width/2 + 0.5 // of its faintest pixel
	if a.y > b.y {
		a, b = b, a
	}
	along := b.minus(a)
	// Each line of pixels is bounded to where it crosses the stroke, so that a diagonal costs no more than its length.
	left, right := min(a.x, b.x)-reach, max(a.x, b.x)+reach
	slope, halfCrossing := along.x/along.y, reach*along.length()/along.y
	for y := max(0, int(a.y-reach)); y < min(side, int(b.y+reach+1)); y++ {
		centreY, from, to := float64(y)+0.5, left, right
		if along.y > 0 {
			middle := a.x + slope*(centreY-a.y)
			from, to = max(left, min(right, middle-halfCrossing)), min(right, max(left, middle+halfCrossing))
		}
		pixels := cv.line(y)
		for x := max(0, int(from+0.5)); x < min(side, int(to+0.5)); x++ {
			if share := coverageAt(width/2 - (vector{float64(x) + 0.5, centreY}).distanceTo(a, b)); share > 0 {
				paint(&pixels[x], colour, share)
			}
		}
	}
}
