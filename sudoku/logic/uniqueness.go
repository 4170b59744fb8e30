package logic

// bugPlusOne finds the one candidate without which every cell would have two,
// and every digit two places in each unit: a state that has no solution or two.
// It is sound only on a board with one solution.
func bugPlusOne(g *grid, yield func(*Deduction) bool) {
	odd := g.open.Minus(g.withCandidates(2))
	if !g.usual || odd.Len() != 1 || g.candidates[odd.First()].Len() != 3 {
		return
	}
	c := odd.First()
	for d := range g.candidates[c].All() {
		rest := g.places
		rest[d] = rest[d].Without(c)
		if g.inPairsEverywhere(&rest) {
			step := placing(c, d, g.row(c))
			step.premises.add(g.digits, g.open)
			yield(step)
			return
		}
	}
}

func (g *grid) inPairsEverywhere(places *candidateSet) bool {
	for _, u := range g.units {
		for _, cells := range places {
			if n := cells.And(u.Cells).Len(); n != 0 && n != 2 {
				return false
			}
		}
	}
	return true
}
