package main

import (
	"bytes"
	"image/png"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
)

const fix = "Fix and recheck"

func TestCheckAnswersInOneRequest(t *testing.T) {
	_, ann, _ := running(t)
	x := ann.Slash("check", options{"board": sample.Invalid})
	m := wantPublic(t, x, "2 conflicts", "8 appears twice in column 1: r1c1, r4c1", "8 appears twice in box 1: r1c1, r3c3", sample.Invalid)
	picture, err := png.Decode(bytes.NewReader(m.Attachments[0].Data))
	if err != nil || picture.Bounds().Dx() != 720 || x.Requests() != 1 {
		t.Errorf("%d requests; picture: %v", x.Requests(), err)
	}
	wantText(t, m.Attachments[0].Description, "Row 1: 8, 3, blank, blank, 7,", "Row 9:", "column 1: r1c1, r4c1")
	wantPrivate(t, ann.Slash("check", options{"board": sample.Valid, "private": true}), "Valid: no duplicates")
	wantPublic(t, ann.Slash("check", options{"board": sample.Solution}), "Solved")
	wantPublic(t, ann.Submit(ann.Slash("check", nil), sample.Rows(sample.Valid)), sample.Valid)
	wantPrivate(t, ann.Submit(ann.Slash("check", options{"private": true}), sample.Valid), sample.Valid)
	wantPrivate(t, ann.Click(wantPrivate(t, ann.Slash("help", nil), "no digit repeats"), "Check this board"), "2 conflicts")
}

func TestTheFullestRepliesFitInEveryLanguage(t *testing.T) {
	_, ann, _ := running(t)
	var pairs string // as many conflicts as there can be
	for c := range 81 {
		pairs += string(rune('1' + (c/9/2*4+c%9/2)%9))
	}
	for locale, want := range map[string]string{"en-GB": "more conflicts", "fr": "more conflicts", "zh-CN": "处冲突", "zh-TW": "處衝突"} {
		ann.Locale = locale
		wantPublic(t, ann.Slash("check", options{"board": strings.Repeat("1", 81)}), "27")
		wantPublic(t, ann.Slash("check", options{"board": strings.Repeat(pairs+"\n", 30)}), want)
		ann.Slash("help", nil).Message()
	}
}

func TestFixAndRecheckAfterARestart(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t, discordtest.Options{})
	ann, bob, first := discord.User("1001"), discord.User("1002"), start(t, discord)
	checked := ann.Slash("check", options{"board": sample.Invalid}).Message()
	typed := "```\n@everyone " + sample.Rows(sample.Valid)[1:] + "\n```"
	refused := wantPrivate(t, ann.Submit(ann.Slash("check", nil), typed), "Row 1 has 8 cells; it needs 9", "Line 2:")
	first.kill()
	start(t, discord)

	if other := wantPrivate(t, bob.Submit(bob.Click(checked, fix), sample.Solution), "Solved"); other.ID == checked.ID {
		t.Error("someone else's fix replaced the message")
	}
	modal := ann.Click(checked, fix).Wait()
	fixed := wantPublic(t, ann.Submit(modal, "5"+modal.Modal.Value()[1:]), "Valid: no duplicates", sample.Valid)
	if fixed.ID != checked.ID || len(fixed.Attachments) != 1 || bytes.Equal(fixed.Attachments[0].Data, checked.Attachments[0].Data) {
		t.Errorf("the fix did not replace the message and its picture: %d attachments", len(fixed.Attachments))
	}
	modal = ann.Click(refused, fix).Wait()
	if modal.Modal.Value() != typed {
		t.Errorf("the draft is %q", modal.Modal.Value())
	}
	wantPublic(t, ann.Submit(modal, sample.Valid), sample.Valid)
}

func TestASlipWhileFixingStillUpdatesTheMessage(t *testing.T) {
	discord, ann, _ := running(t)
	checked := ann.Slash("check", options{"board": sample.Invalid + "\n" + sample.Solution}).Message()
	refused := wantPrivate(t, ann.Submit(ann.Click(checked, fix), sample.Valid[1:]), "80 cells")
	refused = wantPrivate(t, ann.Submit(ann.Click(refused, fix), sample.Valid[2:]), "79 cells")
	wantPrivate(t, ann.Submit(ann.Click(refused, fix), sample.Valid), "up to date")
	wantText(t, discord.Latest(checked).Content, "Valid: no duplicates", "Board 2: Valid. Solved")
}

