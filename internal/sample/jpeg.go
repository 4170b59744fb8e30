package sample

import "strings"

// ProgressiveJPEG returns a sound file of a grey square, in a number of scans that add nothing to it.
func ProgressiveJPEG(side, scans int) string {
	const blocksPerRun = 1 << 14
	length := string([]byte{byte(side >> 8), byte(side)})
	frame := "\xff\xc2\x00\x0b\x08" + length + length + "\x01\x01\x11\x00"
	// The table's one code, two zero bits, starts a run of empty blocks. Fourteen more complete it.
	table := "\xff\xc4\x00\x14\x10\x00\x01" + strings.Repeat("\x00", 14) + "\xe0"
	blocks := (side + 7) / 8 * ((side + 7) / 8)
	scan := "\xff\xda\x00\x08\x01\x01\x00\x01\x3f\x10" + strings.Repeat("\x00\x00", blocks/blocksPerRun+1)
	return "\xff\xd8" + frame + table + strings.Repeat(scan, scans) + "\xff\xd9"
}
