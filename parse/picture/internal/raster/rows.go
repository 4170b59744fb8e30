package raster

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
)

// plainBytes returns an area's pixels if the picture holds them just as an Image would, and else nil.
func plainBytes(picture image.Image, area image.Rectangle) []uint8 {
	var p *image.RGBA
	switch picture := picture.(type) {
	case *image.RGBA:
		p = picture
	case *image.NRGBA:
		p = (*image.RGBA)(picture)
	}
	if p == nil || area.Empty() || area.Dy() > 1 && p.Stride != area.Dx()*PixelBytes {
		return nil
	}
	const opaque = 0xFF000000_FF000000 // two pixels
	pix := p.Pix[p.PixOffset(area.Min.X, area.Min.Y):][:area.Dx()*area.Dy()*PixelBytes]
	alphas := uint64(opaque)
	for rest := pix; len(rest) >= 2*PixelBytes; rest = rest[2*PixelBytes:] {
		alphas &= binary.LittleEndian.Uint64(rest)
	}
	if alphas != opaque || pix[len(pix)-1] != uint8(white) {
		return nil
	}
	return pix
}

// lineReader returns a function that gives a row's pixels from left on. So many of its results are kept at once.
func lineReader(picture image.Image, left, width, kept int) func(y int) []uint8 {
	const stretch = 128 // pixels
	under := white
	if p, isBacked := picture.(backed); isBacked {
		picture, under = p.Image, p.backdrop
	}
	room := image.NewRGBA(image.Rect(0, 0, width, kept))
	paletted, _ := picture.(*image.Paletted)
	var palette [256][PixelBytes]uint8 // image/draw would take each pixel's colour through an interface
	for i := 0; paletted != nil && i < min(len(palette), len(paletted.Palette)); i++ {
		under.lay(room, image.Rect(0, 0, 1, 1), image.NewUniform(paletted.Palette[i]), image.Point{})
		copy(palette[i][:], room.Pix)
	}
	slot := 0
	return func(y int) []uint8 {
		line := plainBytes(picture, image.Rect(left, y, left+width, y+1))
		if line != nil {
			return line
		}
		slot = (slot + 1) % kept
		line = room.Pix[slot*room.Stride:][:room.Stride]
		if paletted == nil {
			// A window's shadow leaves most of a row opaque.
			for x := 0; x < width; x += stretch {
				from, to := image.Pt(left+x, y), image.Rect(x, slot, min(x+stretch, width), slot+1)
				plain := plainBytes(picture, to.Add(from.Sub(to.Min)))
				copy(line[x*PixelBytes:], plain)
				if plain == nil {
					under.lay(room, to, picture, from)
				}
			}
			return line
		}
		for x, index := range paletted.Pix[paletted.PixOffset(left, y):][:width] {
			*(*[PixelBytes]uint8)(line[x*PixelBytes:]) = palette[index]
		}
		return line
	}
}

// lay fills an area with the backdrop, and draws a picture over it.
func (under backdrop) lay(m *image.RGBA, area image.Rectangle, picture image.Image, from image.Point) {
	draw.Draw(m, area, image.NewUniform(color.Gray{Y: uint8(under)}), image.Point{}, draw.Src)
	draw.Draw(m, area, picture, from, draw.Over)
}
