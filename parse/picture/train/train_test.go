package main

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/parse/picture/internal/cell"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/parse/picture/internal/synth"
)

func TestRecordsHaveTheLayoutThatTheScriptReads(t *testing.T) {
	var file bytes.Buffer
	s := &sampler{out: bufio.NewWriter(&file)}
	s.write(&raster.Image{}, raster.Quad{}, synth.Cell{Digit: 7, Handwritten: true, Marks: [10]bool{1: true, 9: true}}, 3)
	err := s.out.Flush()
	if err != nil {
		t.Fatal(err)
	}
	want := []byte{7, 1, 3, 1, 1, 0, 0, 0, 0, 0, 0, 0, 1}
	if got := file.Bytes()[len(cell.Patch{}):]; !slices.Equal(got, want) {
		t.Errorf("got the label %v, want %v", got, want)
	}
}

func TestPerspectiveKeepsCornersAndDiagonals(t *testing.T) {
	q := raster.Quad{{X: 30, Y: 0}, {X: 60, Y: 0}, {X: 90, Y: 80}, {X: 0, Y: 80}}
	at := perspective(q)
	for i, got := range []raster.Point{at(0, 0), at(9, 0), at(9, 9), at(0, 9)} {
		if got.Minus(q[i]).Length() > 0.01 {
			t.Errorf("corner %d is at %v", i, got)
		}
	}
	// The far rows are closer together.
	if got, want := at(3, 3), (raster.Point{X: 30 + 60.0/7, Y: 80.0 / 7}); got.Minus(want).Length() > 0.01 {
		t.Errorf("the first box ends at %v, want %v", got, want)
	}
}

func TestAFilledInCopyIsHeldBackWithItsSource(t *testing.T) {
	folder, labels := t.TempDir(), ""
	write := func(name string, content []byte) {
		err := os.WriteFile(filepath.Join(folder, name), content, 0o600)
		if err != nil {
			t.Fatal(err)
		}
	}
	var picture bytes.Buffer
	err := jpeg.Encode(&picture, image.NewGray(image.Rect(0, 0, 9, 9)), nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"filled-5", "filled-2", "pen-9", "printed-1", "printed-2", "printed-3", "printed-4", "printed-5"} {
		write(name+".jpg", picture.Bytes())
		labels += fmt.Sprintf("%s.jpg\t%s\t-\t0,0,9,0,9,9,0,9\n", name, strings.Repeat(name[len(name)-1:], 81))
	}
	write("labels.tsv", []byte(labels))
	lessons, checks, err := loadPhotos(folder)
	if err != nil {
		t.Fatal(err)
	}
	sources := func(boards []*synth.Board) (numbers []int) {
		for _, b := range boards {
			numbers = append(numbers, b.Cells[0].Digit)
		}
		return numbers
	}
	if !slices.Equal(sources(lessons), []int{1, 2, 3, 4, 2}) || !slices.Equal(sources(checks), []int{5, 5}) {
		t.Errorf("learns from %v and checks on %v", sources(lessons), sources(checks))
	}
}

func TestHandsAreReadUprightAndBadRowsNamed(t *testing.T) {
	inkAt := func(s *synth.Scan, x, y int) bool { return s[y*synth.ScanSide+x] > 128 }
	// Both are a bar along the top.
	traced, err := penPath("0 100 10 100 30 100 40 100 60 100 70 100 90 100 100 100", 0.8)
	if err != nil || !inkAt(traced, 14, 5) || inkAt(traced, 14, 22) {
		t.Errorf("a pen's path: %v, %v", traced, err)
	}
	fitted, err := bitmap(16, 1)(strings.Repeat("1", 32)+strings.Repeat("0", 224), 0.8)
	if err != nil || !inkAt(fitted, 14, 5) || inkAt(fitted, 14, 22) {
		t.Errorf("a bitmap: %v, %v", fitted, err)
	}
	folder := t.TempDir()
	err = os.WriteFile(filepath.Join(folder, "semeion.tsv"), []byte("7\t0101\n"), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	err = loadHands(folder, &synth.Kit{}, &synth.Kit{})
	if got, want := fmt.Sprint(err), "semeion.tsv:1: 4 pixels, not 256"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
