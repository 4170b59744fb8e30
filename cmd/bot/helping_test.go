package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// withCandidates writes a board as a grid of candidates, less some.
func withCandidates(board string, removed ...puzzle.Candidate) string {
	text := ":0000:x:" + board + ":"
	for _, c := range removed {
		text += fmt.Sprintf("%v%d%d ", c.Digit, c.Cell.Row(), c.Cell.Column())
	}
	return strings.TrimSpace(text) + "::"
}

func TestAHintStartsFromTheMarks(t *testing.T) {
	t.Parallel()
	step, _ := logic.Illustrate(logic.XWing)
	output, _ := exec.Command("bot", "hint", "--all", "--json", withCandidates(step.Before.String(), step.Eliminate...)).Output()
	var result struct {
		Steps []struct{ Eliminate []puzzle.Candidate }
	}
	err := json.Unmarshal(output, &result)
	if err != nil || len(result.Steps) == 0 {
		t.Fatalf("%v: %s", err, output)
	}
	for _, later := range result.Steps {
		if slices.ContainsFunc(later.Eliminate, func(c puzzle.Candidate) bool { return slices.Contains(step.Eliminate, c) }) {
			t.Errorf("%v repeats one of %v", later.Eliminate, step.Eliminate)
		}
	}
	output, _ = exec.Command("bot", "hint", "--technique", "x-wing", step.Before.String()).Output()
	wantText(t, string(output), "X-wing: ", step.Eliminate[0].Cell.String())
}

func TestARemovedDigitComesFirst(t *testing.T) {
	_, ann, _ := running(t)
	wrong := withCandidates(sample.Board(sample.Valid).String(), puzzle.Candidate{Cell: puzzle.CellAt(1, 3), Digit: 4})
	wantPublic(t, ann.Slash("check", options{"board": wrong}), "notes lack a digit")
	m := wantPrivate(t, ann.Slash("hint", options{"board": wrong}), "a mistake first")
	m = wantPrivate(t, ann.Click(m, "Show the mistake"), "notes in r1c3")
	m = wantPrivate(t, ann.Click(m, "Show the right digit"), "You have removed 4 from r1c3, and it belongs there")
	wantPrivate(t, ann.Click(m, "Next hint"), "Look at")
	wantPrivate(t, ann.Slash("hint", options{"board": withMarks}), "worked out my own")
}

func TestAHelperPostsEachStage(t *testing.T) {
	_, ann, bob := running(t)
	m := wantPrivate(t, discordtest.Menu(bob, "Sudoku Hint", options{"content": "stuck: " + sample.Valid}), "Look at")
	for _, label := range []string{"Explain", "Show the digit"} {
		if posted := wantPublic(t, bob.Click(m, "Post to channel"), "posted by `name-of-1002`"); strings.Contains(posted.Content, "||") {
			t.Errorf("hidden too soon: %s", posted.Content)
		}
		m = bob.Click(m, label).Message()
	}
	posted := wantPublic(t, bob.Click(m, "Post to channel"), "||**r1c6 is 8.**||")
	wantText(t, posted.Attachments[0].Filename, "SPOILER_")
	for _, offering := range []discordtest.Message{m, ann.Slash("check", options{"board": sample.Valid}).Message()} {
		controls := offering.Controls()
		wantText(t, controls[len(controls)-1].URL, "bd=530070000")
	}
}

