package screen

import (
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// A Grid is a square of ruled cells, of any size.
type Grid struct {
	// Mesh is nil if there is no grid.
	Mesh raster.Mesh
	// Boxed is set if heavy lines divide it into boxes of a row's length or of three by three, as they do not a crossword or a chess board.
	Boxed bool
}

const leastCells, mostCells = 4, 25

// A run is evenly spaced lines.
type run struct {
	span
	cells int
	score float32
}

// Largest returns the plainest square of evenly ruled cells, among those of about leastWidth in the picture or more.
func (s *Screen) Largest(leastWidth float32) (grid Grid) {
	const mostAspect = 1.25
	v := &s.views[across]
	leastHeight := max(side*leastPitch, leastWidth/float32(s.source.Scale)/3)
	var most float32
	for height := float32(min(v.width, v.height)) * 0.7; height > leastHeight; height /= 2 {
		for top := float32(0); top+height*0.75 <= float32(v.height); top += height / 2 {
			columns := v.profile(span{top, top + height}).longestRun()
			if columns.cells == 0 {
				continue
			}
			rows := s.views[down].profile(columns.span).longestRun()
			columns = v.profile(rows.span).longestRun()
			if min(rows.cells, columns.cells) == 0 {
				continue
			}
			rows = v.trim(rows, columns)
			columns = s.views[down].trim(columns, rows)
			square := rows.cells == columns.cells && rows.cells >= leastCells && max(rows.length(), columns.length()) < mostAspect*min(rows.length(), columns.length())
			score := (rows.score + columns.score) * rows.length()
			if square && score > most {
				most, grid = score, s.gridOf(columns, rows)
			}
		}
	}
	return grid
}

func (s *Screen) gridOf(columns, rows run) Grid {
	n := rows.cells
	wide, high := s.views[across].boxSide(columns, rows), s.views[down].boxSide(rows, columns)
	inThrees := wide == boxSide && high == boxSide
	grid := Grid{Mesh: raster.NewMesh(n), Boxed: wide*high == n || inThrees}
	for i := range grid.Mesh {
		grid.Mesh[i] = s.quad(columns.cell(i%n), rows.cell(i/n))
	}
	return grid
}

func (r run) pitch() float32 { return r.length() / float32(r.cells) }

func (r run) cell(i int) span {
	return span{r.from + float32(i)*r.pitch(), r.from + float32(i+1)*r.pitch()}
}

// grown returns the run with more cells, or fewer, at either end.
func (r run) grown(before, after int) run {
	return run{span{r.cell(-before).from, r.cell(r.cells + after).from}, r.cells + before + after, r.score}
}

// trim returns the rows that the columns' lines reach. That drops a heading, or a margin that happens to be a cell wide.
func (v *view) trim(rows, columns run) run {
	const reach = 0.1 // of a pitch
	reached := func(row span) bool {
		lines := 0
		for line := 1; line < columns.cells; line++ {
			if v.edge(columns.cell(line).from, reach*columns.pitch()+1, row) >= borderEdge {
				lines++
			}
		}
		return 2*lines >= columns.cells
	}
	for rows.cells > 0 && !reached(rows.cell(0)) {
		rows = rows.grown(-1, 0)
	}
	for rows.cells > 0 && !reached(rows.cell(rows.cells-1)) {
		rows = rows.grown(0, -1)
	}
	return rows
}

// boxSide returns how many columns lie between one heavy line and the next, or 0.
func (v *view) boxSide(columns, rows run) int {
	const reach = 0.2 // of a pitch
	lines, ridges := make([]float32, columns.cells), make([]float32, rows.cells)
	for line := 1; line < columns.cells; line++ {
		for row := range ridges {
			ridges[row], _ = v.weigh(columns.cell(line).from, reach*columns.pitch(), rows.cell(row))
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
