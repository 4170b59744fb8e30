package synth

// layGround paints what lies under all the cells.
func (g *drawing) layGround() {
	under := g.ground
	if g.ruling == tiles {
		under = pick(g.Dice, g.line, g.line, g.page)
	}
	if under != g.page {
		g.fill(g.whole().grown(g.px(g.lineWidth)), 0, solid(under))
	}
}

// paintGround paints a cell's background, and any disc behind its digit.
func (g *drawing) paintGround(i int) {
	b, c, ground := g.boxes[i], g.cells[i], g.ground
	oddBox := ((i%g.side+g.phase.X)/boxSide+(i/g.side+g.phase.Y)/boxSide)%2 == 1
	if g.shadedBoxes && oddBox || g.shadedGivens && c.Given {
		ground = g.shade
	}
	if g.Chance(g.highlighted) {
		ground = pick(g.Dice, g.highlight, g.highlight, g.shade, g.accent, g.colour())
	}
	switch {
	case g.ruling == tiles:
		tile := b.grown(-g.px(g.tileGap) / 2)
		if g.shadow > 0 {
			g.fill(box{tile.least, tile.most.Plus(pt(g.px(g.shadow), g.px(g.shadow)))}, g.px(g.round), paint{grey(0), 0.4})
		}
		g.fill(tile, g.px(g.round), solid(ground))
	case ground != g.ground:
		g.fill(b, 0, solid(ground))
	}
	disc := square(b.centre(), g.px(g.backingSide))
	switch {
	case g.backedGivens && c.Given:
		g.fill(disc, g.px(g.backingRound), solid(g.shade))
	case g.Chance(g.backed):
		g.fill(disc, g.px(g.backingRound), solid(pick(g.Dice, g.accent, g.highlight, g.given)))
	}
}

// rule draws the thin lines, and then those of the boxes.
func (g *drawing) rule() {
	if g.ruling == tiles {
		return
	}
	framed := g.Chance(0.85)
	for _, thick := range []bool{false, true} {
		for i, b := range g.boxes {
			x, y, corners := i%g.side, i/g.side, b.corners()
			// Each edge is named by the number of its line, and by that line's place in a box.
			edges := [4][2]int{{y, g.phase.Y}, {x + 1, g.phase.X}, {y + 1, g.phase.Y}, {x, g.phase.X}}
			for e, edge := range edges {
				outer, ofBox := edge[0]%g.side == 0, (edge[0]+edge[1])%boxSide == 0
				rightOrBottom, shared := e == 1 || e == 2, !outer && (!ofBox || g.boxGap == 0)
				drawnByNeighbour := rightOrBottom && shared
				if drawnByNeighbour || outer && !framed {
					continue
				}
				if thick == (outer || ofBox) {
					g.edge(corners[e], corners[(e+1)%len(corners)], thick)
				}
			}
		}
	}
}

func (g *drawing) edge(from, to point, thick bool) {
	width, span := g.px(g.lineWidth), around([]point{from, to})
	switch {
	case thick:
		g.fill(span.grown(g.px(g.boxWidth)/2), 0, solid(g.boxLine))
	case g.ruling == lines:
		g.fill(span.grown(width/2), 0, solid(g.line))
	case g.ruling == shortLines:
		g.fill(box{span.at(0.17, 0.17), span.at(0.83, 0.83)}.grown(width/2), 0, solid(g.line))
	case g.ruling == dashedLines:
		g.dashes(from, to, g.px(g.tileGap), width, solid(g.line))
	}
}

// showThrough prints, faint and mirrored, what is on the other side of the page.
func (g *drawing) showThrough() {
	if g.Chance(0.6) {
		return
	}
	f, height, ink := g.font(g.kit.Print), g.px(pick[float32](g.Dice, 0.25, 0.35, 0.55, 1.2)), paint{grey(0), g.Between(0.02, 0.1)}
	width := float32(g.Rect.Dx())
	for y := g.Between(0, height); y < float32(g.Rect.Dy()); y += height * g.Between(1.6, 3) {
		g.shape(ink, upright(pt(g.Between(0, width), y), height, -1).place(f.text(g.word(f, int(width/height))))...)
	}
}
