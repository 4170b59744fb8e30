package screen

// A comb is nine cells along one axis, with a gap after each box.
type comb struct{ middle, pitch, gap float32 }

// cell returns where a cell starts. Cells -1 and 9 are those that would adjoin the grid.
func (c comb) cell(i int) float32 {
	box := (i+boxSide)/boxSide - 2
	return c.middle + (float32(i)-side/2.0)*c.pitch + float32(box)*c.gap
}

func (c comb) cellSpan(i int) span { return span{c.cell(i), c.cell(i) + c.pitch} }

func (c comb) span() span { return span{c.cell(0), c.cell(side-1) + c.pitch} }

// line returns the middle of what lies before cell i, and how far from there its edges may be.
func (c comb) line(i int) (place, reach float32) {
	const thickness = 0.14 // of a pitch, to either side
	reach = max(thickness*c.pitch, 1)
	if i%boxSide == 0 {
		return c.cell(i) - c.gap/2, reach + c.gap/2
	}
	return c.cell(i), reach
}

func (c comb) near(other comb) bool {
	const tolerance = 0.12 // of a pitch
	a, b := c.span(), other.span()
	return max(abs(a.from-b.from), abs(a.to-b.to), abs(c.gap-other.gap)) < tolerance*c.pitch
}

// fits reports whether a comb lies in a picture so wide, but for a cropped margin of its outer cells.
func (c comb) fits(width int) bool {
	const overhang = 0.25 // of a pitch
	half := (side/2.0-overhang)*c.pitch + c.gap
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
		sameCells := max(abs(c.cell(0)-other.cell(0)), abs(c.cell(side-1)-other.cell(side-1))) < c.pitch/3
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
