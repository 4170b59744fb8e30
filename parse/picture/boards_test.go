package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/parse/picture/internal/photo/phototest"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A placed board is one of several on a page.
type placed struct {
	x, y, cell int
	box        image.Point
	digits     string
}

func digitsUpTo(side int, seed uint64) string {
	r := rand.New(rand.NewPCG(seed, 1))
	board := []byte(strings.Repeat(".", side*side))
	for _, i := range r.Perm(len(board))[:len(board)/2] {
		board[i] = byte('1' + r.IntN(side))
	}
	return string(board)
}

func classicAt(x, y, cell int) placed {
	return placed{x, y, cell, image.Pt(3, 3), digitsUpTo(9, uint64(x+7*y))}
}

func pageOf(t *testing.T, size image.Point, boards ...placed) canvas {
	page := canvas{image.NewRGBA(image.Rectangle{Max: size}), t}
	page.fill(page.Rect, 255)
	for _, b := range boards {
		a := plainApp()
		a.size, a.at, a.cell, a.box, a.keypad, a.line = size, image.Pt(b.x, b.y), image.Pt(b.cell, b.cell), b.box, false, 120
		area := a.cellAt(0, 0).Union(a.cellAt(a.side()-1, a.side()-1)).Inset(-a.thick + 1)
		draw.Draw(page.RGBA, area, a.draw(t, b.digits).RGBA, area.Min, draw.Src)
	}
	return page
}

// photographed returns a casual photo of a whole page.
func photographed(page canvas, seed uint64) image.Image {
	grey := image.NewGray(page.Rect)
	draw.Draw(grey, grey.Rect, page.RGBA, image.Point{}, draw.Src)
	middle := raster.Point{X: float32(page.Rect.Dx()) / 2, Y: float32(page.Rect.Dy()) / 2}
	return phototest.Take(grey, middle, 2*max(middle.X, middle.Y), phototest.Hardships[0], rand.New(rand.NewPCG(seed, 0))).Photo
}

func wantBoards(t *testing.T, m image.Image, boards ...placed) []puzzle.Position {
	t.Helper()
	positions, err := readBoards(t.Context(), m)
	if len(positions) != len(boards) {
		t.Fatalf("%d boards, want %d: %v, %v", len(positions), len(boards), positions, err)
	}
	for i, b := range boards {
		if amiss := new(scorecard).add(b.digits, positions[i], nil); amiss != "" {
			t.Errorf("board %d: %s", i+1, amiss)
		}
	}
	return positions
}

func TestReadsSeveralBoardsInOrder(t *testing.T) {
	t.Parallel()
	var six, small []placed
	for i := range 6 {
		six = append(six, classicAt(30+i%2*350, 30+i/2*350, 34))
		small = append(small, placed{30 + i%3*240, 30 + i/3*260, 34, image.Pt(3, 2), digitsUpTo(6, uint64(i))})
	}
	answer := placed{20, 230, 27, image.Pt(3, 3), strings.Repeat("123456789", 9)}
	for name, test := range map[string]struct{ read, passedOver []placed }{
		"the right one higher": {read: []placed{classicAt(20, 30, 40), classicAt(400, 20, 40)}},
		"a smaller one first":  {read: []placed{classicAt(20, 20, 28), classicAt(20, 420, 48)}},
		"six":                  {read: six},
		"six small ones":       {read: small},
		"two sizes":            {read: []placed{small[0], classicAt(300, 30, 36)}},
		"a thumbnail":          {[]placed{classicAt(20, 300, 56)}, []placed{classicAt(20, 20, 26)}},
		"a printed answer":     {[]placed{classicAt(300, 30, 50)}, []placed{answer}},
	} {
		t.Run(name, func(t *testing.T) {
			wantBoards(t, pageOf(t, image.Pt(780, 1080), slices.Concat(test.read, test.passedOver)...).RGBA, test.read...)
		})
	}
}

func TestReadsAPhotoOfSeveralBoards(t *testing.T) {
	t.Parallel()
	boards := []placed{classicAt(40, 40, 50), classicAt(560, 40, 50), classicAt(40, 560, 50), classicAt(560, 560, 50)}
	wantBoards(t, photographed(pageOf(t, image.Pt(1050, 1050), boards...), 1), boards...)
}

func TestReadsSmallBoardsWithTheirBoxes(t *testing.T) {
	t.Parallel()
	for _, box := range []image.Point{{2, 2}, {3, 2}, {2, 3}, {4, 2}, {2, 4}} {
		side := box.X * box.Y
		b := placed{60, 60, 480 / side, box, digitsUpTo(side, 1)}
		page := pageOf(t, image.Pt(600, 600), b)
		for name, m := range map[string]image.Image{"screen": page.RGBA, "on its side": turned(page.RGBA), "photo": photographed(page, 2)} {
			t.Run(fmt.Sprint(box, name), func(t *testing.T) {
				p := wantBoards(t, m, b)[0]
				if first := p.Boxes()[0]; !first.Has(puzzle.CellAt(box.Y, box.X)) || p.Validate() != nil {
					t.Errorf("the first box is %v: %v", first, p.Validate())
				}
			})
		}
	}
}

