package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
)

const (
	clubFour               = "12.4" + ".41." + ".14." + "4..1"
	clubSix, clubSixSolved = "1234.6" + "4.61.3" + ".3156." + ".6423." + "3126.5" + "6.53.2", "123456" + "456123" + "231564" + "564231" + "312645" + "645312"
)

// Links to clubFour.
const (
	clubWithProse  = "https://f-puzzles.com/?load=N4IgzglgXgpiBcAWANCA5gJwgEwQbT1ADcBDAGwFc54BGVNCImAOwQBcMqBfZY8qhACZ6jFu04wewKSFKVqKdKNbwO3ALrJCMuQKQimKtZN6z+1OksPjuvLpu2ndFg2NUSd5hIobX3t6Qc+eW9XIw87SOC9S183Y3tNEE4yGDAYNgQQADkAewwAW3IAAhS04pIAB0qyAE8AOhAuIA"
	clubAntiKing   = "https://f-puzzles.com/?load=N4IgzglgXgpiBcAWANCA5gJwgEwQbT1ADcBDAGwFc54BGVNCImAOwQBcMqBfZY8qhACZ6jFu04wewKSFKVqKdKNbwO3ALrJCMuQKQimKtZN6z+1OksPjuvLpu2ndFg2NUSd5hIobX3t6Qc+eW9XIw87SOC9S183Y3tNEBJmNggAawhmNBtJIA"
	clubSkyscraper = "https://f-puzzles.com/?load=N4IgzglgXgpiBcAWANCA5gJwgEwQbT1ADcBDAGwFc54BGVNCImAOwQBcMqBfZY8qhACZ6jFu04wewKSFKVqKdKNbwO3ALrJCMuQKQimKtZN6z+1OksPjuvLpu2ndFg2NUSd5hIobX3t6Qc+eW9XIw87SOC9S183Y3tNcABrAE8wAGMMEgAHGAx8UAyYMjIEEAAlAAYAYRoQVGdygGYQey4gA"
)

// keypad returns the labels of a pad's first three rows.
func keypad(pad discordtest.Message) string {
	var rows []string
	for _, row := range pad.Components[:3] {
		var labels []string
		for _, button := range row.Components {
			labels = append(labels, button.Label)
		}
		rows = append(rows, strings.Join(labels, " "))
	}
	return strings.Join(rows, " / ")
}

// tapAt presses the keys at rows and columns such as "12", one after another.
func tapAt(t *testing.T, user discordtest.User, pad discordtest.Message, places ...string) discordtest.Message {
	t.Helper()
	for _, at := range places {
		pad = wantPrivate(t, user.Press(pad, pad.Components[at[0]-'1'].Components[at[1]-'1'].CustomID))
	}
	return pad
}

func TestClubNewPuzzles(t *testing.T) {
	_, ann, _ := running(t)
	for _, size := range []int{4, 6} {
		line := fmt.Sprintf("%d×%[1]d · Easy", size)
		m := wantPublic(t, ann.Slash("new", options{"size": fmt.Sprint(size)}), line)
		if got := strings.Join(m.Labels(), ", "); got != "Play, Solve together, Results, SudokuPad" {
			t.Error(got)
		}
		givens := regexp.MustCompile(fmt.Sprintf("`[.1-%d]{%d}`", size, size*size)).FindString(m.Content)
		if givens == "" {
			t.Errorf("no board in:\n%s", m.Content)
		}
		wantPrivate(t, ann.Click(m, "Play"), line, givens)
	}
	wantPublic(t, ann.Slash("new", options{"size": "9"}), "Medium")
	wantPrivate(t, ann.Slash("new", options{"size": "6", "difficulty": "hard"}), "6×6 puzzles are always easy")
}

func TestClubPadOfSix(t *testing.T) {
	_, ann, _ := running(t)
	pad := ann.Click(wantPublic(t, ann.Slash("share", options{"board": clubSix}), "6×6 · Easy · 26 clues"), "Play").Message()
	wantText(t, keypad(pad), "↖ ↗ Back / ← → Erase / ↙ ↘ Notes")
	pad = tapAt(t, ann, pad, "22")
	wantText(t, keypad(pad), "5 6 · Back / 2 3 · Erase / Notes")
	pad = tapAt(t, ann, pad, "23")
	wantText(t, keypad(pad)+pad.Content, "1 2 3 Back / 4 5 6 Erase / Notes", "r4c6: tap its digit")
	pad = tapAt(t, ann, pad, "11")
	wantText(t, withDigits(pad), ".64231", "No duplicates")
	pad = wantPrivate(t, enter(ann, pad, "r3c6=1"), "1 appears twice in box 4")
	wantPrivate(t, ann.Click(pad, "Undo"), ".3156..64231")
	wantPrivate(t, ann.Press(pad, strings.Replace(key(pad, 1).CustomID, "/1/0/", "/7/0/", 1)), "I don't know")
	wantPrivate(t, enter(ann, pad, clubSixSolved), "Solved", "pasted")
}

