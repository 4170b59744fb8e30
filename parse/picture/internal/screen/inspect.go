package screen

import (
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

const (
	// faintEdge is the least that is taken for a line.
	faintEdge = 0.12
	// plainEdge is what an unbroken line reaches, and a dashed one may not.
	plainEdge = 0.5
	// heavier is how many times as heavy as a cell's line a box's must be to stand out.
	heavier = 1.3
	// wideGap is the gap, in pitches, that sets boxes apart without any line.
	wideGap = 0.1
	// leastWeight keeps noise from standing out against nothing, in grey levels by pixels.
	leastWeight = 3
)

// inspect reports whether a lattice is a whole grid: its lines run through all of it, and where more
// cells adjoin it, its boxes tell that it is in the right place. glyphs are those that it was fitted to, if any.
func (s *Screen) inspect(l lattice, glyphs []glyph) (p Proposal, whole bool) {
	const boxBonus, adjoinCost = 1.25, 0.9
	var lines [2]ruling
	for axis := range lines {
		lines[axis] = s.views[axis].ruling(l[axis], l[1-axis])
		if !lines[axis].runsThrough() {
			return Proposal{}, false
		}
	}
	p = Proposal{Boxed: true, Adjoined: true, Unbroken: true, Tall: l[down].box > l[across].box, grid: l}
	p.Ruled = min(lines[across].usual(l[across].cellLines), lines[down].usual(l[down].cellLines)) > faintEdge
	small := l[across].cells < side
	// Of two good grids the larger is meant: the other is a thumbnail or an advertisement.
	p.score = float32(math.Sqrt(float64(l[across].pitch * float32(l[across].cells))))
	// Three by three cells of any grid look like nine boxes, and their pencil marks like digits.
	if lines[across].boxesRunOn() && lines[down].boxesRunOn() {
		return Proposal{}, false
	}
	lines[across].weigh()
	lines[down].weigh()
	p.Jigsaw = !small && (jigsaw(&lines[across].ridges, &lines[down].ridges) || jigsaw(&lines[across].steps, &lines[down].steps))
	for axis, r := range lines {
		boxed := r.boxed()
		adjoined := lines[1-axis].runsOn(&r) || adjoins(glyphs, l, axis)
		misplaced := r.shifted() || adjoined && !boxed
		unsound := small && (!p.Ruled || !boxed || adjoined && axis == across)
		if misplaced && !p.Jigsaw || unsound {
			return Proposal{}, false
		}
		if boxed {
			p.score *= boxBonus
		}
		if adjoined {
			p.score *= adjoinCost
		}
		p.Boxed = p.Boxed && boxed
		p.Adjoined = p.Adjoined && adjoined
		p.Unbroken = p.Unbroken && r.unbroken()
	}
	p.Mesh = s.mesh(l)
	for _, column := range s.views[across].profile(l[down].span()).seams(l[across]) {
		p.Seams = append(p.Seams, s.quad(column, l[down].span()))
	}
	for _, row := range s.views[down].profile(l[across].span()).seams(l[down]) {
		p.Seams = append(p.Seams, s.quad(l[across].span(), row))
	}
	return p, true
}

// Shifted reports whether a mesh that was found in some other way is upright, and has the heavy lines in the wrong places.
func (s *Screen) Shifted(mesh raster.Mesh) bool {
	const mostSkew = 0.1 // of a cell
	q := mesh.Outline()
	skew := max(abs(q[0].Y-q[1].Y), abs(q[3].Y-q[2].Y), abs(q[0].X-q[3].X), abs(q[1].X-q[2].X))
	if mesh.Side() != side || skew > mostSkew*mesh[0].Side() {
		return false
	}
	first, last := s.source.Local(q[0]), s.source.Local(q[2])
	l := lattice{
		{division: classic, middle: (first.X + last.X) / 2, pitch: abs(last.X-first.X) / side},
		{division: classic, middle: (first.Y + last.Y) / 2, pitch: abs(last.Y-first.Y) / side},
	}
	for axis := range l {
		r := s.views[axis].ruling(l[axis], l[1-axis])
		r.weigh()
		if r.shifted() {
			return true
		}
	}
	return false
}

// A ruling is the upright lines of a lattice in one view, stretch by stretch.
type ruling struct {
	*division     // of the columns
	view          *view
	columns, rows comb
	// ridges and steps hold, by line and row, how much a line stands out from both its sides, and how much those differ.
	ridges, steps weights
	// edges holds the mean edge along each line.
	edges [side]float32
}

func (v *view) ruling(columns, rows comb) ruling {
	r := ruling{division: columns.division, view: v, columns: columns, rows: rows}
	for line := 1; line < r.cells; line++ {
		for row := range r.cells {
			r.edges[line] += r.edge(line, row) / float32(r.cells)
		}
	}
	return r
}

func (r *ruling) edge(line, row int) float32 {
	x, reach := r.columns.line(line)
	return r.view.edge(x, reach, r.rows.cellSpan(row))
}

// usual returns the mean edge along some lines.
func (r *ruling) usual(lines []int) (mean float32) {
	for _, line := range lines {
		mean += r.edges[line] / float32(len(lines))
	}
	return mean
}

// shown counts the lines that show in a row about as they do elsewhere.
func (r *ruling) shown(lines []int, row int) (count int) {
	const share = 0.5
	for _, line := range lines {
		if r.edges[line] > faintEdge && r.edge(line, row) > share*r.edges[line] {
			count++
		}
	}
	return count
}

// runsThrough reports whether the lines, if there are any, reach the first row and the last.
func (r *ruling) runsThrough() bool {
	if slices.ContainsFunc(r.boxLines, func(line int) bool { return r.edges[line] < plainEdge }) {
		return true
	}
	// A highlight may swallow the faint lines, and a cursor one of the heavy ones.
	const leastShown = 0.4
	reaches := func(row int) bool {
		return float32(2*r.shown(r.boxLines, row)+r.shown(r.cellLines, row)) >= leastShown*r.weight(2)
	}
	return reaches(0) && reaches(r.cells-1)
}

// crosses reports whether most lines show in a row.
func (r *ruling) crosses(row int) bool {
	return r.shown(r.boxLines, row)+r.shown(r.cellLines, row) >= r.cells*3/4
}

func (r *ruling) unbroken() bool {
	for row := range r.cells {
		if !r.crosses(row) {
			return false
		}
	}
	return true
}

// runsOn reports whether the lines go on through a further row, which one of the crossing lines closes.
func (r *ruling) runsOn(crossing *ruling) bool {
	goesOn := func(row, closing int) bool {
		y, reach := r.rows.line(closing)
		closed := crossing.view.edge(y, reach, r.columns.span()) > crossing.usual(crossing.cellLines)/2
		atBorder := min(y, float32(r.view.height)-y) < reach
		inPicture := span{0, float32(r.view.height)}.holds(r.rows.cell(row) + r.rows.pitch/2)
		return inPicture && (closed || atBorder) && r.crosses(row)
	}
	return goesOn(-1, -1) || goesOn(r.cells, r.cells+1)
}

// boxesRunOn reports whether the lines between boxes go on for a further box, or to the picture's border.
func (r *ruling) boxesRunOn() bool {
	const fainter = 0.6
	goOn := func(rows ...int) bool {
		for i, row := range rows {
			if !(span{0, float32(r.view.height)}).holds(r.rows.cell(row) + r.rows.pitch/2) {
				return i > 0
			}
			if r.shown(r.boxLines, row) < len(r.boxLines) {
				return false
			}
		}
		return true
	}
	return r.usual(r.cellLines) < fainter*r.usual(r.boxLines) && (goOn(-1, -2, -3) || goOn(r.cells, r.cells+1, r.cells+2))
}

// weigh fills in the ridges and the steps.
func (r *ruling) weigh() {
	for line := 1; line < r.cells; line++ {
		x, reach := r.columns.line(line)
		for row := range r.cells {
			r.ridges[line][row], r.steps[line][row] = r.view.weigh(x, reach, r.rows.cellSpan(row))
		}
	}
}

// weigh returns how much a stretch of a line stands out from both its sides, and how much those differ.
// It looks in three places, since a digit or a mark may come close to the line in one.
func (v *view) weigh(x, reach float32, stretch span) (ridge, step float32) {
	var ridges, steps [3]float32
	for i, along := range [...]float32{0.2, 0.5, 0.8} {
		ridges[i], steps[i] = v.weighAt(x, reach, stretch.from+along*stretch.length())
	}
	return quantile(ridges[:], 0.5), quantile(steps[:], 0.5)
}

func (v *view) weighAt(x, reach, y float32) (ridge, step float32) {
	from, to := int(x-reach-0.5), int(x+reach+0.5)
	left, right := v.at(from, int(y)), v.at(to, int(y))
	low, high := min(left, right), max(left, right)
	for i := from + 1; i < to; i++ {
		grey := v.at(i, int(y))
		ridge += max(low-grey, grey-high, 0)
	}
	return ridge, high - low
}

// weights holds a measure of each line in each row.
type weights [side][side]float32

// medians returns each line's usual weight.
func (w *weights) medians(cells int) []float32 {
	lines := make([]float32, cells)
	for line := range lines {
		lines[line] = median(w[line][:cells]...)
	}
	return lines
}

// standOut reports whether the lines between boxes outweigh most of the others.
func (w *weights) standOut(d *division) bool { return standOut(w.medians(d.cells), d.box) }

// standOut reports whether the inner lines of some period each outweigh most of the others.
func standOut(lines []float32, period int) bool {
	var chosen, others []float32
	for line := 1; line < len(lines); line++ {
		if line%period == 0 {
			chosen = append(chosen, lines[line])
		} else {
			others = append(others, lines[line])
		}
	}
	return slices.Min(chosen) > heavier*quantile(others, 0.6)+leastWeight
}

// boxed reports whether gaps, heavy lines or shades divide the columns into boxes.
func (r *ruling) boxed() bool {
	return r.columns.gap > wideGap*r.columns.pitch || r.ridges.standOut(r.division) || r.steps.standOut(r.division)
}

// shifted reports whether two lines a box apart are heavy, but not those between the lattice's boxes.
func (r *ruling) shifted() bool {
	const muchHeavier = 1.6
	lines := r.ridges.medians(r.cells)
	heavy := muchHeavier*max(lines[r.box], lines[r.cells-r.box], median(lines[1:]...)) + leastWeight
	shaded := r.steps.standOut(r.division)
	return !shaded && slices.ContainsFunc(r.cellLines, func(line int) bool {
		return line+r.box < r.cells && min(lines[line], lines[line+r.box]) > heavy
	})
}
