package picture

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A marking is what shows a drawn board's cells.
type marking int

const (
	lines marking = iota
	dashes
	ticks
	boxLines
	tiles
	circles
	spacing
	markings
)

func (m marking) String() string {
	return [...]string{"lines", "dashes", "ticks", "box lines", "tiles", "circles", "spacing"}[m]
}

// An app is the look of a made-up Sudoku program. It shares no code with what the network was trained on.
type app struct {
	marking             marking
	size                image.Point // of the screen
	at, cell, box       image.Point // the grid's corner, a cell in pixels, and a box in cells
	gap, thin, thick    int
	paper, line, ink    uint8
	font                []byte
	digitHeight         float64 // the font's size, by the cell's height
	keypad, labels, lit bool
	// regions names each cell's region, for a jigsaw.
	regions string
	// cells is the length of a row, if that is not the number in a box.
	cells int
}

// plainApp is a phone's screen with a ruled grid, and a keypad right under it.
func plainApp() app {
	return app{
		size: image.Pt(500, 800), at: image.Pt(25, 120), cell: image.Pt(50, 50), box: image.Pt(3, 3), thin: 1, thick: 3,
		paper: 255, line: 180, ink: 30, font: goregular.TTF, digitHeight: 0.7, keypad: true,
	}
}

func randomApp(r *rand.Rand) app {
	a := plainApp()
	a.marking = marking(r.IntN(int(markings)))
	a.cell.X = 26 + r.IntN(60)
	a.cell.Y = a.cell.X * (92 + r.IntN(22)) / 100
	a.thin = 1 + r.IntN(1+a.cell.X/45)
	a.thick = a.thin + 1 + r.IntN(3)
	if a.marking >= tiles || r.IntN(4) == 0 {
		a.gap = a.cell.X * (12 + r.IntN(25)) / 100
	}
	a.paper, a.ink = uint8(225+r.IntN(31)), uint8(r.IntN(80))
	a.line = a.paper - uint8(15+r.IntN(90))
	if r.IntN(3) == 0 {
		a.paper, a.line, a.ink = ^a.paper, ^a.line, ^a.ink
	}
	a.font = [][]byte{goregular.TTF, gobold.TTF, gomono.TTF}[r.IntN(3)]
	a.digitHeight = 0.5 + 0.3*r.Float64()
	a.keypad, a.labels, a.lit = r.IntN(2) == 0, r.IntN(4) == 0, r.IntN(2) == 0
	a.at, a.size = image.Point{}, a.cellAt(8, 8).Max.Sub(a.at)
	if r.IntN(6) != 0 {
		room := image.Pt(1+r.IntN(a.size.X), 1+r.IntN(a.size.Y))
		a.at, a.size = image.Pt(r.IntN(room.X), r.IntN(room.Y)), a.size.Add(room)
	}
	return a
}

func (a app) side() int { return cmp.Or(a.cells, a.box.X*a.box.Y) }

func (a app) cellAt(row, column int) image.Rectangle {
	corner := a.at.Add(image.Pt(column*a.cell.X+column/a.box.X*a.gap, row*a.cell.Y+row/a.box.Y*a.gap))
	return image.Rectangle{corner, corner.Add(a.cell)}
}

func (a app) region(row, column int) int {
	switch {
	case min(row, column) < 0 || max(row, column) >= a.side():
		return -1
	case a.regions != "":
		return int(a.regions[row*a.side()+column])
	}
	return row/a.box.Y*a.side() + column/a.box.X
}

// A canvas draws in greys.
type canvas struct {
	*image.RGBA
	tb testing.TB
}

func (c canvas) fill(area image.Rectangle, grey uint8) {
	draw.Draw(c.RGBA, area, image.NewUniform(color.Gray{Y: grey}), image.Point{}, draw.Src)
}

