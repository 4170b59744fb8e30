// Package phototest takes hard photos of a page, for tests.
package phototest

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// A Hardship is a way in which photos are hard. Lengths are shares of the grid's side.
type Hardship struct {
	Name          string
	Width, Height int     // of the photo; 900×700 if 0
	Fill          float64 // the share of the photo's height that the grid takes; 0.6 if 0
	Turn          float64 // the largest angle, in radians
	Tilt          float64 // how much further away one side is than the other
	Curl          float64 // how far waves in the page move its lines
	Shadow        float64 // the share of light that a hard-edged shadow takes
	Glare         float64 // the share of contrast that a highlight takes
	Blur          float64 // the width that a point is spread over
	Noise         float64 // in grey levels
	Thumb         bool    // covers a part of the frame
	Negative      bool
}

// Hardships are those that a reader is expected to cope with.
var Hardships = []Hardship{
	{Name: "turned", Turn: math.Pi},
	{Name: "tilted", Turn: math.Pi, Tilt: 0.5, Fill: 0.42},
	{Name: "curled", Turn: 0.3, Curl: 0.035},
	{Name: "shadowed", Turn: 0.3, Shadow: 0.65, Glare: 0.7, Noise: 2},
	{Name: "blurred", Turn: 0.3, Blur: 0.014, Noise: 3},
	{Name: "small", Turn: 0.3, Fill: 0.25, Width: 1200, Height: 900},
	{Name: "thumbed", Turn: 0.3, Thumb: true},
	{Name: "negative", Turn: 0.3, Negative: true},
	{Name: "mixed", Turn: math.Pi, Tilt: 0.3, Curl: 0.02, Shadow: 0.4, Blur: 0.006, Noise: 2, Fill: 0.5},
}

// A Shot is a photo of a page, with the way back from one to the other.
type Shot struct {
	Photo *image.RGBA

	hardship          Hardship
	middle            raster.Point // of the grid on the page
	side              float64
	sin, cos          float64
	tiltX, tiltY      float64
	phaseU, phaseV    float64
	shadowU, shadowV  float64
	thumbU, thumbEdge float64
}

// Take photographs the grid that has a middle and a side on a page.
func Take(page image.Image, middle raster.Point, side float32, h Hardship, random *rand.Rand) *Shot {
	if h.Width == 0 {
		h.Width, h.Height = 900, 700
	}
	if h.Fill == 0 {
		h.Fill = 0.6
	}
	angle := func() float64 { return 2 * math.Pi * random.Float64() }
	s := &Shot{Photo: image.NewRGBA(image.Rect(0, 0, h.Width, h.Height)), hardship: h, middle: middle, side: float64(side)}
	s.sin, s.cos = math.Sincos(h.Turn * (2*random.Float64() - 1))
	s.tiltX, s.tiltY = math.Sincos(angle())
	s.shadowU, s.shadowV = math.Sincos(angle())
	s.phaseU, s.phaseV = angle(), angle()
	s.thumbU, s.thumbEdge = random.Float64()-0.5, math.Copysign(0.62, random.Float64()-0.5)

	// Shrinking first keeps thin lines from falling between the samples.
	source := raster.Shrink(page, page.Bounds(), max(1, int(s.side/s.pixels()+0.5)))
	for y := range h.Height {
		for x := range h.Width {
			s.Photo.SetRGBA(x, y, s.colourAt(source, raster.Point{X: float32(x) + 0.5, Y: float32(y) + 0.5}))
		}
	}
	for range int(math.Pow(h.Blur*s.pixels(), 2) / 6) {
		soften(s.Photo.Pix, 4)
		soften(s.Photo.Pix, s.Photo.Stride)
	}
	for i := 0; h.Noise > 0 && i < len(s.Photo.Pix); i += 4 {
		noise := h.Noise * random.NormFloat64()
		for channel := range raster.Channels {
			s.Photo.Pix[i+channel] = uint8(min(max(float64(s.Photo.Pix[i+channel])+noise, 0), 255))
		}
	}
	return s
}

// pixels returns the grid's side in the photo.
func (s *Shot) pixels() float64 { return s.hardship.Fill * float64(s.hardship.Height) }

