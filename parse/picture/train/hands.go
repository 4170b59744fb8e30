package main

import (
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/parse/picture/internal/synth"
)

// A handSet is a file of handwritten digits in European shapes, each stretched to fill a square.
type handSet struct {
	file string
	// times is how often each is used, so that a small set counts beside MNIST.
	times int
	// without holds the digits that the set spoils.
	without string
	scan    func(data string, width float32) (*synth.Scan, error)
}

var handSets = []handSet{
	{"semeion.tsv", 4, "", bitmap(16, 1)},
	{"mfeat.tsv", 4, "", bitmap(15, 6)},
	{"pendigits.tsv", 1, "457", penPath}, // it does not say where the pen was lifted
}

// loadHands adds the sets to the scans of two kits.
func loadHands(folder string, lessons, checks *synth.Kit) error {
	d := synth.NewDice(0)
	for _, set := range handSets {
		text, err := os.ReadFile(filepath.Join(folder, set.file))
		if err != nil {
			return err
		}
		rows := slices.Collect(strings.Lines(string(text)))
		for n, row := range rows {
			label, data, _ := strings.Cut(strings.TrimSpace(row), "\t")
			digit := strings.Index("0123456789", label)
			if len(label) != 1 || digit < 0 {
				return fmt.Errorf("%s:%d: %q is no digit", set.file, n+1, label)
			}
			if strings.Contains(set.without, label) {
				continue
			}
			kit := lessons
			if (n+1)%checkEvery == 0 {
				kit = checks
			}
			for range set.times {
				width := d.Between(0.55, 0.85)
				if digit == 1 {
					width = d.Between(0.25, 0.55)
				}
				scan, err := set.scan(data, width)
				if err != nil {
					return fmt.Errorf("%s:%d: %w", set.file, n+1, err)
				}
				kit.Scans[digit] = append(kit.Scans[digit], scan)
			}
		}
	}
	return nil
}

// bitmap returns a reader of rows of so many pixels, each a figure from 0 to darkest.
func bitmap(columns, darkest int) func(string, float32) (*synth.Scan, error) {
	const rows = 16
	return func(data string, width float32) (*synth.Scan, error) {
		ink := image.NewGray(image.Rect(0, 0, columns, rows))
		if len(data) != len(ink.Pix) {
			return nil, fmt.Errorf("%d pixels, not %d", len(data), len(ink.Pix))
		}
		for i := range ink.Pix {
			ink.Pix[i] = uint8(int(data[i]-'0') * math.MaxUint8 / darkest)
		}
		return synth.Fitted(ink, width), nil
	}
}

// penPath reads eight points from 0 to 100, with y upwards.
func penPath(data string, width float32) (*synth.Scan, error) {
	points, reader := make([]raster.Point, 8), strings.NewReader(data)
	for i := range points {
		var x, y float32
		_, err := fmt.Fscan(reader, &x, &y)
		if err != nil {
			return nil, err
		}
		points[i] = raster.Point{X: x / 100, Y: 1 - y/100}
	}
	return synth.Traced(points, width), nil
}
