package puzzle

import "slices"

// restsOn lists the rules that a Global one needs to mean what its puzzle meant: a dot is an exception to it.
var restsOn = map[RuleName][]RuleName{
	NonConsecutive: {Difference, Ratio}, NegativeRatio: {Difference, Ratio}, NegativeXV: {XV}, DisjointGroups: {Jigsaw},
}

// WithoutCells returns what is left of r for a board of some size, where the cells of its
// cages, lines and regions are not known. The rules that need none stay, and the others are Unchecked.
func (r Rules) WithoutCells(size Size) Rules {
	left := Rules{Size: size, Prose: r.Prose}
	name := func(lost RuleName) {
		if !slices.Contains(left.Unchecked, lost.Key()) {
			left.Unchecked = append(left.Unchecked, lost.Key())
		}
	}
	if r.Regions != nil {
		name(Jigsaw)
	}
	for _, rule := range r.Clues() {
		name(rule.Name)
	}
	for _, unchecked := range r.Unchecked {
		name(unchecked)
	}
	isLost := func(n RuleName) bool { return slices.Contains(left.Unchecked, n) }
	for _, listed := range r.Listed() {
		if slices.ContainsFunc(restsOn[listed], isLost) {
			name(listed)
		} else {
			left = left.With(listed)
		}
	}
	if isLost(Jigsaw) { // the rows stand in for the regions, and so ask nothing more
		for _, row := range left.Units()[:size] {
			left.Regions = append(left.Regions, row.Cells)
		}
	}
	return left
}
