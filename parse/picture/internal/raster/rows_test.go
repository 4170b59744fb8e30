package raster

import (
	"image"
	"image/color"
	"slices"
	"testing"
)

func TestRowsKeepTheirColoursWhereverAPixelIsTransparent(t *testing.T) {
	const width = 9
	for hole := range width + 1 {
		picture := image.NewNRGBA(image.Rect(0, 0, width, 1))
		var want []uint8
		for x := range uint8(width) {
			if int(x) == hole {
				want = append(want, 255, 255, 255)
				continue
			}
			picture.SetNRGBA(int(x), 0, color.NRGBA{10 + x, 50 + x, 90 + x, 255})
			want = append(want, 10+x, 50+x, 90+x)
		}
		got := Shrink(picture, picture.Rect, 1).Pix
		if !slices.Equal(got, want) {
			t.Errorf("transparent at %d: %v, want %v", hole, got, want)
		}
	}
}