func TestAnyoneGoesOnFromAPostedHintInPrivate(t *testing.T) {
	discord, ann, bob := running(t)
	check := ann.Slash("check", options{"board": sample.Valid, "rules": "diagonals"}).Message()
	step, _ := logic.Illustrate(logic.XWing)
	for i, board := range []string{step.Before.String(), withCandidates(step.Before.String(), step.Eliminate[0])} {
		helper, reader := discord.User(strconv.Itoa(10+i)), discord.User(strconv.Itoa(20+i))
		asked := reader.Slash("check", options{"board": board}).Message()
		const menuTarget = "1" // as the stand-in numbers it
		for source, first := range map[string]*discordtest.Exchange{asked.ID: helper.Click(asked, "Hint"), menuTarget: discordtest.Menu(helper, "Sudoku Hint", asked)} {
			hint := wantPrivate(t, first, "Look at")
			if saysMakeNotes, hasNotes := strings.Contains(hint.Content, "Note the digits"), i == 1; saysMakeNotes == hasNotes {
				t.Errorf("with notes %t: %s", hasNotes, hint.Content)
			}
			posted := wantPublic(t, helper.Click(helper.Click(hint, "Explain").Message(), "Post to channel"), "Step 1 of", "https://discord.com/channels/", "/"+source+"\n")
			next := wantPrivate(t, reader.Click(posted, "Next step"), "Step 2 of")
			if discord.Latest(posted).Content != posted.Content || strings.Contains(posted.Content+next.Content, step.Before.String()) {
				t.Errorf("the post was changed, or spells the board out:\n%s\n%s", discord.Latest(posted).Content, next.Content)
			}
			if again := discordtest.Menu(reader, "Check Sudoku", posted).Message(); again.Content != asked.Content {
				t.Errorf("a check of the post says %q, and of the board %q", again.Content, asked.Content)
			}
		}
	}
	posted := bob.Click(discordtest.Menu(bob, "Sudoku Hint", check).Message(), "Post to channel").Message()
	wantPublic(t, discordtest.Menu(ann, "Check Sudoku", posted), "diagonal")
}

func TestAPostedGameHintGoesOnInTheReadersOwnPlay(t *testing.T) {
	_, ann, bob := running(t)
	puzzlePost := share(ann)
	hint := ann.Click(ann.Click(puzzlePost, "Play").Message(), "Hint").Message()
	posted := wantPublic(t, ann.Click(hint, "Post to channel"), "||")
	if labels := posted.Labels(); !slices.Equal(labels, []string{"Explain"}) {
		t.Errorf("it has %q", labels)
	}
	digit := wantPrivate(t, bob.Click(bob.Click(posted, "Explain").Message(), "Show the digit"), "r1c6 is 8")
	wantPrivate(t, bob.Click(digit, "Place it"), "Hints used: 1")
	wantPrivate(t, bob.Click(posted, "Explain"), "**Hint**", "Look at") // his board is another by now
}

func TestEveryDrillHasOneRightAnswer(t *testing.T) {
	discord, ann, _ := running(t)
	for i, technique := range spread(logic.Drillable()) {
		user, right := discord.User(strconv.Itoa(i+1)), 0
		drill := wantPublic(t, user.Slash("drill", options{"technique": string(technique)}), explain.English.Technique(technique))
		asked := map[bool]string{true: "places? ", false: "rules? out "}[strings.Contains(drill.Content, "does it place")]
		for _, label := range drill.Labels() {
			verdict := wantPrivate(t, user.Click(drill, label), label).Content
			if strings.HasPrefix(verdict, "**Right") {
				right++
			}
			if !regexp.MustCompile(`^.*` + asked + label).MatchString(verdict) {
				t.Errorf("%s: the verdict does not say what was asked: %s", technique, verdict)
			}
		}
		if right != 1 || len(drill.Labels()) < 2 {
			t.Errorf("%s: %d of %q are right", technique, right, drill.Labels())
		}
	}
	lesson := wantPublic(t, ann.Slash("learn", options{"topic": "y-wing"}), "XY-wing")
	wantPrivate(t, ann.Click(lesson, "Another example"), "XY-wing")
	wantPrivate(t, ann.Click(lesson, "Practise"), "Drill: XY-wing")
	wantPublic(t, ann.Slash("drill", nil), "Drill")
	wantPrivate(t, ann.Slash("drill", options{"technique": "forcing chain"}), "Forcing chains have no drills")
	wantPrivate(t, ann.Slash("drill", options{"technique": "row"}), "no drill")
}
