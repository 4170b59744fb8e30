package cell

import "encoding/binary"

// An rgbSum holds red, green and blue in one word, so that one addition or multiplication serves all three.
type rgbSum uint64

// sumBits is the room for each: enough for 8,224 pixels.
const sumBits = 21

// A narrowSum is quicker to make than an rgbSum, and has room for 257 pixels: red, blue and green in 16 bits each.
type narrowSum uint64

// blendAt blends the pixel that starts at an offset with one that is a step further on.
func blendAt(pix []uint8, at, step int, weightOfSecond rgbSum) narrowSum {
	const lanes = 0xFF_00FF_00FF
	a, b := narrowSum(binary.LittleEndian.Uint32(pix[at:at+4])), narrowSum(binary.LittleEndian.Uint32(pix[at+step:at+step+4]))
	return (a|a<<24)&lanes*narrowSum(whole-weightOfSecond) + (b|b<<24)&lanes*narrowSum(weightOfSecond)
}

func (s narrowSum) widened() rgbSum {
	return rgbSum(uint16(s)) | rgbSum(uint16(s>>32))<<sumBits | rgbSum(uint16(s>>16))<<(2*sumBits)
}

// parts returns the three sums.
func (s rgbSum) parts() (red, green, blue uint32) {
	const mask = 1<<sumBits - 1
	return uint32(s & mask), uint32(s >> sumBits & mask), uint32(s >> (2 * sumBits))
}
