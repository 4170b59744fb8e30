package render_test

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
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
	measure := func(name string, draw func(io.Writer) error) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			var file bytes.Buffer
			timed(b, &file, draw) // makes the stencils
			for b.Loop() {
				timed(b, &file, draw)
			}
			b.ReportMetric(float64(file.Len()), "file-bytes")
		})
	}
	classic := func(w io.Writer) error { return render.PNG(w, board, render.Marks{Conflicts: conflicts}) }
	measure("ours", classic)
	measure("baseline", func(w io.Writer) error { return drawWithGG(w, board, conflicts, digits, labels) })
	b.Run("slowest-variant", func(b *testing.B) { slowestVariant(b, classic) })
}

func timed(b *testing.B, file *bytes.Buffer, draw func(io.Writer) error) time.Duration {
	file.Reset()
	start := time.Now()
	err := draw(file)
	if err != nil {
		b.Fatal(err)
	}
	return time.Since(start)
}

// variants returns the tests' own, and each shared link and size: as it is set, and solved.
func variants(b *testing.B) map[string]render.Scene {
	all := map[string]render.Scene{"16x16": sixteen(), "killer": killer(), "rules": judged(everyRule()), "outside": judged(moreRules()), "lines": judged(everyLine())}
	for file, column := range map[string]int{"links.tsv": 6, "sizes.tsv": 3, "killers.tsv": 0} {
		for i, row := range sample.Table(b, "data/variants/"+file) {
			for found, err := range parse.Positions(strings.NewReader(row[column])) {
				if err != nil {
					continue // there is no picture of it
				}
				name, p := fmt.Sprintf("%s:%d", file, i+2), found.Position
				all[name] = judged(p)
				ctx, cancel := context.WithTimeout(b.Context(), 100*time.Millisecond)
				if result := p.Solve(ctx); result.Solutions == sudoku.One || result.Solutions == sudoku.Many {
					p.Entered, p.Digits = p.Size.Cells().Minus(p.Filled()), result.Solution
					all[name+" solved"] = judged(p)
				}
				cancel()
			}
		}
	}
	return all
}

// slowestVariant draws each by turns with the classic. The quickest of some tries counts, since the worst of hundreds would be noise.
func slowestVariant(b *testing.B, classic func(io.Writer) error) {
	const tries = 7
	var file bytes.Buffer
	var slowest string
	var classics float64
	var took time.Duration
	largest, all := 0, variants(b)
	for b.Loop() {
		classics = 0
		for name, scene := range all {
			ours, usual := time.Hour, time.Hour
			for range tries {
				usual, ours = min(usual, timed(b, &file, classic)), min(ours, timed(b, &file, scene.PNG))
			}
			largest = max(largest, file.Len())
			if ratio := float64(ours) / float64(usual); ratio > classics {
				slowest, classics, took = name, ratio, ours
			}
		}
	}
	b.Logf("the slowest of %d is %s", len(all), slowest)
	b.ReportMetric(float64(took), "ns/op")
	b.ReportMetric(classics, "classics")
	b.ReportMetric(float64(largest), "largest-file-bytes")
}