// write centres text in an area.
func (c canvas) write(text string, area image.Rectangle, ttf []byte, size float64, grey uint8) {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		c.tb.Fatal(err)
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		c.tb.Fatal(err)
	}
	pen := font.Drawer{Dst: c.RGBA, Src: image.NewUniform(color.Gray{Y: grey}), Face: face}
	middle := area.Min.Add(area.Max).Div(2)
	pen.Dot = fixed.P(middle.X-pen.MeasureString(text).Round()/2, middle.Y+int(0.36*size))
	pen.DrawString(text)
}

// draw returns a screenshot of a board, whose cells are repeated if there are too few.
func (a app) draw(tb testing.TB, board string) canvas {
	c := canvas{image.NewRGBA(image.Rectangle{Max: a.size}), tb}
	c.fill(c.Rect, a.paper)
	n, size := a.side(), a.digitHeight*float64(a.cell.Y)
	if a.lit {
		shade := uint8((7*int(a.paper) + int(a.ink)) / 8)
		c.fill(a.cellAt(2, 0).Union(a.cellAt(2, n-1)), shade)
		c.fill(a.cellAt(0, n-1).Union(a.cellAt(n-1, n-1)), shade)
	}
	for i := range n * n {
		area := a.cellAt(i/n, i%n)
		a.mark(c, area)
		c.write(strings.Trim(string(board[i%len(board)]), "."), area, a.font, size, a.ink)
	}
	for i := range n {
		number := strconv.Itoa(i + 1)
		if a.keypad {
			key := a.cellAt(n-1, i).Add(image.Pt(0, a.cell.Y))
			a.mark(c, key)
			c.write(number, key, a.font, size, a.ink)
		}
		if a.labels {
			c.write(number, a.cellAt(0, i).Sub(image.Pt(0, a.cell.Y*3/4)), a.font, size*0.6, a.ink)
			c.write(number, a.cellAt(i, 0).Sub(image.Pt(a.cell.X*3/4, 0)), a.font, size*0.6, a.ink)
		}
	}
	if a.marking < tiles {
		a.fence(c)
	}
	return c
}

// mark draws what shows one cell.
func (a app) mark(c canvas, area image.Rectangle) {
	for y := range a.cell.Y + a.thin {
		for x := range a.cell.X + a.thin {
			u, v := float64(x)/float64(a.cell.X)-0.5, float64(y)/float64(a.cell.Y)-0.5
			upright, level := x%a.cell.X < a.thin, y%a.cell.Y < a.thin
			inked := [markings]bool{
				lines:   upright || level,
				dashes:  upright && y%8 < 5 || level && x%8 < 5,
				ticks:   upright && v*v < 0.07 || level && u*u < 0.07,
				tiles:   max(u*u, v*v) < 0.21,
				circles: u*u+v*v < 0.2,
			}
			if inked[a.marking] {
				c.Set(area.Min.X+x, area.Min.Y+y, color.Gray{Y: a.line})
			}
		}
	}
}

// fence draws the heavy lines round the regions.
func (a app) fence(c canvas) {
	n := a.side()
	for i := range n * n {
		row, column := i/n, i%n
		area := a.cellAt(row, column)
		sides := map[image.Point]image.Rectangle{
			{-1, 0}: {area.Min, image.Pt(area.Min.X, area.Max.Y)}, {1, 0}: {image.Pt(area.Max.X, area.Min.Y), area.Max},
			{0, -1}: {area.Min, image.Pt(area.Max.X, area.Min.Y)}, {0, 1}: {image.Pt(area.Min.X, area.Max.Y), area.Max},
		}
		for step, side := range sides {
			if a.region(row+step.Y, column+step.X) != a.region(row, column) {
				corner := side.Min.Sub(image.Pt(a.thick/2, a.thick/2))
				c.fill(image.Rectangle{corner, corner.Add(side.Size()).Add(image.Pt(a.thick, a.thick))}, a.ink)
			}
		}
	}
}

// randomBoard returns digits that follow no rule.
func randomBoard(r *rand.Rand) string {
	board, filled := []byte(strings.Repeat(".", 81)), 30+r.IntN(50)
	for _, i := range r.Perm(len(board))[:filled] {
		board[i] = byte('1' + r.IntN(9))
	}
	return string(board)
}
