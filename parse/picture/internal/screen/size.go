package screen

import (
	"image"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// A Grid is a square of ruled cells, of any size.
type Grid struct {
	Side int
	Area image.Rectangle
	// Boxed is set if heavy lines divide it into boxes of Side cells or of three by three, as they do not a crossword or a chess board.
	Boxed bool
}

const leastCells, mostCells = 4, 25

// A run is evenly spaced lines.
type run struct {
	span
	cells int
	score float32
}

// Largest returns the plainest square of evenly ruled cells, with the Side 0 if there is none.
func (s *Screen) Largest() (grid Grid) {
	const mostAspect = 1.25
	v := &s.views[across]
	var most float32
	for height := float32(min(v.width, v.height)) * 0.7; height > side*leastPitch; height /= 2 {
		for top := float32(0); top+height*0.75 <= float32(v.height); top += height / 2 {
			columns := v.profile(span{top, top + height}).longestRun()
			if columns.cells == 0 {
				continue
			}
			rows := s.views[down].profile(columns.span).longestRun()
			columns = v.profile(rows.span).longestRun()
			rows = v.trim(rows, columns)
			columns = s.views[down].trim(columns, rows)
			square := rows.cells == columns.cells && rows.cells >= leastCells && max(rows.length(), columns.length()) < mostAspect*min(rows.length(), columns.length())
			score := (rows.score + columns.score) * rows.length()
			if square && score > most {
				wide, high := v.boxSide(columns, rows), s.views[down].boxSide(rows, columns)
				boxed := wide*high == rows.cells || wide == boxSide && high == boxSide
				most, grid = score, Grid{rows.cells, s.area(columns.span, rows.span), boxed}
			}
		}
	}
	return grid
}

func (r run) pitch() float32 { return r.length() / float32(r.cells) }

// trim drops the rows at either end that the columns' lines do not reach: a heading, or a margin that happens to be a cell wide.
func (v *view) trim(rows, columns run) run {
	const reach = 0.1 // of a pitch
	reached := func(row span) bool {
		lines := 0
		for line := 1; line < columns.cells; line++ {
			if v.edge(columns.from+float32(line)*columns.pitch(), reach*columns.pitch()+1, row) >= borderEdge {
				lines++
			}
		}
		return 2*lines >= columns.cells
	}
	for rows.cells > 0 && !reached(span{rows.from, rows.from + rows.pitch()}) {
		rows.from, rows.cells = rows.from+rows.pitch(), rows.cells-1
	}
	for rows.cells > 0 && !reached(span{rows.to - rows.pitch(), rows.to}) {
		rows.to, rows.cells = rows.to-rows.pitch(), rows.cells-1
	}
	return rows
}

// boxSide returns how many columns lie between one heavy line and the next, or 0.
func (v *view) boxSide(columns, rows run) int {
	const reach = 0.2 // of a pitch
	pitch := columns.pitch()
	lines, ridges := make([]float32, columns.cells), make([]float32, rows.cells)
	for line := 1; line < columns.cells; line++ {
		for row := range ridges {
			y := rows.from + float32(row)*rows.pitch()
			ridges[row], _ = v.weigh(columns.from+float32(line)*pitch, reach*pitch, span{y, y + rows.pitch()})
		}
		lines[line] = median(ridges...)
	}
	for period := 2; period <= columns.cells/2; period++ {
		if columns.cells%period == 0 && standOut(lines, period) {
			return period
		}
	}
	return 0
}

// longestRun tries lines of several thicknesses.
func (p profile) longestRun() (longest run) {
	for _, thickest := range []int{3, 6, 12} {
		r := longestRun(p.lines(thickest))
		if r.score > longest.score {
			longest = r
		}
	}
	return longest
}

// longestRun returns the evenly spaced lines that have the most edge along them and the least between them.
func longestRun(lines []line) (longest run) {
	const (
		slack                  = 0.15 // of a pitch
		mostLines, mostSkipped = 200, 5
	)
	if len(lines) > mostLines {
		return run{}
	}
	for i, first := range lines {
		for j := i + 1; j < min(i+mostSkipped, len(lines)); j++ {
			pitch := lines[j].place - first.place
			r := run{span: span{first.place, first.place}}
			var crossing float32
			for _, l := range lines[i+1:] {
				off := l.place - r.to - pitch
				if pitch < leastPitch || off > slack*pitch+1 {
					break
				}
				if off >= -slack*pitch-1 {
					r.to, r.cells, r.score, crossing = l.place, r.cells+1, r.score+l.edge-crossing, 0
					pitch = r.pitch()
				} else if min(-off, l.place-r.to) > pitch/4 {
					crossing = max(crossing, l.edge)
				}
			}
			if r.cells >= leastCells && r.cells <= mostCells && r.score > longest.score {
				longest = r
			}
		}
	}
	return longest
}

type line struct{ place, edge float32 }

// lines joins the plain edges that lie close together.
func (p profile) lines(thickest int) (lines []line) {
	first, last := 0, -thickest-1
	for x, edge := range p {
		if edge < borderEdge {
			continue
		}
		if x-last > thickest {
			first, lines = x, append(lines, line{})
		}
		last = x
		l := &lines[len(lines)-1]
		l.place, l.edge = float32(first+last)/2, max(l.edge, edge)
	}
	return lines
}

// Holds reports whether a mesh is made of the grid's cells.
func (g Grid) Holds(mesh raster.Mesh) bool {
	const tolerance = 0.2 // of a pitch
	pitch := float32(g.Area.Dx()) / float32(g.Side)
	return g.Overlaps(mesh) && abs(mesh[len(mesh)/2].Side()-pitch) < tolerance*pitch
}

// Overlaps reports whether the middle of a mesh lies in the grid.
func (g Grid) Overlaps(mesh raster.Mesh) bool {
	middle := mesh[len(mesh)/2].At(0.5, 0.5)
	return image.Pt(int(middle.X), int(middle.Y)).In(g.Area)
}
