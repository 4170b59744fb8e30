package picture

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/draw"
	"image/png"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// twoEights breaks the rules in its first row.
const twoEights = "83..7..8." + "6..195..." + ".98....6." + "8...6...3" + "4..8.3..1" + "7...2...6" + ".6....28." + "...419..5" + "....8..79"

func wantBoard(t *testing.T, m image.Image, expected string) puzzle.Position {
	t.Helper()
	p, err := readImage(t.Context(), m)
	amiss := new(scorecard).add(expected, p, err)
	if amiss != "" {
		t.Error(amiss)
	}
	return p
}

func TestReadsTwoEightsInARowAnyWayUp(t *testing.T) {
	var m image.Image = plainApp().draw(t, twoEights).RGBA
	for range 4 {
		wantBoard(t, m, twoEights)
		m = turned(m)
	}
}

func TestReadsAnEmptyGrid(t *testing.T) {
	wantBoard(t, plainApp().draw(t, ".").RGBA, strings.Repeat(".", 81))
}

func TestReadsASmallGridOnADesktop(t *testing.T) {
	a := plainApp()
	a.cell = image.Pt(24, 24)
	wantBoard(t, padded(a.draw(t, twoEights).RGBA), twoEights)
}

func TestReadsTheLargerOfTwoGrids(t *testing.T) {
	a, thumbnail := plainApp(), plainApp()
	a.size.Y, thumbnail.at, thumbnail.cell = 900, image.Pt(25, 660), image.Pt(24, 24)
	thumbnail.size = a.size
	c, below := a.draw(t, twoEights), image.Rect(0, 640, 500, 900)
	draw.Draw(c.RGBA, below, thumbnail.draw(t, "12.4").RGBA, below.Min, draw.Src)
	wantBoard(t, c.RGBA, twoEights)
}

func TestTellsSmallDigitsFromMarks(t *testing.T) {
	a := plainApp()
	a.digitHeight = 0.3
	wantBoard(t, a.draw(t, twoEights).RGBA, twoEights)

	a.digitHeight = 0.95
	c := a.draw(t, twoEights)
	c.write("4", a.cellAt(0, 2), a.font, 25, a.ink)
	notes := wantBoard(t, c.RGBA, twoEights).Notes
	if !maps.Equal(notes, puzzle.Notes{puzzle.CellAt(1, 3): puzzle.DigitsOf(4)}) {
		t.Errorf("notes %v, want a 4 in r1c3", notes)
	}
}

func TestReadsDotsAsBlanks(t *testing.T) {
	a := plainApp()
	a.marking, a.gap, a.cell, a.keypad = spacing, 30, image.Pt(30, 30), false
	c := a.draw(t, twoEights)
	for i, symbol := range twoEights {
		if symbol == '.' {
			c.write(".", a.cellAt(i/9, i%9), gomono.TTF, 21, a.ink)
		}
	}
	wantBoard(t, c.RGBA, twoEights)
}

func TestReadsMadeUpApps(t *testing.T) {
	t.Parallel()
	var score scorecard
	for seed := range uint64(42) {
		r := rand.New(rand.NewPCG(seed, 0))
		a, board := randomApp(r), randomBoard(r)
		p, err := readImage(t.Context(), a.draw(t, board).RGBA)
		amiss := score.add(board, p, err)
		if amiss != "" {
			t.Logf("seed %d, %v: %s", seed, a.marking, amiss)
		}
	}
	score.require(t, 0.9, 0, 0.15)
}

func TestTheBotsOwnLabelsAreNoClues(t *testing.T) {
	for _, name := range []string{"conflicts", "full", "notes", "lesson"} {
		file, err := os.ReadFile("../../render/testdata/" + name + ".png")
		if err != nil {
			t.Fatal(err)
		}
		decoded, err := decode(t.Context(), file)
		if err != nil {
			t.Fatal(err)
		}
		for _, by := range []float64{0.6, 1} {
			s := newSearch(rescaled(decoded, by))
			g, err := s.next(t.Context())
			if err != nil || g.hasRulesOutside() {
				t.Errorf("%s at %v: clues, or %v", name, by, err)
			}
		}
	}
}

