package screen

import "slices"

const (
	mostPeaks = 40
	// leastMatch is how well a comb must match edges. Four full lines round the boxes and no others give about 0.5.
	leastMatch = 0.2
	// mostAspect is how much longer one side of a ruled grid may be than the other.
	mostAspect = 1.5
)

// gaps are the gaps between boxes that are tried, in pitches.
var gaps = []float32{0, 0.05, 0.11, 0.18, 0.27, 0.38, 0.5}

// Ruled returns grids whose cells or boxes are marked by lines, ticks or tiles, likeliest first.
func (s *Screen) Ruled() []Proposal {
	const mostRows = 4 // enough for the true rows to be among those shifted on to a keypad or a heading
	var proposals []Proposal
	var tried []lattice
	for _, columns := range s.columnsInStrips() {
		width := columns.span().length()
		rowEdges := s.views[down].profile(columns.span())
		for _, rows := range rowEdges.combs(span{width / mostAspect, width * mostAspect}, mostRows).combs {
			l := lattice{columns, rows}
			if slices.ContainsFunc(tried, l.near) {
				continue
			}
			tried = append(tried, l)
			polishedColumns, columnMatch := s.views[across].profile(rows.span()).polish(columns)
			polishedRows, rowMatch := rowEdges.polish(rows)
			if min(columnMatch, rowMatch) < leastMatch {
				continue
			}
			p, whole := s.inspect(lattice{polishedColumns, polishedRows}, nil)
			if whole {
				p.score *= columnMatch * rowMatch
				proposals = append(proposals, p)
			}
		}
	}
	return best(proposals)
}

// columnsInStrips looks for columns in strips of every height, so that a small grid is not lost in what surrounds it.
func (s *Screen) columnsInStrips() []comb {
	const perStrip, mostColumns = 3, 10
	v := &s.views[across]
	found := ranking{most: mostColumns}
	for height := float32(min(v.width, v.height)) * 0.7; height > side*leastPitch/2; height /= 2 {
		for top := float32(0); top+height*0.75 <= float32(v.height); top += height / 2 {
			inStrip := v.profile(span{top, top + height}).combs(span{height, 3 * height}, perStrip)
			for i, columns := range inStrip.combs {
				found.offer(columns, s.promise(columns, top+height/2)*inStrip.scores[i])
			}
		}
	}
	return found.combs
}

// promise returns how well a comb's boxes show over a grid's whole height, near y. Those of text or of a toolbar do not.
func (s *Screen) promise(columns comb, y float32) (most float32) {
	height := columns.span().length()
	for above := height / 8; above < height; above += height / 4 {
		least := float32(1)
		for _, i := range boxLines {
			x, reach := columns.line(i)
			least = min(least, s.views[across].edge(x, reach, span{y - above, y - above + height}))
		}
		most = max(most, least)
	}
	return most
}

// combs ranks the combs of some lengths by how well they match a profile. Each is hung on two peaks.
func (p profile) combs(lengths span, most int) ranking {
	found := ranking{most: most, least: leastMatch}
	peaks, wide := p.peaks(mostPeaks), p.widened()
	try := func(middle, pitch, gap float32) {
		c := comb{middle, pitch, gap * pitch}
		if c.fits(len(p) - 1) {
			found.offer(c, wide.match(c))
		}
	}
	for i, left := range peaks {
		for _, right := range peaks[i+1:] {
			middle, apart := (left+right)/2, right-left
			if lengths.holds(apart * side / 3) { // as the lines between the boxes
				for _, gap := range gaps {
					try(middle, apart/(3+gap), gap)
				}
			}
			if lengths.holds(apart * side / 5) { // as the lines just outside those
				for _, gap := range gaps {
					try(middle, apart/(5+2*gap), gap)
				}
			}
		}
	}
	return found
}

// match returns up to 1 for edges along a comb's lines and none through its cells.
func (p profile) match(c comb) float32 {
	const boxWeight, outerWeight, crossWeight, gapCost = 2, 0.75, 0.6, 0.05
	both := func(offset float32) float32 { return p.at(c.middle-offset) + p.at(c.middle+offset) }
	half := c.pitch / 2
	boxes := max(both(3*half+c.gap/2), (both(3*half)+both(3*half+c.gap))/2)
	if boxes < leastMatch {
		return 0
	}
	cells := both(half) + both(5*half+c.gap) + both(7*half+c.gap)
	outer := max(both(9*half+c.gap), both(9*half+c.gap*1.5))
	crossing := p.at(c.middle) + both(2*half) + both(4*half+c.gap) + both(6*half+c.gap) + both(8*half+c.gap)
	lines := (cells + boxWeight*boxes + outerWeight*outer) / (6 + 2*boxWeight + 2*outerWeight)
	return lines - crossWeight*crossing/side - gapCost*c.gap/c.pitch
}
