package logic

import (
	"cmp"
	"slices"
)

// The strong links of a chain. One is a simpler pattern; the most is what a person can follow.
const minLinks, maxLinks = 2, 12

func xChain(g *grid, yield func(*Deduction) bool) {
	g.newWeb(g.unitLinks(nil), true, oneDigitAtBothEnds).shortest(yield)
}

func xyChain(g *grid, yield func(*Deduction) bool) {
	g.newWeb(g.cellLinks(), false, oneDigitAtBothEnds).shortest(yield)
}

// alternatingChain goes through almost locked sets only in a listing:
// the search is slow, and its chains too hard for the grade.
func alternatingChain(g *grid, yield func(*Deduction) bool) {
	links := g.unitLinks(g.cellLinks())
	simple := g.newWeb(links, false, anyEnds)
	wantsMore := simple.shortest(yield)
	if wantsMore && g.listing {
		withSets := g.newWeb(append(links, g.setLinks()...), false, anyEnds)
		withSets.settled = simple.settled
		withSets.shortest(yield)
	}
}

func oneDigitAtBothEnds(first, last Statement) bool {
	return first.Digit == last.Digit && first != last
}

func anyEnds(_, _ Statement) bool { return true }

// unitLinks returns those of every digit, after some others.
func (g *grid) unitLinks(others []link) []link {
	parts := [][]link{others}
	for d := range g.digits.All() {
		parts = append(parts, g.pairLinks(d), g.groupLinks(d))
	}
	return slices.Concat(parts...)
}

// lengthRating is what Sukaku Explainer adds for a chain of so many nodes: a tenth
// for each of 4, 6, 8, 12, 16, 24 and so on that it exceeds.
func lengthRating(nodes int) (added float64) {
	for mark := 4; nodes > mark; mark *= 2 {
		added += 0.1
		if nodes > mark+mark/2 {
			added += 0.1
		}
	}
	return added
}

// A web is some strong links, and all the weak links between their ends.
type web struct {
	*claimTable
	nodes   []webNode
	endsFit func(first, last Statement) bool
	settled claimSet // eliminated by a chain that has been yielded
}

type webNode struct {
	*end
	clashes claimSet
	strong  []strongEdge
	weak    []*webNode

	// What the walk from one start has found. If this node is true, that is by
	// the link trueBy from the node after; if false, because of the node falseBy.
	length         int
	trueBy         *link
	after, falseBy *webNode
	isFalse        bool
}

type strongEdge struct {
	link *link
	to   *webNode
}

// newWeb joins links up. With oneDigit, no weak link changes the digit.
func (g *grid) newWeb(links []link, oneDigit bool, endsFit func(first, last Statement) bool) *web {
	w := &web{claimTable: g.newClaimTable(), endsFit: endsFit}
	w.settled = w.newSet()
	index, starts := make(map[Statement]int, len(links)), make([]int, len(links))
	w.nodes = make([]webNode, 0, len(links))
	for i := range links { // each end is the start of the link back
		at, known := index[links[i].from.Statement]
		if !known {
			at, index[links[i].from.Statement] = len(w.nodes), len(w.nodes)
			w.nodes = append(w.nodes, webNode{end: &links[i].from})
		}
		starts[i] = at
	}
	firstClaims := each(w.nodes, func(n webNode) claim { return w.claimOf(n.Cells.First(), n.Digit) })
	var weak []*webNode
	for i := range w.nodes {
		n := &w.nodes[i]
		n.clashes, weak = w.clashing(n.Statement), weak[:0]
		for j, x := range firstClaims { // one bit rules most nodes out
			other := &w.nodes[j]
			if n.clashes.has(x) && (!oneDigit || n.Digit == other.Digit) && n.excludes(other.end) {
				weak = append(weak, other)
			}
		}
		n.weak = slices.Clone(weak)
	}
	for i := range links {
		n := &w.nodes[starts[i]]
		n.strong = append(n.strong, strongEdge{&links[i], &w.nodes[index[links[i].to.Statement]]})
	}
	return w
}

// walk supposes that start is false, and appends the nodes that are then true, nearest first.
func (w *web) walk(start *webNode, found []*webNode) []*webNode {
	for i := range w.nodes {
		w.nodes[i].length, w.nodes[i].isFalse = 0, false
	}
	deny := func(n, cause *webNode, length int) {
		n.isFalse, n.falseBy = true, cause
		for _, edge := range n.strong {
			if to := edge.to; to.length == 0 {
				to.length, to.trueBy, to.after, found = length, edge.link, n, append(found, to)
			}
		}
	}
	deny(start, nil, 1)
	for i := 0; i < len(found) && found[i].length < maxLinks; i++ {
		for _, n := range found[i].weak {
			if !n.isFalse {
				deny(n, found[i], found[i].length+1)
			}
		}
	}
	return found
}

// A route is a chain by its ends, with the number of its strong links and of its eliminations.
type route struct {
	first, last  *webNode
	length, gain int
}

func (r route) compare(other route) int { return cmp.Or(r.length-other.length, other.gain-r.gain) }

// routes returns the best route to each elimination, where there is one.
func (w *web) routes() []route {
	best := make([]route, len(w.claims))
	var reached []*webNode
	for i := 0; i < len(w.nodes) && !w.stopped(); i++ {
		first := &w.nodes[i]
		reached = w.walk(first, reached[:0])
		for _, last := range reached {
			r := route{first, last, last.length, first.clashes.shared(last.clashes)}
			if r.gain == 0 || r.length < minLinks || !w.endsFit(first.Statement, last.Statement) {
				continue
			}
			for x := range first.clashes.common(last.clashes) {
				if best[x].first == nil || r.compare(best[x]) < 0 {
					best[x] = r
				}
			}
		}
	}
	return best
}

// shortest yields the shortest chain for each elimination that is not settled,
// shortest first. It reports whether the caller wants more.
func (w *web) shortest(yield func(*Deduction) bool) bool {
	best := w.routes()
	var targets []claim
	for x := range claim(len(best)) {
		if best[x].first != nil {
			targets = append(targets, x)
		}
	}
	slices.SortStableFunc(targets, func(a, b claim) int { return best[a].compare(best[b]) })
	for _, x := range targets {
		if w.settled.has(x) {
			continue
		}
		w.walk(best[x].first, nil)
		var chain []link
		for n := best[x].last; n != nil; n = n.after.falseBy {
			chain = append(chain, *n.trueBy)
		}
		slices.Reverse(chain)
		step := w.conclude(chain)
		step.Rating = lengthRating(2 * len(chain))
		for _, e := range step.Eliminate {
			w.settled.add(w.claimOf(e.Cell, e.Digit))
		}
		if !yield(step) {
			return false
		}
	}
	return true
}
