package main

import (
	"net/http"
	"net/http/httptest"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/parse/picture"
)

const menu = "Check Sudoku"

func TestSharedPastesThroughEveryDoor(t *testing.T) {
	table := sample.Table(t, "pastes/expected.tsv")
	discord, _, _ := running(t)
	for i, row := range table {
		user, text := discord.User(strconv.Itoa(i+1)), sample.Shared(t, "pastes/"+row[0])
		doors := []*discordtest.Exchange{user.Slash("check", options{"file": discord.Attach("x.bin", text)})}
		if picture.Is([]byte(text)) { // the sample is only the start of one
			wantPrivate(t, doors[0], "damaged or cut off")
			continue
		}
		if utf8.ValidString(text) {
			doors = append(doors, user.Slash("check", options{"board": text}), user.Submit(user.Slash("check", nil), text),
				discordtest.Menu(user, menu, options{"content": text}))
		}
		for _, x := range doors {
			if row[1] == "error:size" { // too large or small for a sudoku.Board, but not for the bot
				wantPublic(t, x, "alid")
				continue
			}
			if _, err := parse.First(text); strings.HasPrefix(row[1], "error:") {
				wantPrivate(t, x, explain.English.Unreadable(err.(*parse.Error), func(s string) string { return "`" + s + "`" })) //nolint:errorlint // never wrapped
				continue
			}
			boards := strings.Fields(row[1])
			m := wantPublic(t, x, boards[0])
			for i, other := range boards[1:] {
				wantPrivate(t, user.Choose(m, i), other)
			}
		}
	}
}

func TestMessageCommandFindsTheBoard(t *testing.T) {
	discord, ann, _ := running(t)
	rows := sample.Rows(sample.Invalid)
	screenshot := options{"url": "unused", "size": 3 << 20, "width": 800, "content_type": "image/png"}
	for _, message := range []options{
		{"content": "help! ```\n" + rows + "```", "attachments": []options{screenshot}},
		{"content": "number 12", "attachments": []options{discord.Attach("message.txt", rows)}},
		{"content": rows, "attachments": []options{discord.Host("book.pdf", 2<<20, http.NotFound)}},
		{"content": rows, "embeds": []options{{"description": sample.Invalid}}},
		{"embeds": []options{{"title": "Daily 12", "description": rows}}},
		{"embeds": []options{{"fields": []options{{"name": "Board", "value": sample.Invalid}}}}},
		{"message_snapshots": []options{{"message": options{"attachments": []options{discord.Attach("a", rows)}}}}},
		{"flags": 1 << 15, "components": []options{{"type": 17, "components": []options{
			{"type": 9, "components": []options{{"type": 10, "content": rows}}, "accessory": options{"type": 11, "media": options{"url": "unused"}}},
			{"type": 14},
		}}}},
	} {
		if m := wantPublic(t, discordtest.Menu(ann, menu, message), sample.Invalid); strings.Contains(m.Content, "others") {
			t.Errorf("more than one board:\n%s", m.Content)
		}
	}
	ours := ann.Slash("check", options{"board": sample.Invalid}).Message()
	wantPublic(t, discordtest.Menu(ann, menu, ours), sample.Invalid)
	wantPublic(t, discordtest.Menu(ann, menu, options{"message_snapshots": []options{{"message": options{"content": ours.Content}}}}), sample.Invalid)
	wantPrivate(t, discordtest.Menu(ann, menu, ann.Slash("check", options{"board": sample.Valid, "private": true}).Message()), sample.Valid)
	wantPrivate(t, discordtest.Menu(ann, menu, options{"content": "is this right?", "attachments": []options{screenshot}}), "couldn't download")
}

func TestSeveralBoards(t *testing.T) {
	discord, ann, _ := running(t)
	text := sample.Invalid + "\n" + sample.Valid[1:] + "\n" + strings.Repeat(sample.Valid+"\n", 5000) + sample.Invalid
	x := ann.Slash("check", options{"file": discord.Attach("set.sdm", text)})
	m := wantPublic(t, x, "board 1 of 5003", "Board 2 (line 2): Can't be read", "Board 11: Valid: no duplicates",
		"Board 5003: Not valid", "and 4991 more: 4991 without conflicts, 0 with conflicts, 0 unreadable")
	wantPublic(t, discordtest.Menu(ann, menu, m), "board 1 of 11")
	discordtest.Until(t, "the private error", func() bool { return len(x.FollowUps()) == 1 && x.FollowUps()[0].Private() })
	wantText(t, ann.Click(x.FollowUps()[0], fix).Wait().Modal.Value(), "\n"+sample.Valid[1:]+"\n")
	fixed := wantPublic(t, ann.Submit(ann.Click(m, fix), sample.Solution), "Solved", "Board 11: Valid: no duplicates")
	wantPrivate(t, ann.Choose(fixed, 8), sample.Valid)
}

