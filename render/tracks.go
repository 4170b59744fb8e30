package render

import (
	"image"
	"math"
)

// A track is the band round a line that starts at the origin and may bend once.
type track struct {
	bend, end image.Point
	radius    float64
	rim       float64 // if set, the width of the outline, which is then all that is drawn
}

// tracks keeps their stencils, since the lines of a board are made of few different pieces.
type tracks struct {
	made map[track]stencil
	dots int
}

func (all *tracks) stencilOf(t track) stencil {
	const mostDots = 200_000
	s, ok := all.made[t]
	if ok {
		return s
	}
	if all.made == nil || all.dots > mostDots {
		*all = tracks{made: map[track]stencil{}}
	}
	s = t.trace()
	all.made[t], all.dots = s, all.dots+len(s)
	return s
}

func (t track) trace() (s stencil) {
	bend, end := vectorOf(t.bend), vectorOf(t.end)
	depthAt := func(v vector) float64 { return t.radius - min(v.distanceTo(vector{}, bend), v.distanceTo(bend, end)) }
	if t.rim > 0 {
		depthAt = outline(depthAt, t.rim)
	}
	reach := int(t.radius+t.rim) + 2
	for y := min(0, t.bend.Y, t.end.Y) - reach; y < max(0, t.bend.Y, t.end.Y)+reach; y++ {
		for x := min(0, t.bend.X, t.end.X) - reach; x < max(0, t.bend.X, t.end.X)+reach; {
			depth := depthAt(pixelCentre(x, y))
			next := x + max(1, int(math.Abs(depth)+0.5)) // a pixel far from the edge speaks for those after it
			for share := coverageAt(depth); share > 0 && x < next; x++ {
				s = append(s, dot{int32(y*side + x), share})
			}
			x = next
		}
	}
	return s
}
