package picture

import (
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// demoteSmallDigits makes a pencil mark of a glyph that is far smaller than the
// board's other digits. The network sees one cell at a time, and cannot compare them.
func (g *grid) demoteSmallDigits() {
	const (
		markHeight, doubtfulHeight = 0.6, 0.7 // of the usual digit's
		leastDigits                = 8
		printed                    = 0.5
	)
	heights := map[int]float32{}
	var sorted []float32
	for i, r := range g.readings {
		if likeliest(r) == 0 || r.Handwritten > printed {
			continue
		}
		height, measured := glyphHeight(g.pixels, g.Mesh[i])
		if measured {
			heights[i], sorted = height, append(sorted, height)
		}
	}
	if len(sorted) < leastDigits {
		return
	}
	slices.Sort(sorted)
	usual := sorted[len(sorted)/2]
	for i, height := range heights {
		r := &g.readings[i]
		digit := likeliest(*r)
		if height < markHeight*usual {
			r.Digits, r.Marks = [10]float32{0: 1}, [10]float32{}
			r.Marks[digit] = 1
		} else if height < doubtfulHeight*usual {
			r.Digits[digit] = min(r.Digits[digit], sureChance/2)
		}
	}
}

// glyphHeight returns the share of a cell's height that its ink takes. It cannot
// be measured where the ink runs into something else, such as a ring or a line.
func glyphHeight(m *raster.Image, q raster.Quad) (height float32, measured bool) {
	const (
		rows, columns    = 36, 24
		marginX, marginY = 0.2, 0.08
		ink              = 0.3 // of the greatest contrast
	)
	var greys [rows * columns]int
	var counts [256]int
	for i := range greys {
		u, v := (float32(i%columns)+0.5)/columns, (float32(i/columns)+0.5)/rows
		at := m.Local(q.At(marginX+u*(1-2*marginX), marginY+v*(1-2*marginY)))
		pixel := m.Row(min(max(int(at.Y), 0), m.Height-1))[min(max(int(at.X), 0), m.Width-1)*raster.Channels:]
		greys[i] = (int(pixel[0]) + 2*int(pixel[1]) + int(pixel[2])) / 4
		counts[greys[i]]++
	}
	paper := 0
	for below := counts[0]; below < len(greys)/2; below += counts[paper] {
		paper++
	}
	contrast := max(paper-slices.Min(greys[:]), slices.Max(greys[:])-paper)
	top, bottom := rows, 0
	for i, grey := range greys {
		if float32(max(grey-paper, paper-grey)) > ink*float32(contrast) {
			top, bottom = min(top, i/columns), i/columns+1
		}
	}
	return float32(bottom-top) / rows * (1 - 2*marginY), top > 0 && bottom < rows && top < bottom
}
