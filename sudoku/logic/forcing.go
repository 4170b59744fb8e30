package logic

import (
	"math/bits"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// maxForcingLinks keeps all the Links of a step within what a message can hold.
const maxForcingLinks = 72

// A fork is some candidates of which one is true: a cell's, or a digit's in a unit.
type fork struct {
	cells  puzzle.Cells
	digits puzzle.Digits
	units  []*puzzle.Unit
}

func (t *claimTable) claimsOf(f *fork) (claims []claim) {
	for c := range f.cells.All() {
		for d := range f.digits.All() {
			claims = append(claims, t.claimOf(c, d))
		}
	}
	return claims
}

// step starts a step that rests on the fork.
func (f *fork) step() *Deduction {
	step := &Deduction{Cells: f.cells, Digits: f.digits, Units: f.units}
	if f.units == nil {
		step.premises.add(anyDigit, f.cells)
	} else {
		step.premises.add(f.digits, f.units[0].Cells)
	}
	return step
}

func (g *grid) cellFork(c puzzle.Cell) fork {
	return fork{cells: puzzle.CellsOf(c), digits: g.candidates[c]}
}

func (g *grid) unitFork(u *puzzle.Unit, d puzzle.Digit) fork {
	return fork{g.placesIn(u, d), puzzle.DigitsOf(d), []*puzzle.Unit{u}}
}

func cellForcingChain(g *grid, yield func(*Deduction) bool) {
	var forks []fork
	for c := range g.open.All() {
		forks = append(forks, g.cellFork(c))
	}
	g.newForcing().shortest(forks, yield)
}

func unitForcingChain(g *grid, yield func(*Deduction) bool) {
	var forks []fork
	for _, u := range g.units {
		for d := range g.digits.All() {
			forks = append(forks, g.unitFork(u, d))
		}
	}
	g.newForcing().shortest(forks, yield)
}

// A forcing follows single candidates along links that hold in the grid as it stands.
type forcing struct {
	*claimTable
	strong  [][]forcedBy
	reaches []*reach

	// The last claim that was followed made each claim false, or true, by these.
	falseBy []claim
	trueBy  []*forcedBy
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
	links  []uint8
}

func (g *grid) newForcing() *forcing {
	parts := [][]link{g.cellLinks()}
	for d := range g.digits.All() {
		parts = append(parts, g.pairLinks(d))
	}
	f, links := &forcing{claimTable: g.newClaimTable()}, slices.Concat(parts...)
	n := len(f.claims)
	f.strong, f.reaches, f.falseBy, f.trueBy = make([][]forcedBy, n), make([]*reach, n), make([]claim, n), make([]*forcedBy, n)
	for i, l := range links {
		from, to := f.claimOf(l.from.Cells.First(), l.from.Digit), f.claimOf(l.to.Cells.First(), l.to.Digit)
		f.strong[from] = append(f.strong[from], forcedBy{from, to, &links[i]})
	}
	return f
}

// follow supposes that start is true, and goes breadth first.
func (f *forcing) follow(start claim) *reach {
	r, isTrue := &reach{f.newSet(), make([]uint8, len(f.claims))}, f.newSet()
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
			fresh := f.clashes[cause][i] &^ r.denied[i]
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
func (f *forcing) shortest(forks []fork, yield func(*Deduction) bool) {
	best, length, denied := make([]*fork, len(f.claims)), make([]int, len(f.claims)), f.newSet()
	var targets []claim
	for i := 0; i < len(forks) && !f.stopped(); i++ {
		starts := f.claimsOf(&forks[i])
		copy(denied, f.live)
		if len(starts) < 2 {
			continue
		}
		for _, start := range starts {
			if f.reaches[start] == nil {
				f.reaches[start] = f.follow(start)
			}
			denied.keep(f.reaches[start].denied)
		}
		for x := range denied.common(f.live) {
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
func (f *forcing) step(from *fork, target claim) *Deduction {
	step, out, starts := from.step(), slices.Clone(f.live), f.claimsOf(from)
	for _, start := range starts {
		f.follow(start)
		cause := f.falseBy[target]
		out.keep(f.clashes[cause])
		branch := []Implication{f.weakLink(f.node(cause), f.node(target))}
		for cause != start {
			by := f.trueBy[cause]
			cause = f.falseBy[by.from]
			branch = append(branch, by.link.exported(), f.weakLink(f.node(cause), f.node(by.from)))
		}
		for _, l := range slices.Backward(branch) {
			step.addLink(l)
		}
	}
	step.Eliminate, step.Rating = f.candidatesOf(out), lengthRating(len(step.Links)+len(starts)-2)
	return step
}
