package main

import (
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
