package main

import (
	"strings"
	"testing"

	"golang.org/x/text/width"

	"github.com/sudokubot/sudokubot/bot"
	"github.com/sudokubot/sudokubot/internal/explain"
)

// linesOnAPhone wraps a message at 40 Latin or 20 Chinese characters.
func linesOnAPhone(content string) (lines int) {
	const columns = 40
	for line := range strings.Lines(strings.NewReplacer("**", "", "`", "").Replace(content)) {
		taken := 0
		for _, r := range strings.TrimSpace(line) {
			taken++
			if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
				taken++
			}
		}
		lines += max(1, (taken+columns-1)/columns)
	}
	return lines
}

func TestHelpFitsAPhoneAndLeadsWithCheck(t *testing.T) {
	const screenLines = 25
	_, ann, _ := running(t)
	subcommands := bot.Commands()[0].Options
	if subcommands[0].Name != "check" {
		t.Errorf("%s is registered first", subcommands[0].Name)
	}
	for _, language := range explain.Languages {
		ann.Locale = string(language)
		help := wantPrivate(t, ann.Slash("help", nil)).Content
		if lines := linesOnAPhone(help); lines > screenLines {
			t.Errorf("%d lines:\n%s", lines, help)
		}
		if secondLine := strings.Split(help, "\n")[1]; !strings.HasPrefix(secondLine, "`/sudoku check`") {
			t.Errorf("check is not first:\n%s", help)
		}
		for _, s := range subcommands {
			if s.Name != "help" {
				wantText(t, help, s.Name+"`")
			}
		}
	}
}