func TestReadsSmallBoardsOfMadeUpApps(t *testing.T) {
	t.Parallel()
	var score scorecard
	for seed := range uint64(42) {
		r := rand.New(rand.NewPCG(seed, 0))
		a := randomApp(r)
		a.box = []image.Point{{2, 2}, {3, 2}, {3, 2}, {2, 3}, {4, 2}}[r.IntN(5)]
		if a.marking == spacing || a.marking == boxLines {
			continue
		}
		board := digitsUpTo(a.side(), seed)
		p, err := readImage(t.Context(), a.draw(t, board).RGBA)
		if amiss := score.add(board, p, err); amiss != "" {
			t.Logf("seed %d, %v: %s", seed, a.marking, amiss)
		}
	}
	score.require(t, 0.75, 0, 0.15)
}

func TestADigitAboveTheSideIsADoubt(t *testing.T) {
	b := placed{40, 40, 70, image.Pt(3, 2), "8" + digitsUpTo(6, 3)[1:]}
	p, err := readImage(t.Context(), pageOf(t, image.Pt(500, 500), b).RGBA)
	if err != nil || p.String() != "."+b.digits[1:] || p.Unsure != (puzzle.Cells{}).With(puzzle.CellAt(1, 1)) {
		t.Errorf("got %v, unsure of %v, %v", p, p.Unsure, err)
	}
}

func TestAClassicInAShadowOrBesideACalendarIsRead(t *testing.T) {
	t.Parallel()
	b := classicAt(30, 30, 44)
	shaded := pageOf(t, image.Pt(460, 460), b)
	for _, shadow := range []image.Rectangle{image.Rect(300, 0, 460, 460), image.Rect(0, 300, 300, 460)} {
		draw.Draw(shaded.RGBA, shadow, image.NewUniform(color.RGBA{A: 120}), image.Point{}, draw.Over)
	}
	wantBoards(t, photographed(shaded, 1), b)

	page, month := pageOf(t, image.Pt(900, 460), b), plainApp()
	month.at, month.cell, month.line = image.Pt(480, 30), image.Pt(64, 64), 60
	for day := range 36 {
		month.mark(page, month.cellAt(day/6, day%6))
		page.write(strconv.Itoa(day%31+1), month.cellAt(day/6, day%6), month.font, 26, month.ink)
	}
	wantBoards(t, page.RGBA, b)
	wantBoards(t, photographed(page, 1), b)
}

func TestCluesOutsideAreUnchecked(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		above, left string
		want        bool
	}{
		"sandwich":    {"12 5 0 23 8 17 35 6 14", "9 21 4 13 7 26 2 18 11", true},
		"skyscrapers": {"3 2 4 1 2 3 5 2 3", "", true},
		"a few":       {". 15 . . . . . . .", ". . . . 27 . . . .", true},
		"all alike":   {"18 18 18 . 18 . . . .", "", true},
		"on one side": {"", ". 6 . 31 . . 12 . .", true},
		"numbers":     {"1 2 3 4 5 6 7 8 9", "9 8 7 6 5 4 3 2 1", false},
		"letters":     {"A B C D E F G H I", "a b c d e f g h j", false},
		"r1c1":        {"c1 c2 c3 c4 c5 c6 c7 c8 c9", "R1 R2 R3 R4 R5 R6 R7 R8 R9", false},
		"keys left":   {"1 . 3 4 . . 7 8 .", "", false},
		"a title":     {"Level 12 . . . . . . 35", "", false},
		"a score":     {". . . . 48 . . . .", "", false},
	} {
		a := plainApp()
		a.size, a.at = image.Pt(580, 640), image.Pt(80, 80)
		c := a.draw(t, twoEights)
		for i, word := range strings.Fields(test.above) {
			c.write(strings.Trim(word, "."), a.cellAt(0, i).Sub(image.Pt(0, a.cell.Y)), a.font, 26, a.ink)
		}
		for i, word := range strings.Fields(test.left) {
			c.write(strings.Trim(word, "."), a.cellAt(i, 0).Sub(image.Pt(a.cell.X, 0)), a.font, 26, a.ink)
		}
		if p := wantBoard(t, c.RGBA, twoEights); slices.Contains(p.Unchecked, puzzle.OtherRule) != test.want {
			t.Errorf("%s: unchecked %v", name, p.Unchecked)
		}
	}
}

func TestALargeArrowAtTheFrameIsUnchecked(t *testing.T) {
	t.Parallel()
	for _, slant := range []int{-1, 0, 1} {
		a := plainApp()
		a.size, a.at = image.Pt(580, 640), image.Pt(80, 80)
		c := a.draw(t, twoEights)
		for n := 3; n < a.cell.X/2; n++ {
			point := a.cellAt(0, 4).Min.Add(image.Pt(n*slant, -n))
			c.fill(image.Rectangle{point, point}.Inset(-2), a.ink)
		}
		if p := wantBoard(t, c.RGBA, twoEights); slices.Contains(p.Unchecked, puzzle.OtherRule) != (slant != 0) {
			t.Errorf("slanting by %d: unchecked %v", slant, p.Unchecked)
		}
	}
}

