package main

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/parse/picture"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// caged is sample.Valid with cages like bricks in a wall.
func caged() puzzle.Position {
	p, solution := puzzle.Of(sample.Board(sample.Valid)), puzzle.GridOf(sample.Board(sample.Solution))
	for row := range slices.Chunk(slices.Collect(p.Size.Cells().All()), int(p.Size)) {
		for _, length := range [][]int{{2, 3, 2, 2}, {3, 3, 3}}[row[0].Row()%2] {
			cage := puzzle.Rule{Name: puzzle.KillerCage, Cells: row[:length]}
			for _, c := range cage.Cells {
				cage.Value += int(solution[c])
			}
			p.Extra, row = append(p.Extra, cage), row[length:]
		}
	}
	return p
}

func TestAKillersScreenshotIsOnePositionAllTheWay(t *testing.T) {
	t.Parallel()
	t.Run("ours", func(t *testing.T) {
		var file bytes.Buffer
		err := (&render.Scene{Position: caged()}).PNG(&file)
		if err != nil {
			t.Fatal(err)
		}
		walk(t, file.String())
	})
	t.Run("an app's, without givens", func(t *testing.T) { walk(t, sample.Shared(t, "pictures/variants/killer-5.png")) })
}

// wantCarried wants a message to hold all of a position, and returns that message.
func wantCarried(t *testing.T, m discordtest.Message, want puzzle.Position) discordtest.Message {
	t.Helper()
	if len(m.Embeds) == 0 {
		t.Fatalf("nothing is carried by:\n%s", m.Content)
	}
	got := carry.URL(m.Embeds[0].URL).Boards()[carry.Shown]
	if carry.StampOf(&got) != carry.StampOf(&want) {
		t.Errorf("%d cages round %s, and not %d round %s, under:\n%s", len(got.Extra), got, len(want.Extra), want, m.Content)
	}
	return m
}

// walk takes a picture of a killer to a check and its hint, and to a shared game, a tap and a hint there.
func walk(t *testing.T, file string) {
	discord, ann, bob := running(t)
	read, err := picture.ReadAll(t.Context(), []byte(file))
	if err != nil {
		t.Fatal(err)
	}
	p, sent := read[0], options{"file": discord.Attach("killer.png", file)}
	solved := p.Solve(t.Context())
	if solved.Solutions != sudoku.One || p.Extra == nil || !p.Unsure.Empty() {
		t.Fatalf("read with %s solutions, %d cages, and doubts of %v", solved.Solutions, len(p.Extra), p.Unsure)
	}
	checked := wantCarried(t, wantPublic(t, ann.Slash("check", sent), "**Valid", oneSolution, "killer cages"), p)
	hint := wantCarried(t, wantPrivate(t, bob.Click(checked, "Hint"), aHint), p)
	wantCarried(t, clickThrough(t, bob, hint, "Explain"), p)

	shared := wantCarried(t, wantPublic(t, ann.Slash("share", sent), "Killer"), p)
	if linksOn(shared) == "" {
		t.Error("no link")
	}
	for linked, err := range parse.Positions(strings.NewReader(linksOn(shared))) {
		if err != nil || len(linked.Extra) != len(p.Extra) || linked.Solve(t.Context()).Solution != solved.Solution {
			t.Errorf("the link holds %d cages: %v", len(linked.Extra), err)
		}
	}
	board := wantCarried(t, wantPublic(t, ann.Click(shared, "Solve together")), p)
	opened := bob.Click(board, "Open my pad")
	discordtest.Until(t, "the pad", func() bool { return len(opened.FollowUps()) == 1 })

	blanks := p.Size.Cells().Minus(p.Filled())
	c := blanks.First()
	p.Digits[c], p.Entered = solved.Solution[c], puzzle.CellsOf(c)
	pad := wantCarried(t, variantGame{height: 3, width: 3}.put(t, bob, opened.FollowUps()[0], c, p.Symbol(p.Digits[c])), p)
	wantText(t, pad.Content, fmt.Sprintf("1 of %d blanks", blanks.Len()))
	wantPrivate(t, ann.Click(shared, "Results"), fmt.Sprintf("1 of %d", blanks.Len()))
	discordtest.Until(t, "the board to follow", func() bool { return strings.Contains(discord.Latest(board).Content, p.String()) })
	wantCarried(t, discord.Latest(board), p)

	hint = wantCarried(t, wantPrivate(t, bob.Click(pad, "Hint"), aHint, "killer cages"), p)
	wantCarried(t, wantPublic(t, bob.Click(hint, "Post to channel")), p)
	noted := clickThrough(t, bob, hint, "Back to the game", "Fill notes")
	again := boardOn(t, wantPrivate(t, discordtest.Menu(bob, menu, noted), oneSolution))
	if len(again.Notes) != blanks.Len()-1 || len(again.Extra) != len(p.Extra) || again.Entered != p.Entered {
		t.Errorf("a check of the pad has %d cages, %d cells with notes, and the entries %v", len(again.Extra), len(again.Notes), again.Entered)
	}
}

func TestAnOlderButtonsRulesInWordsReachItsHints(t *testing.T) {
	_, ann, _ := running(t)
	shared := share(ann)
	pad := wantPrivate(t, ann.Press(shared, shared.Controls()[0].CustomID+"w"), "rules in words")
	posted := wantPublic(t, ann.Click(wantPrivate(t, ann.Click(pad, "Hint"), "rules in words"), "Post to channel"))
	wantPublic(t, discordtest.Menu(ann, menu, posted), "**No duplicates.**", "rules in words")
	wantPrivate(t, ann.Click(posted, "Explain"), "Hidden single")
}
