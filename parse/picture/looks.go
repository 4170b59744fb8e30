package picture

import (
	"maps"
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/cell"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// A colour has each part from 0 to 255.
type colour struct{ red, green, blue float32 }

func (c colour) minus(d colour) colour {
	return colour{c.red - d.red, c.green - d.green, c.blue - d.blue}
}

func (c colour) distance(d colour) float32 { return float32(math.Sqrt(float64(c.squaredDistance(d)))) }

func (c colour) squaredDistance(d colour) float32 {
	red, green, blue := c.red-d.red, c.green-d.green, c.blue-d.blue
	return (red*red + green*green + blue*blue) / raster.Channels
}

func (c colour) brightness() float32 { return (c.red + 2*c.green + c.blue) / 4 }

// tint is c less its grey.
func (c colour) tint() colour {
	grey := c.brightness()
	return c.minus(colour{grey, grey, grey})
}

func (c colour) isRed() bool {
	const leastLead = 60
	lead := c.red - max(c.green, c.blue)
	return lead > leastLead && lead > c.green-c.blue // amber has more green than that
}

// colourAt returns the colour of the pixel nearest to a position in m.
func colourAt(m *raster.Image, at raster.Point) colour {
	pixel := m.Nearest(at)
	return colour{float32(pixel[0]), float32(pixel[1]), float32(pixel[2])}
}

// A look is how a cell is drawn, whatever its digit.
type look struct {
	paper, ink colour
	// stroke is the width of the digit's strokes, as a share of the cell's.
	stroke float32
	// height is that of the digit, likewise.
	height float32
}

const (
	// A look is taken from at most lookSide points each way, in the cell less lookMargin on each side.
	lookSide   = 40
	lookMargin = 0.17
	// blankLookSide is enough for a cell of which only the paper matters.
	blankLookSide = 12
	// The ink is the mean of the points that are at least inkStrength of the way to the strongest.
	inkStrength = 0.8
	// lookSpecks is how many of the strongest points may be noise.
	lookSpecks = 3
	// A point under paperStrength is paper, and one over inkStrength ink; those between are edges.
	paperStrength = 0.15
)

func lookOf(m *raster.Image, q raster.Quad, most int) look {
	const inner = 1 - 2*lookMargin
	side := max(lookSpecks, min(most, int(q.Side()/float32(m.Scale)*inner)))
	pitch := inner / float32(side)
	points := make([]colour, 0, lookSide*lookSide) // a constant, to stay off the heap
	for y := range side {
		v := lookMargin + pitch*(float32(y)+0.5)
		first := m.Local(q.At(lookMargin+pitch/2, v))
		step := m.Local(q.At(lookMargin+pitch*3/2, v)).Minus(first)
		for x := range side {
			points = append(points, colourAt(m, first.Plus(step.Times(float32(x)))))
		}
	}
	found := look{paper: medianColour(points)}
	strengths := make([]float32, len(points), lookSide*lookSide)
	var counts [256]int
	for i, point := range points {
		strengths[i] = point.distance(found.paper)
		counts[int(strengths[i])]++
	}
	strongest := max(1, rank(&counts, len(points)-lookSpecks))
	inked := points[:0]
	for i := range strengths {
		strengths[i] /= strongest
		if strengths[i] >= inkStrength {
			inked = append(inked, points[i])
		}
	}
	found.ink, found.stroke = medianColour(inked), strokeOf(strengths, side)*pitch
	found.height = heightOf(strengths, side) * pitch
	return found
}

// heightOf returns how many rows of points have something nearer to ink than to paper.
func heightOf(strengths []float32, side int) (rows float32) {
	for row := range slices.Chunk(strengths, side) {
		if slices.ContainsFunc(row, func(strength float32) bool { return strength > even }) {
			rows++
		}
	}
	return rows
}

// strokeOf returns the width of strokes in points: their area, over half of their outline.
func strokeOf(strengths []float32, side int) float32 {
	cover := make([]float32, len(strengths), lookSide*lookSide)
	for i, strength := range strengths {
		if strength > paperStrength {
			cover[i] = min(1, (strength-paperStrength)/(1-paperStrength))
		}
	}
	var area, outline float32
	for i := range len(strengths) - side - 1 {
		across, down := cover[i+1]-cover[i], cover[i+side]-cover[i]
		area += cover[i]
		outline += raster.Point{X: across, Y: down}.Length()
	}
	return 2 * area / max(1, outline)
}

func medianColour(colours []colour) colour {
	var reds, greens, blues [256]int
	for _, c := range colours {
		reds[uint8(c.red)]++
		greens[uint8(c.green)]++
		blues[uint8(c.blue)]++
	}
	return colour{rank(&reds, len(colours)/2), rank(&greens, len(colours)/2), rank(&blues, len(colours)/2)}
}

// rank returns the value that n of those counted are below.
func rank(counts *[256]int, n int) float32 {
	for value, count := range counts {
		n -= count
		if n < 0 {
			return float32(value)
		}
	}
	return 0
}

func looksOf(m *raster.Image, mesh raster.Mesh, readings []cell.Reading) (looks []look) {
	for i, q := range mesh {
		side := lookSide
		if likeliest(readings[i]) == 0 && settled(readings[i]) {
			side = blankLookSide
		}
		looks = append(looks, lookOf(m, q, side))
	}
	return looks
}

// evenPaper reports whether many cells have exactly one background, as in a screenshot and hardly in a photo.
func evenPaper(looks []look) bool {
	const oneIn = 4
	counts := map[colour]int{}
	for _, l := range looks {
		counts[l.paper]++
	}
	return slices.Max(slices.Collect(maps.Values(counts))) >= len(looks)/oneIn
}
