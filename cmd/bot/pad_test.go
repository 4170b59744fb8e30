package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku"
)

// key returns one of a pad's nine, counted from 1.
func key(m discordtest.Message, number int) discordtest.Component {
	return m.Components[(number-1)/3].Components[(number-1)%3]
}

// tap presses keys one after another, and returns the pad as it is then.
func tap(tb testing.TB, user discordtest.User, pad discordtest.Message, keys ...int) discordtest.Message {
	tb.Helper()
	for _, number := range keys {
		next := wantPrivate(tb, user.Press(pad, key(pad, number).CustomID))
		if next.ID != pad.ID {
			tb.Fatalf("a tap gave another message: %s", next.Content)
		}
		pad = next
	}
	return pad
}

// keysFor returns the three taps that enter a digit.
func keysFor(c sudoku.Cell, digit sudoku.Digit) []int {
	return []int{c.Box().Number(), int(c/9%3*3+c%3) + 1, int(digit)}
}

func TestThreeTapsEnterADigit(t *testing.T) {
	t.Parallel()
	discord, database := discordtest.New(t, discordtest.Options{}), filepath.Join(t.TempDir(), "games.db")
	start(t, discord, "DATABASE_URL="+database)
	ann := discord.User("1001")
	pad := ann.Click(share(ann), "Play").Message()
	before, _ := os.ReadFile(database)
	pad = tap(t, ann, pad, 1)
	var labels string
	for number := 1; number <= 9; number++ {
		labels += key(pad, number).Label
		if key(pad, number).Disabled != (key(pad, number).Label != "·") {
			t.Errorf("key %d: %+v", number, key(pad, number))
		}
	}
	pad = tap(t, ann, pad, 3)
	if after, _ := os.ReadFile(database); labels != "53·6···98" || !bytes.Equal(before, after) {
		t.Errorf("the keys are %s; written: %v", labels, !bytes.Equal(before, after))
	}
	wantText(t, pad.Content, "r1c3: tap its digit")
	pad = tap(t, ann, pad, 4)
	wantText(t, withDigits(pad), "534.7", "Tap a box")
	pad = wantPrivate(t, ann.Click(tap(t, ann, pad, 1, 3), "Erase"), sample.Valid)
	pad = wantPrivate(t, ann.Click(pad, "Undo"), "534.7")
	wantPrivate(t, ann.Click(tap(t, ann, pad, 2, 1), "Back"), "Box 2")
	for _, forged := range []string{"10/1//1", "0/1//", "1/0//4", "1/1//10"} {
		wantPrivate(t, ann.Press(pad, "1/pad/42/a///"+forged), "I don't know")
	}
}

// noted returns the digits whose keys are lit.
func noted(pad discordtest.Message) (digits string) {
	const primary = 1
	for number := 1; number <= 9; number++ {
		if key(pad, number).Style == primary {
			digits += key(pad, number).Label
		}
	}
	return digits
}

func TestNotesSurviveAKillAndGiveWayToDigits(t *testing.T) {
	t.Parallel()
	discord, database := discordtest.New(t, discordtest.Options{}), "DATABASE_URL="+filepath.Join(t.TempDir(), "games.db")
	ann, first := discord.User("1001"), start(t, discord, database)
	puzzle := share(ann)
	tap(t, ann, ann.Click(ann.Click(puzzle, "Play").Message(), "Notes").Message(), 1, 3, 1, 2, 4, 1)
	first.kill()
	start(t, discord, database)
	pad := ann.Click(puzzle, "Play").Message()
	notesOfR1C3 := func() string { return noted(tap(t, ann, pad, 1, 3)) }
	if got := notesOfR1C3(); got != "24" {
		t.Errorf("after the kill: %s", got)
	}
	tap(t, ann, pad, 2, 1, 2)
	if got := notesOfR1C3(); got != "4" {
		t.Errorf("after a 2 in its row: %s", got)
	}
	ann.Click(pad, "Fill notes").Wait()
	if got := notesOfR1C3(); got != "14" {
		t.Errorf("filled in: %s", got)
	}
}

func TestAHintCanBePlaced(t *testing.T) {
	_, ann, _ := running(t)
	pad := ann.Click(share(ann), "Play").Message()
	m := pad
	for _, label := range []string{"Hint", "Back to the game", "Hint", "Explain", "Show the digit", "Place it"} {
		m = wantPrivate(t, ann.Click(m, label))
	}
	wantText(t, withDigits(m), "53..78", "Hints used: 1", "Tap a box")
	if m.ID != pad.ID {
		t.Error("the hint left its message")
	}
}

// clickThrough presses buttons one after another, and returns the message as it is then.
func clickThrough(tb testing.TB, user discordtest.User, m discordtest.Message, labels ...string) discordtest.Message {
	tb.Helper()
	for _, label := range labels {
		m = wantPrivate(tb, user.Click(m, label))
	}
	return m
}

// hintedMove returns the digit that the last page of a hint gives.
func hintedMove(tb testing.TB, m discordtest.Message) string {
	tb.Helper()
	found := regexp.MustCompile(`\*\*.*?(r\dc\d)\D+(\d)`).FindStringSubmatch(m.Content)
	if found == nil {
		tb.Fatalf("no digit in:\n%s", m.Content)
	}
	return found[1] + "=" + found[2]
}

