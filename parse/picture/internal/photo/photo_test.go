package photo

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/sudokubot/sudokubot/parse/picture/internal/photo/phototest"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

const (
	paperSide, gridSide = 1100, 432
	corner              = (paperSide - gridSide) / 2
	cellSide            = gridSide / raster.Side
	// tolerance is how far, in cells, any crossing may be from its place.
	tolerance = 0.2

	black, faint, shaded, white = 30, 185, 150, 220
)

// A paper is a page to print on.
type paper struct {
	*image.Gray
	random *rand.Rand
}

func newPaper(seed uint64) paper {
	p := paper{image.NewGray(image.Rect(0, 0, paperSide, paperSide)), rand.New(rand.NewPCG(seed, 0))}
	p.fill(0, 0, paperSide, paperSide, white)
	return p
}

func (p paper) fill(x, y, width, height int, grey uint8) {
	draw.Draw(p, image.Rect(x, y, x+width, y+height), image.NewUniform(color.Gray{Y: grey}), image.Point{}, draw.Src)
}

func (p paper) pen(size int) *font.Drawer {
	parsed, err := opentype.Parse(goregular.TTF)
	if err != nil {
		panic(err)
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(size), DPI: 72})
	if err != nil {
		panic(err)
	}
	return &font.Drawer{Dst: p.Gray, Src: image.NewUniform(color.Gray{Y: black}), Face: face}
}

func (p paper) text(top, bottom int) {
	pen := p.pen(20)
	for y := top; y < bottom; y += 24 {
		pen.Dot = fixed.P(20+p.random.IntN(40), y)
		pen.DrawString("Fill the grid so that every row, every column and every box holds each digit once. Solution on page 80 tomorrow.")
	}
}

// A ruling is a kind of grid: its cells each way, those of a box, and the grey of the lines between cells.
type ruling struct {
	cells, boxWidth, boxHeight int
	thin                       uint8
}

var sudoku = ruling{raster.Side, boxSide, boxSide, black}

func (p paper) grid(left, top, side int, r ruling) {
	cell := side / r.cells
	pen := p.pen(cell * 3 / 4)
	for i := range r.cells * r.cells {
		if p.random.IntN(2) == 0 {
			pen.Dot = fixed.P(left+i%r.cells*cell+cell*3/10, top+i/r.cells*cell+cell*3/4)
			pen.DrawString(string(rune('1' + p.random.IntN(raster.Side))))
		}
	}
	for i := range r.cells + 1 {
		p.fill(left+i*cell, top, 1, side, r.thin)
		p.fill(left, top+i*cell, side, 1, r.thin)
	}
	for i := 0; i <= r.cells; i += r.boxWidth {
		p.fill(left+i*cell-2, top-2, 4, side+4, black)
	}
	for i := 0; i <= r.cells; i += r.boxHeight {
		p.fill(left-2, top+i*cell-2, side+4, 4, black)
	}
}

func (p paper) mainGrid(r ruling) { p.grid(corner, corner, gridSide, r) }

func (p paper) shoot(h phototest.Hardship) *phototest.Shot {
	return phototest.Take(p.Gray, point{X: paperSide / 2, Y: paperSide / 2}, gridSide, h, p.random)
}

func trueMesh() raster.Mesh {
	m := raster.NewMesh(raster.Side)
	for i := range m {
		x, y := float32(corner+i%raster.Side*cellSide), float32(corner+i/raster.Side*cellSide)
		m[i] = raster.Quad{{X: x, Y: y}, {X: x + cellSide, Y: y}, {X: x + cellSide, Y: y + cellSide}, {X: x, Y: y + cellSide}}
	}
	return m
}

func wantMainGrid(t *testing.T, shot *phototest.Shot) {
	t.Helper()
	meshes := Find(shot.Photo)
	if len(meshes) == 0 {
		t.Fatal("no mesh")
	}
	if miss := shot.Miss(meshes[0].Mesh, trueMesh()); miss > tolerance {
		t.Errorf("the first mesh is %.2f cells off", miss)
	}
}

