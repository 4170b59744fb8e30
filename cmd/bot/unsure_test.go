package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os/exec"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// withAOne is sample.Valid with the 1 that belongs in r6c2.
var withAOne = sample.Valid[:5*9+1] + "1" + sample.Valid[5*9+2:]

func decoded(t *testing.T, file string) image.Image {
	picture, err := png.Decode(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// difference bounds the pixels in which two pictures of one size differ.
func difference(a, b image.Image) (bounds image.Rectangle) {
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			if a.At(x, y) != b.At(x, y) {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

// blotted draws withAOne, and spills ink over all of that 1.
func blotted(t *testing.T) string {
	clean := decoded(t, drawn(t, withAOne))
	digit := difference(clean, decoded(t, drawn(t, sample.Valid)))
	centre, radius := digit.Min.Add(digit.Max).Div(2), digit.Dy()*3/4
	page := image.NewRGBA(clean.Bounds())
	draw.Draw(page, page.Rect, clean, image.Point{}, draw.Src)
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			if x*x+y*y <= radius*radius {
				page.Set(centre.X+x, centre.Y+y, color.Black)
			}
		}
	}
	return encoded(page)
}

// wantTheMark wants a picture of the board, with whatever was read under the blot, that marks r6c2 as unsure.
func wantTheMark(t *testing.T, file []byte) {
	t.Helper()
	blot := puzzle.CellAt(6, 2)
	scene := render.Scene{Position: puzzle.Of(sample.Board(sample.Valid))}
	scene.Unsure = puzzle.CellsOf(blot)
	for digit := range puzzle.Digit(10) {
		scene.Digits[blot] = digit
		scene.Conflicts = scene.Position.Conflicts()
		var marked bytes.Buffer
		err := scene.PNG(&marked)
		if err == nil && bytes.Equal(marked.Bytes(), file) {
			return
		}
	}
	t.Error("the picture does not mark r6c2")
}

const doubt, question = "Unsure of r6c2.", "What is r6c2?"

func TestABlottedCellIsDoubtedUntilItIsMended(t *testing.T) {
	discord, ann, _ := running(t)
	checked := wantPublic(t, ann.Slash("check", options{"file": discord.Attach("a.png", blotted(t))}), question)
	wantTheMark(t, checked.Attachments[0].Data)
	elsewhere := wantPublic(t, ann.Submit(ann.Click(checked, fix), "r1c3=4"), question)
	mended := wantPublic(t, ann.Submit(ann.Click(elsewhere, fix), "r6c2=1"), "Valid: no duplicates", "534"+withAOne[3:])
	if strings.Contains(mended.Content, "What is") || strings.Contains(mended.Content, "if I read it right") {
		t.Errorf("still in doubt:\n%s", mended.Content)
	}
}

func TestATerminalNamesABlottedCell(t *testing.T) {
	t.Parallel()
	file := writeInput(t, blotted(t))
	words, _ := exec.Command("bot", "check", "--lang", "en", file).Output()
	wantText(t, string(words), doubt)
	data, _ := exec.Command("bot", "check", "--json", file).Output()
	wantText(t, string(data), `"unsure":["r6c2"]`)
}
