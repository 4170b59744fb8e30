// Package synth draws boards, as apps and newspapers might, and knows what is in
// each cell. The cell network learns from them, and tests read them. The bot does not use it.
//
// The numbers in this package are the ranges that styles are drawn from: they
// decide nothing about a real picture. Lengths are mostly shares of a cell.
package synth

import (
	"image"
	"math"
	"slices"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// A Kit is what boards are drawn with. Only Print is needed.
type Kit struct {
	Print, Hand, Icons []Family
	Scans              [10][]*Scan // by digit
}

// GoKit returns a kit of Go's own fonts, which needs no files.
var GoKit = sync.OnceValue(func() *Kit {
	var family Family
	for _, file := range [][]byte{goregular.TTF, gomedium.TTF, gobold.TTF, gomono.TTF} {
		f, err := ParseFont(file)
		if err != nil {
			panic(err)
		}
		family = append(family, f)
	}
	return &Kit{Print: []Family{family}}
})

// A Cell is where a cell was drawn, and what it holds.
type Cell struct {
	Quad               raster.Quad
	Digit              int // 0 for a blank
	Marks              [10]bool
	Given, Handwritten bool
	// A photo's labels may not say who wrote a digit, or which notes a cell holds.
	UnknownHand, UnknownMarks bool
	// Foreign is set where the cell is covered, or holds what no Sudoku does.
	Foreign bool
}

// A Board is a picture of a square of cells, row by row. Its digits follow no rule.
type Board struct {
	Picture image.Image
	Cells   []Cell
}

// Mesh returns where the cells of a whole board are.
func (b *Board) Mesh() raster.Mesh {
	mesh := raster.NewMesh(raster.Side)
	for i := range mesh {
		mesh[i] = b.Cells[i].Quad
	}
	return mesh
}

// A drawing is a board in the making.
type drawing struct {
	*canvas
	Dice
	style
	kit   *Kit
	side  int
	phase image.Point // the place in its box of the first cell
	boxes []box
	cells []Cell
}

const boxSide = 3

// Screen draws side×side cells of an app's board. A side of raster.Side gives a whole one.
func (k *Kit) Screen(d Dice, side int) *Board {
	g := k.newDrawing(d, k.screenStyle(d), side)
	g.play()
	if d.Chance(0.06) {
		g.photograph(d, 0.6, true)
	}
	return g.board().resent(d)
}

// Paper draws side×side cells of a photographed page, often filled in by hand.
func (k *Kit) Paper(d Dice, side int) *Board {
	g := k.newDrawing(d, k.paperStyle(d), side)
	g.showThrough()
	w, givens := k.newWriter(d), pick[float32](d, 1, 0.3, 0.2, 0.1, 0.1)
	for i := range g.cells {
		if d.Chance(givens * g.filled) {
			g.cells[i].Digit, g.cells[i].Given = 1+d.IntN(9), true
		}
		g.paintGround(i)
	}
	g.rule()
	for i, c := range g.cells {
		switch {
		case c.Given:
			g.printDigit(i)
		case givens < 1:
			w.fillIn(g.canvas, &g.cells[i], g.filled, g.noted)
		}
	}
	softness := float32(1)
	if givens < 1 {
		softness = 0.65 // a fine pen would be past reading
	}
	g.photograph(d, softness, false)
	return g.board().compressed(d)
}

// FillIn writes by hand in most blank cells of a board's picture, which it replaces.
func (k *Kit) FillIn(d Dice, b *Board) {
	c, w, noted := copyOf(b.Picture), k.newWriter(d), d.sometimes(0.4, 0.6)
	w.ink = paint{w.ink.towards(grey(0), 0.5), max(0.6, w.ink.opacity)} // the page may be dim
	for i, cell := range b.Cells {
		if cell.Digit == 0 && !cell.UnknownMarks {
			b.Cells[i].UnknownHand = false
			w.fillIn(c, &b.Cells[i], 0.8, noted)
		}
	}
	c.blur(1, 0, 1)
	c.blur(0, 1, 1)
	b.Picture = c.RGBA
}

func (w writer) fillIn(c *canvas, cell *Cell, filled, noted float32) {
	centre, side := cell.Quad.At(0.5, 0.5), cell.Quad.Side()
	if w.Chance(0.08) {
		w.erased(c, centre, side)
	}
	if w.Chance(filled) {
		cell.Digit, cell.Handwritten = 1+w.IntN(9), true
		w.answer(c, cell.Digit, centre, side)
		noted /= 4
	}
	if w.Chance(noted) {
		cell.Marks = w.notes(c, centre, side, cell.Digit == 0)
	}
}

func (k *Kit) newDrawing(d Dice, s style, side int) *drawing {
	g := &drawing{Dice: d, style: s, kit: k, side: side}
	if side != raster.Side {
		g.phase = image.Pt(d.IntN(boxSide), d.IntN(boxSide))
	}
	border, crisp := s.cell.Y*pick(d, d.Between(0.03, 0.2), 0.3, 0.35), d.Chance(0.5)
	if crisp {
		g.cell = pt(float32(int(s.cell.X)), float32(int(s.cell.Y)))
		border = float32(math.Ceil(float64(border))) + 0.5
	}
	for i := range side * side {
		x, y := i%side, i/side
		gaps := pt(float32((x+g.phase.X)/boxSide), float32((y+g.phase.Y)/boxSide)).Times(s.boxGap * g.cell.Y)
		corner := pt(border+float32(x)*g.cell.X, border+float32(y)*g.cell.Y).Plus(gaps)
		b := box{corner, corner.Plus(g.cell)}
		g.boxes, g.cells = append(g.boxes, b), append(g.cells, Cell{Quad: b.corners()})
	}
	end := g.whole().most
	g.canvas = newCanvas(int(end.X+border)+1, int(end.Y+border)+1, s.page)
	g.layGround()
	return g
}

func (g *drawing) whole() box    { return box{g.boxes[0].least, g.boxes[len(g.boxes)-1].most} }
func (g *drawing) board() *Board { return &Board{g.RGBA, g.cells} }

// px turns a share of a cell into pixels.
func (g *drawing) px(share float32) float32 { return share * min(g.cell.X, g.cell.Y) }

// play draws a game under way.
func (g *drawing) play() {
	for i := range g.cells {
		if g.Chance(g.filled) {
			g.cells[i].Digit, g.cells[i].Given = 1+g.IntN(9), g.Chance(0.5)
		}
		g.paintGround(i)
	}
	if g.Chance(0.12) {
		g.texture(g.Dice)
	}
	g.rule()
	for i, c := range g.cells {
		switch {
		case c.Digit != 0:
			g.printDigit(i)
		case g.Chance(g.noted):
			g.printMarks(i)
		}
		if g.Chance(g.decorated) {
			g.decorate(i)
		}
	}
	if g.Chance(0.1) {
		g.chains()
	}
	if g.Chance(0.04) {
		g.conflicts()
	}
}

// someDigits returns n different digits in order.
func (d Dice) someDigits(n int) []int {
	chosen := d.Perm(9)[:n]
	for i := range chosen {
		chosen[i]++
	}
	slices.Sort(chosen)
	return chosen
}
