package synth

import (
	"image"
	"math"
	"slices"
	"strconv"
)

// drawRules draws some kinds of rule, and notes where they show.
func (g *drawing) drawRules(v *Variant, f Features) {
	before := copyOf(g.RGBA)
	if f.Diagonals {
		g.diagonals()
		g.markDiagonals(v.Slashed)
	}
	for kinds := pick(g.Dice, 1, 1, 2); f.Drawn && kinds > 0; kinds-- {
		pick(g.Dice, g.bulbsAndLines, g.bulbsAndLines, g.bulbsAndLines, g.arrows, g.arrows, g.edgeClues, g.edgeClues, g.edgeClues, g.cornerClues)()
	}
	g.measureDrawn(v, before)
}

// measureDrawn notes where the picture differs from an earlier one.
func (g *drawing) measureDrawn(v *Variant, before *canvas) {
	const visible = 14
	for i, b := range g.boxes {
		for quarter := range v.Drawn[i] {
			corner := b.at(float32(quarter%2)/2, float32(quarter/2)/2)
			area := g.pixels(box{corner, corner.Plus(b.size().Times(0.5))})
			for y := area.Min.Y; y < area.Max.Y; y++ {
				for x := area.Min.X; x < area.Max.X; x++ {
					at := pt(float32(x), float32(y))
					if g.colourAt(at).apart(before.colourAt(at)) > visible {
						v.Drawn[i][quarter] += 1 / float32(area.Dx()*area.Dy())
					}
				}
			}
		}
	}
}

func (g *drawing) diagonals() {
	ink, width := solid(g.ground.towards(g.ink(pick(g.Dice, g.given, g.colour()), g.ground, 100), g.Between(0.3, 1))), max(0.8, g.px(g.low(0.012, 0.08)))
	dash, all := g.px(pick(g.Dice, 100, 100, g.Between(0.03, 0.15))), g.whole()
	g.dashes(all.least, all.most, dash, width, ink)
	g.dashes(all.at(0, 1), all.at(1, 0), dash, width, ink)
}

func (g *drawing) markDiagonals(slashed []bool) {
	for n := range g.side {
		slashed[n*g.side+n], slashed[n*g.side+g.side-1-n] = true, true
	}
}

// stroll returns a few different cells, each a king's move from the last.
func (g *drawing) stroll() []int {
	cells, step := []int{g.IntN(len(g.boxes))}, image.Point{}
	for length, tries := 2+g.IntN(4), 0; len(cells) < 2 || len(cells) < length && tries < 20; tries++ {
		if g.Chance(0.5) {
			step = pick(g.Dice, pick(g.Dice, steps[:]...), image.Pt(g.IntN(3)-1, g.IntN(3)-1))
		}
		next := g.beside(cells[len(cells)-1], step)
		if next >= 0 && !slices.Contains(cells, next) {
			cells = append(cells, next)
		}
	}
	return cells
}

// walk returns the centres of a stroll's cells.
func (g *drawing) walk() (line path) {
	for _, i := range g.stroll() {
		line = append(line, g.boxes[i].centre())
	}
	return line
}

func (g *drawing) bulbsAndLines() {
	ink := solid(g.ground.towards(g.ink(pick(g.Dice, g.given, g.colour()), g.ground, 110), g.Between(0.18, 0.8)))
	width, bulb, hollow := g.px(g.Between(0.08, 0.38)), g.px(g.sometimes(0.55, g.Between(0.6, 0.88))), g.Chance(0.12)
	for range 1 + g.side/2 {
		line := g.walk()
		g.stroke(width, ink, line)
		g.stroke(bulb, ink, path{line[0], line[0]})
		if hollow && width > g.px(0.18) {
			g.stroke(width-g.px(0.07), solid(g.ground), line)
			g.stroke(max(0, bulb-g.px(0.07)), solid(g.ground), path{line[0], line[0]})
		}
	}
}

// arrows are grey, unlike a hint's, and start at a ring.
func (g *drawing) arrows() {
	ink, width, ring := solid(g.ground.towards(grey(g.given.luma()), g.Between(0.35, 1))), max(1, g.px(g.Between(0.02, 0.08))), g.px(g.Between(0.7, 0.88))
	between := g.Chance(0.2)
	for range 1 + g.side/2 {
		line := g.walk()
		last := len(line) - 1
		first, ahead := line[1].Minus(line[0]), line[last].Minus(line[last-1])
		first, ahead = first.Times(1/first.Length()), ahead.Times(1/ahead.Length())
		g.frame(square(line[0], ring), ring, width, ink)
		line[0] = line[0].Plus(first.Times(ring / 2))
		if between {
			g.frame(square(line[last], ring), ring, width, ink)
			line[last] = line[last].Minus(ahead.Times(ring / 2))
			g.stroke(width, ink, line)
			continue
		}
		back, wing := line[last].Minus(ahead.Times(g.px(0.18))), pt(ahead.Y, -ahead.X).Times(g.px(0.16))
		g.stroke(width, ink, line, path{back.Plus(wing), line[last], back.Minus(wing)})
	}
}

