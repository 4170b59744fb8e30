package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"image"
	"image/jpeg"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/parse/picture/internal/synth"
)

// loadFonts reads a list of fonts, in which those of a family are together.
func loadFonts(list string) (*synth.Kit, error) {
	text, err := os.ReadFile(list)
	if err != nil {
		return nil, err
	}
	kit := &synth.Kit{}
	shelves := map[string]*[]synth.Family{"print": &kit.Print, "hand": &kit.Hand, "icon": &kit.Icons}
	var lastFamily string
	for line := range strings.Lines(string(text)) {
		fields := strings.SplitN(strings.TrimSpace(line), " ", 3)
		if len(fields) != 3 || shelves[fields[0]] == nil {
			return nil, fmt.Errorf("%s: %q is not a kind, a family and a path", list, line)
		}
		shelf, family, path := shelves[fields[0]], fields[0]+fields[1], fields[2]
		file, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		parse := synth.ParseFont
		if shelf == &kit.Icons {
			parse = synth.ParseIcons
		}
		font, err := parse(file)
		if err != nil {
			log.Printf("leaving out %s: %v", path, err)
			continue
		}
		if family != lastFamily {
			*shelf, lastFamily = append(*shelf, nil), family
		}
		last := &(*shelf)[len(*shelf)-1]
		*last = append(*last, font)
	}
	if len(kit.Print) == 0 {
		return nil, fmt.Errorf("%s names no font for print", list)
	}
	return kit, nil
}

func loadMNIST(folder, set string) (scans [10][]*synth.Scan, err error) {
	const imagesHeader, labelsHeader = 16, 8
	images, err := gunzip(filepath.Join(folder, set+"-images-idx3-ubyte.gz"))
	if err != nil {
		return scans, err
	}
	labels, err := gunzip(filepath.Join(folder, set+"-labels-idx1-ubyte.gz"))
	if err != nil {
		return scans, err
	}
	for i, digit := range labels[labelsHeader:] {
		scans[digit] = append(scans[digit], (*synth.Scan)(images[imagesHeader+i*len(synth.Scan{}):]))
	}
	return scans, nil
}

func gunzip(path string) ([]byte, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	reader, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return io.ReadAll(reader)
}

// checkEvery is how many source photos there are to each that is kept from the lessons.
const checkEvery = 5

// loadPhotos reads the photos that have corners. A filled-in copy goes where its source goes.
func loadPhotos(folder string) (lessons, checks []*synth.Board, err error) {
	text, err := os.ReadFile(filepath.Join(folder, "labels.tsv"))
	if err != nil {
		return nil, nil, err
	}
	order := map[string]int{}
	for _, kind := range []string{"printed-", "filled-"} {
		for line := range strings.Lines(string(text)) {
			fields := strings.Fields(line)
			if !strings.HasPrefix(line, kind) || fields[len(fields)-1] == "-" || fields[0] == misplaced {
				continue
			}
			b, err := loadPhoto(folder, fields)
			if err != nil {
				return nil, nil, fmt.Errorf("%s: %w", fields[0], err)
			}
			source := strings.TrimPrefix(fields[0], kind)
			if order[source] == 0 {
				order[source] = len(order) + 1
			}
			if order[source]%checkEvery == 0 {
				checks = append(checks, b)
			} else {
				lessons = append(lessons, b)
			}
		}
	}
	return lessons, checks, nil
}

// taggedSideways are the photos whose corners were marked after obeying a wrong EXIF tag.
var taggedSideways = []string{"1031", "1036", "1038", "1039", "1040", "1043"}

// misplaced is a photo whose corners fit it neither as it is nor sideways.
const misplaced = "printed-1083.jpg"

// loadPhoto reads the photo of a row of labels: its file, digits, givens and corners.
func loadPhoto(folder string, row []string) (*synth.Board, error) {
	if len(row) != 4 || len(row[1]) != (raster.Side*raster.Side) {
		return nil, fmt.Errorf("the row %q is not a file, 81 digits, givens and corners", row)
	}
	var q raster.Quad
	_, err := fmt.Sscanf(row[3], "%f,%f,%f,%f,%f,%f,%f,%f", &q[0].X, &q[0].Y, &q[1].X, &q[1].Y, &q[2].X, &q[2].Y, &q[3].X, &q[3].Y)
	if err != nil {
		return nil, fmt.Errorf("corners: %w", err)
	}
	picture, err := loadJPEG(filepath.Join(folder, row[0]))
	if err != nil {
		return nil, err
	}
	if slices.Contains(taggedSideways, strings.Trim(row[0], "abcdefghijklmnopqrstuvwxyz-.")) {
		height := float32(picture.Bounds().Dy())
		for i, p := range [...]raster.Point{q[1], q[2], q[3], q[0]} {
			q[i] = raster.Point{X: p.Y, Y: height - p.X}
		}
	}
	b, at := &synth.Board{Picture: picture}, perspective(q)
	for i, digit := range row[1] {
		x, y := i%raster.Side, i/raster.Side
		c := synth.Cell{Quad: raster.Quad{at(x, y), at(x+1, y), at(x+1, y+1), at(x, y+1)}}
		if digit != '.' {
			c.Digit, c.Handwritten = int(digit-'0'), i < len(row[2]) && row[2][i] == '.'
		}
		b.Cells = append(b.Cells, c)
	}
	return b, nil
}

func loadJPEG(path string) (image.Image, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return jpeg.Decode(bytes.NewReader(file))
}

// perspective returns where the lines cross of a flat grid with the corners q.
func perspective(q raster.Quad) func(column, row int) raster.Point {
	cross := func(a, b raster.Point) float32 { return a.X*b.Y - a.Y*b.X }
	right, bottom, skew := q[1].Minus(q[2]), q[3].Minus(q[2]), q[0].Minus(q[1]).Plus(q[2]).Minus(q[3])
	g, h := cross(skew, bottom)/cross(right, bottom), cross(right, skew)/cross(right, bottom)
	across, down := q[1].Times(1+g).Minus(q[0]), q[3].Times(1+h).Minus(q[0])
	return func(column, row int) raster.Point {
		u, v := float32(column)/raster.Side, float32(row)/raster.Side
		return q[0].Plus(across.Times(u)).Plus(down.Times(v)).Times(1 / (g*u + h*v + 1))
	}
}