var casual = phototest.Hardship{Width: 720, Height: 600, Turn: 0.3, Tilt: 0.15, Curl: 0.008, Blur: 0.007, Noise: 2}

func TestHardPhotos(t *testing.T) {
	for i, hardship := range phototest.Hardships {
		t.Run(hardship.Name, func(t *testing.T) {
			p := newPaper(uint64(i))
			p.text(30, corner-10)
			p.mainGrid(sudoku)
			wantMainGrid(t, p.shoot(hardship))
		})
	}
}

var layouts = map[string]func(paper){
	"faint lines":   func(p paper) { p.mainGrid(ruling{raster.Side, boxSide, boxSide, faint}) },
	"no thin lines": func(p paper) { p.mainGrid(ruling{raster.Side, boxSide, boxSide, white}) },
	"no box lines":  func(p paper) { p.mainGrid(ruling{raster.Side, raster.Side, raster.Side, black}) },
	"title box a cell high": func(p paper) {
		p.fill(corner-2, corner-cellSide-2, gridSide+4, cellSide, black)
		p.fill(corner+2, corner-cellSide+2, gridSide-4, cellSide, white)
		p.text(corner-14, corner)
		p.mainGrid(sudoku)
	},
	"black title bar": func(p paper) {
		p.fill(corner-2, corner-cellSide, gridSide+4, cellSide, black)
		p.mainGrid(sudoku)
	},
	"second frame": func(p paper) {
		const gap = cellSide / 4
		p.fill(corner-gap-4, corner-gap-4, gridSide+2*gap+8, gridSide+2*gap+8, black)
		p.fill(corner-gap, corner-gap, gridSide+2*gap, gridSide+2*gap, white)
		p.mainGrid(sudoku)
	},
	"dark surround": func(p paper) {
		p.fill(0, 0, paperSide, paperSide, black)
		p.fill(corner, corner, gridSide, gridSide, white)
		p.mainGrid(sudoku)
	},
	"no frame": func(p paper) {
		p.mainGrid(sudoku)
		for _, at := range []int{corner - 2, corner + gridSide - 2} {
			p.fill(at, 0, 4, paperSide, white)
			p.fill(0, at, paperSide, 4, white)
		}
	},
	"close neighbours": func(p paper) {
		p.grid(corner-gridSide-cellSide/3, corner, gridSide, sudoku)
		p.grid(corner, corner+gridSide+cellSide, gridSide, sudoku)
		p.mainGrid(sudoku)
	},
	"small solution": func(p paper) {
		p.grid(corner+gridSide+12, corner+100, 162, sudoku)
		p.mainGrid(ruling{raster.Side, boxSide, boxSide, faint})
	},
	"on squared paper": func(p paper) {
		for at := corner % (cellSide / 2); at < paperSide; at += cellSide / 2 {
			p.fill(at, 0, 1, paperSide, faint)
			p.fill(0, at, paperSide, 1, faint)
		}
		p.mainGrid(sudoku)
	},
	"shaded boxes": func(p paper) {
		const box = boxSide * cellSide
		for i := 0; i < raster.Side; i += 2 {
			p.fill(corner+i%boxSide*box, corner+i/boxSide*box, box, box, shaded)
		}
		p.mainGrid(sudoku)
	},
	"strokes over the lines": func(p paper) {
		p.mainGrid(sudoku)
		for range 150 {
			x, y, slant := corner+p.random.IntN(gridSide), corner+p.random.IntN(gridSide)-20, p.random.IntN(9)-4
			for down := range 40 {
				p.fill(x+down*slant/4, y+down, 4, 3, black)
			}
		}
	},
}

func TestLayouts(t *testing.T) {
	for name, layOut := range layouts {
		t.Run(name, func(t *testing.T) {
			p := newPaper(1)
			layOut(p)
			wantMainGrid(t, p.shoot(casual))
		})
	}
}