// edgeClues draws dots, bars, letters, signs or numbers between cells.
func (g *drawing) edgeClues() {
	kind, size, font := g.IntN(7), g.px(g.Between(0.16, 0.34)), g.font(g.kit.Print)
	ink, width := solid(pick(g.Dice, g.given, g.given, g.ink(g.colour(), g.ground, 90))), max(1, g.px(g.Between(0.015, 0.04)))
	long, thick, backed := g.px(g.Between(0.2, 0.4)), g.px(g.Between(0.05, 0.12)), g.Chance(0.7)
	inside := pick(g.Dice, g.ground, g.ground, ink.colour, g.ground.towards(ink.colour, 0.4))
	for range 2 * g.side {
		i, step := g.IntN(len(g.boxes)), pick(g.Dice, steps[:]...)
		if g.beside(i, step) < 0 {
			continue
		}
		at, across := g.boxes[i].centre().Plus(g.boxes[g.beside(i, step)].centre()).Times(0.5), vectorOf(step)
		along := pt(across.Y, across.X)
		switch kind {
		case 0, 1:
			g.fill(square(at, size), size, solid(pick(g.Dice, ink.colour, g.ground)))
			g.frame(square(at, size), size, width, ink)
		case 2:
			bar := around([]point{at.Minus(along.Times(long)), at.Plus(along.Times(long))}).grown(thick)
			g.fill(bar, thick/2, solid(inside))
			g.frame(bar, thick/2, width, ink)
		case 3:
			back := at.Minus(across.Times(size / 2.5))
			g.stroke(width*1.3, ink, path{back.Plus(along.Times(size / 1.7)), at.Plus(across.Times(size / 2.5)), back.Minus(along.Times(size / 1.7))})
		default:
			text := pick(g.Dice, "X", "V")
			if kind == 4 {
				text = strconv.Itoa(1 + g.IntN(17))
			}
			if backed {
				g.fill(square(at, size*1.25), size/3, solid(g.ground))
			}
			outline := upright(at, max(size, g.px(0.2)), 1).place(font.text(text))
			g.shape(ink, outline...)
			g.shape(ink, outline...)
		}
	}
}

// cornerClues draws circles where four cells meet.
func (g *drawing) cornerClues() {
	size, font := g.px(g.Between(0.3, 0.7)), g.font(g.kit.Print)
	for range g.side - 1 {
		at := g.boxes[g.IntN(g.side-1)*g.side+g.IntN(g.side-1)].most
		g.fill(square(at, size), size, solid(g.ground))
		g.frame(square(at, size), size, max(1, g.px(0.025)), solid(g.given))
		g.shape(solid(g.given), upright(at, size*0.3, 1).place(font.text(strconv.Itoa(1+g.IntN(999))))...)
	}
}

// hintArrows draws coloured arrows from mark to mark, which are no rule.
func (g *drawing) hintArrows() {
	ink := paint{pick(g.Dice, colour{220, 30, 40}, colour{30, 80, 220}, colour{20, 150, 60}, colour{255, 130, 0}, colour{150, 40, 200}), g.Between(0.6, 1)}
	width, spotted := g.px(g.Between(0.02, 0.065)), g.Chance(0.6)
	mark := func() point {
		return pick(g.Dice, g.boxes...).at(pick[float32](g.Dice, 0.2, 0.5, 0.8), pick[float32](g.Dice, 0.2, 0.5, 0.8))
	}
	for range 1 + g.IntN(g.side) {
		from, to := mark(), mark()
		to = pick(g.Dice, to, pt(from.X, to.Y), pt(to.X, from.Y))
		if from == to {
			continue
		}
		step := to.Minus(from).Times(g.px(1) / to.Minus(from).Length())
		g.dashes(from, to, g.px(pick[float32](g.Dice, 0.1, 20)), width, ink)
		back, wing := to.Minus(step.Times(0.2)), pt(step.Y, -step.X).Times(0.08)
		g.shape(ink, path{to, back.Plus(wing), back.Minus(wing)})
		if spotted {
			spot := square(from, g.px(0.3))
			g.fill(spot, g.px(1), solid(g.colour().towards(g.ground, 0.3)))
			g.shape(solid(g.given), upright(from, g.px(0.18), 1).place(g.markFont.digit(1+g.IntN(9)))...)
		}
	}
}

