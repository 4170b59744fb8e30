package logic

import (
	"cmp"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// The strong links of a chain. One is a simpler pattern; the most is what a person can follow.
const minLinks, maxLinks = 2, 12

func xChain(g *grid, yield func(*Step) bool) {
	g.newWeb(g.unitLinks(), true, oneDigitAtBothEnds).shortest(yield)
}

func xyChain(g *grid, yield func(*Step) bool) {
	g.newWeb(g.cellLinks(), false, oneDigitAtBothEnds).shortest(yield)
}

// alternatingChain goes through almost locked sets only in a listing:
// the search is slow, and its chains too hard for the grade.
func alternatingChain(g *grid, yield func(*Step) bool) {
	links := append(g.cellLinks(), g.unitLinks()...)
	simple := g.newWeb(links, false, anyEnds)
	wantsMore := simple.shortest(yield)
	if wantsMore && g.listing {
		withSets := g.newWeb(append(links, g.setLinks()...), false, anyEnds)
		withSets.settled = simple.settled
		withSets.shortest(yield)
	}
}

func oneDigitAtBothEnds(first, last Node) bool { return first.Digit == last.Digit && first != last }

func anyEnds(_, _ Node) bool { return true }

func (g *grid) unitLinks() (links []link) {
	for d := range sudoku.AllDigits.All() {
		links = append(append(links, g.pairLinks(d)...), g.groupLinks(d)...)
	}
	return links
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
	g       *grid
	nodes   []webNode
	endsFit func(first, last Node) bool
	settled claimSet // eliminated by a chain that has been yielded
}

type webNode struct {
	end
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
func (g *grid) newWeb(links []link, oneDigit bool, endsFit func(first, last Node) bool) *web {
	w, live := &web{g: g, endsFit: endsFit}, g.claims()
	index := make(map[Node]int, len(links))
	var ends []end
	for _, l := range links { // each end is the start of the link back
		if _, known := index[l.from.Node]; !known {
			index[l.from.Node], ends = len(ends), append(ends, l.from)
		}
	}
	w.nodes = make([]webNode, len(ends))
	for i := range ends {
		n := &w.nodes[i]
		n.end, n.clashes = ends[i], clashing(live, ends[i].Node)
		for j := range ends {
			if (!oneDigit || n.Digit == ends[j].Digit) && n.excludes(&ends[j]) {
				n.weak = append(n.weak, &w.nodes[j])
			}
		}
	}
	for i, l := range links {
		n := &w.nodes[index[l.from.Node]]
		n.strong = append(n.strong, strongEdge{&links[i], &w.nodes[index[l.to.Node]]})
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
func (w *web) routes() (best *[claimCount]route) {
	best = new([claimCount]route)
	var reached []*webNode
	for i := 0; i < len(w.nodes) && !w.g.stopped(); i++ {
		first := &w.nodes[i]
		reached = w.walk(first, reached[:0])
		for _, last := range reached {
			r := route{first, last, last.length, first.clashes.shared(&last.clashes)}
			if r.gain == 0 || r.length < minLinks || !w.endsFit(first.Node, last.Node) {
				continue
			}
			out := first.clashes
			out.keep(&last.clashes)
			for x := range out.all() {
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
func (w *web) shortest(yield func(*Step) bool) bool {
	best := w.routes()
	var targets []claim
	for x := range claim(claimCount) {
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
		step := w.g.conclude(chain)
		step.Rating = lengthRating(2 * len(chain))
		for _, e := range step.Eliminate {
			w.settled.add(claimOf(e.Cell, e.Digit))
		}
		if !yield(step) {
			return false
		}
	}
	return true
}
