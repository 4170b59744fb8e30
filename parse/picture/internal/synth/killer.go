package synth

import (
	"image"
	"strconv"
)

// scatterCages numbers the cages from 1, and may leave cells out of them.
func (g *drawing) scatterCages(partly bool) []int {
	cages, largest := make([]int, len(g.cells)), min(g.side, pick(g.Dice, 3, 4, 4, 5, 8))
	for n, start := range g.Perm(len(cages)) {
		if cages[start] != 0 || partly && g.Chance(0.7) {
			continue
		}
		cage, size := []int{start}, 2+g.IntN(largest-1)
		cages[start] = n + 1
		for range 6 * size {
			next := g.beside(pick(g.Dice, cage...), pick(g.Dice, steps[:]...))
			if next >= 0 && cages[next] == 0 && len(cage) < size {
				cages[next], cage = n+1, append(cage, next)
			}
		}
	}
	return cages
}

// A fence is how cages are outlined. Lengths are in pixels.
type fence struct {
	inset, width, dash, gap float32
	ink                     paint
	// perCell outlines stop short of the next cell, as borders in a web page do.
	perCell bool
}

// drawCages draws the outlines and sums, and moves the marks out of the sums' way.
func (g *drawing) drawCages(v *Variant) {
	f := fence{width: max(0.7, g.px(g.low(0.012, 0.045))), perCell: g.Chance(0.2)}
	f.inset = max(g.px(g.low(0.045, 0.17)), g.px(g.boxWidth)/2+f.width*g.Between(0.3, 1.5))
	f.dash = pick(g.Dice, f.width, f.width*g.Between(1, 2), g.px(g.Between(0.04, 0.09)), g.px(g.Between(0.04, 0.09)), g.px(g.Between(0.07, 0.18)), g.px(2))
	f.gap = max(1, min(g.px(0.1), f.dash*g.Between(0.4, 1.4)))
	f.ink = paint{g.ink(pick(g.Dice, g.given, g.given, g.given, g.mark, g.colour()), g.ground, 80), pick(g.Dice, 1, g.Between(0.55, 1))}
	bare := copyOf(g.RGBA)
	for i := range g.boxes {
		if v.Lined && v.Cages[i] != 0 {
			g.outlineCell(v.Cages, i, f)
		}
	}
	g.printSums(v, f, bare)
	g.layout, g.markHeight, g.spread = pick(g.Dice, inPlaces, inPlaces, centred), g.Between(0.12, 0.18), g.Between(0.19, 0.23)
	g.markShift, g.shift = pt(g.Between(0, 0.06), g.Between(0.08, 0.13)), pt(g.low(0, 0.06), g.Between(0, 0.1))
}

func (g *drawing) outlineCell(cages []int, i int, f fence) {
	holds := func(step image.Point) bool { return g.beside(i, step) >= 0 && cages[g.beside(i, step)] == cages[i] }
	for _, out := range steps {
		if holds(out) {
			continue
		}
		end := func(along image.Point) point {
			var beyond float32
			if !holds(along) || f.perCell {
				beyond = -f.inset // an outer corner
			} else if holds(along.Add(out)) {
				beyond = f.inset // an inner one
			}
			corner := g.boxes[i].at(0.5+float32(out.X+along.X)/2, 0.5+float32(out.Y+along.Y)/2)
			return corner.Plus(vectorOf(along).Times(beyond)).Minus(vectorOf(out).Times(f.inset))
		}
		from, to := end(image.Pt(out.Y, out.X)), end(image.Pt(-out.Y, -out.X))
		length := to.Minus(from).Length()
		step := to.Minus(from).Times(1 / length)
		side := pt(abs(step.Y), abs(step.X)).Times(f.width / 2)
		for at := -g.sometimes(0.5, g.Between(0, min(f.dash, f.gap))); at < length; at += f.dash + f.gap {
			dash := around([]point{from.Plus(step.Times(max(0, at))), from.Plus(step.Times(min(length, at+f.dash)))})
			g.fill(box{dash.least.Minus(side), dash.most.Plus(side)}, 0, f.ink)
		}
	}
}

func vectorOf(step image.Point) point { return pt(float32(step.X), float32(step.Y)) }

// printSums writes in each cage's first cell. A sum stands inside the outline, or on a backing that hides it.
func (g *drawing) printSums(v *Variant, f fence, bare *canvas) {
	font, height := g.font(g.kit.Print), max(6, g.px(pick(g.Dice, g.Between(0.12, 0.2), g.Between(0.14, 0.22), g.Between(0.18, 0.29))))
	stretch := min(1+g.Around(0.15), g.px(0.44)/height/font.width("28"))
	ink := solid(g.ink(pick(g.Dice, g.given, g.given, f.ink.colour, g.colour()), g.ground, 100))
	backed, padding, bolder := g.Chance(0.65), g.px(g.Between(0.005, 0.05)), g.sometimes(0.6, g.Between(0.2, 1))
	start := pt(f.inset+g.px(g.Between(0, 0.06)), f.inset+g.px(g.Between(0.015, 0.07)))
	if backed || !v.Lined {
		start = pt(g.px(g.boxWidth/2+g.low(0, 0.11)), g.px(g.boxWidth/2+g.low(0.005, 0.11)))
	}
	start = pt(min(start.X, g.px(0.6)-height*stretch*font.width("28")), min(start.Y, g.px(0.45)-height))
	label, centring := g.Chance(0.12), g.sometimes(0.2, 0.5)
	seen := map[int]bool{0: true}
	for i, cage := range v.Cages {
		if seen[cage] {
			continue
		}
		seen[cage], v.Sums[i] = true, g.sumOf(v.Cages, cage)
		text := strconv.Itoa(v.Sums[i])
		size := pt(font.width(text)*stretch, 1).Times(height)
		corner := g.boxes[i].least.Plus(start).Plus(pt(centring*(font.width("28")*stretch*height-size.X), 0))
		area := box{corner, corner.Plus(size)}
		if backed && label {
			g.fill(area.grown(padding), 0, solid(g.ground))
		} else if backed {
			hidden := g.pixels(area.grown(padding)).Intersect(g.pixels(g.boxes[i].grown(-1)))
			for y := hidden.Min.Y; y < hidden.Max.Y; y++ {
				copy(g.Pix[g.PixOffset(hidden.Min.X, y):g.PixOffset(hidden.Max.X, y)], bare.Pix[g.PixOffset(hidden.Min.X, y):])
			}
		}
		outline, shown := upright(area.centre(), height, stretch).place(font.text(text)), g.ink(ink.colour, g.colourAt(area.centre()), 60)
		g.shape(solid(shown), outline...)
		g.shape(paint{shown, bolder}, outline...)
	}
}

// sumOf returns a cage's total in a grid whose rows hold each digit once. A part of a board mostly has any total at all.
func (g *drawing) sumOf(cages []int, cage int) (sum int) {
	digits := g.side
	if g.side%2 == 1 && g.side < 9 {
		if g.Chance(0.7) {
			return 1 + g.IntN(45)
		}
		digits = 9
	}
	for i, other := range cages {
		if row := i / g.side; other == cage {
			sum += 1 + (i+3*row+row/3)%digits
		}
	}
	return min(sum, 49)
}
