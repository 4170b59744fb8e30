package render_test

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

var update = flag.Bool("update", false, "rewrite the golden pictures")

func decode(t *testing.T, file []byte) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func two(row, column int) sudoku.Candidate {
	return sudoku.Candidate{Cell: sudoku.CellAt(row, column), Digit: 2}
}

func TestPicturesMatchTheGoldenOnes(t *testing.T) {
	const crowded = "53.37.5..6..195.6..98..9.688...6.8.34.48.3..17..22.7.6.6.6..28.1..419..55.7.8..79"
	lesson := render.Marks{
		Focus:   sudoku.CellAt(1, 1).Row().Cells(),
		Pattern: sudoku.CellsOf(2, 3),
		Placed:  sudoku.CellsOf(80),
		Wrong:   sudoku.CellsOf(55),
		Entered: sudoku.CellsOf(55, 60, 61),
		Key:     []sudoku.Candidate{two(1, 3), two(1, 4), two(3, 6)},
		Struck:  []sudoku.Candidate{two(1, 8)},
		Links: []render.Link{
			{From: two(1, 3), To: two(1, 4), Strong: true},
			{From: two(1, 4), To: two(3, 6)},
		},
	}
	lesson.Candidates[2], lesson.Candidates[7] = sudoku.DigitsOf(1, 2, 4), sudoku.AllDigits
	for name, c := range map[string]struct {
		board string
		marks render.Marks
	}{
		"conflicts": {board: sample.Invalid},
		"crowded":   {board: crowded},
		"full":      {board: "35" + sample.Solution[2:79] + "97"},
		"ones":      {board: strings.Repeat("1", 81)},
		"lesson":    {sample.Valid, lesson},
	} {
		t.Run(name, func(t *testing.T) {
			board := sample.Board(c.board)
			c.marks.Conflicts = board.Conflicts()
			var file bytes.Buffer
			err := render.PNG(&file, board, c.marks)
			if err != nil {
				t.Fatal(err)
			}
			matchGolden(t, name, file.Bytes())
			if name == "conflicts" && file.Len() >= 30_000 || file.Len() >= 40_000 {
				t.Errorf("the picture takes %d bytes", file.Len())
			}
		})
	}
}

func matchGolden(t *testing.T, name string, file []byte) {
	t.Helper()
	path := "testdata/" + name + ".png"
	if *update {
		err := os.WriteFile(path, file, 0o644)
		if err != nil {
			t.Fatal(err)
		}
	}
	golden, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if differing := countDiffering(decode(t, file), decode(t, golden)); differing > 0 {
		t.Errorf("%d pixels differ from %s; rewrite it with -update, and look at it", differing, path)
	}
}

// countDiffering allows one step of edge smoothing, as processors round differently.
func countDiffering(a, b image.Image) (count int) {
	const step = 0xFFFF / 3
	near := func(p, q uint32) bool { return max(p, q)-min(p, q) <= step }
	area := a.Bounds().Union(b.Bounds())
	slight := 0
	for y := range area.Dy() {
		for x := range area.Dx() {
			r1, g1, b1, _ := a.At(x, y).RGBA()
			r2, g2, b2, _ := b.At(x, y).RGBA()
			if !near(r1, r2) || !near(g1, g2) || !near(b1, b2) {
				count++
			} else if r1 != r2 || g1 != g2 || b1 != b2 {
				slight++
			}
		}
	}
	if slight > 200 { // more than rounding: a tint has changed
		count += slight
	}
	return count
}

func TestTextColoursOnlyWhenAsked(t *testing.T) {
	board := sample.Board(sample.Invalid)
	marks := render.Marks{Conflicts: board.Conflicts()}
	plain, coloured := render.Text(board, marks, render.Plain), render.Text(board, marks, render.ANSI)
	if strings.Count(plain, "(8)") != 3 || strings.Contains(plain, "\x1b") {
		t.Errorf("plain text:\n%s", plain)
	}
	if strings.ReplaceAll(coloured, "\x1b[1;31m(8)\x1b[0m", "(8)") != plain || coloured == plain {
		t.Errorf("coloured text:\n%q", coloured)
	}
}

func TestWhatDoesNotFitIsAnError(t *testing.T) {
	if render.PNG(io.Discard, sudoku.Board{'4'}, render.Marks{}) == nil {
		t.Error("drew a character for a digit")
	}
	for _, marks := range []render.Marks{
		{Focus: sudoku.CellsOf(81)}, {Key: []sudoku.Candidate{{}}}, {Conflicts: []sudoku.Conflict{{}}},
		{Key: []sudoku.Candidate{{Cell: 144, Digit: 1}}}, {Conflicts: []sudoku.Conflict{{Unit: sudoku.UnitCount, Cells: sudoku.CellsOf(0, 1)}}},
	} {
		if render.PNG(io.Discard, sudoku.Board{}, marks) == nil {
			t.Errorf("drew %+v", marks)
		}
	}
}
