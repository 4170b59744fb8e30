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
	start := plainPreamble
	if s.Extra != nil {
		start = goldPreamble
	}
	err = e.encode(start, s.level())
	if err != nil {
		return err
	}
	_, err = w.Write(e.file)
	return err
}

// level chooses how hard to compress: the quickest level finds too few repeats in a crowded picture to keep it small.
func (s *Scene) level() level {
	const crowded, cellsPerConflict = 48, 2
	if s.Filled().Len()+len(s.Notes)+len(s.Faint)+cellsPerConflict*len(s.Conflicts) > crowded {
		return thorough
	}
	return quick
}

// An encoder frames the PNG itself, because image/png cannot be given a faster deflate.
type encoder struct {
	painter    painter
	deflaters  map[level]*zlib.Writer
	compressed bytes.Buffer
	file       []byte
}

// A level is one of deflate's.
type level int

const quick, thorough level = 1, 5

var encoders = sync.Pool{New: func() any { return &encoder{deflaters: map[level]*zlib.Writer{}} }}

var plainPreamble, goldPreamble = preamble(false), preamble(true)

func preamble(withGold bool) []byte {
	const bitsPerPixel, paletted = 8, 3
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, side), side)
	header = append(header, bitsPerPixel, paletted, 0, 0, 0)
	return appendChunk(appendChunk([]byte("\x89PNG\r\n\x1a\n"), "IHDR", header), "PLTE", palette(withGold))
}

func (e *encoder) encode(start []byte, l level) error {
	if e.deflaters[l] == nil {
		e.deflaters[l], _ = zlib.NewWriterLevel(nil, int(l)) // fails only on an unknown level
	}
	deflate := e.deflaters[l]
	e.compressed.Reset()
	deflate.Reset(&e.compressed)
	_, err := deflate.Write(e.painter.canvas[:])
	if err != nil {
		return err
	}
	err = deflate.Close()
	if err != nil {
		return err
	}
	e.file = append(e.file[:0], start...)
	e.file = appendChunk(e.file, "IDAT", e.compressed.Bytes())
	e.file = appendChunk(e.file, "IEND", nil)
	return nil
}

func appendChunk(file []byte, name string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, name...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
