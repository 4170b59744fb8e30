package synth

// How far ink must be from its background, as colour.apart measures it.
const (
	digitContrast = 45
	markContrast  = 45
)

func (g *drawing) typeset(centre point, height float32) pose {
	return pose{centre, pt(g.px(height)*g.stretch, 0), pt(-g.lean, 1).Times(g.px(height))}
}

func (g *drawing) printDigit(i int) {
	c, centre := &g.cells[i], g.boxes[i].centre()
	f, ink := g.givenFont, g.given
	if !c.Given {
		f, ink = g.enteredFont, g.entered
	}
	ground := g.colourAt(centre)
	ink = g.ink(ink, ground, digitContrast)
	at := g.typeset(centre.Plus(g.shift.Times(g.px(1))), g.height)
	outline := at.place(f.digit(c.Digit))
	if g.shadow > 0 {
		g.shape(paint{g.ink(grey(0), ink, digitContrast), 0.5}, at.moved(pt(g.px(g.shadow), g.px(g.shadow))).place(f.digit(c.Digit))...)
	}
	if g.outline > 0 {
		g.stroke(g.px(g.outline*g.height*1.7), solid(g.ink(grey(0), ink, 2*digitContrast)), outline...)
	}
	if g.bolder > 0 {
		g.stroke(g.px(g.bolder*g.height*1.7), solid(ink), outline...)
	}
	g.shape(solid(ink), outline...)
	// Hinting keeps a hairline face visible on a screen; without it, it would vanish.
	if g.bolder == 0 && at.down.Y < 16 {
		g.shape(paint{ink, 0.5}, outline...)
	}
	hasRoom := g.layout == inCorners && g.height < 0.6
	if hasRoom && g.Chance(g.noted/2) {
		g.printMarks(i)
	}
}

func (g *drawing) printMarks(i int) {
	marks := g.someDigits(pick(g.Dice, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 1+g.IntN(9)))
	if g.cells[i].Digit != 0 {
		marks = marks[:min(4, len(marks))]
	}
	ground := g.colourAt(g.boxes[i].centre())
	plain := g.ink(g.mark, ground, markContrast)
	for n, digit := range marks {
		place, height := g.markPlace(n, marks)
		centre, ink := g.boxes[i].at(0.5+place.X+g.markShift.X, 0.5+place.Y+g.markShift.Y), plain
		if g.Chance(g.highlighted / 2) {
			ink = g.highlightMark(centre, ink, ground)
		}
		outline := g.typeset(centre, height).place(g.markFont.digit(digit))
		g.shape(solid(ink), outline...)
		g.shape(paint{ink, 0.4}, outline...)
		if g.Chance(g.decorated / 5) {
			b := square(centre, g.px(height*1.1))
			g.stroke(g.px(0.025), solid(g.accent), path{b.at(0, 1), b.at(1, 0)})
		}
		g.cells[i].Marks[digit] = true
	}
}

// highlightMark draws a spot or a ring for a mark, and returns the mark's ink.
func (g *drawing) highlightMark(centre point, ink, ground colour) colour {
	spot, radius := square(centre, g.px(g.Between(0.28, 0.35))), g.px(pick[float32](g.Dice, 0, 0.05, 0.5, 0.5))
	switch g.IntN(4) {
	case 0:
		g.frame(spot, radius, g.px(0.025), solid(g.accent))
		return ink
	case 1:
		return g.ink(g.accent, ground, markContrast)
	}
	g.fill(spot, radius, solid(g.accent))
	return g.ink(ink, g.accent, 2*markContrast)
}

// markPlace returns the nth mark's place from the middle of its cell, and its height.
func (g *drawing) markPlace(n int, marks []int) (place point, height float32) {
	digit, advance := marks[n]-1, g.markFont.width("8")*g.stretch
	switch g.layout {
	case packed:
		return pt(float32(n%3-1), float32(n/3-1)).Times(g.spread), min(g.markHeight, g.spread*0.85)
	case asKeypad:
		return pt(float32(digit%3-1), float32(1-digit/3)).Times(g.spread), min(g.markHeight, g.spread*0.85)
	case inCorners:
		order := []point{pt(-1, -1), pt(1, -1), pt(-1, 1), pt(1, 1), pt(0, -1), pt(0, 1), pt(-1, 0), pt(1, 0), {}}
		return order[n].Times(max(0.3, g.spread)), min(g.markHeight, 0.23)
	case centred:
		perLine := len(marks)
		if perLine > 6 {
			perLine = 5
		}
		height = min(g.markHeight, 0.86/advance/float32(perLine))
		line, lines := n/perLine, (len(marks)-1)/perLine
		onLine := min(perLine, len(marks)-line*perLine)
		return pt((float32(n%perLine)-float32(onLine-1)/2)*advance, (float32(line)-float32(lines)/2)*1.3).Times(height), height
	case wrapped:
		height = min(g.markHeight, 0.23)
		pitch := advance * height * (1 + g.tileGap*2)
		perLine := max(3, int(0.82/pitch))
		return pt(-0.41+(float32(n%perLine)+0.5)*pitch, -0.4+(0.5+float32(n/perLine)*1.25)*height), height
	default:
		return pt(float32(digit%3-1), float32(digit/3-1)).Times(g.spread), min(g.markHeight, g.spread*0.85)
	}
}