// A Surround is a board whose outermost cells are no cells, but the room beside a grid.
type Surround struct {
	*Board
	// Numbers holds the number that stands alone in each such place, or 0.
	Numbers []int
	// Arrows is set where a slanting arrow points into the grid.
	Arrows []bool
}

// Surround draws a grid of side-2 with clues round it, or with the words and buttons of a page.
func (k *Kit) Surround(d Dice, side int, clues bool) *Surround {
	g := k.newDrawing(d, k.variantStyle(d, Features{Plain: true}), side)
	s := &Surround{Numbers: make([]int, len(g.cells)), Arrows: make([]bool, len(g.cells))}
	g.fill(g.whole().grown(g.px(1)), 0, solid(g.ground))
	inner := box{g.boxes[side+1].least, g.boxes[len(g.boxes)-side-2].most}
	height, slanted, gap := g.px(d.Between(0.22, 0.55)), d.Chance(0.3), d.Between(0, 0.15)
	for i, b := range g.boxes {
		inward := image.Point{}
		for _, step := range steps {
			if g.beside(i, step) < 0 {
				inward = inward.Sub(step)
			}
		}
		g.cells[i].Foreign = inward.X*inward.X+inward.Y*inward.Y == 1
		if !g.cells[i].Foreign || !clues || d.Chance(0.25) {
			continue
		}
		at, tall := b.centre().Plus(vectorOf(inward).Times(g.px(gap))), height
		number := 1 + d.IntN(pick(d, 9, 45))
		if slanted {
			ahead := vectorOf(inward.Add(image.Pt(inward.Y, inward.X).Mul(pick(d, -1, 1))))
			tip := b.centre().Plus(ahead.Times(g.px(d.Between(0.36, 0.5))))
			tail, barb := tip.Minus(ahead.Times(g.px(d.Between(0.17, 0.32)))), g.px(d.Between(0.08, 0.16))
			g.stroke(max(1, g.px(d.Between(0.02, 0.05))), solid(g.given), path{tail, tip}, path{tip.Minus(pt(ahead.X*barb, 0)), tip, tip.Minus(pt(0, ahead.Y*barb))})
			at, tall, s.Arrows[i] = b.centre().Minus(ahead.Times(g.px(gap/2))), min(height, g.px(0.4)), true
		}
		s.Numbers[i] = number
		g.shape(solid(g.given), upright(at, tall, 1).place(g.givenFont.text(strconv.Itoa(number)))...)
	}
	if !clues {
		g.furnish(inner)
	}
	g.fill(inner, 0, solid(g.ground))
	for i, b := range g.boxes {
		if min(i%side, i/side) > 0 && max(i%side, i/side) < side-1 {
			g.frame(b.grown(g.px(g.lineWidth)/2), 0, g.px(g.lineWidth), solid(g.line))
		}
	}
	g.frame(inner.grown(g.px(g.boxWidth)/2), 0, g.px(g.boxWidth), solid(g.boxLine))
	if d.Chance(0.2) {
		g.photograph(d, 0.6, false)
	}
	s.Board = g.board().resent(d)
	return s
}

// furnish puts words, times, labels, buttons and scribbles round a grid.
func (g *drawing) furnish(inner box) {
	switch g.IntN(5) {
	case 0:
		g.paragraph(g.whole(), solid(g.given))
	case 1:
		g.clutter(g.whole())
	case 2:
		prefix := pick(g.Dice, "r", "c", "R", "C", "")
		for _, b := range g.boxes {
			text := prefix + strconv.Itoa(1+g.IntN(9))
			if prefix == "" {
				text = pick(g.Dice, "A", "C", "D", "E", "F", "H")
			}
			g.shape(solid(g.mark), upright(b.centre().Plus(g.offset(g.px(0.2))), g.px(g.height*0.6), 1).place(g.markFont.text(text))...)
		}
	default:
		for range 3 * g.side {
			at := inner.centre().Plus(heading(g.Between(0, 2*math.Pi)).Times(inner.size().X/2 + g.px(g.Between(0.4, 1.1))))
			font, text := g.markFont, pick(g.Dice, g.word(g.markFont, 3+g.IntN(6)), strconv.Itoa(100+g.IntN(9999)))
			if len(g.kit.Icons) > 0 && g.Chance(0.3) {
				font = g.font(g.kit.Icons)
				text = g.word(font, 1)
			}
			if g.Chance(0.3) {
				g.fill(square(at, g.px(g.Between(0.6, 1.4))), g.px(g.round), solid(g.shade))
			}
			g.shape(solid(g.given), upright(at, g.px(g.Between(0.2, 0.5)), 1).place(font.text(text))...)
		}
	}
}
