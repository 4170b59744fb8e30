package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku"
)

// typeSolution finishes a board four cells at a time, which is not pasting, and returns the last.
func typeSolution(user discordtest.User, board discordtest.Message, solution sudoku.Board) (last *discordtest.Exchange) {
	shown, _ := parse.First(withDigits(board))
	var moves []string
	for c := range solution.Filled().Minus(shown.Board.Filled()).All() {
		moves = append(moves, fmt.Sprintf("%v=%d", c, solution[c]))
	}
	for few := range slices.Chunk(moves, 4) {
		last = enter(user, board, strings.Join(few, " ")).Wait()
	}
	return last
}

func wantCard(t *testing.T, finish *discordtest.Exchange, parts ...string) discordtest.Message {
	t.Helper()
	discordtest.Until(t, "the card", func() bool { return len(finish.FollowUps()) == 1 })
	card := finish.FollowUps()[0]
	wantText(t, card.Content, parts...)
	if card.Private() || len(card.Attachments) > 0 {
		t.Errorf("the card is %+v", card)
	}
	return card
}

func TestCardsResultsAndStats(t *testing.T) {
	discord, ann, bob := running(t)
	cat, daily := discord.User("1003"), ann.Slash("daily", nil).Message()
	reading, _ := parse.First(daily.Content)
	solution := reading.Board.Solve(t.Context()).Solution

	pasted := wantCard(t, enter(bob, bob.Click(daily, "Play").Message(), solution.String()), "🎉 `name-of-1002` solved", "mostly pasted")
	if strings.Contains(pasted.Content, "#") || strings.Contains(pasted.Content, "0:0") {
		t.Errorf("a rank or a time:\n%s", pasted.Content)
	}
	wantCard(t, typeSolution(ann, ann.Click(pasted, "Play").Message(), solution), "🎉 `name-of-1001` solved", " in 0:", "#1 of 1", "Daily streak: 1 day.")
	wantCard(t, typeSolution(cat, cat.Click(daily, "Solve together").Message(), solution), "solved together in 0:", "streak here: 1 day.")

	results := wantPrivate(t, bob.Click(pasted, "Results"), "#1 `name-of-1001`: 0:", "\n`name-of-1002`: mostly pasted", "Solved together: 0:")
	posted := wantPublic(t, bob.Click(results, "Post to channel"), results.Content, "This week", "#1 `name-of-1001`: 1 solved in 0:", "streak here")
	if strings.Contains(posted.Content, "#2") {
		t.Errorf("what was pasted is ranked:\n%s", posted.Content)
	}
	wantPrivate(t, ann.Slash("stats", nil), "1 puzzle on your own", "best time 0:")
	wantPrivate(t, bob.Slash("stats", nil), ": 1 solved\n")
	wantPrivate(t, cat.Slash("stats", nil), "of which 1 together", ": 1 solved\n", "streak: 1 day")
}

func TestASharedCardIsInTheBoardsLanguage(t *testing.T) {
	_, ann, bob := running(t)
	ann.Locale = "zh-CN"
	for _, byPad := range []bool{false, true} {
		on := ann.Click(share(bob), "Solve together").Message()
		var modal *discordtest.Exchange
		if byPad {
			opened := bob.Press(on, on.Controls()[0].CustomID)
			discordtest.Until(t, "the pad", func() bool { return len(opened.FollowUps()) == 1 })
			modal = bob.Click(opened.FollowUps()[0], "Enter moves")
		} else {
			modal = bob.Click(on, "输入数字")
		}
		wantCard(t, bob.Submit(modal, sample.Solution), "大家一起完成了")
	}
}
