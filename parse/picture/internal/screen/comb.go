package screen

// A division is how one axis of a grid is divided into cells and boxes.
type division struct {
	cells, box, boxes int
	// The lines within the grid, each by the cell that it comes before.
	boxLines, cellLines []int
}

func divided(boxes, box int) *division {
	d := &division{cells: boxes * box, box: box, boxes: boxes}
	for line := 1; line < d.cells; line++ {
		if line%box == 0 {
			d.boxLines = append(d.boxLines, line)
		} else {
			d.cellLines = append(d.cellLines, line)
		}
	}
	return d
}

var classic = divided(boxSide, boxSide)

// A comb is the cells along one axis, with a gap after each box.
type comb struct {
	*division
	middle, pitch, gap float32
}

// start returns where the first cell starts.
func (c comb) start() float32 {
	return c.middle - (float32(c.cells)*c.pitch+float32(c.boxes-1)*c.gap)/2
}

// period returns how far apart the boxes start.
func (c comb) period() float32 { return float32(c.box)*c.pitch + c.gap }

// cell returns where a cell starts. It may be one of the box that would adjoin the grid.
func (c comb) cell(i int) float32 {
	box := (i+c.box)/c.box - 1
	return c.start() + float32(i)*c.pitch + float32(box)*c.gap
}

func (c comb) cellSpan(i int) span { return span{c.cell(i), c.cell(i) + c.pitch} }

func (c comb) span() span { return span{c.start(), 2*c.middle - c.start()} }

// line returns the middle of what lies before cell i, and how far from there its edges may be.
func (c comb) line(i int) (place, reach float32) {
	const thickness = 0.14 // of a pitch, to either side
	reach = max(thickness*c.pitch, 1)
	if i%c.box == 0 {
		return c.cell(i) - c.gap/2, reach + c.gap/2
	}
	return c.cell(i), reach
}

func (c comb) near(other comb) bool {
	const tolerance = 0.12 // of a pitch
	a, b := c.span(), other.span()
	return c.box == other.box && max(abs(a.from-b.from), abs(a.to-b.to), abs(c.gap-other.gap)) < tolerance*c.pitch
}

// fits reports whether a comb lies in a picture so wide, but for a cropped margin of its outer cells.
func (c comb) fits(width int) bool {
	const overhang = 0.25 // of a pitch
	half := c.middle - c.start() - overhang*c.pitch
	return c.pitch >= leastPitch && c.middle >= half && c.middle+half <= float32(width)
}

// A ranking keeps the few best combs that differ, best first.
type ranking struct {
	combs  []comb
	scores []float32
	// most is how many are kept, and least is the score to beat.
	most  int
	least float32
}

func (r *ranking) offer(c comb, score float32) {
	if score <= r.least {
		return
	}
	at := len(r.combs)
	for i, other := range r.combs {
		first, last := c.start()-other.start(), c.span().to-c.pitch-other.span().to+other.pitch
		sameCells := max(abs(first), abs(last)) < c.pitch/3
		if sameCells {
			at = i
			break
		}
	}
	if at == len(r.combs) {
		r.combs, r.scores = append(r.combs, c), append(r.scores, score)
	} else if score <= r.scores[at] {
		return
	}
	for ; at > 0 && r.scores[at-1] < score; at-- {
		r.combs[at], r.scores[at] = r.combs[at-1], r.scores[at-1]
	}
	r.combs[at], r.scores[at] = c, score
	if len(r.combs) >= r.most {
		r.combs, r.scores, r.least = r.combs[:r.most], r.scores[:r.most], r.scores[r.most-1]
	}
}
