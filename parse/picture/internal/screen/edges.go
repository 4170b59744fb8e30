package screen

import (
	"cmp"
	"image"
	"slices"
)

const (
	// blockRows is how many rows are summed before edges are looked for. An edge must run through two such blocks.
	blockRows = 4
	// A step in a block's sum counts for nothing up to noiseStep, and for half at halfStep more, so that faint lines count nearly as strong ones.
	noiseStep, halfStep = 2, 10
	fullEdge            = 255
	// borderEdge is what the picture's border counts for: it may stand for an outer line that was cropped off.
	borderEdge = 0.5
)

// A view is a grey picture and its long upright edges.
type view struct {
	grey                        []uint8
	width, height, stepX, stepY int
	// edges has a row for each block, with the sum over all blocks above it of the edge at each pixel's left.
	edges []uint32
}

// A span is a stretch of either axis.
type span struct{ from, to float32 }

func (s span) length() float32      { return s.to - s.from }
func (s span) holds(x float32) bool { return s.from <= x && x <= s.to }

// at returns the grey of the nearest pixel.
func (v *view) at(x, y int) float32 {
	return float32(v.grey[min(max(x, 0), v.width-1)*v.stepX+min(max(y, 0), v.height-1)*v.stepY])
}

func (v *view) findEdges() {
	var strength [blockRows*255 + 1]uint8
	for step := noiseStep; step < len(strength); step++ {
		strength[step] = uint8(fullEdge * (step - noiseStep) / (step - noiseStep + halfStep))
	}
	blocks := v.height / blockRows
	v.edges = make([]uint32, (blocks+1)*v.width)
	grey, stepX, stepY := v.grey, v.stepX, v.stepY
	stepsAbove := make([]int32, v.width)
	for block := range blocks {
		above, sums := v.edges[block*v.width:][:v.width], v.edges[(block+1)*v.width:][:v.width]
		at, left := block*blockRows*stepY, int32(0)
		copy(sums, above)
		for x, stepAbove := range stepsAbove {
			sum := int32(grey[at]) + int32(grey[at+stepY]) + int32(grey[at+2*stepY]) + int32(grey[at+3*stepY])
			step := sum - left
			if step != 0 { // seldom, on a screen
				shared := max(min(step, stepAbove), -max(step, stepAbove), 0) // nothing unless both go the same way
				sums[x] += uint32(strength[shared])
			}
			stepsAbove[x], left = step, sum
			at += stepX
		}
		if v.width > 0 {
			sums[0] = 0
		}
	}
}

// wipeEdges takes an area's edges out of the running sums.
func (v *view) wipeEdges(area image.Rectangle) {
	blocks := v.height / blockRows
	sumsAt := func(block int) []uint32 { return v.edges[block*v.width:][area.Min.X:area.Max.X] }
	first, last := min(area.Min.Y/blockRows, blocks), min(area.Max.Y/blockRows, blocks)
	above, below := sumsAt(first), sumsAt(last)
	for block := last + 1; block <= blocks; block++ {
		sums := sumsAt(block)
		for x := range sums {
			sums[x] -= below[x] - above[x]
		}
	}
	for block := first + 1; block <= last; block++ {
		copy(sumsAt(block), above)
	}
}

// sums returns the running sums at both ends of some rows, and what turns their difference into a share.
func (v *view) sums(rows span) (above, below []uint32, scale float32) {
	blocks := v.height / blockRows
	first := min(max(int(rows.from/blockRows+1), 0), blocks)
	last := min(max(int(rows.to/blockRows+0.5), first+1), blocks)
	return v.edges[first*v.width:][:v.width], v.edges[last*v.width:][:v.width], 1 / float32(fullEdge*max(last-first, 1))
}

// edge returns how much of some rows the best edge within reach of x runs through, from 0 to 1.
func (v *view) edge(x, reach float32, rows span) float32 {
	above, below, scale := v.sums(rows)
	var most uint32
	for i := max(int(x-reach+0.5), 0); i <= min(int(x+reach+0.5), v.width-1); i++ {
		most = max(most, below[i]-above[i])
	}
	return float32(most) * scale
}

// A profile holds, for the left of each pixel and the right of the last, how much of some rows an edge runs through.
type profile []float32

func (v *view) profile(rows span) profile {
	above, below, scale := v.sums(rows)
	p := make(profile, v.width+1)
	for x := range above {
		p[x] = float32(below[x]-above[x]) * scale
	}
	p[0], p[v.width] = borderEdge, borderEdge
	return p
}

// at returns the nearest value.
func (p profile) at(x float32) float32 { return p[min(max(int(x+0.5), 0), len(p)-1)] }

// between interpolates.
func (p profile) between(x float32) float32 {
	i := int(x)
	if x < 0 || i >= len(p)-1 {
		return p.at(x)
	}
	return p[i] + (p[i+1]-p[i])*(x-float32(i))
}

// widened returns the greatest of each value and its neighbours.
func (p profile) widened() profile {
	wide := slices.Clone(p)
	for x := 1; x < len(p); x++ {
		if p[x] > wide[x-1] {
			wide[x-1] = p[x]
		}
		if p[x-1] > wide[x] {
			wide[x] = p[x-1]
		}
	}
	return wide
}

// peaks returns the places of the strongest lines, from left to right. A thin line's two edges are one peak.
func (p profile) peaks(most int) (places []float32) {
	const leastPeak = 0.3
	type peak struct{ place, height float32 }
	var peaks []peak
	smooth := func(x int) float32 { return p[x-1] + 2*p[x] + p[x+1] }
	for x := 2; x < len(p)-2; x++ {
		if p[x] < leastPeak/2 {
			continue
		}
		height := smooth(x)
		if height > 2*leastPeak && height > smooth(x-1) && height >= smooth(x+1) {
			peaks = append(peaks, peak{float32(x) + (p[x+1]-p[x-1])/(p[x-1]+p[x]+p[x+1]), max(p[x-1], p[x], p[x+1])})
		}
	}
	slices.SortFunc(peaks, func(a, b peak) int { return cmp.Compare(b.height, a.height) })
	for _, peak := range peaks[:min(len(peaks), most)] {
		places = append(places, peak.place)
	}
	slices.Sort(places)
	return places
}
