package main

import (
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/explain"
)

func TestLearnIsAShortMenuFromTheRulesUpwards(t *testing.T) {
	const mostWords = 49
	discord, ann, bob := running(t)
	menu := wantPublic(t, ann.Slash("learn", nil))
	text := menu.Content
	for _, control := range menu.Controls() {
		text += " " + control.Placeholder
	}
	if len(strings.Fields(text)) > mostWords || len(menu.Controls()) != len(explain.Course()) {
		t.Errorf("%d menus: %s", len(menu.Controls()), text)
	}
	rules := wantPrivate(t, bob.Choose(menu, 0), "The rules", "twice in row", "twice in column", "twice in box")
	next := wantPrivate(t, bob.Click(rules, "Next: Last digit"), "**Last digit**")
	if next.ID != rules.ID || discord.Latest(menu).Content != menu.Content {
		t.Error("the next lesson must take the place of the private one, and leave the menu")
	}
	row := wantPublic(t, ann.Slash("learn", options{"topic": "row"}), "The row rule")
	wantPrivate(t, bob.Click(row, "Next: The rules"), "in a box")
	wantPublic(t, ann.Slash("learn", options{"topic": "有效的数独"}), "r // 3 * 3 + c // 3", "Valid is not solvable")
}

func TestTheConflictsOfAnArrayAreNamedByIndex(t *testing.T) {
	discord, _, _ := running(t)
	const board = "83..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	write := func(open, betweenCells, betweenRows, end string) string {
		var rows []string
		for row := range slices.Chunk(strings.Split(board, ""), 9) {
			rows = append(rows, strings.Join(row, betweenCells))
		}
		return open + strings.Join(rows, betweenRows) + end
	}
	for i, c := range []struct {
		text    string
		isArray bool
	}{
		{write(`[["`, `","`, `"],["`, `"]]`), true},
		{write("board = \n[[\"", `","`, "\"]\n,[\"", `"]]`), true},
		{write("char[][] board = {\n{'", "', '", "'},\n{'", "'}\n};"), true},
		{write(`{"board":[["`, `","`, `"],["`, `"]]}`), true},
		{strings.ReplaceAll(write("[[", ", ", "], [", "]]"), ".", "0"), true},
		{strings.ReplaceAll(write("[", ",", ",", "]"), ".", "0"), false},
		{write("", " ", "\n", ""), false},
		{board, false},
	} {
		printed, _ := exec.Command("bot", "check", "--lang", "en", c.text).Output() // a conflict exits 1
		for _, reply := range []string{string(printed), discord.User(strconv.Itoa(i+1)).Slash("check", options{"board": c.text}).Message().Content} {
			wantText(t, reply, "r1c1, r4c1")
			if strings.Contains(reply, "board[0][0]==board[3][0], board[0][0]==board[2][2]") != c.isArray {
				t.Errorf("%s\ngets\n%s", c.text, reply)
			}
		}
	}
}

func TestAnArrayKeepsItsIndicesThroughEveryFix(t *testing.T) {
	discord, ann, bob := running(t)
	const named = "board[0][0]==board[3][0]"
	checked := wantPublic(t, ann.Slash("check", options{"board": "[[5,0,0,0,0,0,0,0,0]" + strings.Repeat(",[0,0,0,0,0,0,0,0,0]", 8) + "]"}), "Valid")
	wantPrivate(t, bob.Submit(bob.Click(checked, fix), "r4c1=5"), named)
	wantPublic(t, ann.Submit(ann.Click(checked, fix), "r9c9=1"), "Valid")
	refused := wantPrivate(t, ann.Submit(ann.Click(discord.Latest(checked), fix), "r4c15"), "can't read")
	wantPrivate(t, ann.Submit(ann.Click(refused, fix), "r4c1=5"), "up to date")
	wantText(t, discord.Latest(checked).Content, named)
}
