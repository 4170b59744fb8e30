package render_test

import (
	"bytes"
	"cmp"
	"image/png"
	"io"
	"slices"
	"strconv"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// drawWithGG is the baseline: the same picture by the usual means, with its fonts loaded beforehand.
func drawWithGG(w io.Writer, board sudoku.Board, conflicts []sudoku.Conflict, digits, labels font.Face) error {
	centre := func(c sudoku.Cell) (x, y float64) { return 81 + 74*float64(c%9), 81 + 74*float64(c/9) }
	dc := gg.NewContext(720, 720)
	dc.SetRGB(1, 1, 1)
	dc.Clear()
	var tinted, ringed sudoku.Cells
	for _, conflict := range conflicts {
		tinted, ringed = tinted.Or(conflict.Unit.Cells()), ringed.Or(conflict.Cells)
	}
	dc.SetRGB255(255, 226, 222)
	for c := range tinted.All() {
		x, y := centre(c)
		dc.DrawRectangle(x-37, y-37, 74, 74)
	}
	dc.Fill()
	dc.SetRGB255(24, 27, 34)
	dc.SetFontFace(labels)
	for i := range 10 {
		at := 44 + 74*float64(i)
		dc.SetLineWidth([]float64{6, 2, 2}[i%3])
		dc.DrawLine(at, 44, at, 710)
		dc.DrawLine(44, at, 710, at)
		dc.Stroke()
		if i > 0 {
			dc.DrawStringAnchored("r"+strconv.Itoa(i), 21, at-37, 0.5, 0.35)
			dc.DrawStringAnchored("c"+strconv.Itoa(i), at-37, 21, 0.5, 0.35)
		}
	}
	dc.SetFontFace(digits)
	dc.SetLineWidth(4)
	for c := range board.Filled().All() {
		x, y := centre(c)
		dc.SetRGB255(24, 27, 34)
		if ringed.Has(c) {
			dc.SetRGB255(204, 16, 32)
			dc.DrawCircle(x, y, 27)
			dc.Stroke()
		}
		dc.DrawStringAnchored(board[c].String(), x, y, 0.5, 0.35)
	}
	dc.SetRGB255(204, 16, 32)
	for _, conflict := range conflicts {
		for _, c := range slices.Collect(conflict.Cells.All()) {
			dc.LineTo(centre(c))
		}
		dc.Stroke()
	}
	return png.Encode(w, dc.Image())
}

func BenchmarkPicture(b *testing.B) {
	board := sample.Board(sample.Invalid)
	conflicts := board.Conflicts()
	face := func(size float64) font.Face {
		parsed, err := opentype.Parse(liberationsansbold.TTF)
		if err != nil {
			b.Fatal(err)
		}
		face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
		if err != nil {
			b.Fatal(err)
		}
		return face
	}
	digits, labels := face(52), face(27)
	var classic float64 // the time of the first that is measured
	measure := func(name string, draw func(io.Writer) error) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			var file bytes.Buffer
			_ = draw(&file) // makes the stencils; the loop reports an error
			for b.Loop() {
				file.Reset()
				err := draw(&file)
				if err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(file.Len()), "file-bytes")
			each := float64(b.Elapsed()) / float64(b.N)
			classic = cmp.Or(classic, each)
			b.ReportMetric(each/classic, "classics")
		})
	}
	measure("ours", func(w io.Writer) error { return render.PNG(w, board, render.Marks{Conflicts: conflicts}) })
	measure("baseline", func(w io.Writer) error { return drawWithGG(w, board, conflicts, digits, labels) })
	signed := judged(puzzle.Of(board))
	signed.Verdict = render.NotValid
	measure("verdict", signed.PNG)
	large, caged := sixteen(), killer()
	measure("16x16", large.PNG)
	measure("killer", caged.PNG)
	outside, lines := judged(moreRules()), judged(everyLine())
	measure("outside", outside.PNG)
	measure("lines", lines.PNG)
}
