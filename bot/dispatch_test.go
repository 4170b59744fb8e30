package bot

import (
	"context"
	"log/slog"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/monitor"
	"github.com/sudokubot/sudokubot/internal/sample"
)

// The commands are tested through the real program, in cmd/bot. These tests reach what a user cannot.

func TestMain(m *testing.M) {
	goleak.VerifyTestMain(waitForDiscordgo{m})
}

// waitForDiscordgo outlasts the second that discordgo sleeps when a session closes.
type waitForDiscordgo struct{ *testing.M }

func (m waitForDiscordgo) Run() int {
	defer time.Sleep(1500 * time.Millisecond)
	return m.M.Run()
}

// connect runs a Bot without games, so that asking for one panics.
func connect(t *testing.T) (*Bot, *discordtest.Server) {
	server, log := discordtest.New(t, discordtest.Options{}), slog.New(slog.DiscardHandler)
	api, _ := url.Parse(server.APIURL())
	client := discord.NewClient(api, discordtest.Token, log)
	b := New(client, nil, monitor.New(), log)
	ended := make(chan error)
	go func() {
		ended <- (&discord.Gateway{Client: client, Handle: b.Handle, Log: log, OnReconnect: func() {}}).Run(t.Context())
	}()
	t.Cleanup(func() {
		if err := <-ended; err != nil {
			t.Error(err)
		}
		b.Stop()
	})
	server.AwaitLogins(1)
	return b, server
}

func want(t *testing.T, x *discordtest.Exchange, private bool, text string) discordtest.Message {
	t.Helper()
	m := x.Message()
	if m.Private() != private || !strings.Contains(m.Content, text) {
		t.Errorf("private %v:\n%s", m.Private(), m.Content)
	}
	return m
}

var aBoard = discordtest.Object{"board": sample.Valid}

func TestAPanicCostsOneReply(t *testing.T) {
	_, server := connect(t)
	want(t, server.User("1").Slash("daily", nil), true, "Something went wrong")
	want(t, server.User("1").Slash("check", aBoard), false, "No duplicates")
}

// An unwordable error panics when it is looked at.
type unwordable struct{ error }

func (unwordable) Is(error) bool { panic("while wording an error") }

func TestAPanicWhileWordingAnErrorCostsOneReply(t *testing.T) {
	actions["fail"] = route{handle: func(*Bot, context.Context, request) (reply, error) { return reply{}, unwordable{} }}
	t.Cleanup(func() { delete(actions, "fail") })
	_, server := connect(t)
	checked := want(t, server.User("1").Slash("check", aBoard), false, "No duplicates")
	want(t, server.User("1").Press(checked, "1/fail"), true, "Something went wrong")
}

func TestReconnectsLeaveNoGoroutines(t *testing.T) {
	_, server := connect(t)
	for logins := 2; logins <= 4; logins++ {
		server.Drop()
		server.AwaitLogins(logins)
	}
	want(t, server.User("1").Slash("check", aBoard), false, "No duplicates")
}

func TestOneUsersRateIsLimited(t *testing.T) {
	_, server := connect(t)
	var flood []*discordtest.Exchange
	for range 2 * userBurst {
		flood = append(flood, server.User("1").Slash("forget", nil))
	}
	want(t, flood[userBurst-1], true, "Delete everything")
	refused := 0
	for _, x := range flood {
		if m := x.Message(); m.Private() && strings.Contains(m.Content, "faster than I am") {
			refused++
		}
	}
	if refused == 0 {
		t.Error("nothing was refused")
	}
	want(t, server.User("2").Slash("check", aBoard), false, "No duplicates")
}

func TestAFullQueueShedsAndKeepsTheBoard(t *testing.T) {
	b, server := connect(t)
	b.mutex.Lock()
	b.inFlight = maxInFlight
	b.mutex.Unlock()
	refused := want(t, server.User("1").Slash("check", aBoard), true, "very busy")
	if text, _ := strings.CutPrefix(refused.Embeds[0].Description, "```\n"); !strings.HasPrefix(text, sample.Valid) {
		t.Errorf("the draft is %q", text)
	}
}

func TestWaitingHintsNeverDelayACheck(t *testing.T) {
	b, server := connect(t)
	b.thinking = newLane(1, 2)
	busy, release := context.WithCancel(t.Context())
	go b.thinking.run(busy, func() error { <-busy.Done(); return busy.Err() }) //nolint:errcheck // it only takes the lane
	discordtest.Until(t, "the lane to be taken", func() bool { return len(b.thinking.running) == 1 })
	waiting := []*discordtest.Exchange{server.User("1").Slash("hint", aBoard), server.User("2").Slash("hint", aBoard)}
	discordtest.Until(t, "the hints to wait", func() bool { return len(b.thinking.admitted) == 3 })
	want(t, server.User("3").Slash("hint", aBoard), true, "very busy")
	want(t, server.User("4").Slash("check", aBoard), false, "exactly one solution")
	waiting[0].Wait() // deferred
	release()
	for _, x := range waiting {
		want(t, x, true, "Look at")
	}
}

func TestAPacedLaneTakesItsShareOfACore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const jobs, each = 1000, 20 * time.Millisecond
		l, start := newPacedLane(1), time.Now()
		for range jobs {
			err := l.run(t.Context(), func() error { time.Sleep(each); return nil })
			if err != nil {
				t.Fatal(err)
			}
		}
		if share := float64(jobs*each) / float64(time.Since(start)); share < pacedShare || share > 1.1*pacedShare {
			t.Errorf("it worked %.2f of the time", share)
		}
	})
}

func TestRecentIsBounded(t *testing.T) {
	var r recent[string, int]
	for i := range 10 * recentSize {
		r.put(strconv.Itoa(i), i)
	}
	if oldest, ok := r.get(strconv.Itoa(9 * recentSize)); !ok || oldest != 9*recentSize || len(r.young)+len(r.old) > 2*recentSize {
		t.Errorf("%d entries; found: %v", len(r.young)+len(r.old), ok)
	}
}
