package render

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// PNG writes the scene as an opaque picture, 720 pixels square. It is safe for
// concurrent use and reuses its buffers. Rules that are not valid, or a digit
// or a mark that does not fit the board, are an error.
func (s *Scene) PNG(w io.Writer) error {
	err := s.check()
	if err != nil {
		return err
	}
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	e.painter.draw(s, screenFormat(&s.Rules))
	err = e.encode()
	if err != nil {
		return err
	}
	_, err = w.Write(e.file)
	return err
}

// An encoder frames the PNG itself, because image/png cannot be given a faster deflate, and filters no picture with a palette.
type encoder struct {
	painter    painter
	filtered   [1 + side]byte
	deflate    *zlib.Writer
	compressed bytes.Buffer
	file       []byte
}

var encoders = sync.Pool{New: func() any {
	deflate, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // fails only on an unknown level
	return &encoder{deflate: deflate}
}}

var preamble = sync.OnceValue(func() []byte {
	const bitsPerPixel, paletted = 8, 3
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, side), side)
	header = append(header, bitsPerPixel, paletted, 0, 0, 0)
	var colours []byte
	for _, colour := range palette() {
		r, g, b, _ := colour.RGBA()
		colours = append(colours, byte(r), byte(g), byte(b))
	}
	return appendChunk(appendChunk([]byte("\x89PNG\r\n\x1a\n"), "IHDR", header), "PLTE", colours)
})

// encode stores each line as its difference from the one above. That is mostly
// zeros, so the quickest level of deflate keeps even a crowded picture small.
func (e *encoder) encode() error {
	const upFilter = 2
	e.compressed.Reset()
	e.deflate.Reset(&e.compressed)
	e.filtered[0] = upFilter
	above := &blankLine
	for y := range side {
		subtract((*line)(e.filtered[1:]), e.painter.line(y), above)
		above = e.painter.line(y)
		_, err := e.deflate.Write(e.filtered[:])
		if err != nil {
			return err
		}
	}
	err := e.deflate.Close()
	if err != nil {
		return err
	}
	e.file = append(e.file[:0], preamble()...)
	e.file = appendChunk(e.file, "IDAT", e.compressed.Bytes())
	e.file = appendChunk(e.file, "IEND", nil)
	return nil
}

// blankLine is what PNG takes to be above the first.
var blankLine line

// subtract takes b from a, eight pixels at a step. A pixel's top bit is worked out apart, so that none borrows from the next.
func subtract(difference, a, b *line) {
	const step, tops = 8, 0x8080_8080_8080_8080
	if *a == *b {
		*difference = line{}
		return
	}
	for x := 0; x <= side-step; x += step {
		p, q := binary.LittleEndian.Uint64(a[x:x+step]), binary.LittleEndian.Uint64(b[x:x+step])
		binary.LittleEndian.PutUint64(difference[x:x+step], ((p|tops)-(q&^tops))^((p^^q)&tops))
	}
}

func appendChunk(file []byte, name string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, name...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
