package picture

import (
	"image"
	"testing"
)

func TestDoubtsTheCellsUnderACoverThatFitsThem(t *testing.T) {
	a := plainApp()
	a.line = a.ink
	toast, block := a.draw(t, twoEights), a.draw(t, twoEights)
	area := a.cellAt(8, 2).Union(a.cellAt(8, 6)).Inset(3)
	toast.fill(area, 50)
	toast.write("Screenshot saved", area, a.font, 15, a.paper)
	block.fill(a.cellAt(0, 0).Union(a.cellAt(0, 1)).Inset(-2), 110)
	for want, c := range map[string]canvas{"r9c3 r9c4 r9c5 r9c6 r9c7": toast, "r1c1 r1c2": block} {
		p, err := readImage(t.Context(), c.RGBA)
		if err != nil || p.Unsure.String() != want || p.Notes != nil {
			t.Errorf("unsure of %v with notes %v, %v; want %s and no notes", p.Unsure, p.Notes, err, want)
		}
	}
}

func TestRefusesAGridWithAPanelOverABox(t *testing.T) {
	a := plainApp()
	c := a.draw(t, twoEights)
	c.fill(a.cellAt(3, 3).Union(a.cellAt(5, 5)).Inset(2), a.paper)
	_, err := readImage(t.Context(), c.RGBA)
	if got := describe(err); got != "no-board/covered/0" {
		t.Errorf("got %s", got)
	}
}

func TestAHighlightThatHidesLinesIsNoCover(t *testing.T) {
	a := plainApp()
	c := a.draw(t, twoEights)
	for _, lit := range []image.Rectangle{image.Rect(0, 2, 9, 3), image.Rect(3, 0, 6, 3)} {
		c.fill(a.cellAt(lit.Min.Y, lit.Min.X).Union(a.cellAt(lit.Max.Y-1, lit.Max.X-1)), 215)
	}
	for i, digit := range twoEights[:27] {
		lit := i/9 == 2 || i%9/3 == 1
		if lit && digit != '.' {
			c.write(string(digit), a.cellAt(i/9, i%9), a.font, a.digitHeight*float64(a.cell.Y), a.ink)
		}
	}
	a.fence(c)
	wantBoard(t, c.RGBA, twoEights)
}

func TestDoubtsACellUnderABlotButNotOneThatIsChosen(t *testing.T) {
	a := plainApp()
	for name, test := range map[string]struct {
		inset int
		grey  uint8
		want  string
	}{"a dark square": {1, 40, "r2c5"}, "a fingertip": {7, 160, "r2c5"}, "a chosen cell": {1, 160, ""}} {
		c := a.draw(t, twoEights)
		c.fill(a.cellAt(1, 4).Inset(test.inset), test.grey)
		p, err := readImage(t.Context(), c.RGBA)
		if err != nil || p.Unsure.String() != test.want {
			t.Errorf("%s: unsure of %q, %v; want %q", name, p.Unsure, err, test.want)
		}
	}
}
