package picture

import (
	"bytes"
	"encoding/binary"
	"iter"
)

type jpegMarker byte

const (
	stuffing                        jpegMarker = 0x00
	baseline, extended, progressive jpegMarker = 0xC0, 0xC1, 0xC2
	firstRestart, lastRestart       jpegMarker = 0xD0, 0xD7
	endOfImage, startOfScan         jpegMarker = 0xD9, 0xDA
	padding                         jpegMarker = 0xFF
)

// jpegSegments yields each marker with its content. Like image/jpeg, it passes over whatever
// lies between two segments, and stops at the first picture's end.
func jpegSegments(file []byte) iter.Seq2[jpegMarker, []byte] {
	const markerSize, lengthSize = 2, 2
	return func(yield func(jpegMarker, []byte) bool) {
		for rest := file[markerSize:]; ; {
			_, rest, _ = bytes.Cut(rest, []byte{byte(padding)})
			if len(rest) <= lengthSize || jpegMarker(rest[0]) == endOfImage {
				return
			}
			marker := jpegMarker(rest[0])
			standsAlone := marker == stuffing || marker == padding || marker >= firstRestart && marker <= lastRestart
			if standsAlone {
				continue
			}
			rest = rest[1:]
			end := int(binary.BigEndian.Uint16(rest))
			if end < lengthSize || end > len(rest) || !yield(marker, rest[lengthSize:end]) {
				return
			}
			rest = rest[end:]
		}
	}
}

func jpegScans(file []byte) (scans int) {
	for marker := range jpegSegments(file) {
		if marker == startOfScan {
			scans++
		}
	}
	return scans
}
