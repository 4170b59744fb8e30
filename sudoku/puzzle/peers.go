package puzzle

import "slices"

// Groups returns the sets of cells, beyond the Units, that the Extra rules keep free of repeats.
func (r *Rules) Groups() []Constraint {
	return slices.DeleteFunc(r.constraints(), func(c Constraint) bool { return c.Sort != AllDifferent })
}

// Peers holds, for each cell, the other cells that may not hold its digit.
type Peers [MaxSize * MaxSize]Cells

// Peers returns each cell's peers: those with which it shares one of the Units or the Groups.
func (r *Rules) Peers() *Peers {
	peers := new(Peers)
	for _, unit := range r.Units() {
		peers.join(unit.Cells)
	}
	for _, group := range r.Groups() {
		peers.join(CellsOf(group.Cells...))
	}
	return peers
}

func (p *Peers) join(group Cells) {
	for c := range group.All() {
		p[c] = p[c].Or(group.Without(c))
	}
}
