package picture

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/webp"

	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

// The details of this package's errors, each with the cause that it narrows.
const (
	NoGrid      parse.Detail = "no-grid"           // NoBoard: there is no whole grid
	Covered     parse.Detail = "covered"           // NoBoard: something hides a part of it
	OtherSize   parse.Detail = "picture-size"      // Size: a grid of Count rows
	Damaged     parse.Detail = "damaged-picture"   // NotText
	Unsupported parse.Detail = "picture-format"    // NotText: AVIF, HEIC and the like
	Oversized   parse.Detail = "picture-too-large" // TooLarge
	TooSlow     parse.Detail = "picture-too-slow"  // TooLarge: far more work than a board needs, or a reading that ran out of time
)

const (
	maxPixels = 64 << 20
	// maxSide is JPEG's. It bounds the rows that are kept beside a picture.
	maxSide = 1<<16 - 1
	// maxMemory refuses the few files within maxPixels that take more to decode: very large 16-bit PNGs and progressive JPEGs.
	maxMemory = 320 << 20
)

// Decoding's work is its pixels times its passes over them. A JPEG takes a pass for each of its
// scans: encoders write up to 18, but an empty one takes only a dozen bytes.
const (
	maxPasses = 100
	maxWork   = 16 * maxPixels
	// Beyond quickWork, a file that asks more than maxWorkPerByte is too small to hold a board.
	quickWork, maxWorkPerByte = 8 << 20, 1 << 15
)

// A format is known by the bytes that its files start with; "?" is any byte. One without functions cannot be decoded.
type format struct {
	magic  string
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
	// memory returns the bytes that decoding takes for each pixel.
	memory func(file []byte, model color.Model) float64
	// passes returns how often decoding goes over the pixels.
	passes func(file []byte) int
}

var formats = []format{
	{"\x89PNG\r\n\x1a\n", png.DecodeConfig, png.Decode, pngMemory, onePass},
	{"\xff\xd8\xff", jpeg.DecodeConfig, jpeg.Decode, jpegMemory, jpegScans},
	{"RIFF????WEBP", webp.DecodeConfig, webp.Decode, webpMemory, onePass},
	{"GIF87a", gif.DecodeConfig, gif.Decode, gifMemory, onePass},
	{"GIF89a", gif.DecodeConfig, gif.Decode, gifMemory, onePass},
	{magic: "????ftypavi"}, {magic: "????ftyphe"}, {magic: "????ftypmif1"}, {magic: "????ftypmsf1"},
	{magic: "II*\x00"}, {magic: "MM\x00*"}, {magic: "BM????\x00\x00\x00\x00"}, {magic: "\xff\x0a"}, {magic: "\x00\x00\x00\x0cJXL "},
}

func onePass([]byte) int { return 1 }

// A stoppableReader fails once its context has ended, which is the only way to stop a library's decoder.
type stoppableReader struct {
	ctx  context.Context
	file io.Reader
}

func (r stoppableReader) Read(p []byte) (int, error) {
	const mostAtOnce = 256 // a decoder's whole buffer can hold seconds of work
	err := r.ctx.Err()
	if err != nil {
		return 0, err
	}
	return r.file.Read(p[:min(len(p), mostAtOnce)])
}

// SniffLength is how much of a file Is looks at.
const SniffLength = 12

// Is reports whether a file that starts so is a picture, of a format that Read decodes or not.
func Is(start []byte) bool {
	_, found := formatOf(start)
	return found
}

func formatOf(file []byte) (format, bool) {
	for _, f := range formats {
		matches := len(file) >= len(f.magic)
		for i := 0; matches && i < len(f.magic); i++ {
			matches = f.magic[i] == '?' || f.magic[i] == file[i]
		}
		if matches {
			return f, true
		}
	}
	return format{}, false
}

// Memory returns about how many bytes Read will take to decode a file, judging by its
// headers alone. Its error is the one that Read would give for those headers.
func Memory(file []byte) (int, error) {
	f, found := formatOf(file)
	switch {
	case len(file) > MaxBytes:
		return 0, &parse.Error{Cause: parse.TooLarge, Detail: Oversized}
	case !found || f.decode == nil:
		return 0, &parse.Error{Cause: parse.NotText, Detail: Unsupported}
	}
	config, err := f.config(bytes.NewReader(file))
	if err != nil {
		return 0, &parse.Error{Cause: parse.NotText, Detail: Damaged}
	}
	pixels := float64(config.Width) * float64(config.Height)
	memory := pixels * f.memory(file, config.ColorModel)
	if pixels > maxPixels || memory > maxMemory || max(config.Width, config.Height) > maxSide {
		return 0, &parse.Error{Cause: parse.TooLarge, Detail: Oversized}
	}
	if tooSlow(len(file), pixels, f.passes(file)) {
		return 0, &parse.Error{Cause: parse.TooLarge, Detail: TooSlow}
	}
	return int(memory), nil
}

func tooSlow(fileSize int, pixels float64, passes int) bool {
	work := pixels * float64(passes)
	hollow := work > quickWork && work > maxWorkPerByte*float64(fileSize)
	return passes > maxPasses || work > maxWork || hollow
}

func decode(ctx context.Context, file []byte) (image.Image, error) {
	_, err := Memory(file)
	if err != nil {
		return nil, err
	}
	f, _ := formatOf(file)
	decoded, err := f.decode(stoppableReader{ctx, bytes.NewReader(file)})
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, &parse.Error{Cause: parse.NotText, Detail: Damaged}
	}
	return raster.Backed(decoded), nil
}