var others = map[string]func(paper){
	"text":              func(p paper) { p.text(30, paperSide) },
	"6×6 without boxes": func(p paper) { p.mainGrid(ruling{6, 6, 6, black}) },
	"6×6 in threes":     func(p paper) { p.mainGrid(ruling{6, 3, 3, black}) },
	"12×12":             func(p paper) { p.mainGrid(ruling{12, 4, 3, black}) },
	"16×16":             func(p paper) { p.mainGrid(ruling{16, 4, 4, black}) },
	"18×18":             func(p paper) { p.mainGrid(ruling{18, 6, 6, black}) },
	"crossword": func(p paper) {
		const cells, cell = 12, gridSide / 12
		p.mainGrid(ruling{cells, cells, cells, black})
		for range 28 {
			p.fill(corner+p.random.IntN(cells)*cell, corner+p.random.IntN(cells)*cell, cell, cell, black)
		}
	},
	"squared paper": func(p paper) { p.grid(0, 0, paperSide, ruling{25, 25, 25, shaded}) },
	"last row torn off": func(p paper) {
		p.text(30, corner-10)
		p.mainGrid(sudoku)
		p.fill(0, corner+gridSide-cellSide+2, paperSide, cellSide+4, white)
	},
	"out of the picture": func(p paper) { p.grid(corner, corner+230, gridSide, sudoku) },
}

func TestOtherThingsGiveNoMesh(t *testing.T) {
	for name, layOut := range others {
		t.Run(name, func(t *testing.T) {
			p := newPaper(1)
			layOut(p)
			if meshes := Find(p.shoot(casual).Photo); len(meshes) > 0 {
				t.Errorf("found a grid in %v", meshes[0].Bounds(0))
			}
		})
	}
}

func TestLightLinesWithDarkHaloes(t *testing.T) {
	const dark, halo, precise = 70, 30, 0.05
	p := newPaper(1)
	p.fill(0, 0, paperSide, paperSide, dark)
	for _, stroke := range []struct {
		width int
		grey  uint8
	}{{10, halo}, {4, white}} {
		for i := range raster.Side + 1 {
			at := corner + i*cellSide - stroke.width/2
			p.fill(at, corner, stroke.width, gridSide, stroke.grey)
			p.fill(corner, at, gridSide, stroke.width, stroke.grey)
		}
	}
	wantMesh(t, Find(p.Gray), precise)
}

func TestGridThatFillsThePicture(t *testing.T) {
	p := newPaper(1)
	p.mainGrid(sudoku)
	wantMesh(t, Find(p.SubImage(image.Rect(corner+3, corner+3, corner+gridSide-3, corner+gridSide-3))), tolerance)
}

// wantMesh expects the main grid alone, upright and where it is on the paper.
func wantMesh(t *testing.T, meshes []Grid, cells float32) {
	t.Helper()
	if len(meshes) != 1 {
		t.Fatalf("%d meshes", len(meshes))
	}
	for i, want := range trueMesh() {
		if got := meshes[0].Mesh[i]; got[0].Minus(want[0]).Length() > cells*cellSide {
			t.Fatalf("cell %d is at %v, want %v", i, got, want)
		}
	}
}

func TestSmallGridInALargePicture(t *testing.T) {
	const precise = 0.08 // cells
	p := newPaper(1)
	p.text(30, corner-10)
	p.mainGrid(ruling{raster.Side, boxSide, boxSide, shaded})
	large := image.NewGray(image.Rect(-2500, -1500, 4000, 3500))
	for y := range paperSide {
		copy(large.Pix[large.PixOffset(0, y):], p.Pix[y*p.Stride:][:paperSide])
	}
	wantMesh(t, Find(large), precise)
}

func TestNoiseOfAnyShape(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, size := range []image.Point{{0, 0}, {1, 1}, {60000, 3}, {63, 63}, {64, 20000}, {20000, 64}, {1100, 1200}} {
		noise := image.NewGray(image.Rectangle{Max: size})
		for i := range noise.Pix {
			noise.Pix[i] = uint8(random.Uint32())
		}
		if meshes := Find(noise); len(meshes) > 0 {
			t.Errorf("found a grid in %v of noise", size)
		}
	}
}
