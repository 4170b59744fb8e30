package main

import (
	"fmt"
	"image"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/picture/internal/cell"
	"github.com/sudokubot/sudokubot/parse/picture/internal/photo"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/parse/picture/internal/synth"
)

// loadPencilled reads the photos of pages that were filled in by hand, but for those of every fifth puzzle.
// A row of their labels is a file, its digits, and an n for each cell of notes.
func loadPencilled(folder string) (lessons []*synth.Board, err error) {
	text, err := os.ReadFile(filepath.Join(folder, "labels.tsv"))
	if err != nil {
		return nil, err
	}
	order := map[string]int{}
	for _, line := range slices.Collect(strings.Lines(string(text)))[1:] {
		row := strings.Fields(line)
		if len(row) != 3 || len(row[1]) != labelledCells || len(row[2]) != labelledCells {
			return nil, fmt.Errorf("the row %q is not a file, 81 digits and their notes", row)
		}
		if order[row[1]] == 0 {
			order[row[1]] = len(order) + 1
		}
		if order[row[1]]%checkEvery == 0 {
			continue
		}
		picture, err := loadJPEG(filepath.Join(folder, row[0]))
		if err != nil {
			return nil, err
		}
		mesh := meshOf(picture, row[1])
		if mesh == nil {
			log.Printf("leaving out %s: no grid is found that has its digits", row[0])
			continue
		}
		b := &synth.Board{Picture: picture}
		for i, q := range mesh {
			b.Cells = append(b.Cells, synth.Cell{Quad: q, Digit: digitOf(row[1][i]), UnknownHand: true, UnknownMarks: row[2][i] == 'n'})
		}
		lessons = append(lessons, b)
	}
	return lessons, nil
}

const labelledCells = 81

func digitOf(label byte) int { return 1 + strings.IndexByte("123456789", label) }

// meshOf returns the grid in which today's network reads most of a photo's digits, or nil.
func meshOf(picture image.Image, digits string) []raster.Quad {
	const leastAgreeing = 68
	for _, found := range photo.Find(picture) {
		mesh := found.Mesh
		if len(mesh) != len(digits) {
			continue
		}
		agreeing := 0
		for i, r := range cell.Read(raster.Shrink(picture, picture.Bounds(), scaleFor(mesh[0])), mesh) {
			if r.Digits[digitOf(digits[i])] > 0.5 {
				agreeing++
			}
		}
		if agreeing >= leastAgreeing {
			return mesh
		}
	}
	return nil
}
