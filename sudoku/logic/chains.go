package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// maxLinks keeps a chain within what a person can follow, and a message can hold.
const maxLinks = 10

func xChain(g *grid, yield func(*Step) bool) {
	var best *Step
	limit := maxLinks
	for d := range sudoku.AllDigits.All() {
		if step := g.shortestChain(g.digitLinks(d), limit, true); step != nil {
			best, limit = step, len(step.Chain)/2-1
		}
	}
	if best != nil {
		yield(best)
	}
}

func xyChain(g *grid, yield func(*Step) bool) {
	if step := g.shortestChain(g.cellLinks(), maxLinks, true); step != nil {
		yield(step)
	}
}

func alternatingChain(g *grid, yield func(*Step) bool) {
	links := g.cellLinks()
	for d := range sudoku.AllDigits.All() {
		links = append(links, g.digitLinks(d)...)
	}
	if step := g.shortestChain(links, maxLinks, false); step != nil {
		yield(step)
	}
}

func (g *grid) digitLinks(d sudoku.Digit) []link { return append(g.pairLinks(d), g.groupLinks(d)...) }

// shortestChain searches breadth first from each link, for a chain of at most
// limit links that eliminates something. With sameDigit, both ends have one digit.
func (g *grid) shortestChain(links []link, limit int, sameDigit bool) (best *Step) {
	next := make([][]int, len(links))
	for i := range links {
		for j := range links {
			if links[i].to.excludes(&links[j].from) {
				next[i] = append(next[i], j)
			}
		}
	}
	length, previous, queue := make([]int, len(links)), make([]int, len(links)), make([]int, 0, len(links))
	for start := range links {
		clear(length)
		length[start], queue = 1, append(queue[:0], start)
		for head := 0; head < len(queue) && length[queue[head]] <= limit; head++ {
			i := queue[head]
			a, b := &links[start].from, &links[i].to
			endsFit := !sameDigit || a.Digit == b.Digit
			if endsFit && g.eliminatedBy(a, b) != nil {
				chain := []link{links[i]}
				for ; i != start; i = previous[i] {
					chain = append(chain, links[previous[i]])
				}
				slices.Reverse(chain)
				best, limit = g.chainStep(chain...), len(chain)-1
				best.Rating = 0.1 * float64(min(5, len(chain)/2))
				break
			}
			for _, j := range next[i] {
				if length[j] == 0 {
					length[j], previous[j], queue = length[i]+1, i, append(queue, j)
				}
			}
		}
	}
	return best
}
