package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A variantGame is a puzzle, and the blocks that its pad should have.
type variantGame struct {
	name, says    string
	rules         puzzle.Rules
	solution      string
	height, width int
}

func regionsOf(size int, labels string) []puzzle.Cells {
	regions := make([]puzzle.Cells, size)
	for i, label := range labels {
		regions[label-'a'] = regions[label-'a'].With(puzzle.CellAt(i/size+1, i%size+1))
	}
	return regions
}

var killerCage = puzzle.Rule{Name: puzzle.KillerCage, Cells: []puzzle.Cell{puzzle.CellAt(1, 1), puzzle.CellAt(1, 2)}, Value: 8}

var variantGames = []variantGame{
	{"killer", "Killer · Easy", puzzle.Rules{Size: 9, Extra: []puzzle.Rule{killerCage}}, sample.Solution, 3, 3},
	{"5×5", "5×5 · Jigsaw", puzzle.Rules{Size: 5, Regions: regionsOf(5, "aaabb"+"aacbb"+"dcccb"+"ddcee"+"ddeee")}, "", 3, 3},
	{"tall", "6×6", puzzle.Rules{Size: 6, Regions: regionsOf(6, strings.Repeat("aabbcc", 3)+strings.Repeat("ddeeff", 3))}, "", 3, 2},
	{"8×8", "8×8 · Easy", puzzle.Rules{Size: 8}, "", 3, 3},
	{"letters", "4×4", puzzle.Rules{Size: 4, Symbols: "ABCD"}, "", 2, 2},
}

// puzzle returns the solution, and the same less five cells: few enough to fill before a player is told to slow down.
func (g variantGame) puzzle(t *testing.T) (givens, solved puzzle.Position) {
	solved.Rules = g.rules
	if g.solution != "" {
		solved.Digits = puzzle.GridOf(sample.Board(g.solution))
	}
	solved.Digits = solved.Solve(t.Context()).Solution
	givens = solved
	size := int(g.rules.Size)
	for _, i := range []int{1, size / 2, size/2 + 1, size} {
		givens.Digits[puzzle.CellAt(i, i)] = puzzle.Blank
	}
	givens.Digits[puzzle.CellAt(1, size)] = puzzle.Blank
	return givens, solved
}

func (g variantGame) share(t *testing.T, user discordtest.User) discordtest.Message {
	givens, _ := g.puzzle(t)
	text, _ := parse.Link(givens, "Ours")
	if g.rules.Symbols != "" {
		text = givens.String()
	}
	return wantPublic(t, user.Slash("share", options{"board": text}), g.says, "shared by")
}

// put taps where a thumb would: by the row and the column of each key.
func (g variantGame) put(t *testing.T, user discordtest.User, pad discordtest.Message, c puzzle.Cell, symbol string) discordtest.Message {
	row, column := c.Row()-1, c.Column()-1
	for _, at := range [][2]int{{row / g.height, column / g.width}, {row % g.height, column % g.width}} {
		pad = wantPrivate(t, user.Press(pad, pad.Components[at[0]].Components[at[1]].CustomID))
	}
	wantText(t, pad.Content, c.String()+":")
	return wantPrivate(t, user.Click(pad, symbol))
}

func TestVariantsArePlayedToTheFinish(t *testing.T) {
	for _, g := range variantGames {
		t.Run(g.name, func(t *testing.T) {
			_, ann, bob := running(t)
			givens, solved := g.puzzle(t)
			shared := g.share(t, ann)
			pad := wantPrivate(t, ann.Click(shared, "Play"), g.says)
			blanks := slices.Collect(g.rules.Size.Cells().Minus(givens.Filled()).All())
			for _, c := range blanks {
				pad = g.put(t, ann, pad, c, solved.Symbol(solved.Digits[c]))
			}
			wantText(t, pad.Content, "Solved")
			wantPrivate(t, ann.Click(pad, "Results"), g.says)
			if stats := wantPrivate(t, ann.Slash("stats", nil), "1 solved"); strings.Contains(stats.Content, "best") {
				t.Error(stats.Content)
			}

			board := wantPublic(t, bob.Click(shared, "Solve together"), g.says)
			board = wantPublic(t, enter(bob, board, "r1c1="+solved.Symbol(solved.Digits[blanks[0]])), "1 digit")
			wantPrivate(t, enter(bob, board, "what?"), "can't read")
			wantPublic(t, enter(bob, board, solved.String()), "Solved")
		})
	}
}

