package main

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestDiagonalsInAPictureAreOfferedAndThenChecked(t *testing.T) {
	discord, ann, bob := running(t)
	const keepsThem = "123456789456789123789123456935241867617538294842697531298314675371865942564972318"
	for digits, verdict := range map[string]string{sample.Solution: "repeated on the rising diagonal", keepsThem: "Solved!"} {
		scene := render.Scene{Position: puzzle.Of(sample.Board(digits))}
		scene.Rules = scene.With(puzzle.RisingDiagonal, puzzle.FallingDiagonal)
		var file bytes.Buffer
		err := scene.PNG(&file)
		if err != nil {
			t.Fatal(err)
		}
		sent := options{"file": discord.Attach("x.png", file.String())}
		seen := wantPublic(t, ann.Slash("check", sent), "No duplicates", "Not checked: both diagonals.")
		wantPrivate(t, bob.Click(seen, "Check the diagonals"), verdict)
		wantPublic(t, ann.Click(seen, "Check the diagonals"), verdict)
		if hint := bob.Slash("hint", sent).Message().Content; strings.Count(hint, "Not checked: both diagonals.") != 1 {
			t.Errorf("the hint is %q", hint)
		}
		sent["rules"] = "diagonal+"
		wantPublic(t, ann.Slash("check", sent), "Not checked: the falling diagonal")
		sent["rules"] = "x"
		wantPublic(t, ann.Slash("check", sent), verdict)
		terminal := exec.Command("bot", "check", "--json")
		terminal.Stdin = &file
		output, _ := terminal.Output()
		wantText(t, string(output), `"unchecked":["diagonal+","diagonal-","ruleset"]`)
	}
}
