package screen

import (
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

const (
	mostPeaks = 40
	// leastMatch is how well a comb must match edges. Four full lines round the boxes and no others give about 0.5.
	leastMatch = 0.2
	// mostAspect is how much longer one side of a ruled grid may be than the other.
	mostAspect = 1.5
)

// gaps are the gaps between boxes that are tried, in pitches.
var gaps = []float32{0, 0.05, 0.11, 0.18, 0.27, 0.38, 0.5}

// Ruled returns classic grids whose cells or boxes are marked by lines, ticks or tiles, likeliest first.
func (s *Screen) Ruled() []Proposal { return best(s.ruled(classic, classic)) }

// Small is Ruled for grids of 4×4, 6×6 and 8×8. They must show their cells, their boxes and
// their sides, since a calendar or a part of a larger grid is square too.
func (s *Screen) Small() (proposals []Proposal) {
	for _, box := range raster.SmallBoxes {
		proposals = append(proposals, s.ruled(divided(box.Y, box.X), divided(box.X, box.Y))...)
	}
	return best(proposals)
}

func (s *Screen) ruled(intoColumns, intoRows *division) []Proposal {
	const mostRows = 4 // enough for the true rows to be among those shifted on to a keypad or a heading
	var proposals []Proposal
	var tried []lattice
	for _, columns := range s.columnsInStrips(intoColumns) {
		width := columns.span().length()
		rowEdges := s.views[down].profile(columns.span())
		for _, rows := range rowEdges.combs(intoRows, span{width / mostAspect, width * mostAspect}, mostRows).combs {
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
	return proposals
}

// columnsInStrips looks for columns in strips of every height, so that a small grid is not lost in what surrounds it.
func (s *Screen) columnsInStrips(d *division) []comb {
	const perStrip, mostColumns = 3, 10
	v := &s.views[across]
	found := ranking{most: mostColumns}
	for height := float32(min(v.width, v.height)) * 0.7; height > side*leastPitch/2; height /= 2 {
		for top := float32(0); top+height*0.75 <= float32(v.height); top += height / 2 {
			inStrip := v.profile(span{top, top + height}).combs(d, span{height, 3 * height}, perStrip)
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
		for _, i := range columns.boxLines {
			x, reach := columns.line(i)
			least = min(least, s.views[across].edge(x, reach, span{y - above, y - above + height}))
		}
		most = max(most, least)
	}
	return most
}

// combs ranks the combs of some lengths by how well they match a profile. Each is hung on two peaks.
func (p profile) combs(d *division, lengths span, most int) ranking {
	found := ranking{most: most, least: leastMatch}
	peaks, wide := p.peaks(mostPeaks), p.widened()
	try := func(middle, pitch, gap float32) {
		c := comb{d, middle, pitch, gap * pitch}
		if c.fits(len(p) - 1) {
			found.offer(c, wide.match(c))
		}
	}
	// The peaks are taken for the outermost lines between boxes, or for those just outside them.
	pairs := []struct{ line, gaps int }{{d.box, d.boxes - 2}, {d.box - 1, d.boxes - 1}}
	if len(d.boxLines) == 1 {
		pairs = []struct{ line, gaps int }{{1, 1}}
	}
	for i, left := range peaks {
		for _, right := range peaks[i+1:] {
			middle, apart := (left+right)/2, right-left
			for _, pair := range pairs {
				between := float32(d.cells - 2*pair.line)
				if !lengths.holds(apart * float32(d.cells) / between) {
					continue
				}
				for _, gap := range gaps {
					try(middle, apart/(between+float32(pair.gaps)*gap), gap)
				}
			}
		}
	}
	return found
}

// match returns up to 1 for edges along a comb's lines and none through its cells.
func (p profile) match(c comb) float32 {
	const boxWeight, outerWeight, crossWeight, gapCost = 2, 0.75, 0.6, 0.05
	start, period := c.start(), c.period()
	var inGaps, besideGaps, cells, crossing float32
	for box := 1; box < c.boxes; box++ {
		x := start + float32(box)*period
		inGaps, besideGaps = inGaps+p.at(x-c.gap/2), besideGaps+p.at(x)+p.at(x-c.gap)
	}
	boxes := max(inGaps, besideGaps/2)
	if boxes < leastMatch {
		return 0
	}
	for box := range c.boxes {
		x := start + float32(box)*period
		crossing += p.at(x + c.pitch/2)
		for range c.box - 1 {
			x += c.pitch
			cells, crossing = cells+p.at(x), crossing+p.at(x+c.pitch/2)
		}
	}
	end := 2*c.middle - start
	outer := max(p.at(start)+p.at(end), p.at(start-c.gap/2)+p.at(end+c.gap/2))
	lines := (cells + boxWeight*boxes + outerWeight*outer) / (c.weight(boxWeight) + 2*outerWeight)
	return lines - crossWeight*crossing/float32(c.cells) - gapCost*c.gap/c.pitch
}

// weight counts the inner lines, and those between boxes so many times.
func (d *division) weight(ofBoxLine int) float32 {
	return float32(len(d.cellLines) + ofBoxLine*len(d.boxLines))
}
