// Package screen proposes where an upright grid lies in a screenshot.
//
// It knows geometry only. A grid is two combs, one across and one down, that are fitted
// to long edges (ruled.go) or to the middles of glyphs (spaced.go), and then inspected
// for boxes and for where they end (inspect.go). What the cells hold is for the caller to judge.
package screen

import (
	"cmp"
	"image"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

const (
	side    = raster.Side
	boxSide = 3
	// leastPitch is the smallest cell that is looked for, in pixels of the shrunken picture.
	leastPitch    = 7
	mostProposals = 4
)

// A Proposal is a place that may hold a 9×9 grid.
type Proposal struct {
	Mesh raster.Mesh
	// Ruled is set if something divides the cells within a box.
	Ruled bool
	// Boxed is set if the boxes show, across and down.
	Boxed bool
	// Jigsaw is set if the heavy lines wander.
	Jigsaw bool
	// Broken is set if a stretch of the lines between boxes is missing, as under a dialog.
	Broken bool
	// Adjoined is set if more cells lie both beside it and above or below, so that it may be a part of a larger grid.
	Adjoined bool

	grid  lattice
	score float32
}

// A Screen is a picture that is ready to be searched.
type Screen struct {
	source *raster.Image
	// views holds the picture as it is, and with rows and columns swapped, so that code for columns serves rows too.
	views [2]view
}

// The indices of views and of a lattice's combs.
const across, down = 0, 1

// New prepares a picture. The searches take time and memory in proportion to its pixels.
func New(m *raster.Image) *Screen {
	grey := make([]uint8, m.Width*m.Height)
	for i := range grey {
		pixel := (*[raster.Channels]uint8)(m.Pix[i*raster.Channels:])
		grey[i] = uint8((uint(pixel[0]) + 2*uint(pixel[1]) + uint(pixel[2])) / 4)
	}
	s := &Screen{source: m}
	s.views[across] = view{grey: grey, width: m.Width, height: m.Height, stepX: 1, stepY: m.Width}
	s.views[down] = view{grey: grey, width: m.Height, height: m.Width, stepX: m.Width, stepY: 1}
	for i := range s.views {
		s.views[i].findEdges()
	}
	return s
}

// A lattice is a grid's columns and its rows.
type lattice [2]comb

func (l lattice) near(other lattice) bool {
	return l[across].near(other[across]) && l[down].near(other[down])
}

// best returns the likeliest few proposals, without those that repeat a better one.
func best(proposals []Proposal) (kept []Proposal) {
	slices.SortStableFunc(proposals, func(a, b Proposal) int { return cmp.Compare(b.score, a.score) })
	for _, p := range proposals {
		repeats := slices.ContainsFunc(kept, func(k Proposal) bool { return k.grid.near(p.grid) })
		if !repeats && len(kept) < mostProposals {
			kept = append(kept, p)
		}
	}
	for i := range kept {
		if kept[i].precedes(&kept[0]) {
			kept[0], kept[i] = kept[i], kept[0]
		}
	}
	return kept
}

// precedes reports whether p is a second board, and the one that is meant: the larger, or of equals the first in reading order.
func (p *Proposal) precedes(other *Proposal) bool {
	const sameSize = 1.05
	before := func(a, b comb) bool { return a.span().to < b.span().from+b.pitch/2 }
	above, below := before(p.grid[down], other.grid[down]), before(other.grid[down], p.grid[down])
	left, right := before(p.grid[across], other.grid[across]), before(other.grid[across], p.grid[across])
	apart := above || below || left || right
	if !apart || !p.Boxed || p.Ruled != other.Ruled {
		return false
	}
	size := p.grid[across].pitch / other.grid[across].pitch
	if max(size, 1/size) > sameSize {
		return size > 1
	}
	return above || left && !below
}

func (s *Screen) mesh(l lattice) raster.Mesh {
	mesh := raster.NewMesh(side)
	for i := range mesh {
		left, top := l[across].cell(i%side), l[down].cell(i/side)
		right, bottom := left+l[across].pitch, top+l[down].pitch
		mesh[i] = raster.Quad{s.point(left, top), s.point(right, top), s.point(right, bottom), s.point(left, bottom)}
	}
	return mesh
}

func (s *Screen) point(x, y float32) raster.Point { return s.source.Global(raster.Point{X: x, Y: y}) }

func (s *Screen) area(x, y span) image.Rectangle {
	least, most := s.point(x.from, y.from), s.point(x.to, y.to)
	return image.Rect(int(least.X), int(least.Y), int(most.X), int(most.Y))
}

func abs[T int | int32 | float32](x T) T { return max(x, -x) }

// quantile returns the value that the given share of values lies under. It sorts them.
func quantile(values []float32, share float32) float32 {
	slices.Sort(values)
	return values[int(share*float32(len(values)-1)+0.5)]
}

func median(values ...float32) float32 { return quantile(slices.Clone(values), 0.5) }
