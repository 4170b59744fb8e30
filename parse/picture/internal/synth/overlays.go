package synth

import "math"

// decorate marks a cell as selected, wrong or doubtful.
func (g *drawing) decorate(i int) {
	b, ink, width := g.boxes[i], solid(pick(g.Dice, g.accent, g.colour(), colour{210, 30, 30})), g.px(g.Between(0.025, 0.09))
	switch g.IntN(9) {
	case 0, 1:
		g.frame(b.grown(g.px(g.Between(-0.06, 0.04))), g.px(g.sometimes(0.5, g.Between(0, 0.2))), width, ink)
	case 2, 3:
		g.frame(square(b.centre(), g.px(g.Between(max(0.78, min(1, g.height*1.45)), 1.02))), g.px(1), min(width, g.px(0.07)), ink)
	case 4:
		corners := b.grown(-g.px(g.Between(0.04, 0.11))).corners()
		for n, from := range corners {
			g.dashes(from, corners[(n+1)%len(corners)], g.px(0.09), width/1.5, ink)
		}
	case 5:
		slash := b.grown(-g.px(g.Between(0, 0.2)))
		g.stroke(width/2, paint{ink.colour, g.Between(0.5, 1)}, pick(g.Dice, path{slash.at(0, 1), slash.at(1, 0)}, path{slash.least, slash.most}))
	case 6:
		g.fill(square(b.at(pick[float32](g.Dice, 0.17, 0.83), pick[float32](g.Dice, 0.17, 0.83)), g.px(g.Between(0.1, 0.24))), g.px(1), ink)
	case 7:
		reach := g.Between(0.2, 0.45)
		g.shape(ink, pick(g.Dice, path{b.least, b.at(reach, 0), b.at(0, reach)}, path{b.most, b.at(1-reach, 1), b.at(1, 1-reach)}))
	case 8:
		g.stroke(width/1.5, ink, path{b.at(0.25, 0.88), b.at(0.75, 0.88)})
	}
}

// chains draws lines and arrows over the cells, between marks or between rings.
func (g *drawing) chains() {
	ink, width := paint{pick(g.Dice, g.colour(), colour{210, 30, 30}), g.Between(0.5, 1)}, g.px(g.Between(0.02, 0.06))
	for range 1 + g.IntN(g.side) {
		from, to := pick(g.Dice, g.boxes...).centre(), pick(g.Dice, g.boxes...).centre()
		if from == to {
			continue
		}
		step := to.Minus(from).Times(g.px(1) / to.Minus(from).Length())
		if g.Chance(0.5) {
			g.stroke(width, ink, path{from.Plus(step.Times(0.42)), to.Minus(step.Times(0.42))})
			continue
		}
		from, to = from.Plus(g.offset(g.px(0.45))), to.Plus(g.offset(g.px(0.45)))
		g.dashes(from, to, g.px(pick[float32](g.Dice, 0.1, 20)), width, ink)
		back, wing := to.Minus(step.Times(0.2)), pt(step.Y, -step.X).Times(0.08)
		g.shape(ink, path{to, back.Plus(wing), back.Minus(wing)})
	}
}

// conflicts rings digits, and joins them through the middles of the cells or along their edges.
func (g *drawing) conflicts() {
	ink, width := solid(g.ink(g.entered, g.ground, 2*digitContrast)), g.px(g.Between(0.035, 0.065))
	ring := g.px(min(1, max(0.76, g.height*1.45)))
	for i, b := range g.boxes {
		if g.cells[i].Digit == 0 || g.cells[i].Given {
			continue
		}
		g.frame(square(b.centre(), ring), ring, width, ink)
		if g.Chance(0.5) {
			continue
		}
		along := heading(float32(g.IntN(4)) * math.Pi / 2)
		aside := pt(along.Y, along.X).Times(g.px(pick[float32](g.Dice, -0.42, 0, 0.42)))
		from, to := b.centre().Plus(along.Times(ring/2)), b.centre().Plus(along.Times(g.px(float32(1+g.IntN(3)))-ring/2))
		g.stroke(width, ink, path{from.Plus(aside), to.Plus(aside)})
	}
}
