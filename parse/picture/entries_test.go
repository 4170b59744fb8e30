package picture

import (
	"flag"
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

var playedGames = flag.Int("games", 12, "how many drawn games TestEntriesInColour reads")

// A tinted cell has its digit in an ink, on its paper washed with a colour if that is set.
type tinted struct{ ink, wash color.RGBA }

// inColour draws a board whose cells may be tinted.
func (a app) inColour(tb testing.TB, board string, tints map[int]tinted) image.Image {
	blank, page := a.draw(tb, "."), a.draw(tb, board)
	for i, tint := range tints {
		area := a.cellAt(i/9, i%9).Inset(a.thick).Intersect(page.Rect)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				paper := blank.RGBAAt(x, y)
				cover := (float64(page.RGBAAt(x, y).R) - float64(paper.R)) / (float64(a.ink) - float64(paper.R) + 0.01)
				page.SetRGBA(x, y, mixed(mixed(paper, tint.wash, float64(tint.wash.A)/255), tint.ink, min(1, max(0, cover))))
			}
		}
	}
	return page.RGBA
}

func mixed(from, to color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + share*(float64(b)-float64(a))) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 255}
}

// playedGame draws sample.Valid with some entries in a colour, and at times a red mistake.
func playedGame(tb testing.TB, r *rand.Rand) (picture image.Image, entries puzzle.Cells) {
	a, board, tints := randomApp(r), []byte(sample.Valid), map[int]tinted{}
	inks := []color.RGBA{{30, 90, 200, 255}, {20, 140, 60, 255}, {90, 170, 60, 255}, {215, 160, 0, 255}, {0, 130, 130, 255}}
	if a.paper < a.ink {
		inks = []color.RGBA{{110, 170, 255, 255}, {100, 220, 120, 255}, {255, 220, 60, 255}, {250, 240, 130, 255}}
	}
	ink := inks[r.IntN(len(inks))]
	enter := func(i int, digit byte, tint tinted) {
		board[i], tints[i], entries = digit, tint, entries.With(puzzle.CellAt(i/9+1, i%9+1))
	}
	for _, i := range r.Perm(81)[:5+r.IntN(76)] {
		if board[i] == '.' {
			enter(i, sample.Solution[i], tinted{ink: ink})
		}
	}
	const mistake, rival = 2, 4 // a second 7 in row 1
	red, pink := color.RGBA{225, 45, 55, 255}, color.RGBA{255, 0, 20, 55}
	switch r.IntN(4) {
	case 1:
		enter(mistake, '7', tinted{ink: red})
	case 2:
		enter(mistake, '7', tinted{red, pink})
		tints[rival] = tinted{color.RGBA{a.ink, a.ink, a.ink, 255}, pink}
	}
	picture = a.inColour(tb, string(board), tints)
	if r.IntN(2) == 0 {
		picture = recompressed(tb, picture)
	}
	return picture, entries
}

func TestEntriesInColour(t *testing.T) {
	t.Parallel()
	right, read := 0, 0
	for seed := range uint64(*playedGames) {
		picture, entries := playedGame(t, rand.New(rand.NewPCG(seed, 23)))
		p, err := readImage(t.Context(), picture)
		if err != nil {
			continue
		}
		read++
		if p.Entered == entries {
			right++
		} else {
			t.Logf("seed %d: of %d entries, %d are missed, and %d givens are taken for entries", seed, entries.Len(), entries.Minus(p.Entered).Len(), p.Entered.Minus(entries).Len())
		}
	}
	t.Logf("the entries are exactly right in %d of %d", right, read)
	if 10*right < 9*read || 2*read < *playedGames {
		t.Error("want nine in ten")
	}
}
