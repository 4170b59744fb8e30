package render

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"slices"
	"sync"

	"github.com/klauspost/compress/zlib"

	"github.com/sudokubot/sudokubot/sudoku"
)

// PNG writes the board and its marks as an opaque picture, 720 pixels square.
// It is safe for concurrent use and reuses its buffers. A digit above 9 or a
// mark off the board is an error.
func PNG(w io.Writer, board sudoku.Board, marks Marks) error {
	if slices.Max(board[:]) > 9 || !marks.onBoard() {
		return errors.New("render: a digit or a mark does not fit a 9×9 board")
	}
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	e.canvas.draw(&board, &marks)
	// The quickest level finds too few repeats in a crowded picture to keep it small.
	level := quick
	if board.Filled().Len()+2*len(marks.Conflicts) > 48 {
		level = thorough
	}
	if err := e.encode(level); err != nil {
		return err
	}
	_, err := w.Write(e.file)
	return err
}

// An encoder frames the PNG itself, because image/png cannot be given a faster deflate.
type encoder struct {
	canvas     canvas
	deflaters  map[level]*zlib.Writer
	compressed bytes.Buffer
	file       []byte
}

// A level is one of zlib's.
type level int

const quick, thorough level = 1, 5

var encoders = sync.Pool{New: func() any { return &encoder{deflaters: map[level]*zlib.Writer{}} }}

var preamble = sync.OnceValue(func() []byte {
	const bitsPerPixel, paletted = 8, 3
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, side), side)
	header = append(header, bitsPerPixel, paletted, 0, 0, 0)
	return appendChunk(appendChunk([]byte("\x89PNG\r\n\x1a\n"), "IHDR", header), "PLTE", palette())
})

func (e *encoder) encode(l level) error {
	if e.deflaters[l] == nil {
		e.deflaters[l], _ = zlib.NewWriterLevel(nil, int(l)) // fails only on an unknown level
	}
	deflate := e.deflaters[l]
	e.compressed.Reset()
	deflate.Reset(&e.compressed)
	if _, err := deflate.Write(e.canvas[:]); err != nil {
		return err
	}
	if err := deflate.Close(); err != nil {
		return err
	}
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
