package render

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"
	"sync"

	"github.com/klauspost/compress/flate"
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
	err = e.encode(s.level())
	if err != nil {
		return err
	}
	_, err = w.Write(e.file)
	return err
}

// level chooses how hard to compress: the quickest level finds too few repeats in a crowded picture to keep it small.
func (s *Scene) level() level {
	const crowded, cellsPerConflict = 48, 2
	if s.Filled().Len()+len(s.Notes)+cellsPerConflict*len(s.Conflicts) > crowded {
		return thorough
	}
	return quick
}

// An encoder frames the PNG itself, because image/png cannot be given a faster deflate or checksum.
type encoder struct {
	painter    painter
	deflaters  map[level]*flate.Writer
	compressed bytes.Buffer
	file       []byte
}

// A level is one of deflate's.
type level int

const quick, thorough level = 1, 5

var encoders = sync.Pool{New: func() any { return &encoder{deflaters: map[level]*flate.Writer{}} }}

var preamble = sync.OnceValue(func() []byte {
	const bitsPerPixel, paletted = 8, 3
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, side), side)
	header = append(header, bitsPerPixel, paletted, 0, 0, 0)
	return appendChunk(appendChunk([]byte("\x89PNG\r\n\x1a\n"), "IHDR", header), "PLTE", palette())
})

func (e *encoder) encode(l level) error {
	if e.deflaters[l] == nil {
		e.deflaters[l], _ = flate.NewWriter(nil, int(l)) // fails only on an unknown level
	}
	deflate := e.deflaters[l]
	const zlibHeader = "\x78\x01"
	e.compressed.Reset()
	e.compressed.WriteString(zlibHeader)
	deflate.Reset(&e.compressed)
	_, err := deflate.Write(e.painter.canvas[:])
	if err != nil {
		return err
	}
	err = deflate.Close()
	if err != nil {
		return err
	}
	e.compressed.Write(binary.BigEndian.AppendUint32(e.compressed.AvailableBuffer(), e.painter.adler32()))
	e.file = append(e.file[:0], preamble()...)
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

// adler32 is zlib's checksum. hash/adler32 would take a quarter of a picture's time,
// where this takes eight bytes at a step, and a line that repeats the one above in one.
func (cv *canvas) adler32() uint32 {
	const modulus = 65521
	sum, sumOfSums := uint64(1), uint64(0)
	var ofLine, sumsOfLine uint64
	for y := range side {
		if y == 0 || !bytes.Equal(cv.line(y), cv.line(y-1)) {
			ofLine, sumsOfLine = runningSums(cv.line(y))
		}
		sum, sumOfSums = sum+ofLine, sumOfSums+stride*sum+sumsOfLine
	}
	return uint32(sumOfSums%modulus<<16 | sum%modulus)
}

// runningSums returns the sum of a line's bytes, and the sum of what that was after each.
func runningSums(line []byte) (sum, sumOfSums uint64) {
	// Four bytes, spread over a word and multiplied by four weights, leave their weighted sum in its top quarter.
	const (
		spread, top             = 0x00FF_00FF_00FF_00FF, 48
		ones                    = 0x0001_0001_0001_0001
		evenWeights, oddWeights = 0x0008_0006_0004_0002, 0x0007_0005_0003_0001
	)
	for ; len(line) >= 8; line = line[8:] {
		word := binary.LittleEndian.Uint64(line)
		even, odd := word&spread, word>>8&spread
		sumOfSums += 8*sum + (even*evenWeights+odd*oddWeights)>>top
		sum += (even + odd) * ones >> top
	}
	return sum, sumOfSums
}
