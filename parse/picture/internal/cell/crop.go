package cell

import (
	"math"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

const (
	// Size is the side of a Patch in pixels, margin of them on each side beyond the cell.
	Size   = 40
	margin = 4
	// Planes is the number of values to a pixel of a Patch.
	Planes = 2

	// core is how far inside a Patch its background and contrast are measured, clear of the lines.
	core = margin + 5
	// specks is how many of the core's strongest pixels are left out of its contrast.
	specks = 6
	// faintness is added to the contrast, so that noise and print from overleaf stay faint.
	faintness = 20
	// unit is the value in a Patch of a pixel as strong as the contrast.
	unit = 80
	// flatness is the most that a pixel of a flat Patch differs from the background, of 255.
	flatness = 2

	// tapSpacing is the most pixels between the points that are averaged into one of a Patch.
	tapSpacing = 1.4
	mostTaps   = 4
)

// A Patch is a cell as the network sees it, row by row. A pixel is how much lighter it is
// than the background, and how far from it in hue, both in proportion to the cell's contrast.
type Patch [Size * Size * Planes]int8

// A tone is a colour as brightness and two differences from it, each from 0 to 255.
type tone struct{ luma, blue, red uint8 }

type tones [Size * Size]tone

// Crop fills p with the cell at q, and reports whether it is all of one colour.
// Beyond m's edges the last pixels are repeated.
func (p *Patch) Crop(m *raster.Image, q raster.Quad) (flat bool) {
	if m.Width == 0 || m.Height == 0 {
		clear(p[:])
		return true
	}
	var pixels tones
	pixels.sample(m, q)
	background := pixels.background()
	gain := unit << 8 / (pixels.contrast(background) + faintness)
	strongest := 0
	for i, t := range pixels {
		light, hue := t.minus(background)
		strongest = max(strongest, light, -light, hue)
		p[i*Planes] = int8(max(-math.MaxInt8, min(math.MaxInt8, light*gain/256)))
		p[i*Planes+1] = int8(min(math.MaxInt8, hue*gain/256))
	}
	return strongest <= flatness
}

func (t tone) minus(u tone) (light, hue int) {
	blue, red := int(t.blue)-int(u.blue), int(t.red)-int(u.red)
	return int(t.luma) - int(u.luma), (max(blue, -blue) + max(red, -red)) * 3 / 4
}

// background returns the median of the core.
func (pixels *tones) background() tone {
	var luma, blue, red histogram
	for y := core; y < Size-core; y++ {
		for _, t := range pixels[y*Size+core : (y+1)*Size-core] {
			luma[t.luma]++
			blue[t.blue]++
			red[t.red]++
		}
	}
	const half = (Size - 2*core) * (Size - 2*core) / 2
	return tone{luma.below(half), blue.below(half), red.below(half)}
}

// contrast returns how far the core's ink is from the background.
func (pixels *tones) contrast(background tone) int {
	var strengths histogram
	for y := core; y < Size-core; y++ {
		for _, t := range pixels[y*Size+core : (y+1)*Size-core] {
			light, hue := t.minus(background)
			strengths[min(math.MaxUint8, max(light, -light, hue))]++
		}
	}
	return int(strengths.below(specks))
}

type histogram [256]uint16

// below returns the greatest value that is left when the n greatest are taken away.
func (h *histogram) below(n int) uint8 {
	for value := len(h) - 1; value > 0; value-- {
		n -= int(h[value])
		if n < 0 {
			return uint8(value)
		}
	}
	return 0
}

// sample averages a square of points for each pixel.
func (pixels *tones) sample(m *raster.Image, q raster.Quad) {
	for i := range q {
		q[i] = m.Local(q[i]).Minus(raster.Point{X: 0.5, Y: 0.5})
	}
	const inside = Size - 2*margin
	taps := max(1, min(mostTaps, int(q.Side()/inside/tapSpacing)+1))
	pitch := 1 / float32(inside*taps)
	first := pitch/2 - float32(margin)/inside
	share := 1 << 16 / uint64(taps*taps)
	for y := range Size {
		var sums [Size]lanes
		for line := range taps {
			v := first + float32(y*taps+line)*pitch
			start := q.At(first, v)
			addLine(&sums, m, start, q.At(first+1, v).Minus(start).Times(pitch), taps)
		}
		for x, sum := range sums {
			pixels[y*Size+x] = sum.tone(share)
		}
	}
}

// lanes holds red, green and blue in one word, so that one multiplication weighs all three.
type lanes uint64

const (
	laneBits = 21
	// A point lies on a sixteenth of a pixel, so its colour is weighed by 256 in all.
	fractionBits = 4
	whole        = 1 << fractionBits
)

func lanesAt(pix []uint8, at int) lanes {
	rgb := pix[at : at+raster.Channels : at+raster.Channels]
	return lanes(rgb[0]) | lanes(rgb[1])<<laneBits | lanes(rgb[2])<<(2*laneBits)
}

// tone returns the colour of a sum of points, each of which has share/65536 in it.
func (l lanes) tone(share uint64) tone {
	const mask = 1<<laneBits - 1
	r, g, b := int(uint64(l&mask)*share>>16), int(uint64(l>>laneBits&mask)*share>>16), int(uint64(l>>(2*laneBits))*share>>16)
	luma := (77*r + 150*g + 29*b) >> 8
	return tone{uint8((luma + 128) >> 8), uint8(128 + (b-luma)>>9), uint8(128 + (r-luma)>>9)}
}

// addLine adds taps points to each sum, each blended from the four pixels round it.
func addLine(sums *[Size]lanes, m *raster.Image, start, step raster.Point, taps int) {
	const fixed = 16 // bits after the point
	const half = 1 << (fixed - fractionBits - 1)
	x, y := int64(start.X*(1<<fixed))+half, int64(start.Y*(1<<fixed))+half
	dx, dy := int64(step.X*(1<<fixed)), int64(step.Y*(1<<fixed))
	// The last pixel is never quite reached, so that there is always a next one, or else the same.
	lastX, lastY := int64(max(0, (m.Width-1)*whole-1)), int64(max(0, (m.Height-1)*whole-1))
	pix, stride := m.Pix, m.Width*raster.Channels
	right, down := min(1, m.Width-1)*raster.Channels, min(1, m.Height-1)*stride
	for i := range sums {
		for range taps {
			u, v := max(0, min(lastX, x>>(fixed-fractionBits))), max(0, min(lastY, y>>(fixed-fractionBits)))
			at := int(v>>fractionBits)*stride + int(u>>fractionBits)*raster.Channels
			across, along := lanes(u&(whole-1)), lanes(v&(whole-1))
			top := lanesAt(pix, at)*(whole-across) + lanesAt(pix, at+right)*across
			bottom := lanesAt(pix, at+down)*(whole-across) + lanesAt(pix, at+down+right)*across
			sums[i] += top*(whole-along) + bottom*along
			x, y = x+dx, y+dy
		}
	}
}
