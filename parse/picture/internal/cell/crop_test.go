package cell

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

func squareAt(x, y, side float32) raster.Quad {
	return raster.Quad{{X: x, Y: y}, {X: x + side, Y: y}, {X: x + side, Y: y + side}, {X: x, Y: y + side}}
}

// blot returns a picture of 3×3 cells, with ink on the square that is up and left of its centre by a quarter of a cell.
func blot(side int, paper, ink color.Color) image.Image {
	m := image.NewRGBA(image.Rect(0, 0, 3*side, 3*side))
	draw.Draw(m, m.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	draw.Draw(m, image.Rect(side*5/4, side*5/4, side*3/2, side*3/2), image.NewUniform(ink), image.Point{}, draw.Src)
	return m
}

func TestCropPutsInkInItsPlaceAtAnyScale(t *testing.T) {
	inked := image.Rect(12, 12, 20, 20)
	for _, test := range []struct{ side, scale int }{{32, 1}, {64, 1}, {128, 1}, {256, 1}, {128, 2}, {256, 4}} {
		picture, side := blot(test.side, color.White, color.Black), float32(test.side)
		var p Patch
		p.Crop(raster.Shrink(picture, picture.Bounds().Inset(test.side/2), test.scale), squareAt(side, side, side))
		for i := range Size * Size {
			at, want := image.Pt(i%Size, i/Size), 0
			if at.In(inked) {
				want = -unit * 255 / (255 + faintness)
			}
			if got := int(p[i*Planes]); got < want-2 || got > want+2 {
				t.Fatalf("%+v: %d at %v, want %d", test, got, at, want)
			}
		}
	}
}

func TestCropShowsInkAsBrightAsItsPaper(t *testing.T) {
	var p Patch
	flat := p.Crop(pixelsOf(blot(32, color.RGBA{0, 130, 0, 255}, color.RGBA{255, 0, 0, 255})), squareAt(32, 32, 32))
	if hue := p[(16*Size+16)*Planes+1]; flat || hue < unit*3/4 {
		t.Errorf("flat is %v, and the hue %d", flat, hue)
	}
}

func TestAnyQuadOfAnyPictureCanBeRead(t *testing.T) {
	nan, inf := float32(math.NaN()), float32(math.Inf(1))
	quads := []raster.Quad{{}, squareAt(-50, -50, 500), squareAt(1e9, -1e9, 1e30), squareAt(0, 0, -3), squareAt(nan, 0, 1), squareAt(0, 0, inf)}
	for _, size := range []image.Point{{0, 0}, {1, 1}, {1, 9}, {6000, 1}, {2, 2}} {
		picture := image.NewGray(image.Rectangle{Max: size})
		for i := range picture.Pix {
			picture.Pix[i] = uint8(i * 100)
		}
		for i, r := range Read(pixelsOf(picture), quads) {
			var sum float32
			for _, chance := range r.Digits {
				sum += chance
			}
			if !(sum > 0.999 && sum < 1.001) {
				t.Errorf("%v of %v: the chances add up to %v", quads[i], size, sum)
			}
		}
	}
}

func BenchmarkCrop(b *testing.B) {
	for _, side := range []int{40, 80, 120} {
		m, q := pixelsOf(blot(side, color.White, color.Black)), squareAt(float32(side), float32(side), float32(side))
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			var p Patch
			for b.Loop() {
				p.Crop(m, q)
			}
		})
	}
}

func TestUprightRowsGiveWhatAnyLineDoes(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for range 200 {
		m := raster.New(image.Rect(0, 0, 1+r.IntN(60), 1+r.IntN(60)), 1)
		for i := range m.Pix {
			m.Pix[i] = uint8(r.Uint32())
		}
		start, step := raster.Point{X: 40*r.Float32() - 10, Y: -5}, raster.Point{X: 3*r.Float32() - 1}
		rows := uprightRows{m: m, taps: 1 + r.IntN(mostTaps)}
		rows.aim(start.X, step.X)
		for ; start.Y < 70; start.Y += 3 * r.Float32() {
			var got, want [Size]rgbSum
			rows.addLine(&got, start.Y)
			addLine(&want, m, start, step, rows.taps)
			if got != want {
				t.Fatalf("%d×%d from %v by %v: %v, want %v", m.Width, m.Height, start, step, got, want)
			}
		}
	}
}
