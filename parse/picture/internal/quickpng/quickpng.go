// Package quickpng decodes the PNGs that screenshots are: eight bits of red, green and
// blue, with or without alpha, and not interlaced. Other kinds are for image/png.
//
// It is about twice as fast, since it inflates with a faster library, skips over
// what repeats the row above, and trusts the chunks' checksums without zlib's own.
package quickpng

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"io"

	"github.com/klauspost/compress/flate"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

var (
	// ErrOtherKind is returned for a PNG that may be sound, but is not of the kind above.
	ErrOtherKind = errors.New("another kind of PNG")
	errDamaged   = errors.New("a damaged PNG")
)

// Where the parts of a file's header are.
const (
	firstChunkAt      = 8
	widthAt, heightAt = 16, 20
	kindAt, kindEnd   = 24, 29
)

// pixelBytes is by a header's bit depth, colour type, compression, filtering and interlacing.
var pixelBytes = map[string]int{"\x08\x02\x00\x00\x00": 3, "\x08\x06\x00\x00\x00": 4}

// Decode returns a picture as raster.Shrink would at scale 1. The file's header must have
// passed png.DecodeConfig, and the caller's limit on its size.
func Decode(ctx context.Context, file []byte) (*raster.Image, error) {
	step, known := pixelBytes[string(file[kindAt:kindEnd])]
	if !known || string(file[firstChunkAt+4:widthAt]) != "IHDR" {
		return nil, ErrOtherKind
	}
	err := checkChunks(file[firstChunkAt:])
	if err != nil {
		return nil, err
	}
	const zlibHeader = 2
	compressed := bufio.NewReader(&pixelData{chunks: file[firstChunkAt:]})
	_, _ = compressed.Discard(zlibHeader) // if it is missing, so is the first row
	rows := flate.NewReader(compressed)

	width, height := binary.BigEndian.Uint32(file[widthAt:]), binary.BigEndian.Uint32(file[heightAt:])
	m := raster.New(image.Rect(0, 0, int(width), int(height)), 1)
	// Each row has a pixel of zeros before it, for the filters to look at.
	row, above := make([]byte, step+m.Width*step), make([]byte, step+m.Width*step)
	for y := range m.Height {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		_, err := io.ReadFull(rows, row[step-1:])
		kind := filter(row[step-1])
		if err != nil || kind > paeth {
			return nil, errDamaged
		}
		row[step-1] = 0
		kind.undo(row, above, step)
		switch {
		case step == raster.Channels:
			copy(m.Row(y), row[step:])
		case y > 0 && bytes.Equal(row, above):
			copy(m.Row(y), m.Row(y-1))
		default:
			raster.Flatten(m.Row(y), row[step:], false)
		}
		row, above = above, row
	}
	return m, nil
}

// A chunk is its length, its name, its content and a checksum of the last two.
const chunkFrame = 12

// cutChunk takes the first of some chunks, which must be whole.
func cutChunk(chunks []byte) (name string, content, rest []byte) {
	end := 8 + int(binary.BigEndian.Uint32(chunks))
	return string(chunks[4:8]), chunks[8:end], chunks[end+4:]
}

// checkChunks makes sure that all chunks up to the last are whole.
func checkChunks(chunks []byte) error {
	for len(chunks) >= chunkFrame && uint64(binary.BigEndian.Uint32(chunks)) <= uint64(len(chunks)-chunkFrame) {
		name, content, rest := cutChunk(chunks)
		end := 8 + len(content)
		switch {
		case crc32.ChecksumIEEE(chunks[4:end]) != binary.BigEndian.Uint32(chunks[end:]):
			return errDamaged
		case name == "tRNS": // one colour is transparent
			return ErrOtherKind
		case name == "IEND":
			return nil
		}
		chunks = rest
	}
	return errDamaged
}

// pixelData reads the contents of the IDAT chunks, one after another.
type pixelData struct{ unread, chunks []byte }

func (d *pixelData) Read(p []byte) (int, error) {
	for len(d.unread) == 0 {
		name, content, rest := cutChunk(d.chunks)
		switch name {
		case "IEND":
			return 0, io.EOF
		case "IDAT":
			d.unread = content
		}
		d.chunks = rest
	}
	n := copy(p, d.unread)
	d.unread = d.unread[n:]
	return n, nil
}
