package main

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func TestAHintGoesInStagesInOneMessage(t *testing.T) {
	_, ann, bob := running(t)
	checked := wantPublic(t, ann.Slash("check", options{"board": sample.Valid}), "One solution")
	where := wantPrivate(t, bob.Click(checked, "Hint"), "Look at box 2")
	why := wantPrivate(t, bob.Click(where, "Explain"), "Hidden single", "a place for 8", "r3c3")
	digit := wantPrivate(t, bob.Click(why, "Show the digit"), "r1c6 is 8")
	next := wantPrivate(t, bob.Click(digit, "Next hint"), "Look at")
	if strings.Contains(where.Content+why.Content, "r1c6") || where.ID != next.ID {
		t.Error("the cell was given away early, or the hint left its message")
	}
	wantText(t, next.Attachments[0].Description, "Row 1: 5, 3, blank, blank, 7, 8,")
}

func TestHintsWithEliminationsReachADigit(t *testing.T) {
	discord, _, _ := running(t)
	for i, technique := range []logic.Technique{logic.Pointing, logic.XYWing, logic.AIC} {
		step, _ := logic.Illustrate(technique)
		user := discord.User(strconv.Itoa(i + 1))
		m := wantPrivate(t, user.Slash("hint", options{"board": step.Before.String()}), "candidates")
		for m.Labels()[0] != "Next hint" {
			m = user.Click(m, m.Labels()[0]).Message()
		}
		wantPrivate(t, user.Click(m, "Back"), "Step ")
	}
}

func TestAMistakeComesFirstAndItsDigitOnRequest(t *testing.T) {
	_, ann, _ := running(t)
	withGivens := ":0000:x:53+1+6" + sample.Valid[4:] + "::"
	first := wantPrivate(t, ann.Slash("hint", options{"board": withGivens}), "a mistake", "no solution")
	where := wantPrivate(t, ann.Click(first, "Show the mistake"), "the digit in r1c3 is wrong")
	if strings.Contains(first.Content, "r1c3") || strings.Contains(where.Content, "r1c3=4") {
		t.Error("said too much too soon")
	}
	right := wantPrivate(t, ann.Click(where, "Show the right digit"), "r1c3=4")
	wantPrivate(t, ann.Submit(ann.Click(right, fix), sample.Valid), "Look at")

	checked := wantPublic(t, ann.Slash("check", options{"board": sample.DeadEnd}), "**Valid: no duplicates.** But it has no solution.\n")
	wantPrivate(t, ann.Click(checked, "Show the mistake"), "If just one digit is wrong", "r1c3")
	wantPrivate(t, ann.Slash("hint", options{"board": sample.Invalid}), "8 appears twice")
	wantPrivate(t, ann.Slash("hint", options{"board": sample.Open}), "Several solutions")
	wantPrivate(t, ann.Submit(ann.Slash("hint", nil), sample.Solution), "Solved")
	if m := wantPublic(t, ann.Slash("check", options{"board": sample.Open}), "too few clues"); slices.Contains(m.Labels(), "Hint") {
		t.Error("a hint is offered for a board with many solutions")
	}
}

func TestSolveHidesTheSolution(t *testing.T) {
	_, ann, _ := running(t)
	m := wantPrivate(t, ann.Slash("solve", options{"board": sample.Valid}), "||`"+sample.Solution+"`||")
	if !strings.HasPrefix(m.Attachments[0].Filename, "SPOILER_") {
		t.Errorf("the picture is %s", m.Attachments[0].Filename)
	}
	wantPrivate(t, ann.Slash("solve", options{"board": sample.Open}), "Several solutions", "differ in")
	wantPrivate(t, ann.Slash("solve", options{"board": strings.Repeat("1", 81)}), "no solution")
}

func TestLearnHasEveryTopicInEveryLanguage(t *testing.T) {
	discord, ann, _ := running(t)
	for i, topic := range explain.Topics() {
		for j, language := range explain.Languages {
			user := discord.User(strconv.Itoa(i + 1))
			user.Locale = string(language)
			choice := user.Type("learn", "topic", language.Topic(topic)).Wait().Choices[0]
			if choice.Value != string(topic) {
				t.Errorf("%s suggests %s", language.Topic(topic), choice.Value)
			}
			isItsTurn := j == i%len(explain.Languages)
			if !isItsTurn && !sample.Thorough() {
				continue
			}
			if m := wantPublic(t, user.Slash("learn", options{"topic": choice.Value}), language.Topic(topic)); len(m.Attachments) != 1 {
				t.Errorf("%s has no picture", topic)
			}
		}
	}
	if all, none := ann.Type("learn", "topic", "").Wait().Choices, ann.Type("learn", "topic", "zz").Wait().Choices; len(all) != 25 || len(none) != 0 {
		t.Errorf("%d and %d suggestions", len(all), len(none))
	}
	wantPublic(t, ann.Slash("learn", options{"topic": "x wing"}), "**X-wing**")
	wantPublic(t, ann.Slash("learn", options{"topic": "UR"}), "Unique rectangle")
	wantPublic(t, ann.Slash("learn", options{"topic": "naked pairs"}), "Naked pair", "the pattern")
	wantPrivate(t, ann.Slash("learn", options{"topic": "@everyone"}), "no lesson")
}

const (
	original = ".....5.8.5.6.9......31...9.7.15......852.374......85.1.4...92......3.8.9.9.6....."
	attempt  = "4.93.5.8.5.689.3..8.31...957.15..9.89852137466.49785.11487592632574318.939.682.5."
	mistakes = "r6c1, r8c1 and r8c3"
)

func TestAPuzzleAndAnAttemptAreReadTogether(t *testing.T) {
	_, ann, _ := running(t)
	for _, text := range []string{"Original: " + original + "\nMine: " + attempt, "Original: " + original + " Mine: " + attempt, attempt + "\n" + original} {
		checked := wantPublic(t, ann.Slash("check", options{"board": text}), "no solution", "Your attempt is blue", attempt)
		wantPrivate(t, ann.Click(checked, "Show the mistake"), mistakes)
	}
}

func TestSeveralMistakesAskForTheGivens(t *testing.T) {
	_, ann, _ := running(t)
	const add = "Add the original puzzle"
	asked := wantPrivate(t, ann.Click(ann.Slash("check", options{"board": attempt}).Message(), "Show the mistake"), "More than one digit")
	refused := wantPrivate(t, ann.Submit(ann.Click(asked, add), "1"+original[1:]), "differ in r1c1")
	wantPrivate(t, ann.Click(wantPrivate(t, ann.Submit(ann.Click(refused, add), original), mistakes), "Show the right digit"), "r6c1=")
}
