package picture

import (
	"bytes"
	"image"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/cell"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// About half of a screenshot's cells hold nothing. All that the network can tell of
// those is whether they are well framed, and in a sound grid the others have told that.

// isBare reports whether a cell is upright and all of one colour, clear of its lines.
func isBare(m *raster.Image, q raster.Quad) bool {
	const (
		lineRoom = 0.1 // of a cell
		noise    = 4   // of 255; the network sees nothing so faint
	)
	if q[0].Y != q[1].Y || q[0].X != q[3].X {
		return false
	}
	from, to := m.Local(q.At(lineRoom, lineRoom)), m.Local(q.At(1-lineRoom, 1-lineRoom))
	inside := image.Rect(int(from.X+0.5), int(from.Y+0.5), int(to.X+0.5), int(to.Y+0.5))
	if inside.Empty() || !inside.In(m.Bounds()) {
		return false
	}
	rowAt := func(y int) []uint8 { return m.Row(y)[inside.Min.X*raster.PixelBytes : inside.Max.X*raster.PixelBytes] }
	paper := rowAt(inside.Min.Y)[:raster.PixelBytes]
	for y := inside.Min.Y; y < inside.Max.Y; y++ {
		if y > inside.Min.Y && bytes.Equal(rowAt(y), rowAt(y-1)) {
			continue
		}
		for pixel := range slices.Chunk(rowAt(y), raster.PixelBytes) {
			if max(apart(pixel[0], paper[0]), apart(pixel[1], paper[1]), apart(pixel[2], paper[2])) > noise {
				return false
			}
		}
	}
	return true
}

// fillBare takes the bare cells for blanks if the grid is plainly sound in those that are read, and else reads them too.
func (g *grid) fillBare(bare, read []int) {
	var readings []cell.Reading
	for _, c := range read {
		readings = append(readings, g.readings[c])
	}
	fit := meanFramed(readings)
	illFramed := slices.ContainsFunc(readings, func(r cell.Reading) bool { return r.Framed < settledFraming })
	if !g.Ruled || !g.Boxed || illFramed || fit < plainFit {
		g.readCells(bare)
		return
	}
	for _, c := range bare {
		g.readings[c] = cell.Reading{Digits: [10]float32{0: 1}, Framed: fit}
	}
}
