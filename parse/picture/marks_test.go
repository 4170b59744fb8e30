package picture

import (
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A markWriter draws a cell's marks in one app's way.
type markWriter func(c canvas, a app, area image.Rectangle, marks []puzzle.Digit)

func packedMarks(c canvas, a app, area image.Rectangle, marks []puzzle.Digit) {
	area = area.Inset(3)
	third := image.Pt(area.Dx()/3, area.Dy()/3)
	for n, mark := range marks {
		corner := area.Min.Add(image.Pt(n%3*third.X, n/3*third.Y))
		c.write(strconv.Itoa(int(mark)), image.Rectangle{corner, corner.Add(third)}, a.font, 0.85*float64(third.Y), a.ink)
	}
}

func centredMarks(c canvas, a app, area image.Rectangle, marks []puzzle.Digit) {
	text := ""
	for _, mark := range marks {
		text += strconv.Itoa(int(mark))
	}
	c.write(text, area, a.font, 0.27*float64(area.Dy()), a.ink)
}

func TestReadsPackedAndCentredMarksOrLeavesThemOut(t *testing.T) {
	t.Parallel()
	for name, write := range map[string]markWriter{"packed": packedMarks, "centred": centredMarks} {
		r := rand.New(rand.NewPCG(1, 0))
		all, right := 0, 0
		for n, side := range []int{40, 52, 66, 80} {
			a := plainApp()
			a.cell, a.size, a.font = image.Pt(side, side), image.Pt(10*side+50, 11*side+120), [][]byte{goregular.TTF, gomono.TTF}[n%2]
			c, want := a.draw(t, twoEights), puzzle.Notes{}
			for i, symbol := range twoEights {
				if symbol != '.' {
					continue
				}
				for _, digit := range r.Perm(9)[:1+r.IntN(5)] {
					want[cellAt(i)] |= puzzle.DigitsOf(puzzle.Digit(digit + 1))
				}
				write(c, a, a.cellAt(i/9, i%9), slices.Collect(want[cellAt(i)].All()))
			}
			all += len(want)
			for at, got := range wantBoard(t, c.RGBA, twoEights).Notes {
				if got != want[at] {
					t.Errorf("%s in cells of %d: %v has %v, not %v", name, side, at, want[at], got)
					continue
				}
				right++
			}
		}
		t.Logf("%s: %d of %d cells read", name, right, all)
		if 10*right < 9*all {
			t.Errorf("%s: want nine in ten", name)
		}
	}
}

// The picture's marks are all that its digits allow.
func TestReadsTheSharedPackedMarks(t *testing.T) {
	p, err := Read(t.Context(), []byte(sample.Shared(t, "verdicts/picture-packed-marks.png")))
	if err != nil {
		t.Fatal(err)
	}
	if blanks := strings.Count(p.String(), "."); 10*len(p.Notes) < 9*blanks {
		t.Errorf("notes in %d of %d blanks", len(p.Notes), blanks)
	}
	for i := range 81 {
		var want puzzle.Digits
		if p.Digits[cellAt(i)] == puzzle.Blank {
			want = p.Size.Digits()
		}
		for j := range 81 {
			sees := i/9 == j/9 || i%9 == j%9 || i/27 == j/27 && i%9/3 == j%9/3
			if digit := p.Digits[cellAt(j)]; sees && digit != puzzle.Blank {
				want &^= puzzle.DigitsOf(digit)
			}
		}
		if got := p.Notes[cellAt(i)]; got != 0 && got != want {
			t.Errorf("%v has %v, not %v", cellAt(i), want, got)
		}
	}
}

func TestSmallEntriesAmongLargeCluesAreDigits(t *testing.T) {
	a := plainApp()
	a.cell, a.size, a.digitHeight = image.Pt(60, 60), image.Pt(600, 800), 0.85
	c, want := a.draw(t, twoEights), []byte(twoEights)
	for i := 0; i < len(want); i += 3 {
		if want[i] == '.' {
			want[i] = byte('1' + i/3%9)
			c.write(string(want[i]), a.cellAt(i/9, i%9), a.font, 27, a.ink)
		}
	}
	wantBoard(t, c.RGBA, string(want))
}
