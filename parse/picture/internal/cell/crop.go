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
	var strongest, light, hue int
	last := background
	for i, t := range &pixels {
		if t != last { // seldom, on a screen
			light, hue = t.minus(background)
			strongest, last = max(strongest, light, -light, hue), t
			light, hue = max(-math.MaxInt8, min(math.MaxInt8, light*gain/256)), min(math.MaxInt8, hue*gain/256)
		}
		p[i*Planes], p[i*Planes+1] = int8(light), int8(hue)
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
