package picture

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse/picture/internal/cell"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A pen draws a digit as a bar.
type pen struct {
	paper, ink  color.Color
	width       int
	handwritten float32
}

// enteredWith draws a board with a plain pen, but some cells with another, and returns what is taken for entered.
func enteredWith(board sudoku.Board, plain, other pen, others sudoku.Cells) puzzle.Cells {
	return enteredWithPens(board, func(c sudoku.Cell) pen {
		if others.Has(c) {
			return other
		}
		return plain
	})
}

func enteredWithPens(board sudoku.Board, penOf func(sudoku.Cell) pen) puzzle.Cells {
	const side = 50
	picture := image.NewRGBA(image.Rect(0, 0, 9*side, 9*side))
	mesh := raster.NewMesh(raster.Side)
	readings := make([]cell.Reading, len(mesh))
	for c := range sudoku.Cell(len(mesh)) {
		p, at := penOf(c), image.Pt(int(c%9)*side, int(c/9)*side)
		draw.Draw(picture, image.Rect(0, 0, side, side).Add(at), image.NewUniform(p.paper), image.Point{}, draw.Src)
		if board[c] != sudoku.Blank {
			draw.Draw(picture, image.Rect(20, 12, 20+p.width, 38).Add(at), image.NewUniform(p.ink), image.Point{}, draw.Src)
		}
		x, y := float32(at.X), float32(at.Y)
		mesh[c], readings[c].Handwritten = raster.Quad{{X: x, Y: y}, {X: x + side, Y: y}, {X: x + side, Y: y + side}, {X: x, Y: y + side}}, p.handwritten
	}
	return entered(looksOf(raster.Shrink(picture, picture.Rect, 1), mesh, readings), readings, board)
}

func TestEachSignTellsAPlayersDigits(t *testing.T) {
	board := sample.Board(sample.Solution[:9] + sample.Valid[9:])
	givens := sample.Board(sample.Valid).Filled()
	players := board.Filled().Minus(givens)
	plain, blue, grey := pen{color.White, color.Black, 6, 0}, color.RGBA{20, 80, 220, 255}, color.Gray{Y: 130}
	for sign, other := range map[string]pen{
		"tint": {color.White, blue, 6, 0}, "weight": {color.White, color.Black, 3, 0},
		"brightness": {color.White, grey, 6, 0}, "hand": {color.White, color.Black, 6, 1},
	} {
		if got := enteredWith(board, plain, other, players); got != puzzle.SetOf(players) {
			t.Errorf("%s: %v", sign, got)
		}
	}
	if got := enteredWith(board, plain, pen{color.Gray{Y: 225}, color.Black, 6, 0}, givens); got != puzzle.SetOf(players) {
		t.Errorf("shade: %v", got)
	}
	eights := where(board.Filled(), func(c sudoku.Cell) bool { return board[c] == 8 })
	if got := enteredWith(board, plain, pen{color.White, blue, 6, 0}, eights); !got.Empty() {
		t.Errorf("a highlighted digit: %v", got)
	}
	if got := enteredWith(board, plain, plain, players); !got.Empty() {
		t.Errorf("no sign: %v", got)
	}
}

func TestARedGivenIsNotTakenForEntered(t *testing.T) {
	const given, duplicate, other = 0, 2, 3
	board := sample.Board("5356" + "7...." + "6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	red, blue := color.RGBA{230, 20, 20, 255}, color.RGBA{20, 80, 220, 255}
	players := sudoku.CellsOf(duplicate, other)
	for name, test := range map[string]struct {
		givenInk color.Color
		width    int
		want     sudoku.Cells
	}{
		"both red":              {red, 6, sudoku.Cells{}},
		"both red, one thinner": {red, 3, players},
		"the player's red":      {color.Black, 6, players},
	} {
		pens := map[sudoku.Cell]pen{
			given: {color.White, test.givenInk, 6, 0}, duplicate: {color.White, red, test.width, 0}, other: {color.White, blue, test.width, 0},
		}
		got := enteredWithPens(board, func(c sudoku.Cell) pen { return cmp.Or(pens[c], pen{color.White, color.Black, 6, 0}) })
		if got != puzzle.SetOf(test.want) {
			t.Errorf("%s: %v, want %v", name, got, test.want)
		}
	}
}

func TestANeatDigitGoesWithItsPen(t *testing.T) {
	board := sample.Board(sample.Solution[:18] + sample.Valid[18:])
	players := board.Filled().Minus(sample.Board(sample.Valid).Filled())
	got := enteredWithPens(board, func(c sudoku.Cell) pen {
		p := pen{color.Gray{Y: 170 + uint8(c)}, color.Black, 6, 0} // uneven, as in a photo
		if players.Has(c) {
			p.ink = color.RGBA{40, 40, 140, 255}
		}
		if players.Has(c) && c != players.First() {
			p.handwritten = 1
		}
		return p
	})
	if got != puzzle.SetOf(players) {
		t.Errorf("%v, want %v", got, players)
	}
}

func TestColouredLightIsNoPen(t *testing.T) {
	got := enteredWithPens(sample.Board(sample.Valid), func(c sudoku.Cell) pen {
		var glow uint8
		if c < 27 {
			glow = 45
		}
		grey := 120 + uint8(c)
		return pen{color.RGBA{grey + glow, grey, grey, 255}, color.RGBA{30 + glow, 30, 30, 255}, 6, 0}
	})
	if !got.Empty() {
		t.Errorf("%v are entered", got)
	}
}

func TestTwoBlurredDigitsAreNoHandwriting(t *testing.T) {
	board := sample.Board(sample.Valid)
	blurred := slices.Collect(board.Filled().All())[:6]
	chances := map[sudoku.Cell]float32{blurred[0]: 0.82, blurred[1]: 0.82, blurred[2]: 0.4, blurred[3]: 0.4, blurred[4]: 0.3, blurred[5]: 0.3}
	got := enteredWithPens(board, func(c sudoku.Cell) pen { return pen{color.Gray{Y: 120 + uint8(c)}, color.Black, 6, chances[c]} })
	if !got.Empty() {
		t.Errorf("%v are entered", got)
	}
}
