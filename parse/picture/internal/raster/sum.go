package raster

import "encoding/binary"

// A Sum holds red, green and blue in one word, so that one addition or multiplication serves all three.
type Sum uint64

// sumBits is the room for each: enough for 8,224 pixels.
const sumBits = 21

// SumAt returns the pixel that starts at an offset.
func SumAt(pix []uint8, at int) Sum {
	pixel := Sum(binary.LittleEndian.Uint32(pix[at : at+PixelBytes]))
	return pixel&0xFF | pixel&0xFF00<<(sumBits-8) | pixel&0xFF0000<<(2*sumBits-16)
}

// Parts returns the three sums.
func (s Sum) Parts() (red, green, blue uint32) {
	const mask = 1<<sumBits - 1
	return uint32(s & mask), uint32(s >> sumBits & mask), uint32(s >> (2 * sumBits))
}
