package bot

import (
	"context"
	"log/slog"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/monitor"
	"github.com/sudokubot/sudokubot/internal/sample"
)

// The commands are tested through the real program, in cmd/bot. These tests reach what a user cannot.

// connect runs a Bot without games, so that asking for one panics. It needs a synctest bubble.
func connect(t *testing.T) (*Bot, *discordtest.Server) {
	server, log := discordtest.New(t, discordtest.Options{InMemory: true}), slog.New(slog.DiscardHandler)
	api, _ := url.Parse(server.APIURL())
	client := discord.NewClient(api, discordtest.Token, log)
	client.DialWith(server.Dial)
	b := New(client, nil, monitor.New(), log)
	ended := make(chan error)
	go func() {
		ended <- (&discord.Gateway{Client: client, Handle: b.Handle, Log: log, OnReconnect: func() {}}).Run(t.Context())
	}()
	t.Cleanup(func() {
		err := <-ended
		if err != nil {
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
	synctest.Test(t, func(t *testing.T) {
		_, server := connect(t)
		want(t, server.User("1").Slash("daily", nil), true, "Something went wrong")
		want(t, server.User("1").Slash("check", aBoard), false, "Valid: no duplicates")
	})
}

// occupy takes a lane's one place until the function that it returns is called.
func occupy(t *testing.T, lane *dispatch.Lane) context.CancelFunc {
	busy, release := context.WithCancel(t.Context())
	taken := make(chan struct{})
	go lane.Run(busy, func() error { close(taken); <-busy.Done(); return busy.Err() }) //nolint:errcheck // it only takes the lane
	<-taken
	return release
}

func TestWaitingHintsNeverDelayACheck(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, server := connect(t)
		b.hints.Queues.Thinking = dispatch.NewLane(1, 2)
		release := occupy(t, b.hints.Queues.Thinking)
		waiting := []*discordtest.Exchange{server.User("1").Slash("hint", aBoard), server.User("2").Slash("hint", aBoard)}
		want(t, server.User("4").Slash("check", aBoard), false, "One solution")
		for _, x := range waiting {
			x.Wait() // deferred
		}
		refused := want(t, server.User("3").Slash("hint", aBoard), true, "very busy")
		if !strings.Contains(refused.Embeds[0].Description, sample.Valid) {
			t.Errorf("the draft is %q", refused.Embeds[0].Description)
		}
		release()
		for _, x := range waiting {
			want(t, x, true, "Look at")
		}
	})
}
