package screen

import "slices"

// An outlined comb also tells how far within each cell its edges lie: half a line's thickness, or half the space between tiles.
type outlined struct {
	comb
	inset float32
}

// polish fits a rough comb to both edges of every cell, and returns how well it then matches, up to 1.
func (p profile) polish(rough comb) (comb, float32) {
	const insets, mostInset, finestStep, mostRounds = 6, 0.15, 0.2, 12 // the inset in pitches, the step in pixels
	var fitted outlined
	var most float32
	try := func(o outlined) {
		plausible := o.pitch > 0 && o.gap >= 0 && span{0, mostInset * o.pitch}.holds(o.inset)
		if !plausible {
			return
		}
		if match := p.matchOutline(o); match > most {
			fitted, most = o, match
		}
	}
	for _, start := range []comb{p.centred(rough), rough} {
		for _, gap := range gaps {
			pitch := (boxSide*start.pitch + start.gap) / (boxSide + gap)
			for i := range insets {
				try(outlined{comb{start.middle, pitch, gap * pitch}, mostInset * pitch * float32(i) / insets})
			}
		}
	}
	for round, step := 0, float32(1); step > finestStep && round < mostRounds; round++ {
		before := most
		for _, d := range []float32{-step, step} {
			o := fitted
			try(outlined{comb{o.middle + d, o.pitch, o.gap}, o.inset})
			try(outlined{comb{o.middle, o.pitch + d/boxSide, o.gap}, o.inset})
			try(outlined{comb{o.middle, o.pitch, o.gap + d}, o.inset})
			try(outlined{comb{o.middle, o.pitch - d/boxSide, o.gap + d}, o.inset})
			try(outlined{o.comb, o.inset + d/2})
		}
		if most == before {
			step /= 2
		}
	}
	return fitted.comb, most
}

// matchOutline returns up to 1 for edges on both sides of every cell and none through its middle.
func (p profile) matchOutline(o outlined) float32 {
	const boxWeight, crossWeight, gapCost = 2, 0.6, 0.1
	var cells, boxes, crossing float32
	for box := range boxSide {
		start := o.cell(box * boxSide)
		boxes += p.between(start+o.inset) + p.between(start+boxSide*o.pitch-o.inset)
		for _, line := range [...]float32{start + o.pitch, start + 2*o.pitch} {
			cells += p.between(line-o.inset) + p.between(line+o.inset)
		}
		crossing += p.at(start+0.5*o.pitch) + p.at(start+1.5*o.pitch) + p.at(start+2.5*o.pitch)
	}
	return (cells+boxWeight*boxes)/(12+6*boxWeight) - crossWeight*crossing/side - gapCost*o.gap/o.pitch
}

// centred returns the comb that most of the lines within boxes agree on, each taken at the middle of its edges.
func (p profile) centred(c comb) comb {
	const reach, strong = 0.2, 0.6 // of a pitch, and of the strongest edge
	var at [side]float32
	for _, line := range cellLines {
		from := min(max(int(c.cell(line)-reach*c.pitch), 0), len(p)-1)
		near := p[from:min(from+int(2*reach*c.pitch)+2, len(p))]
		least := slices.Min(near) + strong*(slices.Max(near)-slices.Min(near))
		first, last := slices.IndexFunc(near, func(edge float32) bool { return edge >= least }), len(near)-1
		for near[last] < least {
			last--
		}
		at[line] = float32(from) + float32(first+last)/2
	}
	pitch := median(at[2]-at[1], at[5]-at[4], at[8]-at[7])
	period := median(at[4]-at[1], at[5]-at[2], at[7]-at[4], at[8]-at[5], (at[7]+at[8]-at[1]-at[2])/4)
	return comb{median(at[1]+at[8], at[2]+at[7], at[4]+at[5]) / 2, pitch, period - boxSide*pitch}
}
