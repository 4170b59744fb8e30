package screen

import "slices"

// An outlined comb also tells how far within each cell its edges lie: half a line's thickness, or half the space between tiles.
type outlined struct {
	comb
	inset float32
	// wall is how much further in they lie at a box's lines, where those are heavier and take their room from the cells.
	wall float32
}

// A thin line reaches about thinInset into a cell, and the walls that are tried so much further. Both are in pitches.
const thinInset = 0.012

var walls = []float32{0.015, 0.03, 0.045}

// polish fits a rough comb to both edges of every cell, and returns how well it then matches, up to 1.
func (p profile) polish(rough comb) (comb, float32) {
	const insets, mostInset, finestStep, mostRounds = 6, 0.15, 0.2, 12 // the inset in pitches, the step in pixels
	fitted := outlined{comb: rough}
	var most float32
	try := func(o outlined) {
		plausible := o.pitch > 0 && min(o.gap, o.inset, o.wall) >= 0 && o.inset+o.wall <= mostInset*o.pitch
		if !plausible {
			return
		}
		if match := p.matchOutline(o); match > most {
			fitted, most = o, match
		}
	}
	starts, box := []comb{rough}, float32(rough.box)
	if rough.division == classic {
		starts = []comb{p.centred(rough), rough}
	}
	for _, start := range starts {
		for _, gap := range gaps {
			pitch := start.period() / (box + gap)
			for i := range insets {
				try(outlined{comb{rough.division, start.middle, pitch, gap * pitch}, mostInset * pitch * float32(i) / insets, 0})
			}
		}
	}
	for _, start := range starts {
		gapless := comb{rough.division, start.middle, start.period() / box, 0}
		for _, wall := range walls {
			try(outlined{gapless, thinInset * gapless.pitch, wall * gapless.pitch})
		}
	}
	for round, step := 0, float32(1); step > finestStep && round < mostRounds; round++ {
		before := most
		for _, d := range []float32{-step, step} {
			o := fitted
			try(outlined{comb{o.division, o.middle + d, o.pitch, o.gap}, o.inset, o.wall})
			try(outlined{comb{o.division, o.middle, o.pitch + d/box, o.gap}, o.inset, o.wall})
			try(outlined{comb{o.division, o.middle, o.pitch, o.gap + d}, o.inset, o.wall})
			try(outlined{comb{o.division, o.middle, o.pitch - d/box, o.gap + d}, o.inset, o.wall})
			try(outlined{o.comb, o.inset + d/2, o.wall})
			try(outlined{o.comb, o.inset, o.wall + d/2})
		}
		if most == before {
			step /= 2
		}
	}
	return fitted.comb, most
}

// matchOutline returns up to 1 for edges on both sides of every cell and none through its middle.
func (p profile) matchOutline(o outlined) float32 {
	const boxWeight, crossWeight, gapCost, wallCost = 2, 0.6, 0.1, 0.1
	var cells, boxes, crossing float32
	for box := range o.boxes {
		x := o.start() + float32(box)*o.period()
		boxes += p.between(x+o.inset+o.wall) + p.between(x+float32(o.box)*o.pitch-o.inset-o.wall)
		crossing += p.at(x + o.pitch/2)
		for range o.box - 1 {
			x += o.pitch
			cells += p.between(x-o.inset) + p.between(x+o.inset)
			crossing += p.at(x + o.pitch/2)
		}
	}
	match := (cells+boxWeight*boxes)/(2*(o.weight(boxWeight)+boxWeight)) - crossWeight*crossing/float32(o.cells) - gapCost*o.gap/o.pitch
	if o.wall > 0 { // it must be plain: a blurred line fits a little better with any
		match -= wallCost
	}
	return match
}

// centred returns the comb that most of the lines within boxes agree on, each taken at the middle of its edges.
func (p profile) centred(c comb) comb {
	const reach = 0.2 // of a pitch
	var at [side]float32
	for _, line := range c.cellLines {
		edges, _ := p.edgesNear(c.cell(line), reach*c.pitch)
		at[line] = (edges.from + edges.to) / 2
	}
	pitch := median(at[2]-at[1], at[5]-at[4], at[8]-at[7])
	period := median(at[4]-at[1], at[5]-at[2], at[7]-at[4], at[8]-at[5], (at[7]+at[8]-at[1]-at[2])/4)
	return comb{classic, median(at[1]+at[8], at[2]+at[7], at[4]+at[5]) / 2, pitch, period - boxSide*pitch}
}

// edgesNear returns the first and the last of the strong edges within reach of x, and the strongest's share.
func (p profile) edgesNear(x, reach float32) (edges span, most float32) {
	const strong = 0.6 // of the strongest edge
	from := min(max(int(x-reach), 0), len(p)-1)
	near := p[from:min(from+int(2*reach)+2, len(p))]
	most = slices.Max(near)
	least := min(most, slices.Min(near)+strong*(most-slices.Min(near)))
	first, last := slices.IndexFunc(near, func(edge float32) bool { return edge >= least }), len(near)-1
	for near[last] < least {
		last--
	}
	return span{float32(from + first), float32(from + last)}, most
}

// seams returns the cells of a comb that are unlike all the others in the room between
// their lines, as where a stitched screenshot has lost or repeated a band.
func (p profile) seams(c comb) (seams []span) {
	const reach, unlike = 0.3, 0.11 // of a pitch
	var cells []span
	for i := range c.cells {
		before, first := p.edgesNear(c.cell(i), reach*c.pitch)
		after, second := p.edgesNear(c.cell(i)+c.pitch, reach*c.pitch)
		if min(first, second) > plainEdge {
			cells = append(cells, span{before.to, after.from})
		}
	}
	var rooms []float32
	for _, cell := range cells {
		rooms = append(rooms, cell.length())
	}
	if len(cells) < c.cells-2 {
		return nil
	}
	usual := median(rooms...)
	for _, cell := range cells {
		allowed := unlike*c.pitch + 1
		if cell.from < c.cell(1)-c.pitch/2 || cell.from > c.cell(c.cells-1)-c.pitch/2 {
			allowed *= 2 // a frame may be of any thickness
		}
		if abs(cell.length()-usual) > allowed {
			seams = append(seams, cell)
		}
	}
	if len(seams) > 1 { // then it is the grid's style
		return nil
	}
	return seams
}