func TestClubGameOfFour(t *testing.T) {
	_, ann, _ := running(t)
	pad := ann.Click(ann.Slash("share", options{"board": clubFour}).Message(), "Play").Message()
	wantText(t, keypad(pad), "↖ ↗ Back / ↙ ↘ Erase / Notes")
	for moves, why := range map[string]string{
		"r5c1=1": "has no r5c1", "r1c3=5": "r1c3 can't take 5", "r1c3=27": "can't take 7", "r2: 3412.....": "A row needs 4 cells",
		clubSix: "board is 4×4", sample.Solution: "board is 4×4",
	} {
		wantPrivate(t, enter(ann, pad, moves), why, "None of your moves")
	}
	for _, moves := range []string{"r1c3=3", "r2: 3..2", "311 343", "r3c1=2 D2=3"} {
		pad = wantPrivate(t, enter(ann, pad, moves))
	}
	finish := enter(ann, pad, "r4c3=2")
	wantPrivate(t, finish, "Solved in")
	discordtest.Until(t, "the announcement", func() bool { return len(finish.FollowUps()) == 1 })
	wantText(t, finish.FollowUps()[0].Content, "(4×4 · Easy)")
	if stats := wantPrivate(t, ann.Slash("stats", nil), "Easy: 1 solved"); strings.Contains(stats.Content, "best time") {
		t.Error(stats.Content)
	}
}

func TestClubHintTogether(t *testing.T) {
	_, ann, bob := running(t)
	board := wantPublic(t, ann.Click(ann.Slash("share", options{"board": clubSix}).Message(), "Solve together"), "6×6", clubSix)
	m := board
	for _, label := range []string{"Hint", "Explain", "Show the digit", "Place it"} {
		m = wantPrivate(t, ann.Click(m, label))
	}
	wantText(t, m.Content, "Hints used: 1", "`name-of-1001`: 1 digit", "No duplicates")
	wantPublic(t, enter(bob, board, clubSixSolved), "Solved", "`name-of-1001`: 1 digit", "`name-of-1002`: 9 digits")
}

func TestClubPastedBoardsInEachForm(t *testing.T) {
	_, ann, _ := running(t)
	for givens, forms := range map[string][]string{
		clubFour: {"1234\n3412\n2143\n4321", "12 34\n34 12\n21 43\n43 21", "r1: 1234\nr2: 3412\nr3: 2143\nr4: 4321"},
		clubSix:  {"123 456\n456 123\n231 564\n564 231\n312 645\n645 312", "r1: 123456\nr2: 456123\nr3: 231564\nr4: 564231\nr5: 312645\nr6: 645312"},
	} {
		for _, form := range forms {
			pad := ann.Click(ann.Slash("share", options{"board": givens}).Message(), "Play").Message()
			wantPrivate(t, enter(ann, pad, form), "Solved")
		}
	}
}

func TestClubSharesOnlyWhatHasOneSolution(t *testing.T) {
	_, ann, _ := running(t)
	eight := "12345678" + "56781234" + strings.Repeat(".", 48)
	wantPrivate(t, ann.Slash("share", options{"board": eight}), "exactly one solution")
	wantPrivate(t, ann.Slash("share", options{"board": clubAntiKing}), "exactly one solution", "touch at a corner")
	wantPublic(t, ann.Slash("share", options{"board": clubSkyscraper}), "skyscrapers")
	wantPublic(t, ann.Slash("share", options{"board": clubWithProse}), clubFour)
	wantPrivate(t, ann.Slash("share", options{"board": "1234" + "3412" + "...." + "...."}), "exactly one solution")
}

func TestOlderButtonsKeepTheirMeaning(t *testing.T) {
	_, ann, _ := running(t)
	post := share(ann)
	alone := post.Controls()[0].CustomID
	pad := wantPrivate(t, ann.Press(post, alone+"w"), "rules in words")
	pad = wantPrivate(t, ann.Click(pad, "↖"), "rules in words")
	place := strings.Replace(alone, "/play/", "/place/", 1) + "///r9c7/1"
	wantPrivate(t, ann.Press(pad, place), sample.Valid[:78]+"179")
}

func TestClubCommandLine(t *testing.T) {
	t.Parallel()
	run := func(args ...string) (stdout, stderr string) {
		var out, errs bytes.Buffer
		cmd := exec.Command("bot", append([]string{"new"}, args...)...)
		cmd.Stdout, cmd.Stderr = &out, &errs
		err := cmd.Run()
		if (err != nil) != (errs.Len() > 0) {
			t.Errorf("%v: %v: %s", args, err, &errs)
		}
		return out.String(), errs.String()
	}
	for _, size := range []int{4, 6, 9} {
		var made struct {
			Board string
			Size  int
		}
		out, _ := run("--json", "--size", fmt.Sprint(size))
		err := json.Unmarshal([]byte(out), &made)
		if err != nil || made.Size != size || len(made.Board) != size*size {
			t.Errorf("%s: %v", out, err)
		}
	}
	sheet := filepath.Join(t.TempDir(), "sheet.png")
	for why, args := range map[string][]string{
		"4, 6 or 9": {"--size=8"}, "--size 4 are always easy": {"--size=4", "--difficulty=hard"},
		"--size 6 are always easy": {"--size=6", "--technique=x-wing"}, "at most 6": {"--count=7", "--png", sheet},
	} {
		if out, complaint := run(args...); out != "" || !strings.Contains(complaint, why) {
			t.Errorf("%v printed %q and %q", args, out, complaint)
		}
	}
	out, complaint := run("--size=6", "--count=6", "--png", sheet)
	file, _ := os.ReadFile(sheet)
	_, err := png.DecodeConfig(bytes.NewReader(file))
	if err != nil || len(strings.Fields(out)) != 6 {
		t.Errorf("%v: %s%s", err, out, complaint)
	}
}