func TestAGameNeverLosesItsRules(t *testing.T) {
	discord, ann, bob := running(t)
	for refused, want := range map[bool]string{false: "Also checked: killer cages", true: "Not checked: killer cages"} {
		discord.RefuseEmbedURLs(refused)
		shared := variantGames[0].share(t, ann)
		pad := wantPrivate(t, enter(ann, ann.Click(shared, "Play").Message(), "r1c1=4"), "Not valid", "cage at r1c1")
		hint := wantPrivate(t, ann.Click(pad, "Hint"))
		for _, m := range []discordtest.Message{shared, pad, hint, ann.Click(hint, "Post to channel").Message(), bob.Click(shared, "Solve together").Message()} {
			wantText(t, m.Content, "killer cages")
			// Without its embed a hint is read from its picture, which the stand-in does not serve.
			if !refused || strings.Contains(m.Content, "534528617") {
				wantText(t, discordtest.Menu(bob, menu, m).Message().Content, want)
			}
			for _, c := range m.Controls() {
				if c.URL != "" && !strings.Contains(c.URL, "/fpuzzles") {
					t.Errorf("a link without the cage: %s", c.URL)
				}
			}
		}
		discord.TakeRefusals()
	}
}

// linksOn returns a post's links to other sites.
func linksOn(m discordtest.Message) (links string) {
	for _, c := range m.Controls() {
		links += c.URL
	}
	for _, embed := range m.Embeds {
		links += embed.Description
	}
	return links
}

func TestWhatCannotBePlayedIsACard(t *testing.T) {
	_, ann, bob := running(t)
	large := wantPublic(t, ann.Slash("share", options{"board": sixteen(), "title": "Big"}), "`Big`", "16×16", "stops at 9×9")
	wantText(t, linksOn(large), "[SudokuPad](https://sudokupad.app/fpuzzles")
	wantPublic(t, discordtest.Menu(bob, menu, large), oneSolution)
	if large.Labels() != nil {
		t.Error(large.Labels())
	}

	drawn := wantPublic(t, ann.Slash("share", options{"board": drawnLink}), "`@everyone [x](y)`", "can't check all its rules", "Only the clues")
	for found, err := range parse.Positions(strings.NewReader(linksOn(drawn))) {
		if got := fmt.Sprint(found.String(), found.Unchecked, err); got != "1...............[ruleset] <nil>" {
			t.Errorf("the link holds %s", got)
		}
	}
	coach := wantPublic(t, ann.Slash("share", options{"board": coachLink(9, sample.Valid, `"userDigits":"`+sample.Solution+`","givenConstraints":[{"type":"fooBar"}]`)}), "No Play")
	wantText(t, linksOn(coach), "https://sudoku.coach/")
	for found, err := range parse.Positions(strings.NewReader(linksOn(coach))) {
		if got := fmt.Sprint(found.String(), found.Unchecked, err); got != sample.Valid+"[fooBar] <nil>" {
			t.Errorf("the link holds %s", got)
		}
	}
	// The user's link lacks a rule that came beside it.
	ruled := wantPublic(t, ann.Slash("share", options{"board": drawnLink, "rules": "antiking"}), "can't post a link")
	if linksOn(ruled) != "" {
		t.Error(linksOn(ruled))
	}
}

// drawnLink is a 4×4 with a title, a drawn line, one given, and the rest of its first row as the answer.
const drawnLink = "https://f-puzzles.com/?load=N4IgzglgXgpiBcAWANCALhNAbO8QAEYA3GAJwE8B7AOxgAIBtADwF0AKcgShFQHNSIAEwQMGoIgEMsAV1wBGPhBLUEaUrIC+ycVNkIATFp0zcAZiMhJJhIg0tkYo0+12HwZ+5f3HL3+5b2IFgQtCKgwbRgIgwgAEpyAMJyPHH6CfogAXYaQA"

func TestNewMakesEachKind(t *testing.T) {
	_, ann, _ := running(t)
	for kind, name := range map[string]string{"killer": "Killer", "jigsaw": "Jigsaw", "x": "X-Sudoku"} {
		made := wantPublic(t, ann.Slash("new", options{"kind": kind, "difficulty": "easy"}), name+" · Easy")
		wantText(t, linksOn(made), "sudokupad.app/fpuzzles")
		wantPublic(t, discordtest.Menu(ann, menu, made), oneSolution, "Also checked")
		wantPrivate(t, ann.Click(made, "Play"), name)
	}
	wantPrivate(t, ann.Slash("new", options{"kind": "killer", "size": "6"}), "always 9×9")
}

func TestAGridThatBreaksOnlyACageIsNoFinish(t *testing.T) {
	_, ann, _ := running(t)
	// The blanks take 1 and 2 either way round, but for the cage.
	link := coachLink(4, "..343412..434321", `"givenConstraints":[{"type":"cage","segments":[{"cells":[0,4],"parameters":{"sum":4}}]}]`)
	pad := ann.Click(wantPublic(t, ann.Slash("share", options{"board": link}), "4×4 · Killer"), "Play").Message()
	pad = wantPrivate(t, enter(ann, pad, "r1c1=2 r1c2=1 r3c1=1 r3c2=2"), "Not valid", "Tap a box")
	wantPrivate(t, enter(ann, pad, "r1c1=1 r1c2=2 r3c1=2 r3c2=1"), "Solved")
}
