// Package screen proposes where an upright grid lies in a screenshot.
//
// It knows geometry only. A grid is two combs, one across and one down, that are fitted
// to long edges (ruled.go) or to the middles of glyphs (spaced.go), and then inspected
// for boxes and for where they end (inspect.go). What the cells hold is for the caller to judge.
package screen

import (
	"bytes"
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

// A Proposal is a place that may hold a grid.
type Proposal struct {
	Mesh raster.Mesh
	// Ruled is set if something divides the cells within a box.
	Ruled bool
	// Boxed is set if the boxes show, across and down.
	Boxed bool
	// Tall is set if the boxes are higher than wide.
	Tall bool
	// Jigsaw is set if the heavy lines wander.
	Jigsaw bool
	// Unbroken is set if the lines cross every row and column, so that it is not made of parts of several grids.
	Unbroken bool
	// Adjoined is set if more cells lie both beside it and above or below, so that it may be a part of a larger grid.
	Adjoined bool
	// Seams holds the rows and columns that are not as wide as the rest.
	Seams []raster.Quad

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
	for y := range m.Height {
		row, pixels := grey[y*m.Width:][:m.Width], m.Row(y)
		if y > 0 && bytes.Equal(pixels, m.Row(y-1)) { // as in much of a screenshot
			copy(row, grey[(y-1)*m.Width:])
			continue
		}
		for x := range row {
			row[x] = raster.Grey((*[raster.PixelBytes]uint8)(pixels[x*raster.PixelBytes:]))
		}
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
	return kept
}

// Wipe takes the edges out of a part of the picture, so that a grid there is not found again.
func (s *Screen) Wipe(area image.Rectangle) {
	local := func(p image.Point) image.Point { return p.Sub(s.source.Origin).Div(s.source.Scale) }
	area = image.Rectangle{local(area.Min), local(area.Max)}.Intersect(s.source.Bounds())
	v := &s.views[across]
	for y := area.Min.Y; y < area.Max.Y; y++ {
		clear(v.grey[y*v.width:][area.Min.X:area.Max.X])
	}
	v.wipeEdges(area)
	s.views[down].wipeEdges(image.Rect(area.Min.Y, area.Min.X, area.Max.Y, area.Max.X))
}

func (s *Screen) mesh(l lattice) raster.Mesh {
	n := l[across].cells
	mesh := raster.NewMesh(n)
	for i := range mesh {
		mesh[i] = s.quad(l[across].cellSpan(i%n), l[down].cellSpan(i/n))
	}
	return mesh
}

func (s *Screen) quad(x, y span) raster.Quad {
	point := func(x, y float32) raster.Point { return s.source.Global(raster.Point{X: x, Y: y}) }
	return raster.Quad{point(x.from, y.from), point(x.to, y.from), point(x.to, y.to), point(x.from, y.to)}
}

func abs[T int | int32 | float32](x T) T { return max(x, -x) }

// quantile returns the value that the given share of values lies under. It sorts them.
func quantile(values []float32, share float32) float32 {
	slices.Sort(values)
	return values[int(share*float32(len(values)-1)+0.5)]
}

func median(values ...float32) float32 { return quantile(slices.Clone(values), 0.5) }
