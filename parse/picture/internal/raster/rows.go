package raster

import (
	"encoding/binary"
	"image"
	"image/color"
)

// rowReader returns a function that fills a row with the pixels from (x, y) on.
func rowReader(picture image.Image) func(row []uint8, x, y int) {
	under := white
	if p, isBacked := picture.(backed); isBacked {
		picture, under = p.Image, p.backdrop
	}
	switch p := picture.(type) {
	case *Image:
		return func(row []uint8, x, y int) { copy(row, p.Row(y)[x*Channels:]) }
	case *image.RGBA:
		return func(row []uint8, x, y int) { under.flatten(row, p.Pix[p.PixOffset(x, y):], true) }
	case *image.NRGBA:
		return func(row []uint8, x, y int) { under.flatten(row, p.Pix[p.PixOffset(x, y):], false) }
	case *image.Paletted:
		return under.lookUp(p.Palette, func(x, y int) []uint8 { return p.Pix[p.PixOffset(x, y):] })
	case *image.Gray:
		greys := make(color.Palette, 256)
		for i := range greys {
			greys[i] = color.Gray{Y: uint8(i)}
		}
		return under.lookUp(greys, func(x, y int) []uint8 { return p.Pix[p.PixOffset(x, y):] })
	case image.RGBA64Image:
		return func(row []uint8, x, y int) {
			for i := range len(row) / Channels {
				*(*[Channels]uint8)(row[i*Channels:]) = under.opaque(p.RGBA64At(x+i, y).RGBA())
			}
		}
	}
	return func(row []uint8, x, y int) {
		for i := range len(row) / Channels {
			*(*[Channels]uint8)(row[i*Channels:]) = under.opaque(picture.At(x+i, y).RGBA())
		}
	}
}

func (under backdrop) opaque(r, g, b, a uint32) [Channels]uint8 {
	shown := (0xFFFF - a) * uint32(under) / 0xFFFF
	return [Channels]uint8{uint8(min(255, r>>8+shown)), uint8(min(255, g>>8+shown)), uint8(min(255, b>>8+shown))}
}

// flatten fills a row from pixels that have alpha.
func (under backdrop) flatten(row, rgba []uint8, premultiplied bool) {
	for len(row) >= Channels {
		pixel, out := (*[4]uint8)(rgba), (*[Channels]uint8)(row)
		done := 1
		switch {
		case pixel[3] == 255:
			out[0], out[1], out[2] = pixel[0], pixel[1], pixel[2]
			done += copyOpaque(row[Channels:], rgba[4:])
		case pixel[3] == 0:
			*out = [Channels]uint8{uint8(under), uint8(under), uint8(under)}
		case premultiplied:
			*out = under.opaque(color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}.RGBA())
		default:
			*out = under.opaque(color.NRGBA{pixel[0], pixel[1], pixel[2], pixel[3]}.RGBA())
		}
		row, rgba = row[done*Channels:], rgba[done*4:]
	}
}

// copyOpaque copies pixels two at a time for as long as they are opaque, and returns how many.
func copyOpaque(row, rgba []uint8) (copied int) {
	const alphas, first, second = 0xFF000000_FF000000, 0xFFFFFF, 0xFFFFFF << 24
	for len(row) >= 8 && len(rgba) >= 8 {
		pair := binary.LittleEndian.Uint64(rgba)
		if pair&alphas != alphas {
			break
		}
		binary.LittleEndian.PutUint64(row, pair&first|pair>>8&second) // the next pixel overwrites the two bytes too many
		row, rgba, copied = row[2*Channels:], rgba[8:], copied+2
	}
	return copied
}

func (under backdrop) lookUp(palette color.Palette, indices func(x, y int) []uint8) func(row []uint8, x, y int) {
	var colours [256][Channels]uint8
	for i, c := range palette[:min(len(palette), len(colours))] {
		colours[i] = under.opaque(c.RGBA())
	}
	return func(row []uint8, x, y int) {
		for i, index := range indices(x, y)[:len(row)/Channels] {
			*(*[Channels]uint8)(row[i*Channels:]) = colours[index]
		}
	}
}