func TestEveryDigitThatAnOpenHintGoesOnToIsCounted(t *testing.T) {
	for _, size := range []string{"6", "9"} {
		for way, again := range map[string]func(*testing.T, discordtest.User, discordtest.Message) discordtest.Message{
			"back and forth": func(t *testing.T, user discordtest.User, hint discordtest.Message) discordtest.Message {
				return clickThrough(t, user, hint, "Back", "Show the digit")
			},
			"posted": func(t *testing.T, user discordtest.User, hint discordtest.Message) discordtest.Message {
				return wantPublic(t, user.Click(hint, "Post to channel"))
			},
		} {
			t.Run(size+" "+way, func(t *testing.T) {
				_, ann, _ := running(t)
				puzzle := ann.Slash("new", options{"size": size, "difficulty": "easy"}).Message()
				pad, hint := clickThrough(t, ann, puzzle, "Play"), clickThrough(t, ann, puzzle, "Play", "Hint", "Explain", "Show the digit")
				shown := hint
				for digits := 1; digits <= 4; digits++ {
					wantPrivate(t, enter(ann, pad, hintedMove(t, shown)), fmt.Sprintf("Hints used: %d.", digits))
					shown = again(t, ann, hint)
				}
			})
		}
	}
}

func TestEachCorrectedDigitIsCounted(t *testing.T) {
	_, ann, _ := running(t)
	pad := wantPrivate(t, enter(ann, clickThrough(t, ann, share(ann), "Play"), "r1c3=1 r1c4=2 r9c1=2"))
	wantText(t, clickThrough(t, ann, pad, "Hint", "Show the mistake", "Back to the game").Content, "Hints used: 1.")
	right := clickThrough(t, ann, pad, "Hint", "Show the mistake", "Show the right digit")
	wantText(t, right.Content, "r1c3", "r1c4", "r9c1")
	wantText(t, clickThrough(t, ann, right, "Back to the game").Content, "Hints used: 3.")
}

func TestAnothersMovesDoNotCountOneHintAgain(t *testing.T) {
	discord, ann, bob := running(t)
	board := ann.Click(share(ann), "Solve together").Message()
	hint := clickThrough(t, ann, board, "Hint")
	for i, label := range []string{"Explain", "Show the digit", "Place it"} {
		wantPublic(t, enter(bob, discord.Latest(board), fmt.Sprintf("r9c1=%d9", i+1)))
		hint = clickThrough(t, ann, hint, label)
	}
	wantText(t, withDigits(hint), "53..78", "Hints used: 1.")
}

func TestACorrectedTypoUpdatesThePad(t *testing.T) {
	discord, ann, _ := running(t)
	pad := ann.Click(share(ann), "Play").Message()
	wantPrivate(t, enter(ann, wantPrivate(t, enter(ann, pad, "r1c33=4"), "can't read"), "134 A4=6"), "up to date")
	wantText(t, withDigits(discord.Latest(pad)), "53467.")
}

func TestThePublicBoardFollowsThePads(t *testing.T) {
	t.Parallel()
	discord, database := discordtest.New(t, discordtest.Options{}), "DATABASE_URL="+filepath.Join(t.TempDir(), "games.db")
	ann, bob, first := discord.User("1001"), discord.User("1002"), start(t, discord, database)
	ann.Locale = "zh-CN"
	board := wantPublic(t, ann.Click(share(bob), "Solve together"), "一起解题")
	opened := bob.Press(board, board.Controls()[0].CustomID)
	discordtest.Until(t, "the pad", func() bool { return len(opened.FollowUps()) == 1 })
	follows := func(digits string) {
		t.Helper()
		discordtest.Until(t, "the board to follow", func() bool { return strings.Contains(discord.Latest(board).Content, digits) })
		wantText(t, discord.Latest(board).Content, "一起解题", "🟦 `name-of-1002`")
	}
	pad := tap(t, bob, opened.FollowUps()[0], 1, 3, 4)
	wantText(t, pad.Content, "Tap a box")
	follows("534.7")
	first.kill() // and with it the token of his click
	start(t, discord, database)
	tap(t, bob, pad, 2, 1, 6)
	follows("53467")
}

func TestASharedBoardSpoilsNobodysGame(t *testing.T) {
	_, ann, bob := running(t)
	puzzle, hidden := share(ann), regexp.MustCompile(`\|\|.*\|\|`)
	open := wantPublic(t, ann.Click(puzzle, "Solve together"), "\n`"+sample.Valid)
	bob.Click(puzzle, "Play").Wait()
	for _, m := range []discordtest.Message{
		wantPublic(t, enter(ann, open, "r1c3=5"), "||5 appears twice", "Hidden"),
		wantPublic(t, enter(ann, open, sample.Solution), "Solved"),
		wantPublic(t, ann.Click(ann.Slash("daily", nil).Message(), "Solve together"), "Hidden"),
	} {
		picture, seen := m.Attachments[0], hidden.ReplaceAllString(m.Content, "")
		if !strings.HasPrefix(picture.Filename, "SPOILER_") || regexp.MustCompile(`r\dc\d|[\d.]{81}|Row 1`).MatchString(seen+picture.Description) {
			t.Errorf("%s shows:\n%s\n%s", picture.Filename, seen, picture.Description)
		}
	}
}
