package parse_test

import (
	"cmp"
	"math/bits"
	"strings"
	"unicode/utf16"
)

// fPuzzlesLink adds a grid, empty but for the given cells, to a JSON object.
func fPuzzlesLink(object string, cells map[int]string) string {
	rows := make([][]string, 9)
	for c := range 81 {
		rows[c/9] = append(rows[c/9], cmp.Or(cells[c], "{}"))
	}
	return "https://www.f-puzzles.com/?load=" + packLZString(`{"grid":[`+oneLine(",", joined("[", ",", "]"))(rows)+"],"+object[1:])
}

// packLZString is lz-string's compressToBase64, without its padding.
func packLZString(text string) string {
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
		out.WriteByte("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[sextet])
	}
	return out.String()
}
