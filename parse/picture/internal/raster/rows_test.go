package raster

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"
)

func TestRowsKeepTheirColoursWhereverAPixelIsTransparent(t *testing.T) {
	const width = 133
	for hole := range width + 1 {
		picture := image.NewNRGBA(image.Rect(0, 0, width, 1))
		var want []uint8
		for x := range uint8(width) {
			if int(x) == hole {
				want = append(want, 255, 255, 255, 255)
				continue
			}
			picture.SetNRGBA(int(x), 0, color.NRGBA{10 + x, 50 + x, 90 + x, 255})
			want = append(want, 10+x, 50+x, 90+x, 255)
		}
		got := Shrink(picture, picture.Rect, 1).Pix
		if !slices.Equal(got, want) {
			t.Errorf("transparent at %d: %v, want %v", hole, got, want)
		}
	}
}

func TestEveryKindOfPictureShrinksAlike(t *testing.T) {
	area := image.Rect(3, 2, 43, 42)
	paletted := image.NewPaletted(area, color.Palette{color.NRGBA{200, 10, 90, 255}, color.NRGBA{}, color.NRGBA{0, 250, 30, 255}})
	for i := range paletted.Pix {
		paletted.Pix[i] = uint8(i / 7 % 3 * (i / 200 % 2))
	}
	for _, other := range []draw.Image{image.NewRGBA(area), image.NewNRGBA(area), image.NewNRGBA64(area)} {
		draw.Draw(other, area, paletted, area.Min, draw.Src)
		for _, scale := range []int{1, 2, 3, mostScale} {
			got, want := Shrink(other, area.Inset(1), scale), Shrink(paletted, area.Inset(1), scale)
			if !slices.Equal(got.Pix, want.Pix) {
				t.Errorf("%T differs at a scale of %d", other, scale)
			}
		}
	}
	if got := Shrink(paletted, area, 2).Nearest(Point{}); [Channels]uint8(got[:]) != [Channels]uint8{200, 10, 90} {
		t.Errorf("the first pixel is %v", got)
	}
}

func TestShrinkingKeepsOneDotWhereverItIs(t *testing.T) {
	const width, height, scale = 74, 6, 2
	for at := range width * height {
		picture := image.NewGray(image.Rect(0, 0, width, height))
		picture.Pix[at] = 200
		want := New(picture.Rect, scale)
		*want.Nearest(Point{float32(at % width / scale), float32(at / width / scale)}) = [PixelBytes]uint8{50, 50, 50}
		if !slices.Equal(Shrink(picture, picture.Rect, scale).Pix, want.Pix) {
			t.Errorf("wrong with a dot at %d, %d", at%width, at/width)
		}
	}
}
