package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

const readRight, aboutTheBlot = "Read right", "What is r6c2?"

// carrying is a message that carries a position, so that a test can choose what is in doubt.
func carrying(p puzzle.Position) options {
	return options{"embeds": []options{{"url": string(carry.CargoOf(&p).URL)}}}
}

func boardOn(t *testing.T, m discordtest.Message) puzzle.Position {
	t.Helper()
	var url carry.URL
	if len(m.Embeds) > 0 {
		url = carry.URL(m.Embeds[0].URL)
	}
	at := slices.IndexFunc(m.Controls(), func(c discordtest.Component) bool { return c.Label == fix })
	p, err := carry.Ref(strings.Split(m.Controls()[at].CustomID, "/")[2]).Find(url)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func wantSettled(t *testing.T, m discordtest.Message, digits string) {
	t.Helper()
	p := boardOn(t, m)
	if p.String() != digits || !p.Unsure.Empty() || slices.Contains(m.Labels(), readRight) {
		t.Errorf("%s, unsure of %v, under\n%s", p, p.Unsure, m.Content)
	}
}

func TestATapMendsAPictureAndKeepsTheOtherBoards(t *testing.T) {
	discord, ann, bob := running(t)
	sent := options{"attachments": []options{discord.Attach("a.png", blotted(t)), discord.Attach("b.txt", strings.Repeat(".", 80)+"1")}}
	asked := wantPublic(t, discordtest.Menu(ann, "Check Sudoku", sent), aboutTheBlot)
	wantSettled(t, wantPrivate(t, bob.Click(asked, "Blank")), sample.Valid)
	wantSettled(t, wantPrivate(t, bob.Click(asked, readRight)), boardOn(t, asked).String())
	mended := wantPublic(t, ann.Click(asked, "1"))
	wantSettled(t, discord.Latest(asked), withAOne)
	wantSettled(t, wantPrivate(t, ann.Choose(mended, 0)), strings.Repeat(".", 80)+"1")
	wantPrivate(t, ann.Click(asked, "2"), "has changed")
}

func TestTheSenderAndTheHelperBothMend(t *testing.T) {
	discord, ann, bob := running(t)
	sent := options{"author": options{"id": bob.ID}, "attachments": []options{discord.Attach("a.png", blotted(t))}}
	asked := wantPublic(t, discordtest.Menu(ann, "Check Sudoku", sent), aboutTheBlot)
	wantPrivate(t, discord.User("300000000000000009").Click(asked, "1"))
	wantPublic(t, bob.Click(asked, "1"))
	for _, mender := range []discordtest.User{ann, bob, ann} {
		for _, digits := range []string{sample.Valid, withAOne} {
			wantPublic(t, mender.Submit(mender.Click(discord.Latest(asked), fix), digits))
			wantSettled(t, discord.Latest(asked), digits)
		}
	}
}

func TestTapsGoByWeightAndSettleNoCage(t *testing.T) {
	_, ann, _ := running(t)
	blank, filled, repeated, summed := puzzle.CellAt(1, 4), puzzle.CellAt(2, 1), puzzle.CellAt(9, 1), puzzle.CellAt(1, 1)
	p := puzzle.Of(sample.Board(sample.Valid))
	p.Extra = []puzzle.Rule{{Name: puzzle.KillerCage, Cells: []puzzle.Cell{summed, summed + 1}, Value: 8}}
	p.Digits[repeated], p.Entered = 5, puzzle.CellsOf(repeated)
	p.Unsure, p.UnsureRules = puzzle.CellsOf(blank, filled, repeated, summed), puzzle.CellsOf(summed)
	first := wantPublic(t, discordtest.Menu(ann, "Check Sudoku", carrying(p)), "What is r9c1?")
	m := wantPublic(t, ann.Click(first, "3"), "What is r2c1?")
	wantPrivate(t, ann.Click(first, "4"), "has changed")
	m = wantPublic(t, ann.Click(m, "6"), "What is r1c4?")
	m = wantPublic(t, ann.Click(m, "Blank"), "Are the cages")
	m = wantPublic(t, ann.Submit(ann.Click(m, fix), "r1c1=5"), "Are the cages")
	m = wantPublic(t, ann.Click(m, readRight))
	wantSettled(t, m, sample.Valid[:72]+"3"+sample.Valid[73:])
	if got := boardOn(t, m); len(got.Extra) != 1 || got.Entered != p.Entered {
		t.Errorf("rules %v, entered %v", got.Extra, got.Entered)
	}
}

// postedBy wants an answer to put share's question away, and returns the puzzle that follows.
func postedBy(t *testing.T, answer *discordtest.Exchange, parts ...string) discordtest.Message {
	t.Helper()
	if left := wantPrivate(t, answer, "Posting it"); left.Controls() != nil {
		t.Errorf("the question keeps %q", left.Labels())
	}
	discordtest.Until(t, "the puzzle", func() bool { return len(answer.FollowUps()) == 1 })
	posted := answer.FollowUps()[0]
	wantText(t, posted.Content, parts...)
	if posted.Private() {
		t.Error("the puzzle is private")
	}
	return posted
}

func TestShareTakesTapsAndThenPostsOnce(t *testing.T) {
	discord, ann, _ := running(t)
	sent := options{"file": discord.Attach("a.png", blotted(t)), "title": "Sunday"}
	asked := wantPrivate(t, ann.Slash("share", sent), "Before I post this", aboutTheBlot)
	wantTheMark(t, asked.Attachments[0].Data)
	if strings.Count(asked.Content, "r6c2") != 1 {
		t.Errorf("the doubt is said twice:\n%s", asked.Content)
	}
	asked = wantPrivate(t, ann.Submit(ann.Click(asked, fix), "r1c3=0"), aboutTheBlot)
	ready := wantPrivate(t, ann.Click(asked, "1"), "Post it like this?")
	if n := len(discord.Messages()); n != 1 {
		t.Errorf("%d messages before the post", n)
	}
	wantPrivate(t, ann.Click(postedBy(t, ann.Click(ready, "Post to channel"), "Sunday", "31 clues"), "Play"))
	wantPrivate(t, ann.Click(ready, "Post to channel"), "has changed")

	asked = ann.Slash("share", sent).Message()
	postedBy(t, ann.Click(asked, readRight), "Sunday")
	wantPrivate(t, ann.Click(asked, readRight), "has changed")
	postedBy(t, ann.Submit(ann.Click(ann.Slash("share", sent).Message(), fix), withAOne), "31 clues", withAOne)

	discord.RefuseEmbedURLs(true)
	wantPrivate(t, ann.Slash("share", sent), doubt)
}

func TestMistypedRulesGetARetry(t *testing.T) {
	discord, ann, _ := running(t)
	const again, breach = "Try again", "repeated on the rising diagonal"
	refused := wantPrivate(t, ann.Slash("check", options{"board": sample.Solution, "rules": "diagnoal"}), "`diagnoal`")
	wantPrivate(t, discordtest.Menu(ann, "Check Sudoku", refused), "unknown rules")
	refused = wantPrivate(t, ann.Submit(ann.Click(refused, again)), "`diagnoal`")
	wantPublic(t, ann.Submit(ann.Click(refused, again), sample.Solution, "diagonal"), breach)
	wantPublic(t, ann.Submit(ann.Click(refused, again), sample.Solution, ""), "Solved")
	long := wantPrivate(t, ann.Slash("solve", options{"board": sample.Valid, "rules": strings.Repeat("对角/", 30)}))
	wantPrivate(t, ann.Submit(ann.Click(long, again), sample.Valid, ""), sample.Solution)

	file := discord.Attach("a.txt", sample.Valid)
	retry := ann.Click(wantPrivate(t, ann.Slash("share", options{"file": file, "title": "Sunday", "rules": "clasic"})), again)
	retry.Wait().Modal.Components[2].Component.Value = ""
	wantPublic(t, ann.Upload(retry, file), "Sunday", "30 clues")
}
