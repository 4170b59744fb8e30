package render

import (
	"fmt"
	"image"
	"image/png"
	"io"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// The page, in pixels: A4 at 150 to the inch.
const (
	pageWidth, pageHeight = 1240, 1754
	pageMargin            = 60
	mostOnPage            = 6
)

// Sheet writes a white page to print, as a PNG of A4 at 150 dpi. It holds one to
// six puzzles, without labels. Any other number is an error, as is a puzzle that [Scene.PNG] refuses.
func Sheet(w io.Writer, puzzles []puzzle.Position) error {
	if len(puzzles) < 1 || len(puzzles) > mostOnPage {
		return fmt.Errorf("render: a sheet holds 1 to %d puzzles, not %d", mostOnPage, len(puzzles))
	}
	columns, room := 1, 666
	if len(puzzles) > 2 {
		columns, room = 2, 486
	}
	rows := (len(puzzles) + columns - 1) / columns
	slot := image.Pt((pageWidth-2*pageMargin)/columns, (pageHeight-2*pageMargin)/rows)
	page, p := image.NewPaletted(image.Rect(0, 0, pageWidth, pageHeight), palette()), new(painter)
	for i, position := range puzzles {
		scene := Scene{Position: position}
		err := scene.check()
		if err != nil {
			return fmt.Errorf("puzzle %d: %w", i+1, err)
		}
		p.draw(&scene, formatOf(&scene.Rules, room))
		grid := image.Rect(p.margin, p.margin, p.end, p.end).Inset(-max(p.halfWall, p.band))
		corner := image.Pt(pageMargin+i%columns*slot.X, pageMargin+i/columns*slot.Y).Add(slot.Sub(grid.Size()).Div(2))
		for y := range grid.Dy() {
			copy(page.Pix[page.PixOffset(corner.X, corner.Y+y):], p.line(grid.Min.Y + y)[grid.Min.X:grid.Max.X])
		}
	}
	return png.Encode(w, page)
}
