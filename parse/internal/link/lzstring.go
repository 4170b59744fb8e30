package link

import (
	"math/bits"
	"strings"
	"unicode/utf16"
)

const base64Alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// unpackLZString decodes lz-string's Base64 to UTF-8. It is ours so that it can
// stop at a limit: the output can grow with the square of the input.
// Even with an error, it returns the output so far and how many characters it read.
//
// The format is LZW. A code is 0 or 1 before a new character of 8 or 16 bits,
// 2 at the end, and otherwise an earlier phrase.
func unpackLZString(packed string, limit int) (data []byte, read int, err error) {
	const byteCode, wideCode, endCode, firstPhrase = 0, 1, 2, 3
	// A phrase always stands somewhere in the output, so it is kept as a range of that.
	type phrase struct{ start, end int }
	var (
		in       = bitReader{text: packed}
		out      []uint16
		phrases  = make([]phrase, firstPhrase)
		previous phrase
	)
	stop := func(err error) ([]byte, int, error) { return []byte(string(utf16.Decode(out))), (in.at + 5) / 6, err }
	for len(out) <= limit {
		code, start := in.read(bits.Len(uint(len(phrases)))), len(out)
		switch {
		case in.broken:
			return stop(errCorrupt)
		case code == endCode:
			return stop(nil)
		case code == byteCode || code == wideCode:
			out = append(out, uint16(in.read(8<<code)))
			phrases = append(phrases, phrase{start, start + 1})
		case code < len(phrases):
			out = append(out, out[phrases[code].start:phrases[code].end]...)
		case code == len(phrases) && start > 0: // the phrase that this very code defines
			out = append(append(out, out[previous.start:previous.end]...), out[previous.start])
		default:
			return stop(errCorrupt)
		}
		if start > 0 {
			phrases = append(phrases, phrase{previous.start, start + 1})
		}
		previous = phrase{start, len(out)}
	}
	return stop(errSwollen)
}

type bitReader struct {
	text   string
	at     int // in bits
	broken bool
}

// read returns the next n bits, of which the first is the lowest.
func (r *bitReader) read(n int) (value int) {
	for i := range n {
		sextet := -1
		if r.at/6 < len(r.text) {
			switch char := r.text[r.at/6]; char {
			case ' ': // a "+" that a URL parser has been at
				sextet = 62
			case '-': // as lz-string writes "/" for URLs
				sextet = 63
			default:
				sextet = strings.IndexByte(base64Alphabet, char)
			}
		}
		if sextet < 0 {
			r.broken = true
			return 0
		}
		value |= sextet >> (5 - r.at%6) & 1 << i
		r.at++
	}
	return value
}

// PackLZString is lz-string's compressToBase64, without its padding.
func PackLZString(text string) string {
	type phrase struct {
		prefix int
		last   uint16
	}
	var stream []byte // a bit each
	write := func(value, width int) {
		for i := range width {
			stream = append(stream, byte(value>>i&1))
		}
	}
	codes, unsent := map[phrase]int{}, map[int]uint16{}
	known, current := 2, 0 // the highest code that the reader could meet next
	emit := func() {
		if char, ok := unsent[current]; ok {
			wide := min(1, int(char>>8))
			write(wide, bits.Len(uint(known)))
			write(int(char), 8<<wide)
			delete(unsent, current)
			known++
		} else {
			write(current, bits.Len(uint(known)))
		}
		known++
	}
	for _, char := range utf16.Encode([]rune(text)) {
		if codes[phrase{0, char}] == 0 {
			unsent[3+len(codes)] = char
			codes[phrase{0, char}] = 3 + len(codes)
		}
		if longer := codes[phrase{current, char}]; longer != 0 {
			current = longer
			continue
		}
		emit()
		codes[phrase{current, char}] = 3 + len(codes)
		current = codes[phrase{0, char}]
	}
	emit()
	write(2, bits.Len(uint(known))+6)
	var out strings.Builder
	for ; len(stream) >= 6; stream = stream[6:] {
		sextet := byte(0)
		for _, bit := range stream[:6] {
			sextet = sextet<<1 | bit
		}
		out.WriteByte(base64Alphabet[sextet])
	}
	return out.String()
}
