package photo

import (
	"math"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// A run is a stretch of one row that is all ink or all paper.
type run struct {
	y, from, to int32
	parent      int32 // an earlier run of the same shape, or itself
	next        int32 // another run of the shape, or 0
	ink         bool
}

// mostRuns bounds the memory that a picture of noise takes.
const mostRuns = 250_000

// runs cuts the plane into ink, which is darker than what is round it, and paper, and joins the runs that touch.
func (p *plane) runs(room []run) []run {
	const (
		radius = 7
		window = (2*radius + 1) * (2*radius + 1)
		darker = 3 // grey levels
	)
	// columns holds the sums of the window's rows, with room to repeat the edges.
	padded := make([]int32, p.width+2*radius+1)
	columns := padded[radius:][:p.width]
	rowAt := func(y int) []uint8 { return p.row(min(max(y, 0), p.height-1)) }
	for y := -radius - 1; y < radius; y++ {
		for x, value := range rowAt(y) {
			columns[x] += int32(value)
		}
	}
	runs := room[:0]
	above := 0
	for y := 0; y < p.height && len(runs) < mostRuns; y++ {
		entering, leaving := rowAt(y+radius), rowAt(y-radius-1)
		for x := range columns {
			columns[x] += int32(entering[x]) - int32(leaving[x])
		}
		sum := int32(0)
		for x := range radius {
			padded[x], padded[radius+p.width+x] = columns[0], columns[p.width-1]
			sum += padded[x] + columns[x]
		}
		first, from, wasInk := len(runs), 0, false
		ahead, behind := padded[2*radius:][:p.width], padded[:p.width]
		for x, value := range p.row(y) {
			sum += ahead[x]
			ink := (int32(value)+darker)*window < sum
			sum -= behind[x]
			if ink != wasInk && x > 0 {
				runs = append(runs, run{y: int32(y), from: int32(from), to: int32(x), parent: int32(len(runs)), ink: wasInk})
				from = x
			}
			wasInk = ink
		}
		runs = append(runs, run{y: int32(y), from: int32(from), to: int32(p.width), parent: int32(len(runs)), ink: wasInk})
		join(runs, above, first)
		above = first
	}
	return runs
}

// join joins the runs of the last row, which starts at first, to those of the row above.
// Ink joins across corners too, so that a thin slanting line holds.
func join(runs []run, above, first int) {
	for i := first; i < len(runs); i++ {
		from, to := runs[i].from, runs[i].to
		if runs[i].ink {
			from, to = from-1, to+1
		}
		for above < first && runs[above].to < runs[i].from {
			above++
		}
		for j := above; j < first && runs[j].from < to; j++ {
			if runs[j].ink == runs[i].ink && runs[j].to > from {
				a, b := root(runs, int32(i)), root(runs, int32(j))
				runs[max(a, b)].parent = min(a, b)
			}
		}
	}
}

func root(runs []run, i int32) int32 {
	for runs[i].parent != i {
		runs[i].parent = runs[runs[i].parent].parent
		i = runs[i].parent
	}
	return i
}

// A span is from the first to the last pixel of a shape in one row.
type span struct{ left, right point }

// quads returns the four-sided shapes of ink or paper, clockwise. It works in room.
func (p page) quads(room []run) (quads []raster.Quad) {
	const levels = 3 // sharp thin lines show in the first, and blurred ones in the next
	for _, level := range p[:levels] {
		quads = append(quads, level.quads(level.runs(room))...)
	}
	return quads
}

func (p *plane) quads(runs []run) (quads []raster.Quad) {
	for i := len(runs) - 1; i > 0; i-- {
		first := root(runs, int32(i))
		if first != int32(i) {
			runs[i].next, runs[first].next = runs[first].next, int32(i)
		}
	}
	var spans []span
	for i, r := range runs {
		if r.parent != int32(i) || r.next == 0 {
			continue
		}
		spans = spans[:0]
		for more := true; more; r, more = runs[r.next], r.next != 0 {
			y := float32(r.y) + 0.5
			if len(spans) == 0 || spans[len(spans)-1].left.Y != y {
				spans = append(spans, span{left: point{X: float32(r.from), Y: y}})
			}
			spans[len(spans)-1].right = point{X: float32(r.to), Y: y}
		}
		q, ok := quadOf(spans)
		if !ok {
			continue
		}
		for corner := range q {
			q[corner] = q[corner].Times(1 / p.zoom)
		}
		quads = append(quads, q)
	}
	return quads
}

// quadOf returns a shape's corners, if it could be a square seen from some side.
func quadOf(spans []span) (raster.Quad, bool) {
	const (
		leastFill, mostFill = 0.75, 1.3 // the shape's area to the quad's
		mostStretch         = 2.5       // the longest side to the shortest
		leastSquareness     = 0.65      // the area to that of a square with the same sides
		lineWidth           = 2         // a hole ends short of the middle of its lines
	)
	if len(spans) < smallestCell {
		return raster.Quad{}, false
	}
	var area float32
	var centre point
	for _, s := range spans {
		width := s.right.X - s.left.X
		area += width
		centre = centre.Plus(between(s.left, s.right, 0.5).Times(width))
	}
	centre = centre.Times(1 / area)
	var q raster.Quad
	q[0] = furthest(spans, func(p point) float32 { return p.Minus(centre).Length() })
	q[2] = furthest(spans, func(p point) float32 { return p.Minus(q[0]).Length() })
	q[1] = furthest(spans, func(p point) float32 { return cross(p, q[2].Minus(q[0])) })
	q[3] = furthest(spans, func(p point) float32 { return cross(q[2].Minus(q[0]), p) })
	shortest, longest := float32(math.MaxFloat32), float32(0)
	for i := range q {
		side := q[i].Minus(q[(i+1)%len(q)]).Length()
		shortest, longest = min(shortest, side), max(longest, side)
	}
	inside, side := areaOf(q), q.Side()
	filled := area >= leastFill*inside && area <= mostFill*inside
	square := longest <= mostStretch*shortest && inside >= leastSquareness*side*side
	if !filled || !square || side < smallestCell {
		return q, false
	}
	// Blur rounds the corners off, so the area tells the size better than they do.
	swell := float32(math.Sqrt(float64(max(1, area/inside)))) + lineWidth/side
	for i := range q {
		q[i] = between(centre, q[i], swell)
	}
	return q, true
}

func areaOf(q raster.Quad) float32 { return cross(q[2].Minus(q[0]), q[3].Minus(q[1])) / 2 }

func furthest(spans []span, distance func(point) float32) (best point) {
	most := float32(-math.MaxFloat32)
	for _, s := range spans {
		for _, p := range [...]point{s.left, s.right} {
			if d := distance(p); d > most {
				best, most = p, d
			}
		}
	}
	return best
}
