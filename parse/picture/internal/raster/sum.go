package raster

// A Sum holds red, green and blue in one word, so that one addition or multiplication serves all three.
type Sum uint64

// sumBits is the room for each: enough for 8,224 pixels.
const sumBits = 21

// SumAt returns the pixel that starts at an offset.
func SumAt(pix []uint8, at int) Sum {
	rgb := pix[at : at+Channels : at+Channels]
	return Sum(rgb[0]) | Sum(rgb[1])<<sumBits | Sum(rgb[2])<<(2*sumBits)
}

// Parts returns the three sums.
func (s Sum) Parts() (red, green, blue uint32) {
	const mask = 1<<sumBits - 1
	return uint32(s & mask), uint32(s >> sumBits & mask), uint32(s >> (2 * sumBits))
}
