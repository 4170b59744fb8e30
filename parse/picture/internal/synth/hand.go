package synth

import (
	_ "embed"
	"math"
	"strings"
	"sync"
)

//go:embed strokes.txt
var strokesFile string

// ways holds, for each digit, the ways to write it.
var ways = sync.OnceValue(func() (ways [10][][]path) {
	for line := range strings.Lines(strokesFile) {
		if line[0] == '#' {
			continue
		}
		var way []path
		for stroke := range strings.SplitSeq(line[1:], "|") {
			var points path
			for _, p := range strings.Fields(stroke) {
				points = append(points, pt(float32(p[0]-'0')/9-0.5, float32(p[1]-'0')/9-0.5))
			}
			way = append(way, points)
		}
		ways[line[0]-'0'] = append(ways[line[0]-'0'], way)
	}
	return ways
})

// scrawl returns the strokes of a digit, never twice the same.
func (d Dice) scrawl(digit int) (strokes []path) {
	bend := d.bend()
	for _, stroke := range pick(d, ways()[digit]...) {
		shaken, slip := make(path, len(stroke)), d.offset(0.04)
		for i, p := range stroke {
			shaken[i] = bend(p).Plus(slip).Plus(d.offset(0.055))
		}
		strokes = append(strokes, smooth(shaken))
	}
	return strokes
}

// bend returns a gentle distortion of a figure.
func (d Dice) bend() func(point) point {
	waist, taper, bow, tilt := d.Around(0.55), d.Around(0.7), d.Around(0.5), d.Around(0.3)
	return func(p point) point {
		middle := 0.25 - p.Y*p.Y
		return pt(p.X*(1+taper*p.Y)+bow*middle, p.Y+waist*middle+tilt*p.X)
	}
}

// smooth returns a Catmull-Rom curve through points.
func smooth(points path) path {
	const pieces = 4
	curve := path{points[0]}
	for i := 1; i < len(points); i++ {
		before, from, to, after := points[max(0, i-2)], points[i-1], points[i], points[min(len(points)-1, i+1)]
		for j := 1; j <= pieces; j++ {
			controls := path{from, from.Plus(to.Minus(before).Times(1.0 / 6)), to.Minus(after.Minus(from).Times(1.0 / 6)), to}
			curve = append(curve, bezier(controls, float32(j)/pieces))
		}
	}
	return curve
}

// ScanSide is the side of a Scan, whose digit is scanHeight high.
const (
	ScanSide   = 28
	scanHeight = 20
)

// A Scan is a handwritten digit as MNIST has it: ink is 255.
type Scan [ScanSide * ScanSide]uint8

func (s *Scan) at(x, y int) float32 {
	if min(x, y) < 0 || max(x, y) >= ScanSide {
		return 0
	}
	return float32(s[y*ScanSide+x]) / math.MaxUint8
}

// middle returns the centre of the ink near p.
func (s *Scan) middle(p point) point {
	const reach = 2.4
	var sum point
	var weight float32
	for y := int(p.Y) - 2; y <= int(p.Y)+3; y++ {
		for x := int(p.X) - 2; x <= int(p.X)+3; x++ {
			q := pt(float32(x), float32(y))
			w := s.at(x, y) * upTo(reach-q.Minus(p).Length(), 1)
			sum, weight = sum.Plus(q.Times(w)), weight+w
		}
	}
	return sum.Times(1 / weight)
}

// strokes draws the scan's ink in to its middle line, since a pen on a grid is much finer than MNIST's.
func (s *Scan) strokes() (strokes []path) {
	const inked = 0.45
	var middles [len(s)]point
	for i := range s {
		x, y := i%ScanSide, i/ScanSide
		if s.at(x, y) < inked {
			continue
		}
		middles[i] = s.middle(s.middle(pt(float32(x), float32(y)))).Minus(pt(ScanSide/2, ScanSide/2)).Times(1.0 / (scanHeight - 3))
		for _, step := range [][2]int{{-1, 0}, {-1, -1}, {0, -1}, {1, -1}} {
			if s.at(x+step[0], y+step[1]) >= inked {
				strokes = append(strokes, path{middles[i], middles[i+step[1]*ScanSide+step[0]]})
			}
		}
	}
	return strokes
}

// stamp paints a scan as it is, but for the ink that is fainter than thinning.
func (c *canvas) stamp(s *Scan, at pose, thinning float32, p paint) {
	area := c.pixels(square(at.centre, 1.6*max(at.across.Length(), at.down.Length())))
	scale := scanHeight / (at.across.X*at.down.Y - at.across.Y*at.down.X)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			to := pt(float32(x)+0.5, float32(y)+0.5).Minus(at.centre)
			u, v := (to.X*at.down.Y-to.Y*at.down.X)*scale+ScanSide/2, (to.Y*at.across.X-to.X*at.across.Y)*scale+ScanSide/2
			if u < 0 || v < 0 {
				continue
			}
			i, j := int(u), int(v)
			u, v = u-float32(i), v-float32(j)
			ink := (s.at(i, j)*(1-u)+s.at(i+1, j)*u)*(1-v) + (s.at(i, j+1)*(1-u)+s.at(i+1, j+1)*u)*v
			c.blend(x, y, p, (ink-thinning)/(1-thinning))
		}
	}
}