func TestDownloadsAreBounded(t *testing.T) {
	discord, ann, _ := running(t)
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a foreign host was asked") }))
	defer elsewhere.Close()
	redirect := func(to string) options {
		return discord.Host("a", 81, http.RedirectHandler(to, http.StatusFound).ServeHTTP)
	}
	endless := func(w http.ResponseWriter, _ *http.Request) {
		for range 1 << 16 {
			_, err := w.Write([]byte(sample.Valid + "\n"))
			if err != nil {
				return
			}
		}
	}
	check := func(file options) *discordtest.Exchange { return ann.Slash("check", options{"file": file}) }
	wantPrivate(t, check(options{"url": elsewhere.URL, "size": 81}), "couldn't download")
	wantPublic(t, ann.Slash("check", options{"board": sample.Valid, "file": discord.Host("gone", 81, http.NotFound)}), sample.Valid, "Can't be read")
	wantPrivate(t, check(redirect(elsewhere.URL)), "couldn't download")
	wantPublic(t, check(redirect(discord.Attach("b", sample.Valid)["url"].(string))), sample.Valid)
	wantPrivate(t, check(discord.Host("claims to be small", 81, endless)), "too large")
	wantPrivate(t, check(discord.Host("large", 1<<20+1, http.NotFound)), "too large")
}

func TestASlowFileIsDeferredAndItsErrorStaysPrivate(t *testing.T) {
	discord, ann, _ := running(t)
	release := make(chan struct{})
	slow := func(text string) *discordtest.Exchange {
		return ann.Slash("check", options{"file": discord.Host("slow", len(text), func(w http.ResponseWriter, _ *http.Request) {
			<-release
			_, _ = w.Write([]byte(text))
		})})
	}
	good, bad := slow(sample.Valid), slow(sample.Valid[1:])
	if good.Wait().Callback != 5 || bad.Wait().Callback != 5 {
		t.Error("not deferred")
	}
	close(release)
	wantPublic(t, good, sample.Valid)
	wantPrivate(t, bad, "I count 80 cells")
	if n := len(discord.Messages()); n != 2 {
		t.Errorf("%d messages stand", n)
	}
}

func TestAnErrorKeepsTextAsText(t *testing.T) {
	_, ann, _ := running(t)
	rows := strings.Replace(sample.Rows(sample.Valid), "6..195...", "6..1@5... <@1> **a** `b`", 1)
	wantPrivate(t, ann.Slash("check", options{"board": rows}), "has `@` in column 5", "```\n6..1@5... <@1> **a** ˋbˋ\n```")
	long := wantPrivate(t, ann.Slash("check", options{"board": strings.Repeat("😀", 3000)}))
	wantText(t, long.Embeds[0].Title, "only this part")
	ann.Click(long, fix).Wait()
}

func TestAnErrorShowsOneLineOnce(t *testing.T) {
	_, ann, _ := running(t)
	short := sample.Valid[1:]
	board := ann.Click(share(ann), "Play").Message()
	for _, x := range []*discordtest.Exchange{ann.Slash("check", options{"board": short}), enter(ann, board, short+"\n")} {
		m := wantPrivate(t, x, "80 cells")
		if n := strings.Count(m.Content+m.Embeds[0].Description, short); n != 1 {
			t.Errorf("shown %d times", n)
		}
	}
}

func TestTheSameBoardCanBeChosenTwice(t *testing.T) {
	discord, ann, _ := running(t)
	m := ann.Slash("check", options{"board": sample.Invalid + "\n" + sample.Solution}).Message()
	for range 2 {
		wantPrivate(t, ann.Choose(m, 0), "Solved")
	}
	if after := discord.Latest(m); after.Content != m.Content || len(after.Attachments) != 1 || !reflect.DeepEqual(after.Components, m.Components) {
		t.Errorf("the message became %+v", after)
	}
	discord.Inject(discordtest.Fault{Match: "callback", Status: 429, Body: options{"code": 30046}})
	wantPrivate(t, ann.Choose(m, 0), "Solved")
}
