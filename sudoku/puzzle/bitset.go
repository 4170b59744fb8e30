package puzzle

import "math/bits"

// A bitset is a set of small numbers.
type bitset []uint64

func (b *bitset) add(n int) {
	for len(*b) <= n/64 {
		*b = append(*b, 0)
	}
	(*b)[n/64] |= 1 << (n % 64)
}

// addAll adds a set that is no longer than b.
func (b bitset) addAll(other bitset) {
	for i, word := range other {
		b[i] |= word
	}
}

func (b bitset) takeFirst() (n int, found bool) {
	for i, word := range b {
		if word != 0 {
			b[i] &= word - 1
			return i*64 + bits.TrailingZeros64(word), true
		}
	}
	return 0, false
}