// A writer is one person with one pen. Lengths are shares of a cell.
type writer struct {
	Dice
	kit                  *Kit
	ink                  paint
	height, width, slant float32
	stray                float32
	// fine is the chance that a digit is drawn with the pen, and not stamped as it was scanned.
	fine float32
}

func (k *Kit) newWriter(d Dice) writer {
	ink := pick(d, grey(20), grey(d.Between(40, 90)), colour{25, 35, 150}, colour{30, 60, 190}, colour{20, 20, 90}, colour{190, 30, 40}, d.colour().towards(grey(0), 0.5))
	return writer{d, k, paint{ink, 1 - d.low(0, 0.6)}, d.Between(0.36, 0.8), d.low(0.028, 0.085), 0.08 + d.Around(0.3), d.Between(0.06, 0.22), pick[float32](d, 0.1, 0.85, 0.85)}
}

// write puts a digit of a height, in pixels, with a pen of a width.
func (w writer) write(c *canvas, digit int, centre point, height, width float32) {
	turn := w.Around(0.2)
	at := pose{centre, heading(turn).Times(height * (0.95 + w.Around(0.35))), heading(turn + math.Pi/2 + w.slant).Times(height)}
	ink := paint{w.ink.colour, w.ink.opacity * w.Between(0.8, 1)}
	scans, source := w.kit.Scans[digit], w.Float32()
	switch {
	case !w.Chance(w.fine) && len(scans) > 0:
		c.stamp(pick(w.Dice, scans...), at, w.sometimes(0.6, w.low(0, 0.5)), ink)
	case source < 0.52 && len(scans) > 0:
		c.stroke(width*0.8, ink, at.place(pick(w.Dice, scans...).strokes())...)
	case source < 0.6 && len(w.kit.Hand) > 0:
		c.shape(ink, at.place(w.font(w.kit.Hand).digit(digit))...)
	default:
		strokes := at.place(w.scrawl(digit))
		c.stroke(width, ink, strokes...)
		if w.Chance(0.1) { // gone over again
			c.stroke(width, ink, upright(w.offset(width*1.5), 1, 1).place(strokes)...)
		}
	}
}

// answer writes a large digit in a cell of a side.
func (w writer) answer(c *canvas, digit int, centre point, side float32) {
	w.write(c, digit, centre.Plus(w.offset(w.stray*side)), w.height*side*(1+w.Around(0.18)), w.width*side)
}

// erased leaves the ghost of a digit that was rubbed out.
func (w writer) erased(c *canvas, centre point, side float32) {
	w.ink.opacity *= w.Between(0.04, 0.18)
	w.width *= w.Between(1, 3)
	if w.Chance(0.4) {
		w.notes(c, centre, side, true)
		return
	}
	w.answer(c, 1+w.IntN(9), centre, side)
}

// notes writes a few small digits in a row, or in their places. With room, they may be nearly as large as an answer.
func (w writer) notes(c *canvas, centre point, side float32, room bool) (marks [10]bool) {
	cell, height := square(centre, side), w.Between(0.17, 0.28)
	chosen := w.someDigits(pick(w.Dice, 1, 2, 2, 2, 2, 3, 3, 4, 5))
	large := room && len(chosen) > 1 && w.Chance(0.65)
	if large {
		height = min(w.Between(0.27, 0.5), 1.25/float32(min(len(chosen), 4)))
	}
	pitch := height * w.Between(0.6, 0.95)
	perLine := min(len(chosen), int(0.9/pitch))
	spare := 0.92 - pitch*float32(perLine)
	left, top := 0.04+pitch/2+spare*pick(w.Dice, w.low(0, 0.5), w.Float32()), height/2+w.Between(0.04, 0.15)
	switch {
	case perLine < len(chosen):
	case large && w.Chance(0.3):
		top = w.Between(top, 0.6)
	case w.Chance(0.15):
		top = 1 - top
	}
	inPlace := !large && w.Chance(0.3)
	for n, digit := range chosen {
		u, v := left+pitch*float32(n%perLine), top+1.2*height*float32(n/perLine)
		if inPlace {
			u, v = 0.2+0.3*float32((digit-1)%3), 0.2+0.3*float32((digit-1)/3)
		}
		w.write(c, digit, cell.at(u, v).Plus(w.offset(0.04*side)), height*side, min(w.width, height/6)*side)
		marks[digit] = true
	}
	return marks
}
