package cell

import (
	"bytes"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

const (
	// tapSpacing is the most pixels between the points that are averaged into one of a Patch.
	tapSpacing = 1.4
	mostTaps   = 4
)

// sample averages a square of points for each pixel.
func (pixels *tones) sample(m *raster.Image, q raster.Quad) {
	for i := range q {
		q[i] = m.Local(q[i]).Minus(raster.Point{X: 0.5, Y: 0.5})
	}
	if q[0].X == q[1].X && q[0].Y != q[1].Y { // on its side, so it is sampled upright and then mirrored
		pixels.sampleLocal(m, q.Transposed())
		pixels.transpose()
		return
	}
	pixels.sampleLocal(m, q)
}

func (pixels *tones) transpose() {
	for y := range Size {
		for x := range y {
			pixels[y*Size+x], pixels[x*Size+y] = pixels[x*Size+y], pixels[y*Size+x]
		}
	}
}

func (pixels *tones) sampleLocal(m *raster.Image, q raster.Quad) {
	const inside = Size - 2*margin
	taps := max(1, min(mostTaps, int(q.Side()/inside/tapSpacing)+1))
	pitch := 1 / float32(inside*taps)
	first := pitch/2 - float32(margin)/inside
	share := 1 << 16 / uint64(taps*taps)
	upright := q[0].Y == q[1].Y && q[3].Y == q[2].Y && q[0].X == q[3].X && q[1].X == q[2].X
	rows := uprightRows{m: m, taps: taps}
	if upright {
		start := q.At(first, first)
		rows.aim(start.X, (q.At(first+1, first).X-start.X)*pitch)
	}
	for y := range Size {
		var sums [Size]rgbSum
		for line := range taps {
			v := first + float32(y*taps+line)*pitch
			start := q.At(first, v)
			if upright {
				rows.addLine(&sums, start.Y)
			} else {
				addLine(&sums, m, start, q.At(first+1, v).Minus(start).Times(pitch), taps)
			}
		}
		var last rgbSum
		shade := toneOf(last, share)
		for x, sum := range &sums {
			if sum != last { // seldom, on a screen
				last, shade = sum, toneOf(sum, share)
			}
			pixels[y*Size+x] = shade
		}
	}
}

// A point lies on a sixteenth of a pixel, so its colour is weighed by 256 in all.
const (
	fractionBits = 4
	whole        = 1 << fractionBits
)

// toneOf returns the colour of a sum of points, each of which has share/65536 in it.
func toneOf(sum rgbSum, share uint64) tone {
	red, green, blue := sum.parts()
	r, g, b := int(uint64(red)*share>>16), int(uint64(green)*share>>16), int(uint64(blue)*share>>16)
	luma := (77*r + 150*g + 29*b) >> 8
	return tone{uint8((luma + 128) >> 8), uint8(128 + (b-luma)>>9), uint8(128 + (r-luma)>>9)}
}

// A place is a position along one axis, in 65536ths of a pixel.
type place int64

const placeBits = 16

func placeOf(x float32) place { return place(x * (1 << placeBits)) }

// split returns the pixel before a place, and the weight of the next. Of so many pixels
// the last is never quite reached, so that there is always a next one, or else the same.
func (p place) split(pixels int) (pixel int, next rgbSum) {
	const half = 1 << (placeBits - fractionBits - 1)
	at := max(0, min(place((pixels-1)*whole-1), (p+half)>>(placeBits-fractionBits)))
	return int(at >> fractionBits), rgbSum(at & (whole - 1))
}

func blend(a, b, weightOfB rgbSum) rgbSum { return a*(whole-weightOfB) + b*weightOfB }

// addLine adds taps points to each sum, each blended from the four pixels round it.
func addLine(sums *[Size]rgbSum, m *raster.Image, start, step raster.Point, taps int) {
	x, y, dx, dy := placeOf(start.X), placeOf(start.Y), placeOf(step.X), placeOf(step.Y)
	pix, stride := m.Pix, m.Width*raster.PixelBytes
	right, down := min(1, m.Width-1)*raster.PixelBytes, min(1, m.Height-1)*stride
	for i := range sums {
		for range taps {
			column, across := x.split(m.Width)
			row, along := y.split(m.Height)
			at := row*stride + column*raster.PixelBytes
			top := blendAt(pix, at, right, across).widened()
			bottom := blendAt(pix, at+down, right, across).widened()
			sums[i] += blend(top, bottom, along)
			x, y = x+dx, y+dy
		}
	}
}

// uprightRows gives what addLine does, for a cell whose lines all cross the same columns.
// A row of the picture is then sampled only once.
type uprightRows struct {
	m       *raster.Image
	taps    int
	offsets [Size * mostTaps]int
	weights [Size * mostTaps]rgbSum
	// kept holds the last even and the last odd row that were sampled.
	kept [2]struct {
		row  int // plus one
		sums [Size]rgbSum
	}
}

func (u *uprightRows) aim(start, step float32) {
	for i := range Size * u.taps {
		column, weight := (placeOf(start) + place(i)*placeOf(step)).split(u.m.Width)
		u.offsets[i], u.weights[i] = column*raster.PixelBytes, weight
	}
}

func (u *uprightRows) addLine(sums *[Size]rgbSum, y float32) {
	row, along := placeOf(y).split(u.m.Height)
	top, bottom := u.sampled(row), u.sampled(min(row+1, u.m.Height-1))
	for i := range sums {
		sums[i] += blend(top[i], bottom[i], along)
	}
}

func (u *uprightRows) sampled(row int) *[Size]rgbSum {
	kept := &u.kept[row%2]
	if kept.row == row+1 {
		return &kept.sums
	}
	pix, right := u.m.Row(row), min(1, u.m.Width-1)*raster.PixelBytes
	first, last := u.offsets[0], u.offsets[Size*u.taps-1]
	from, to := min(first, last), max(first, last)+right+raster.PixelBytes
	other := &u.kept[1-row%2]
	if other.row > 0 && bytes.Equal(pix[from:to], u.m.Row(other.row - 1)[from:to]) { // as in much of a screenshot
		kept.row, kept.sums = row+1, other.sums
		return &kept.sums
	}
	for i := range kept.sums {
		offsets, weights := u.offsets[i*u.taps:][:u.taps], u.weights[i*u.taps:][:u.taps]
		var sum narrowSum
		for tap, at := range offsets {
			sum += blendAt(pix, at, right, weights[tap])
		}
		kept.sums[i] = sum.widened()
	}
	kept.row = row + 1
	return &kept.sums
}