func TestReadsTheBotsOwnPicture(t *testing.T) {
	const drawn = "83..7...." + "6..195..." + ".98....6." + "8...6...3" + "4..8.3..1" + "7...2...6" + ".6....28." + "...419..5" + "....8..79"
	file, err := os.ReadFile("../../render/testdata/conflicts.png")
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := decode(t.Context(), file)
	if err != nil {
		t.Fatal(err)
	}
	wantBoard(t, decoded, drawn)
}

func TestReadsPencilMarks(t *testing.T) {
	a := plainApp()
	c := a.draw(t, twoEights)
	want := puzzle.Notes{puzzle.CellAt(1, 3): puzzle.DigitsOf(1, 2, 4), puzzle.CellAt(5, 5): puzzle.DigitsOf(5), puzzle.CellAt(9, 1): puzzle.DigitsOf(3, 7, 8, 9)}
	for cell, marks := range want {
		area := a.cellAt(cell.Row()-1, cell.Column()-1).Inset(2)
		third := area.Dx() / 3
		for mark := range marks.All() {
			corner := area.Min.Add(image.Pt(int(mark-1)%3, int(mark-1)/3).Mul(third))
			c.write(string('0'+rune(mark)), image.Rectangle{corner, corner.Add(image.Pt(third, third))}, a.font, float64(third)*0.9, a.ink)
		}
	}
	got := wantBoard(t, c.RGBA, twoEights).Notes
	if !maps.Equal(got, want) {
		t.Errorf("notes %v, want %v", got, want)
	}
}

func TestCageSumsAreNoMarks(t *testing.T) {
	a := plainApp()
	for name, test := range map[string]struct {
		board                 string
		besideDigits, asMarks bool
	}{
		"sums":                  {twoEights, true, false},
		"sums on an empty grid": {strings.Repeat(".", 81), true, false},
		"marks in the corners":  {twoEights, false, true},
	} {
		c := a.draw(t, test.board)
		for i := 0; i < len(test.board); i += 2 {
			if test.besideDigits || test.board[i] == '.' {
				corner := image.Rect(3, 3, 18, 16).Add(a.cellAt(i/9, i%9).Min)
				c.write([]string{"12", "7", "15"}[i%3], corner, a.font, 12, a.ink)
			}
		}
		p := wantBoard(t, c.RGBA, test.board)
		if test.asMarks != (len(p.Notes) > 0) || test.asMarks == slices.Contains(p.Unchecked, puzzle.KillerCage) {
			t.Errorf("%s: notes %v, and not checked: %v", name, p.Notes, p.Unchecked)
		}
	}
}

