package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
)

const allConflicts = "All conflicts"

// wordsIn counts all that stands between spaces in a message and its embeds, but for markdown's marks.
func wordsIn(m discordtest.Message) int {
	text := m.Content
	for _, embed := range m.Embeds {
		text += " " + embed.Description + " " + embed.Footer.Text
	}
	return len(slices.DeleteFunc(strings.Fields(text), func(word string) bool { return word == "-" || word == "-#" }))
}

// latinSquare has right rows and columns, and three conflicts in each box.
func latinSquare() (digits string) {
	for row := range 9 {
		digits += strings.Repeat("123456789", 2)[row : row+9]
	}
	return digits
}

func TestACheckKeepsToItsWords(t *testing.T) {
	discord, ann, _ := running(t)
	leetCode := ".87654321"
	for _, digit := range "23456789" {
		leetCode += string(digit) + "........"
	}
	for _, c := range []struct {
		name, input, rules, begins string
		most                       int
	}{
		{"valid", sample.Valid, "", "**Valid: no duplicates.** One solution.\n-# `53", 10},
		{"solved", sample.Solution, "", "**Valid", 10},
		{"open", sample.Open, "", "**Valid", 10},
		{"empty", strings.Repeat(".", 81), "", "**Valid", 8},
		{"notes", withMarks, "", "**Valid", 10},
		{"dead end", leetCode, "", "**Valid: no duplicates.** But it has no solution.\n-# `.8", 10},
		{"screenshot", drawn(t, sample.Valid), "", "**Valid", 14},
		{"two conflicts", sample.Invalid, "", "**Not valid: 2 conflicts.**", 24},
		{"Latin square", latinSquare(), "", "**Not valid", 80},
		{"all ones", strings.Repeat("1", 81), "", "**Not valid", 80},
		{"many rules", sample.Solution, "x, antiknight, antiking, nonconsecutive, windoku", "**Not valid", 80},
	} {
		m := wantPublic(t, ann.Slash("check", options{"file": discord.Attach("board", c.input), "rules": c.rules}))
		t.Logf("%s: %d words", c.name, wordsIn(m))
		if wordsIn(m) > c.most || !strings.HasPrefix(m.Content, c.begins) {
			t.Errorf("%s has %d words:\n%s", c.name, wordsIn(m), m.Content)
		}
		if slices.Contains(m.Labels(), allConflicts) != strings.Contains(m.Content, "more conflict") {
			t.Errorf("%s offers %q:\n%s", c.name, m.Labels(), m.Content)
		}
	}
}

func TestTheRestOfALongListIsBehindAButton(t *testing.T) {
	_, ann, bob := running(t)
	const conflicts = 27
	checked := wantPublic(t, ann.Slash("check", options{"board": latinSquare()}))
	all := wantPrivate(t, bob.Click(checked, allConflicts))
	output, _ := exec.Command("bot", "check", "--lang", "en", latinSquare()).Output() // it exits 1
	for text, want := range map[string]int{checked.Content: 5, all.Content: conflicts, string(output): conflicts} {
		if got := strings.Count(text, " appears "); got != want {
			t.Errorf("%d lines, not %d:\n%s", got, want, text)
		}
	}
}

func TestAPadIsBriefAndCanStillBeChecked(t *testing.T) {
	_, ann, _ := running(t)
	made := wantPublic(t, ann.Slash("new", nil))
	if strings.Contains(made.Content, "shared by") {
		t.Error(made.Content)
	}
	pad := tap(t, ann, ann.Click(share(ann), "Play").Message(), 1, 3, 4, 5)
	wantText(t, pad.Content, "\n-# Started <t:")
	if strings.Contains(pad.Content, "534.7") || slices.Contains(pad.Labels(), "Open in a solver") {
		t.Errorf("%q under:\n%s", pad.Labels(), pad.Content)
	}
	wantPrivate(t, discordtest.Menu(ann, menu, pad), "**Valid: no duplicates.** One solution.\n-# `534"+sample.Valid[3:])
	if hint := ann.Click(pad, "Hint").Message(); linksOn(hint) != "" {
		t.Errorf("a game's hint offers %q", hint.Labels())
	}
}

func TestShowTheMistakeSaysOnlyWhatIsNew(t *testing.T) {
	_, ann, _ := running(t)
	m := wantPrivate(t, ann.Click(ann.Slash("check", options{"board": sample.DeadEnd}).Message(), "Show the mistake"), "r1c3")
	if strings.Contains(m.Content, "no solution") || strings.Contains(m.Content, sample.DeadEnd) {
		t.Error(m.Content)
	}
}

func TestTallBoxesAreNoJigsaw(t *testing.T) {
	_, ann, _ := running(t)
	const regions = `"regions":[0,0,1,1,2,2,0,0,1,1,2,2,0,0,1,1,2,2,3,3,4,4,5,5,3,3,4,4,5,5,3,3,4,4,5,5]`
	sent := options{"board": coachLink(6, ".42536"+"253614"+"361425"+"415263"+"526341"+"63415.", regions)}
	for _, command := range []string{"check", "share"} {
		if m := wantPublic(t, ann.Slash(command, sent), "tall boxes"); strings.Contains(strings.ToLower(m.Content), "jigsaw") {
			t.Error(m.Content)
		}
	}
}

func TestADoubtIsAskedAboutOrElseNamed(t *testing.T) {
	discord, ann, _ := running(t)
	sent := options{"file": discord.Attach("a.png", blotted(t))}
	if m := wantPublic(t, ann.Slash("check", sent), question); strings.Contains(m.Content, doubt) {
		t.Errorf("said twice:\n%s", m.Content)
	}
	discord.RefuseEmbedURLs(true)
	wantPublic(t, ann.Slash("check", sent), doubt)
	discord.TakeRefusals()
}
