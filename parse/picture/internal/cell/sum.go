package cell

import (
	"encoding/binary"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// An rgbSum holds red, green and blue in one word, so that one addition or multiplication serves all three.
type rgbSum uint64

// sumBits is the room for each: enough for 8,224 pixels.
const sumBits = 21

// sumAt returns the pixel that starts at an offset.
func sumAt(pix []uint8, at int) rgbSum {
	pixel := rgbSum(binary.LittleEndian.Uint32(pix[at : at+raster.PixelBytes]))
	return pixel&0xFF | pixel&0xFF00<<(sumBits-8) | pixel&0xFF0000<<(2*sumBits-16)
}

// parts returns the three sums.
func (s rgbSum) parts() (red, green, blue uint32) {
	const mask = 1<<sumBits - 1
	return uint32(s & mask), uint32(s >> sumBits & mask), uint32(s >> (2 * sumBits))
}