// These custom IDs are on messages that are already posted.
func TestButtonsOfVersionOneKeepWorking(t *testing.T) {
	_, ann, _ := running(t)
	m := ann.Slash("help", nil).Message()
	const packed = "71lceKUhK4ncvx4i1WUZ9ttEuxZhsGIBNgvzukViZxkgUMoAI9HEF9A176"
	wantPrivate(t, ann.Press(m, "1/look/"+packed), sample.Valid)
	wantText(t, ann.Press(m, "1/fix/"+packed+"/1001").Wait().Modal.Value(), "53. .7. ...\n6.. 195 ...")
	wantPublic(t, ann.Submit(ann.Press(m, "1/retry/check//"), sample.Valid), "Valid: no duplicates")
	wantPrivate(t, ann.Submit(ann.Press(m, "1/fix/"+packed+"/1001/solve")), sample.Solution)
	wantPrivate(t, ann.Press(m, "1/hint/"+packed+"/0/"), "Look at")
	wantPrivate(t, ann.Press(m, "1/stage/"+packed+"/99/g"), "r1c6 is 8")
	wantPrivate(t, ann.Press(m, "1/erase/no"), "Nothing was deleted")
	for _, onNoPuzzle := range []string{"1/play/42/a", "1/play/42/t", "1/play/42/r", "1/undo/42/a", "1/game-hint/42/t", "1/results/42"} {
		wantPrivate(t, ann.Press(m, onNoPuzzle), "expired")
	}
	wantPrivate(t, ann.Submit(ann.Press(m, "1/enter/42/a"), "r1c3=4"), "expired")
	for _, unknown := range []string{"2/fix/" + packed, "1/fix/short", "1/look", "1/look/" + strings.Repeat("Z", 58), "1/look/_4" + strings.Repeat("0", 55) + "5", "junk"} {
		wantPrivate(t, ann.Press(m, unknown), "I don't know that command or button")
	}
}

func TestStartRegistersOnceAndStopFinishesReplies(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t, discordtest.Options{})
	p := start(t, discord)
	wantText(t, p.log(), "https://discord.com/oauth2/authorize?client_id="+discordtest.ApplicationID)
	hold := make(chan struct{})
	discord.Inject(discordtest.Fault{Match: "callback", Hold: hold, Status: 500})
	x := discord.User("1").Slash("check", options{"board": sample.Valid})
	discordtest.Until(t, "the reply to be in flight", func() bool { return discord.FaultsLeft() == 0 })
	err := p.cmd.Process.Signal(syscall.SIGTERM)
	if err != nil {
		t.Fatal(err)
	}
	discordtest.Until(t, "the stop", func() bool { return strings.Contains(p.log(), "stopping") })
	close(hold)
	wantPublic(t, x, "Valid: no duplicates")
	if p.wait() != allGood {
		t.Error("SIGTERM is not a clean exit")
	}
	start(t, discord)
	commands, writes := discord.Commands()
	if slash := commands[0]; writes != 1 || slash.Options[0].Name != "check" || slash.Descriptions["zh-TW"] == "" || !slices.Equal(slash.IntegrationTypes, []int{0, 1}) {
		t.Errorf("%d writes of %+v", writes, commands)
	}
	start(t, discord, "DISCORD_GUILD_ID=42")
	if _, writes := discord.Commands(); writes != 1 {
		t.Errorf("%d writes of the same commands", writes)
	}
}

func TestRegistersWhereDiscordAllows(t *testing.T) {
	t.Parallel()
	for _, env := range []string{"DISCORD_GUILD_ID=42", "DISCORD_GUILD_ID="} {
		discord := discordtest.New(t, discordtest.Options{NoUserInstall: true})
		wantText(t, start(t, discord, env).log(), "user installs are off")
		if _, writes := discord.Commands(); writes != 1 {
			t.Errorf("%s: %d writes", env, writes)
		}
	}
}

func TestARefusedTokenEndsItWithOneSentence(t *testing.T) {
	t.Parallel()
	p := launch(t, discordtest.New(t, discordtest.Options{}), "DISCORD_TOKEN=wrong-secret")
	code := p.wait()
	if code != badSettings || strings.Count(p.log(), "\n") != 1 || strings.Contains(p.log(), "wrong-secret") {
		t.Errorf("%v with:\n%s", code, p.log())
	}
	wantText(t, p.log(), "token was refused", "DISCORD_TOKEN")
}

// withMarks is sample.Valid with 1, 2 and 4 pencilled into r1c3.
var withMarks = strings.Replace(strings.Join(strings.Split(sample.Rows(sample.Valid), ""), " "), ".", "124", 1)

func TestMarksTravelWithTheMessage(t *testing.T) {
	_, ann, bob := running(t)
	hasMarks := func(m discordtest.Message) discordtest.Message {
		t.Helper()
		if len(m.Embeds) == 0 || len(carry.URL(m.Embeds[0].URL).Boards()[carry.Shown].Notes) == 0 {
			t.Errorf("no marks travel with:\n%s", m.Content)
		}
		return m
	}
	checked := hasMarks(wantPublic(t, ann.Slash("check", options{"board": withMarks})))
	hinted := wantPrivate(t, bob.Click(checked, "Hint"), "Your notes")
	for _, label := range []string{"Explain", "Show the digit", "Next hint"} {
		hinted = hasMarks(bob.Click(hinted, label).Message())
	}
	hasMarks(wantPublic(t, discordtest.Menu(bob, menu, checked)))
	refused := wantPrivate(t, bob.Submit(bob.Click(checked, fix), sample.Valid[1:]), "80 cells")
	hasMarks(wantPrivate(t, bob.Submit(bob.Click(refused, fix), sample.Invalid), "2 conflicts"))
	hasMarks(wantPrivate(t, ann.Choose(ann.Slash("check", options{"board": sample.Invalid + "\n\n" + withMarks}).Message(), 0)))
}

func TestAListSaysWhichBoardsHaveNoSolution(t *testing.T) {
	_, ann, _ := running(t)
	wantPublic(t, ann.Slash("check", options{"board": sample.Invalid + "\n" + sample.DeadEnd}), "Board 2: Valid: no duplicates. But it has no solution")
}