func TestRefusesWhatIsNoWholeGrid(t *testing.T) {
	t.Parallel()
	sized := func(box image.Point, cell int) image.Image {
		a := plainApp()
		a.box, a.cell, a.keypad = box, image.Pt(cell, cell), false
		return a.draw(t, twoEights).RGBA
	}
	cut := func(area image.Rectangle) image.Image { return plainApp().draw(t, twoEights).SubImage(area) }
	covered := func(area image.Rectangle) image.Image {
		a := plainApp()
		c := a.draw(t, twoEights)
		c.fill(area, a.line)
		c.fill(area.Inset(1), a.paper)
		c.write("Paused", area, a.font, 20, a.ink)
		return c.RGBA
	}
	table := plainApp()
	table.box, table.cell, table.thick, table.ink = image.Pt(11, 1), image.Pt(40, 40), 0, 90
	inThrees := plainApp()
	inThrees.cell, inThrees.keypad, inThrees.cells = image.Pt(37, 37), false, 12
	const noGrid, hidden = "no-board/no-grid/0", "no-board/covered/0"
	for name, test := range map[string]struct {
		picture image.Image
		want    string
	}{
		"4×4 with digits to 9": {sized(image.Pt(2, 2), 100), noGrid},
		"12×12":                {sized(image.Pt(4, 3), 37), "size/picture-size/12"},
		"12×12 in threes":      {inThrees.draw(t, twoEights).RGBA, "size/picture-size/12"},
		"16×16":                {sized(image.Pt(4, 4), 28), "size/picture-size/16"},
		"table":                {table.draw(t, twoEights).RGBA, noGrid},
		"keypad for a top row": {cut(image.Rect(0, 170, 500, 800)), noGrid},
		"last column cut off":  {cut(image.Rect(0, 0, 440, 800)), "no-board"},
		"keypad alone":         {cut(image.Rect(0, 572, 500, 800)), noGrid},
		"dialog":               {covered(image.Rect(160, 260, 310, 400)), hidden},
		"wide dialog":          {covered(image.Rect(140, 260, 360, 400)), "no-board"},
		"menu":                 {covered(image.Rect(340, 60, 495, 250)), hidden},
		"one pixel":            {image.NewGray(image.Rect(0, 0, 1, 1)), noGrid},
		"strip":                {image.NewGray(image.Rect(0, 0, 60000, 3)), noGrid},
		"pole":                 {image.NewGray(image.Rect(0, 0, 1, 1_000_000)), noGrid},
	} {
		_, err := readImage(t.Context(), test.picture)
		if got := describe(err); !strings.HasPrefix(got, test.want) {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestRefusesAStripTooLongForItsRowsToBeKept(t *testing.T) {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, maxSide+1, 1))) // into memory
	_, err := Memory(file.Bytes())
	if got := describe(err); got != "too-large/picture-too-large/0" {
		t.Errorf("got %s", got)
	}
}

func TestReadingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := readImage(ctx, plainApp().draw(t, twoEights).RGBA)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// FuzzDrawnScreens crops made-up apps and blots them, four bytes to a blot.
func FuzzDrawnScreens(f *testing.F) {
	f.Add(uint64(1), uint8(255), uint8(255), []byte{})
	f.Add(uint64(2), uint8(200), uint8(3), []byte{10, 10, 200, 30})
	f.Add(uint64(3), uint8(255), uint8(250), []byte{90, 90, 140, 120, 0, 7, 255, 8})
	f.Fuzz(func(t *testing.T, seed uint64, width, height uint8, blots []byte) {
		r := rand.New(rand.NewPCG(seed, 0))
		a := randomApp(r)
		c := a.draw(t, randomBoard(r))
		at := func(x, y uint8) image.Point { return image.Pt(a.size.X*int(x)/255, a.size.Y*int(y)/255) }
		for ; len(blots) >= 4; blots = blots[4:] {
			c.fill(image.Rectangle{at(blots[0], blots[1]), at(blots[2], blots[3])}.Canon(), uint8(r.Uint32()))
		}
		p, err := readImage(t.Context(), c.SubImage(image.Rectangle{Max: at(width, height)}))
		var refusal *parse.Error
		if err != nil && !errors.As(err, &refusal) {
			t.Fatalf("an error without a cause: %v", err)
		}
		if p.Unsure.Len() > mostUnsure {
			t.Errorf("a board with %d unsure cells", p.Unsure.Len())
		}
		for cell := range p.Notes {
			if p.Digits[cell] != puzzle.Blank {
				t.Errorf("%v has a digit and marks", cell)
			}
		}
	})
}

// BenchmarkScreenshot sets reading beside decoding, for a phone's screenshot.
func BenchmarkScreenshot(b *testing.B) {
	a := plainApp()
	a.size, a.cell, a.thin, a.thick = image.Pt(1080, 2280), image.Pt(114, 114), 2, 6
	m := a.draw(b, twoEights).RGBA
	var file bytes.Buffer
	err := png.Encode(&file, m)
	if err != nil {
		b.Fatal(err)
	}
	for name, step := range map[string]func() error{
		"decode": func() error { _, err := decode(b.Context(), file.Bytes()); return err },
		"read":   func() error { _, err := readImage(b.Context(), m); return err },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				err := step()
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// readImage returns the first board of a picture.
func readImage(ctx context.Context, m image.Image) (puzzle.Position, error) {
	positions, err := readBoards(ctx, m)
	if err != nil {
		return puzzle.Position{}, err
	}
	return positions[0], nil
}
