package screen

import (
	"cmp"
	"slices"
)

const (
	// leastGlyphs is the fewest that make a lattice.
	leastGlyphs = 15
	// offMiddle is how far a glyph may be from its cell's middle, in pitches.
	offMiddle = 0.14
)

// spacings are the gaps between boxes that are tried, in pitches. Text leaves a whole row, or a bar and its spaces.
var spacings = []float32{0, 0.08, 0.16, 0.25, 0.33, 0.42, 0.5, 0.67, 0.83, 1}

// Spaced returns grids that are known by their glyphs' standing in rows and columns, likeliest first.
func (s *Screen) Spaced() []Proposal {
	const heightStep, heightRange = 1.15, 1.35
	glyphs := s.views[across].glyphs()
	var proposals []Proposal
	for height := float32(leastGlyph); height < mostGlyph; height *= heightStep {
		alike := filter(glyphs, func(g glyph) bool { return span{height, height * heightRange}.holds(g.height) })
		if len(alike) >= leastGlyphs {
			proposals = append(proposals, s.latticesOf(alike, height)...)
		}
	}
	return best(proposals)
}

func filter(glyphs []glyph, keep func(glyph) bool) (kept []glyph) {
	for _, g := range glyphs {
		if keep(g) {
			kept = append(kept, g)
		}
	}
	return kept
}

// latticesOf fits columns to glyphs of about one height, and rows to those in the columns.
func (s *Screen) latticesOf(glyphs []glyph, height float32) (proposals []Proposal) {
	const (
		combsTried              = 3
		narrowest, widest       = 0.65, 5 // a column, by the glyphs' height
		leastAspect, mostAspect = 0.6, 2.4
		leastOnLattice          = 0.8
	)
	for _, columns := range s.views[across].combsOn(glyphs, across, span{narrowest * height, widest * height}, combsTried) {
		inColumns := filter(glyphs, func(g glyph) bool { return columns.centres(g.middle[across]) })
		pitches := span{max(height, leastAspect*columns.pitch), mostAspect * columns.pitch}
		for _, rows := range s.views[down].combsOn(inColumns, down, pitches, combsTried) {
			inside := filter(glyphs, func(g glyph) bool {
				return columns.span().holds(g.middle[across]) && rows.span().holds(g.middle[down])
			})
			placed := filter(inside, func(g glyph) bool { return columns.centres(g.middle[across]) && rows.centres(g.middle[down]) })
			if len(placed) < leastGlyphs || float32(len(placed)) < leastOnLattice*float32(len(inside)) {
				continue
			}
			l := lattice{columns, rows}
			if !fills(placed, l, across) || !fills(placed, l, down) {
				continue
			}
			p, whole := s.inspect(l, glyphs)
			if whole {
				p.score *= float32(len(placed))
				proposals = append(proposals, p)
			}
		}
	}
	return proposals
}

// inMiddle reports whether x is in the middle of cell i.
func (c comb) inMiddle(i int, x float32) bool {
	return abs(c.cell(i)+c.pitch/2-x) <= offMiddle*c.pitch
}

// centres reports whether x is in the middle of any cell.
func (c comb) centres(x float32) bool {
	for i := range side {
		if c.inMiddle(i, x) {
			return true
		}
	}
	return false
}

// fills reports whether glyphs stand in the first and last cells of an axis, and in all but one of the others.
func fills(glyphs []glyph, l lattice, axis int) bool {
	var empty []int
	for i := range side {
		if !slices.ContainsFunc(glyphs, func(g glyph) bool { return l[axis].inMiddle(i, g.middle[axis]) }) {
			empty = append(empty, i)
		}
	}
	return len(empty) == 0 || len(empty) == 1 && empty[0] != 0 && empty[0] != side-1
}

// adjoins reports whether glyphs carry a lattice on, before or after its cells along an axis.
func adjoins(glyphs []glyph, l lattice, axis int) bool {
	const leastAdjoining = 2
	adjoining := filter(glyphs, func(g glyph) bool {
		beyond := l[axis].inMiddle(-1, g.middle[axis]) || l[axis].inMiddle(side, g.middle[axis])
		return beyond && l[1-axis].centres(g.middle[1-axis])
	})
	return len(adjoining) >= leastAdjoining
}

// A file is glyphs that stand in line.
type file struct {
	place float32
	count int
}

// filesOf returns the fullest files along an axis, in order.
func filesOf(glyphs []glyph, axis int, width float32) (files []file) {
	const mostFiles = 28
	places := make([]float32, len(glyphs))
	for i, g := range glyphs {
		places[i] = g.middle[axis]
	}
	slices.Sort(places)
	for len(places) > 0 {
		count, _ := slices.BinarySearch(places, places[0]+width)
		files = append(files, file{places[count/2], count})
		places = places[count:]
	}
	slices.SortStableFunc(files, func(a, b file) int { return b.count - a.count })
	files = files[:min(len(files), mostFiles)]
	slices.SortFunc(files, func(a, b file) int { return cmp.Compare(a.place, b.place) })
	return files
}

// combsOn returns the combs of some pitches that best match glyphs. Each is hung on a first file and a last.
func (v *view) combsOn(glyphs []glyph, axis int, pitches span, most int) []comb {
	const fileWidth, leastFiles, leastScore = 0.4, 8, 8
	found := ranking{most: most, least: leastScore}
	files := filesOf(glyphs, axis, fileWidth*pitches.from)
	for first := range files {
		for last := first + leastFiles - 1; last < len(files); last++ {
			from, to := files[first].place, files[last].place
			for _, gap := range spacings {
				pitch := (to - from) / (side - 1 + 2*gap)
				c := comb{classic, (from + to) / 2, pitch, gap * pitch}
				if pitches.holds(pitch) && c.fits(v.width) {
					found.offer(c, c.matchFiles(files[first:last+1]))
				}
			}
		}
	}
	return found.combs
}

// matchFiles scores each cell by the file in its middle, less for the files that stand elsewhere.
func (c comb) matchFiles(files []file) (score float32) {
	const perGlyph, fullFile = 0.25, 4
	i := 0
	for _, f := range files {
		for i < side-1 && f.place > c.cell(i)+c.pitch {
			i++
		}
		off := abs(c.cell(i)+c.pitch/2-f.place) / (offMiddle * c.pitch)
		weight := perGlyph * float32(min(f.count, fullFile))
		if off <= 1 {
			score += (1 + weight) * (1 - off*off/2)
		} else {
			score -= weight
		}
	}
	return score
}
