package picture

import (
	"image"
	"testing"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

func TestACellWithTheFaintestMarkIsNotBare(t *testing.T) {
	q := raster.Quad{{X: 0, Y: 0}, {X: 50, Y: 0}, {X: 50, Y: 50}, {X: 0, Y: 50}}
	for name, test := range map[string]struct {
		at    image.Point
		grey  uint8
		wants bool
	}{
		"a line":             {image.Pt(2, 25), 255, true},
		"noise":              {image.Pt(25, 25), 3, true},
		"a faint mark":       {image.Pt(25, 25), 6, false},
		"a mark in a corner": {image.Pt(5, 5), 255, false},
		"one in the last":    {image.Pt(44, 44), 255, false},
	} {
		m := raster.New(image.Rect(0, 0, 50, 50), 1)
		m.Row(test.at.Y)[test.at.X*raster.PixelBytes+2] = test.grey
		if isBare(m, q) != test.wants {
			t.Errorf("with %s, bare is %v", name, !test.wants)
		}
	}
}