func TestTheGridsOfASamuraiAreNoClassics(t *testing.T) {
	t.Parallel()
	const cell, step = 36, 6 * 36
	var boards []placed
	for _, at := range []image.Point{{0, 0}, {2, 0}, {0, 2}, {2, 2}, {1, 1}} {
		boards = append(boards, classicAt(20+at.X*step, 20+at.Y*step, cell))
	}
	whole := pageOf(t, image.Pt(800, 800), boards...)
	for name, m := range map[string]image.Image{
		"whole": whole.RGBA, "a corner": whole.SubImage(image.Rect(0, 0, 400, 400)), "the middle": cropped(whole, image.Rect(190, 190, 610, 610)),
	} {
		positions, err := readBoards(t.Context(), m)
		if err != nil {
			t.Errorf("%s: %s", name, describe(err))
		}
		for _, p := range positions {
			if !slices.Contains(p.Unchecked, puzzle.OtherRule) {
				t.Errorf("%s: %v is taken for a classic", name, p)
			}
		}
	}
}

func cropped(c canvas, area image.Rectangle) *image.RGBA {
	m := image.NewRGBA(image.Rectangle{Max: area.Size()})
	draw.Draw(m, m.Rect, c.RGBA, area.Min, draw.Src)
	return m
}

// wantNoSilentMisread takes a refusal, too.
func wantNoSilentMisread(t *testing.T, name string, m image.Image, expected string) {
	t.Helper()
	var score scorecard
	p, err := readImage(t.Context(), m)
	if amiss := score.add(expected, p, err); score.silent > 0 {
		t.Errorf("%s: %s", name, amiss)
	}
}

func TestCutAndSplitCellsAreNotMisreadInSilence(t *testing.T) {
	t.Parallel()
	b := classicAt(20, 20, 50)
	page := pageOf(t, image.Pt(490, 490), b)
	for _, by := range []int{15, 22, 30} {
		for _, area := range []image.Rectangle{image.Rect(0, 20+by, 490, 490), image.Rect(0, 0, 470-by, 490), image.Rect(0, 0, 490, 470-by)} {
			wantNoSilentMisread(t, fmt.Sprint("cut to ", area), cropped(page, area), b.digits)
		}
	}
	// A seam hides a band, adds one, repeats one or loses one.
	for _, at := range []int{40, 62, 245} {
		for _, seam := range []struct{ blank, skipped int }{{12, 12}, {14, 0}, {0, -14}, {0, 8}, {0, 14}} {
			c := canvas{cropped(page, image.Rect(0, 0, 490, 510)), t}
			c.fill(image.Rect(0, at, 490, 510), 255)
			draw.Draw(c.RGBA, image.Rect(0, at+seam.blank, 490, 510), page.RGBA, image.Pt(0, at+seam.skipped), draw.Src)
			wantNoSilentMisread(t, fmt.Sprintf("%+v at %d", seam, at), c.RGBA, b.digits)
		}
	}
}

func TestADiscOverADigitIsADoubt(t *testing.T) {
	t.Parallel()
	a := plainApp()
	middle := a.cellAt(1, 4).Min.Add(a.cell.Div(2))
	for _, radius := range []int{18, 24, 27, 29, 34} {
		for _, paint := range []color.RGBA{{250, 130, 130, 255}, {255, 220, 60, 255}, {200, 220, 255, 255}} {
			c := a.draw(t, twoEights)
			for i := range 4 * radius * radius {
				if x, y := i%(2*radius)-radius, i/(2*radius)-radius; x*x+y*y < radius*radius {
					c.Set(middle.X+x, middle.Y+y, paint)
				}
			}
			wantNoSilentMisread(t, fmt.Sprint(radius, paint), c.RGBA, twoEights)
		}
	}
}

func TestNoInkVanishesOnATransparentPicture(t *testing.T) {
	t.Parallel()
	a := plainApp()
	a.ink, a.line, a.keypad = 0, 0, false
	drawn := a.draw(t, twoEights)
	for _, inks := range [][2]uint8{{0, 160}, {255, 160}, {0, 255}, {40, 100}} {
		m := image.NewNRGBA(drawn.Rect)
		for i := range a.size.X * a.size.Y {
			x, y := i%a.size.X, i/a.size.X
			ink := inks[0]
			if image.Pt(x, y).In(a.cellAt(0, 0).Inset(4)) || image.Pt(x, y).In(a.cellAt(1, 4).Inset(4)) {
				ink = inks[1]
			}
			m.SetNRGBA(x, y, color.NRGBA{ink, ink, ink, ^drawn.RGBAAt(x, y).R})
		}
		var file bytes.Buffer
		_ = png.Encode(&file, m) // into memory
		p, err := Read(t.Context(), file.Bytes())
		if amiss := new(scorecard).add(twoEights, p, err); amiss != "" {
			t.Errorf("inks %v: %s", inks, amiss)
		}
	}
}
