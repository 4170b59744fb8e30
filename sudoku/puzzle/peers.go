package puzzle

// Groups returns the sets of cells, beyond the Units, that the Extra rules keep free of repeats.
func (r *Rules) Groups() (groups []Constraint) {
	for _, c := range r.constraints() {
		if c.Sort == AllDifferent {
			groups = append(groups, c)
		}
	}
	return groups
}

// Peers holds, for each cell, the other cells that may not hold its digit.
type Peers [MaxSize * MaxSize]Cells

// Peers returns each cell's peers: those with which it shares one of the Units or the Groups.
func (r *Rules) Peers() *Peers {
	peers := new(Peers)
	join := func(cells Cells) {
		for c := range cells.All() {
			peers[c] = peers[c].Or(cells.Without(c))
		}
	}
	for _, unit := range r.Units() {
		join(unit.Cells)
	}
	for _, group := range r.Groups() {
		join(CellsOf(group.Cells...))
	}
	return peers
}
