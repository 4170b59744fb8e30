package logic

import (
	"math/bits"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// maxForcingLinks keeps all the Links of a step within what a message can hold.
const maxForcingLinks = 72

// A fork is some candidates of which one is true: a cell's, or a digit's in a unit.
type fork struct {
	cells  sudoku.Cells
	digits sudoku.Digits
	units  []sudoku.Unit
}

func (f *fork) claims() (claims []claim) {
	for c := range f.cells.All() {
		for d := range f.digits.All() {
			claims = append(claims, claimOf(c, d))
		}
	}
	return claims
}

// step starts a step that rests on the fork.
func (f *fork) step() *Step {
	step := &Step{Cells: f.cells, Digits: f.digits, Units: f.units}
	if f.units == nil {
		step.premises.add(sudoku.AllDigits, f.cells)
	} else {
		step.premises.add(f.digits, f.units[0].Cells())
	}
	return step
}

func (g *grid) cellFork(c sudoku.Cell) fork {
	return fork{cells: sudoku.CellsOf(c), digits: g.candidates[c]}
}

func (g *grid) unitFork(u sudoku.Unit, d sudoku.Digit) fork {
	return fork{g.placesIn(u, d), sudoku.DigitsOf(d), []sudoku.Unit{u}}
}

func cellForcingChain(g *grid, yield func(*Step) bool) {
	var forks []fork
	for c := range g.open.All() {
		forks = append(forks, g.cellFork(c))
	}
	g.newForcing().shortest(forks, yield)
}

func unitForcingChain(g *grid, yield func(*Step) bool) {
	var forks []fork
	for u := range sudoku.UnitCount {
		for d := range sudoku.AllDigits.All() {
			forks = append(forks, g.unitFork(u, d))
		}
	}
	g.newForcing().shortest(forks, yield)
}

// A forcing follows single candidates along links that hold in the grid as it stands.
type forcing struct {
	g       *grid
	live    claimSet
	strong  [claimCount][]forcedBy
	reaches [claimCount]*reach

	// The last claim that was followed made each claim false, or true, by these.
	falseBy [claimCount]claim
	trueBy  [claimCount]*forcedBy
	queue   []claim
}

// A forcedBy is a strong link between two claims.
type forcedBy struct {
	from, to claim
	link     *link
}

// A reach is what is false if some claim is true, and by how many links.
type reach struct {
	denied claimSet
	links  [claimCount]uint8
}

func (g *grid) newForcing() *forcing {
	f, links := &forcing{g: g, live: g.claims()}, g.cellLinks()
	for d := range sudoku.AllDigits.All() {
		links = append(links, g.pairLinks(d)...)
	}
	for i, l := range links {
		from, to := claimOf(l.from.Cells.First(), l.from.Digit), claimOf(l.to.Cells.First(), l.to.Digit)
		f.strong[from] = append(f.strong[from], forcedBy{from, to, &links[i]})
	}
	return f
}

// follow supposes that start is true, and goes breadth first.
func (f *forcing) follow(start claim) *reach {
	r, table := &reach{}, clashes()
	var isTrue claimSet
	isTrue.add(start)
	f.queue = append(f.queue[:0], start)
	for head := 0; head < len(f.queue); head++ {
		cause, links := f.queue[head], uint8(1)
		if cause != start {
			links = r.links[f.trueBy[cause].from] + 2
		}
		if links > maxForcingLinks {
			break
		}
		for i := range r.denied {
			fresh := table[cause][i] & f.live[i] &^ r.denied[i]
			r.denied[i] |= fresh
			for ; fresh != 0; fresh &= fresh - 1 {
				x := claim(i*64 + bits.TrailingZeros64(fresh))
				r.links[x], f.falseBy[x] = links, cause
				for j, by := range f.strong[x] {
					if !isTrue.has(by.to) {
						isTrue.add(by.to)
						f.trueBy[by.to], f.queue = &f.strong[x][j], append(f.queue, by.to)
					}
				}
			}
		}
	}
	return r
}

// shortest yields, for each elimination, the fork that reaches it in the fewest links.
func (f *forcing) shortest(forks []fork, yield func(*Step) bool) {
	var best [claimCount]*fork
	var length [claimCount]int
	var targets []claim
	for i := 0; i < len(forks) && !f.g.stopped(); i++ {
		starts, common := forks[i].claims(), f.live
		if len(starts) < 2 {
			continue
		}
		for _, start := range starts {
			if f.reaches[start] == nil {
				f.reaches[start] = f.follow(start)
			}
			common.keep(&f.reaches[start].denied)
		}
		for x := range common.all() {
			links := 0
			for _, start := range starts {
				links += int(f.reaches[start].links[x])
			}
			isChain := links > len(starts) && !slices.Contains(starts, x)
			if !isChain || links > maxForcingLinks || best[x] != nil && links >= length[x] {
				continue
			}
			if best[x] == nil {
				targets = append(targets, x)
			}
			best[x], length[x] = &forks[i], links
		}
	}
	slices.SortStableFunc(targets, func(a, b claim) int { return length[a] - length[b] })
	for _, x := range targets {
		if !yield(f.step(best[x], x)) {
			return
		}
	}
}

// step has a branch for each claim of the fork, which ends in a weak link to the target.
func (f *forcing) step(from *fork, target claim) *Step {
	step, out, starts := from.step(), f.live, from.claims()
	for _, start := range starts {
		f.follow(start)
		cause := f.falseBy[target]
		out.keep(&clashes()[cause])
		branch := []Link{weakLink(cause.node(), target.node())}
		for cause != start {
			by := f.trueBy[cause]
			cause = f.falseBy[by.from]
			branch = append(branch, by.link.exported(), weakLink(cause.node(), by.from.node()))
		}
		for _, l := range slices.Backward(branch) {
			step.addLink(l)
		}
	}
	step.Eliminate, step.Rating = out.candidates(), lengthRating(len(step.Links)+len(starts)-2)
	return step
}
