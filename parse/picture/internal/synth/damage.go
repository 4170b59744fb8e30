package synth

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"
	"slices"

	"golang.org/x/image/draw"
)

func copyOf(picture image.Image) *canvas {
	c := &canvas{RGBA: image.NewRGBA(picture.Bounds())}
	draw.Draw(c.RGBA, c.Rect, picture, c.Rect.Min, draw.Src)
	return c
}

// blur averages each pixel with reach more each way along a step, the last of them at half weight.
func (c *canvas) blur(dx, dy, reach int) {
	source, step := slices.Clone(c.Pix), dy*c.Stride+dx*4
	far := reach * max(step, -step)
	share := 1 << 16 / (4 * reach)
	for at := far; at < len(source)-far; at++ {
		if at%4 == 3 {
			continue
		}
		sum := int(source[at-far]) + int(source[at+far])
		for i := 1 - reach; i < reach; i++ {
			sum += 2 * int(source[at+i*step])
		}
		c.Pix[at] = uint8((sum*share + 1<<15) >> 16)
	}
}

// sharpen puts halos round edges, as phones do.
func (c *canvas) sharpen(amount float32) {
	soft := copyOf(c.RGBA)
	soft.blur(1, 0, 2)
	soft.blur(0, 1, 2)
	for i, value := range c.Pix {
		c.Pix[i] = toByte(float32(value) + amount*(float32(value)-float32(soft.Pix[i])))
	}
}

func toByte(v float32) uint8 { return uint8(upTo(v+0.5, math.MaxUint8)) }

// A wave is stripes across the picture.
type wave struct {
	pace            point // in turns to a pixel
	phase, strength float32
}

func (d Dice) wave(length, strength float32) wave {
	return wave{d.direction().Times(1 / length), d.Between(1000, 1001), strength}
}

func (w wave) at(x, y int) float32 {
	turns := w.pace.X*float32(x) + w.pace.Y*float32(y) + w.phase
	t := abs(2*(turns-float32(int(turns))) - 1)
	return w.strength * (2*t*t*(3-2*t) - 1)
}

// texture adds a gradient and a grain, as of wood or cloth.
func (c *canvas) texture(d Dice) {
	slow, grain, cross := d.wave(d.Between(40, 400), d.Between(0, 25)), d.wave(d.Between(3, 14), d.low(0, 9)), d.wave(d.Between(5, 40), d.low(0, 8))
	noise := d.low(0, 14)
	for y := range c.Rect.Dy() {
		for x := range c.Rect.Dx() {
			light := slow.at(x, y) + grain.at(x, y) + cross.at(x, y) + (d.Float32()-0.5)*noise
			pixel := c.Pix[c.PixOffset(x, y):][:3]
			for i, value := range pixel {
				pixel[i] = toByte(float32(value) + light)
			}
		}
	}
}

// photograph does to a drawing what a camera does to a page or to a screen.
func (g *drawing) photograph(d Dice, softness float32, ofScreen bool) {
	reach := int(g.px(softness*pick(d, d.Between(0, 0.04), d.Between(0.02, 0.06), d.Between(0.03, 0.1))) + 0.6)
	if reach > 0 {
		g.blur(1, 0, reach)
		g.blur(0, 1, reach)
	}
	if d.Chance(0.15) { // a shaking hand
		g.blur(d.IntN(3)-1, 1, 1+int(g.px(softness*d.Between(0, 0.05))))
	}
	g.light(d, ofScreen)
	if d.Chance(0.15) {
		g.sharpen(d.Between(0.5, 2))
	}
}

// light adds uneven light, a shadow's edge, noise, and a screen's moiré.
func (c *canvas) light(d Dice, moire bool) {
	exposure, haze, noise := 1-d.low(0, 0.65), d.low(0, 50), d.low(0, 22)
	uneven, stripes := d.wave(d.Between(150, 900), d.low(0, 0.25)), d.wave(d.Between(2.5, 22), 0)
	if moire {
		stripes.strength = d.low(0.01, 0.12)
	}
	edge, across := pt(d.Between(0, float32(c.Rect.Dx())), d.Between(0, float32(c.Rect.Dy()))), d.direction().Times(1/d.Between(3, 50))
	shadow, cast := d.sometimes(0.3, d.Between(0.15, 0.55)), colour{1 + d.Around(0.15), 1, 1 + d.Around(0.2)}
	for y := range c.Rect.Dy() {
		for x := range c.Rect.Dx() {
			depth := upTo((float32(x)-edge.X)*across.X+(float32(y)-edge.Y)*across.Y, 1)
			gain := exposure * (1 + uneven.at(x, y) + stripes.at(x, y)) * (1 - shadow*depth)
			pixel, random := c.Pix[c.PixOffset(x, y):][:3], d.Uint64()
			for i, value := range pixel {
				speck := float32(int(uint8(random))+int(uint8(random>>(8+8*i)))-math.MaxUint8) / math.MaxUint8
				pixel[i] = toByte((haze+float32(value)*(1-haze/math.MaxUint8))*gain*cast[i] + speck*noise*exposure)
			}
		}
	}
}

// resent may rescale and compress a screenshot, as chats do.
func (b *Board) resent(d Dice) *Board {
	if d.Chance(0.25) {
		b.rescale(pick(d, draw.NearestNeighbor, draw.ApproxBiLinear, draw.ApproxBiLinear, draw.ApproxBiLinear), d.Between(0.6, 1.4))
	}
	if d.Chance(0.35) {
		return b.compressed(d)
	}
	return b
}

func (b *Board) rescale(scaler draw.Interpolator, factor float32) {
	const smallestCell = 18
	if len(b.Cells) > 0 {
		factor = max(factor, smallestCell/b.Cells[0].Quad.Side())
	}
	from := b.Picture.Bounds()
	scaled := image.NewRGBA(image.Rect(0, 0, int(float32(from.Dx())*factor), int(float32(from.Dy())*factor)))
	scaler.Scale(scaled, scaled.Rect, b.Picture, from, draw.Src, nil)
	b.Picture = scaled
	for i := range b.Cells {
		for j, p := range b.Cells[i].Quad {
			b.Cells[i].Quad[j] = pt(p.X*float32(scaled.Rect.Dx())/float32(from.Dx()), p.Y*float32(scaled.Rect.Dy())/float32(from.Dy()))
		}
	}
}

// compressed puts the picture through JPEG.
func (b *Board) compressed(d Dice) *Board {
	var file bytes.Buffer
	err := jpeg.Encode(&file, b.Picture, &jpeg.Options{Quality: 92 - int(d.low(0, 70))})
	if err == nil {
		b.Picture, err = jpeg.Decode(&file)
	}
	if err != nil {
		panic(err) // in memory, and of a size that JPEG holds
	}
	return b
}