// onGrid returns where a point of the photo is, from the grid's middle and in its sides.
func (s *Shot) onGrid(p raster.Point) (u, v float64) {
	const waves = 4.5 // radians across the grid
	h := &s.hardship
	x, y := (float64(p.X)-float64(h.Width)/2)/s.pixels(), (float64(p.Y)-float64(h.Height)/2)/s.pixels()
	depth := max(0.1, 1+h.Tilt*(x*s.tiltX+y*s.tiltY))
	u, v = (x*s.cos+y*s.sin)/depth, (y*s.cos-x*s.sin)/depth
	if h.Curl == 0 {
		return u, v
	}
	return u + h.Curl*math.Sin(waves*(u+v/2)+s.phaseU), v + h.Curl*math.Sin(waves*u+s.phaseV)
}

func (s *Shot) onPage(u, v float64) raster.Point {
	return s.middle.Plus(raster.Point{X: float32(u * s.side), Y: float32(v * s.side)})
}

func (s *Shot) colourAt(source *raster.Image, p raster.Point) color.RGBA {
	const thumbWidth, thumbLength = 0.08, 0.15
	h := &s.hardship
	u, v := s.onGrid(p)
	rgb := sample(source, source.Local(s.onPage(u, v)))
	if h.Thumb && math.Hypot((u-s.thumbU)/thumbWidth, (v-s.thumbEdge)/thumbLength) < 1 {
		rgb = [raster.Channels]float64{170, 115, 95}
	}
	light := 1 - h.Shadow*min(max(0.5+40*(u*s.shadowU+v*s.shadowV-0.1), 0), 1)
	glare := h.Glare * max(0, 1-12*((u+s.shadowU/4)*(u+s.shadowU/4)+(v+s.shadowV/4)*(v+s.shadowV/4)))
	for i, value := range rgb {
		if h.Negative {
			value = 255 - value
		}
		rgb[i] = value*light*(1-glare) + 255*glare
	}
	return color.RGBA{uint8(rgb[0]), uint8(rgb[1]), uint8(rgb[2]), 255}
}

// sample returns a colour between pixels. Round the page lies a chequered cloth.
func sample(m *raster.Image, p raster.Point) (rgb [raster.Channels]float64) {
	x, y := float64(p.X)-0.5, float64(p.Y)-0.5
	if min(x, y) < 0 || x >= float64(m.Width-1) || y >= float64(m.Height-1) {
		const check = 37
		grey := float64(90 + 30*(int(math.Floor(x/check))&1) + 30*(int(math.Floor(y/check))&1))
		return [raster.Channels]float64{grey + 20, grey, grey - 20}
	}
	upper, lower := m.Row(int(y))[int(x)*raster.PixelBytes:], m.Row(int(y) + 1)[int(x)*raster.PixelBytes:]
	right, down := x-math.Floor(x), y-math.Floor(y)
	for i := range rgb {
		rgb[i] = (float64(upper[i])*(1-right)+float64(upper[i+raster.PixelBytes])*right)*(1-down) +
			(float64(lower[i])*(1-right)+float64(lower[i+raster.PixelBytes])*right)*down
	}
	return rgb
}

// soften blurs bytes with those that are a stride before and after them.
func soften(pix []uint8, stride int) {
	sharp := append([]uint8(nil), pix...)
	for i := stride; i < len(pix)-stride; i++ {
		pix[i] = uint8((int(sharp[i-stride]) + 2*int(sharp[i]) + int(sharp[i+stride]) + 2) / 4)
	}
}

// Miss returns how far, in cells, the worst corner of a mesh found in the photo is from the true one on the page.
func (s *Shot) Miss(found, truth raster.Mesh) float32 {
	for i := range found {
		for corner, p := range found[i] {
			found[i][corner] = s.onPage(s.onGrid(p))
		}
	}
	least := float32(math.MaxFloat32)
	for range len(raster.Quad{}) {
		worst := float32(0)
		for i := range found {
			for corner, p := range found[i] {
				worst = max(worst, p.Minus(truth[i][corner]).Length()/truth[i].Side())
			}
		}
		least, found = min(least, worst), found.Turned()
	}
	return least
}
