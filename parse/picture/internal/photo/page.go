package photo

import (
	"math"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

type point = raster.Point

// A plane is a grey picture.
type plane struct {
	pix           []uint8
	width, height int
	zoom          float32 // its pixels to one of the page's
}

// A page is the working picture, and then the same halved again and again.
type page []plane

const pageLevels = 4

func pageOf(m *raster.Image) page {
	grey := plane{make([]uint8, m.Width*m.Height), m.Width, m.Height, 1}
	for i := range grey.pix {
		rgb := (*[raster.PixelBytes]uint8)(m.Pix[i*raster.PixelBytes:])
		grey.pix[i] = uint8((5*int(rgb[0]) + 9*int(rgb[1]) + 2*int(rgb[2])) / 16)
	}
	p := page{grey}
	for len(p) < pageLevels {
		p = append(p, p[len(p)-1].halved())
	}
	return p
}

func (p page) invert() {
	for _, level := range p {
		for i, value := range level.pix {
			level.pix[i] = ^value
		}
	}
}

// levelFor returns the largest plane in which steps of a length skip no line.
func (p page) levelFor(step float32) *plane {
	const longestStep = 1.5
	level := 0
	for level < len(p)-1 && step*p[level].zoom > longestStep {
		level++
	}
	return &p[level]
}

// holds reports whether a point is on the page, or within a margin of it.
func (p page) holds(at point, margin float32) bool {
	return min(at.X, at.Y, float32(p[0].width)-at.X, float32(p[0].height)-at.Y) >= -margin
}

func (p *plane) row(y int) []uint8 { return p.pix[y*p.width:][:p.width] }

func (p *plane) halved() plane {
	half := plane{make([]uint8, (p.width/2)*(p.height/2)), p.width / 2, p.height / 2, p.zoom / 2}
	for y := range half.height {
		upper, lower, row := p.row(2*y), p.row(2*y+1), half.row(y)
		for x := range row {
			row[x] = uint8((int(upper[2*x]) + int(upper[2*x+1]) + int(lower[2*x]) + int(lower[2*x+1]) + 2) / 4)
		}
	}
	return half
}

// addSamples adds to each sum the grey at the next of a row of points. The plane's edges repeat beyond it.
func (p *plane) addSamples(sums []float32, from, step point) {
	const one = 1 << 16 // positions are fixed-point
	x, y := int((from.X*p.zoom-0.5)*one), int((from.Y*p.zoom-0.5)*one)
	dx, dy := int(step.X*p.zoom*one), int(step.Y*p.zoom*one)
	lastX, lastY := (p.width-1)*one-1, (p.height-1)*one-1
	for i := range sums {
		atX, atY := uint(min(max(x, 0), lastX)), uint(min(max(y, 0), lastY))
		at, right, down := int(atY/one)*p.width+int(atX/one), int(atX%one>>8), int(atY%one>>8)
		upper := int(p.pix[at])*(256-right) + int(p.pix[at+1])*right
		lower := int(p.pix[at+p.width])*(256-right) + int(p.pix[at+p.width+1])*right
		sums[i] += float32(upper*(256-down)+lower*down) / one
		x, y = x+dx, y+dy
	}
}

func cross(a, b point) float32 { return a.X*b.Y - a.Y*b.X }

func between(a, b point, share float32) point { return a.Plus(b.Minus(a).Times(share)) }

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
