package quickpng

import (
	"bytes"
	"compress/zlib"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

func chunk(name string, content []byte) []byte {
	named := append([]byte(name), content...)
	framed := append(binary.BigEndian.AppendUint32(nil, uint32(len(content))), named...)
	return binary.BigEndian.AppendUint32(framed, crc32.ChecksumIEEE(named))
}

// fileOf frames rows that are already filtered, in chunks of a few bytes.
func fileOf(width, height, step int, rows []byte, extra ...[]byte) []byte {
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(width)), uint32(height))
	header = append(header, 8, map[int]byte{3: 2, 4: 6}[step], 0, 0, 0)
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	_, _ = packer.Write(rows) // into memory
	_ = packer.Close()
	file := slices.Concat([]byte("\x89PNG\r\n\x1a\n"), chunk("IHDR", header), slices.Concat(extra...))
	for part := range slices.Chunk(packed.Bytes(), 50) {
		file = append(file, chunk("IDAT", part)...)
	}
	return append(file, chunk("IEND", nil)...)
}

// randomFile has every filter, and as many runs of zeros as a screenshot.
func randomFile(r *rand.Rand) []byte {
	width, height, step, oneIn := 1+r.IntN(40), 1+r.IntN(20), 3+r.IntN(2), 1+r.IntN(40)
	var rows []byte
	for range height {
		rows = append(rows, byte(r.IntN(int(paeth)+1)))
		for range width * step {
			rows = append(rows, 0)
			if r.IntN(oneIn) == 0 {
				rows[len(rows)-1] = byte(r.Uint32())
			}
		}
	}
	return fileOf(width, height, step, rows, chunk("tEXt", []byte("a\x00b")))
}

func agreeWithImagePNG(t *testing.T, file []byte) {
	t.Helper()
	theirs, err := png.Decode(bytes.NewReader(file))
	ours, ourErr := Decode(context.Background(), file)
	if err != nil || errors.Is(ourErr, ErrOtherKind) {
		return
	}
	if ourErr != nil || !bytes.Equal(ours.Pix, raster.Shrink(theirs, theirs.Bounds(), 1).Pix) {
		t.Fatalf("other pixels than image/png's, or an error: %v", ourErr)
	}
}

func TestGivesThePixelsThatImagePNGDoes(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for range 500 {
		file := randomFile(r)
		_, err := Decode(context.Background(), file)
		if err != nil {
			t.Fatal(err)
		}
		agreeWithImagePNG(t, file)
	}
}

func TestNoticesAnyByteThatIsChangedOrLost(t *testing.T) {
	file := randomFile(rand.New(rand.NewPCG(2, 0)))
	for at := kindEnd; at < len(file); at++ {
		changed := slices.Clone(file)
		changed[at] ^= 0x10
		_, changedErr := Decode(context.Background(), changed)
		_, cutErr := Decode(context.Background(), file[:at])
		if !errors.Is(changedErr, errDamaged) || !errors.Is(cutErr, errDamaged) {
			t.Fatalf("at %d: changed gives %v, and cut gives %v", at, changedErr, cutErr)
		}
	}
}

func TestSortsOtherKindsFromDamage(t *testing.T) {
	var grey bytes.Buffer
	_ = png.Encode(&grey, image.NewGray(image.Rect(0, 0, 1, 1))) // into memory
	pixel := []byte{0, 1, 2, 3}
	for name, test := range map[string]struct {
		file []byte
		want error
	}{
		"grey":                 {grey.Bytes(), ErrOtherKind},
		"a transparent colour": {fileOf(1, 1, 3, pixel, chunk("tRNS", make([]byte, 6))), ErrOtherKind},
		"a row too few":        {fileOf(1, 2, 3, pixel), errDamaged},
		"an unknown filter":    {fileOf(1, 1, 3, []byte{5, 1, 2, 3}), errDamaged},
	} {
		_, err := Decode(context.Background(), test.file)
		if !errors.Is(err, test.want) {
			t.Errorf("%s: %v, want %v", name, err, test.want)
		}
	}
}

// FuzzDecode puts any chunk, with a true checksum, before any rows.
func FuzzDecode(f *testing.F) {
	f.Add(uint8(0), uint8(1), true, []byte{4, 1, 2, 3, 4, 4, 0, 0, 0, 0}, "tEXt", []byte("a\x00b"))
	f.Add(uint8(0), uint8(0), false, []byte{1, 1, 2, 3}, "IDAT", []byte{})
	f.Fuzz(func(t *testing.T, width, height uint8, alpha bool, rows []byte, name string, content []byte) {
		step := map[bool]int{false: 3, true: 4}[alpha]
		agreeWithImagePNG(t, fileOf(1+int(width), 1+int(height), step, rows, chunk(name, content)))
	})
}
