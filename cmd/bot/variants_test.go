package main

import (
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
)

const (
	fourByFour = "1.3.\n..12\n2..3\n.3.1"
)

func TestAnotherSizeIsCheckedFixedAndHinted(t *testing.T) {
	_, ann, _ := running(t)
	checked := wantPublic(t, ann.Slash("check", options{"board": strings.Replace(fourByFour, "1.3.", "113.", 1)}), "1 appears twice in row 1")
	checked = wantPublic(t, ann.Submit(ann.Click(checked, fix), fourByFour), "Valid: no duplicates", "One solution")
	m := wantPrivate(t, ann.Click(checked, "Hint"), "Look at")
	for _, label := range []string{"Explain", "Show the digit", "Next hint"} {
		m = wantPrivate(t, ann.Click(m, label))
	}
	wantPublic(t, ann.Submit(ann.Click(checked, fix), "1234 3412 2143 4321"), "Solved!")
	wantPrivate(t, ann.Slash("check", options{"board": "1.3.\n..1\n2..3\n.3.1"}), "Row 2 has 3 cells; on a 4×4 board it needs 4")
	letters := "A" + strings.Repeat(".", 14) + "A" + "BCDEFGHIJKLMNOPA" + strings.Repeat(".", 224)
	large := wantPublic(t, ann.Slash("check", options{"board": letters}), "A appears twice in row 1: r1c1, r1c16")
	wantPublic(t, ann.Submit(ann.Click(large, fix), "AA"+strings.Repeat(".", 254)), "A appears twice in row 1: r1c1, r1c2")
	wantPrivate(t, ann.Slash("hint", options{"board": "ABCDEFGHIJKLMNOP" + strings.Repeat(".", 240)}), "Several solutions")
}

func TestTheRulesOptionStaysWithTheBoard(t *testing.T) {
	_, ann, _ := running(t)
	const breach = "are a knight's move apart, and both hold 6"
	checked := wantPublic(t, ann.Slash("check", options{"board": sample.Valid, "rules": "Anti-knight"}), "Not valid", "Also checked: anti-knight")
	open := "..6" + strings.Repeat(".", 6) + "6" + strings.Repeat(".", 71)
	wantPublic(t, ann.Submit(ann.Click(checked, fix), open), "r1c3 and r2c1 "+breach)
	wantPublic(t, ann.Submit(ann.Slash("check", options{"rules": "antiknight"}), open), breach)
	wantPrivate(t, ann.Slash("check", options{"board": sample.Valid, "rules": "x, killer"}), "rule `killer`", "need a link")
	output, _ := exec.Command("bot", "check", "--json", "--rules", "antiknight", open).Output()
	wantText(t, string(output), `"valid":false`, `"broken":[{"rule":"antiknight","cells":["r1c3","r2c1"]`, `"rules":["antiknight"]`)
}

// Every real link gets a reply that Discord takes, keeps its rules through a fix, and is never a silent pass.
func TestSharedVariantsThroughDiscord(t *testing.T) {
	table := sample.Table(t, "data/variants/links.tsv")
	discord, _, _ := running(t)
	for i, row := range spread(table) {
		const solutionColumn, linkColumn = 3, 6
		user := discord.User(strconv.Itoa(i + 1))
		checked := wantPublic(t, user.Slash("check", options{"file": discord.Attach("link.txt", row[linkColumn])}))
		if len(row[solutionColumn]) != len(sample.Solution) || strings.Contains(row[solutionColumn], ".") {
			continue
		}
		want := "Solved!"
		if strings.Contains(checked.Content, "rules in words") {
			want = "Solved, if the clues mean the usual."
		}
		if strings.Contains(checked.Content, "Not checked") {
			want = "Not checked"
		}
		fixed := wantPublic(t, user.Submit(user.Click(checked, fix), row[solutionColumn]), want)
		if want == "Not checked" && strings.Contains(checked.Content+fixed.Content, "olution") || strings.Contains(fixed.Content, "Not valid") {
			t.Errorf("%s:\n%s\n%s", row[0], checked.Content, fixed.Content)
		}
	}
}

func TestNoSolvedBoardLosesItsRules(t *testing.T) {
	_, ann, _ := running(t)
	const kingsTouch = "1234341221434321"
	checked := ann.Slash("check", options{"board": sample.Valid, "rules": "antiking"}).Message()
	stripped := checked
	stripped.Embeds = nil
	wantPublic(t, discordtest.Menu(ann, menu, stripped), "Also checked: anti-king")
	wantPublic(t, ann.Submit(ann.Click(checked, fix), kingsTouch), "touch at a corner")
	const onDiagonals = "https://sudokupad.app/scf530070000600195000098000060800060003400803001700020006060000280000419005000080079*x"
	for _, text := range []string{onDiagonals + "\n" + sample.Solution, sample.Solution + "\n" + onDiagonals, onDiagonals + "\n35" + sample.Solution[2:]} {
		if m := wantPublic(t, ann.Slash("check", options{"board": text})); strings.Contains(m.Content, "Solved") {
			t.Error(m.Content)
		}
	}
	output, _ := exec.Command("bot", "solve", "--rules", "nonconsecutive", strings.Repeat(".", 16)).Output()
	if !strings.Contains(string(output), "rules cannot all be met") || strings.Contains(string(output), "wrong") {
		t.Errorf("%s", output)
	}
}
