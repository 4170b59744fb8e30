package synth

import "strconv"

// Foreign draws side×side cells that are no Sudoku's: a grid of other things, or one under a dialog.
func (k *Kit) Foreign(d Dice, side int) *Board {
	g := k.newDrawing(d, k.screenStyle(d), side)
	if d.Chance(0.45) {
		g.play()
		g.dialog()
	} else {
		g.otherGame()
	}
	if d.Chance(0.2) {
		g.photograph(d, 1, false)
	}
	return g.board().resent(d)
}

func (d Dice) word(f *Font, length int) string {
	word := make([]rune, length)
	for i := range word {
		word[i] = pick(d, f.runes...)
	}
	return string(word)
}

// otherGame fills the cells with letters, large numbers, words or pieces.
func (g *drawing) otherGame() {
	for i := range g.cells {
		g.paintGround(i)
	}
	g.rule()
	kind := g.IntN(5)
	for i, b := range g.boxes {
		f, text, height := g.givenFont, string(pick(g.Dice, []rune(letters)...)), g.height
		switch {
		case kind == 0:
			text = strconv.Itoa(10 + g.IntN(pick(g.Dice, 7, 90)))
			height = min(height, 0.85/f.width(text))
		case kind == 1:
			text = g.word(f, 1) + text + g.word(f, 1+g.IntN(2))
			height = max(0.32, min(height, 1/f.width(text)))
		case kind == 2 && len(g.kit.Icons) > 0:
			f = g.font(g.kit.Icons)
			text, height = g.word(f, 1), g.Between(0.5, 0.9)
		}
		outline := f.text(text)
		g.shape(solid(g.ink(g.given, g.colourAt(b.centre()), digitContrast)), upright(b.centre(), g.px(height), 1).place(outline)...)
		g.cells[i].Foreign = len(outline) > 0
	}
}

// dialog lays a panel of text or of shapes over the board, and drops the cells that it only grazes.
func (g *drawing) dialog() {
	all := g.whole()
	panel := box{all.at(g.Between(-0.3, 0.35), g.Between(-0.3, 0.35)), all.at(g.Between(0.65, 1.3), g.Between(0.65, 1.3))}
	ground := pick(g.Dice, g.ground, g.shade, g.colour())
	g.fill(panel.grown(g.px(0.04)), g.px(g.round), solid(g.line))
	g.fill(panel, g.px(g.round), solid(ground))
	if g.Chance(0.7) {
		g.paragraph(panel, solid(g.ink(g.given, ground, digitContrast)))
	} else {
		g.clutter(panel)
	}
	var kept []Cell
	for i, b := range g.boxes {
		hidden := g.pixels(b).Intersect(g.pixels(panel)).Size()
		g.cells[i].Foreign = float32(hidden.X*hidden.Y) > 0.45*g.cell.X*g.cell.Y
		if g.cells[i].Foreign {
			kept = append(kept, g.cells[i])
		}
	}
	g.cells = kept
}

func (g *drawing) paragraph(panel box, ink paint) {
	for y := panel.least.Y + g.px(0.4); y < panel.most.Y; {
		f, height := g.font(g.kit.Print), g.px(g.low(0.17, 0.8))
		text := g.word(f, int(panel.size().X/height*g.Between(0.6, 1.1)))
		g.shape(ink, upright(pt(panel.centre().X, y), height, 1).place(f.text(text))...)
		y += height*g.Between(1.5, 2) + g.px(0.1)
	}
}

func (g *drawing) clutter(panel box) {
	for range 40 {
		at, ink := panel.at(g.Float32(), g.Float32()), paint{g.colour(), g.Between(0.3, 1)}
		blob := smooth(path{at, at.Plus(g.offset(g.px(1.5))), at.Plus(g.offset(g.px(1.5))), at.Plus(g.offset(g.px(1.5)))})
		if g.Chance(0.6) {
			g.shape(ink, blob)
		} else {
			g.stroke(g.px(g.low(0.02, 0.2)), ink, blob)
		}
	}
	g.texture(g.Dice)
}
