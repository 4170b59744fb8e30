package quickpng

import "encoding/binary"

// A filter says what was taken from each byte of a row.
type filter byte

const (
	none    filter = iota
	left           // the same byte of the pixel before
	up             // that of the row above
	average        // the mean of those two
	paeth          // one of those two, or the byte above and to the left
)

// undo restores a row, of step bytes to a pixel. Both rows start with a pixel of zeros.
func (f filter) undo(row, above []byte, step int) {
	now, before, over := row[step:], row[:len(row)-step], above[step:]
	switch f {
	case none:
	case left:
		for i := range now {
			now[i] += before[i]
		}
	case up:
		addBytes(now, over)
	case average:
		for i := range now {
			now[i] += byte((uint(before[i]) + uint(over[i])) / 2)
		}
	case paeth:
		undoPaeth(row, above, step)
	}
}

const wordBytes = 8

// addBytes adds a word at a time, keeping each byte's carry from the next.
func addBytes(to, from []byte) {
	const tops = 0x8080808080808080
	for len(to) >= wordBytes && len(from) >= wordBytes {
		a, b := binary.LittleEndian.Uint64(to), binary.LittleEndian.Uint64(from)
		binary.LittleEndian.PutUint64(to, (a&^tops+b&^tops)^(a^b)&tops)
		to, from = to[wordBytes:], from[wordBytes:]
	}
	for i := range to {
		to[i] += from[i]
	}
}

// undoPaeth copies a word from above where nothing is added to it and the pixel before was
// as the one above that, for the filter then predicts just those bytes.
func undoPaeth(row, above []byte, step int) {
	pixel := uint64(1)<<(8*step) - 1
	word := func(bytes []byte, at int) uint64 { return binary.LittleEndian.Uint64(bytes[at:]) }
	for i := step; i < len(row); {
		repeats := i+wordBytes <= len(row) && word(row, i) == 0 && (word(row, i-step)^word(above, i-step))&pixel == 0
		for ; repeats; repeats = i+wordBytes <= len(row) && word(row, i) == 0 {
			binary.LittleEndian.PutUint64(row[i:], word(above, i))
			i += wordBytes
		}
		for end := min(i+wordBytes, len(row)); i < end; i++ {
			row[i] += predict(int(row[i-step]), int(above[i]), int(above[i-step]))
		}
	}
}

// predict returns the neighbour that is nearest to before+over-corner; of equals, the first.
func predict(before, over, corner int) byte {
	distance := func(difference int) int { return max(difference, -difference) }
	nearest, least := before, distance(over-corner)
	if d := distance(before - corner); d < least {
		nearest, least = over, d
	}
	if distance(before+over-2*corner) < least {
		nearest = corner
	}
	return byte(nearest)
}
