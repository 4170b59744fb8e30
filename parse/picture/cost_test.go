package picture

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
)

func TestRefusesAJPEGOfTooManyScans(t *testing.T) {
	const refused = "too-large/picture-too-slow/0"
	few := sample.ProgressiveJPEG(800, 10)
	const startOfImage, scan = "\xff\xd8", "\xff\xda\x00\x02"
	comment := "\xff\xfe\x03\x22" + strings.Repeat(scan, 200)
	for name, test := range map[string]struct{ file, want string }{
		"as encoders write":          {few, "no-board/no-grid/0"},
		"as many as may be":          {sample.ProgressiveJPEG(200, maxPasses), "no-board/no-grid/0"},
		"one more":                   {sample.ProgressiveJPEG(200, maxPasses+1), refused},
		"fewer, of more pixels":      {sample.ProgressiveJPEG(8000, 17) + strings.Repeat(" ", 1<<20), refused},
		"few, in too few bytes":      {sample.ProgressiveJPEG(8000, 10), refused},
		"with litter between":        {strings.ReplaceAll(sample.ProgressiveJPEG(800, 8000), "\xff\xda", "ab\xff\x00\xff\xd0\xff\xff\xda"), refused},
		"look-alikes in a comment":   {startOfImage + comment + few[len(startOfImage):], "no-board/no-grid/0"},
		"look-alikes in added video": {few + strings.Repeat(scan, 200), "no-board/no-grid/0"},
	} {
		_, err := Read(t.Context(), []byte(test.file))
		if got := describe(err); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestRefusesAWebPOfManyPixelsInAFewBytes(t *testing.T) {
	const blank = "RIFF\x20\x00\x00\x00WEBPVP8L\x14\x00\x00\x00\x2f\xff\xd8\x3f\x06" // 6,400 pixels square
	_, err := Memory([]byte(blank + strings.Repeat("\x00", 15)))
	if got := describe(err); got != "too-large/picture-too-slow/0" {
		t.Errorf("got %s", got)
	}
}

func TestDecodingStopsMidwayWithItsContext(t *testing.T) {
	area := image.Rect(0, 0, 200, 200)
	colour, grey, noise := image.NewNRGBA(area), image.NewGray(area), rand.NewChaCha8([32]byte{})
	_, _ = noise.Read(colour.Pix)
	_, _ = noise.Read(grey.Pix)
	for name, encode := range map[string]func(*bytes.Buffer) error{
		"colour PNG": func(file *bytes.Buffer) error { return png.Encode(file, colour) },
		"grey PNG":   func(file *bytes.Buffer) error { return png.Encode(file, grey) },
		"JPEG":       func(file *bytes.Buffer) error { return jpeg.Encode(file, grey, nil) },
		"GIF":        func(file *bytes.Buffer) error { return gif.Encode(file, grey, nil) },
	} {
		var file bytes.Buffer
		_ = encode(&file) // into memory
		_, err := decode(&sample.Fuse{Context: t.Context(), Left: 20}, file.Bytes())
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
