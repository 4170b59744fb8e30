package dispatch

import (
	"context"
	"errors"
	"log/slog"
	"net/url"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/monitor"
)

var errUnwordable = errors.New("wording this panics")

type plainVoice struct{}

func (plainVoice) Explain(_ *discord.Interaction, err error) (Reply, monitor.Outcome) {
	if errors.Is(err, errUnwordable) {
		panic(err)
	}
	return Reply{Post: discord.Post{Content: err.Error()}}, monitor.Refused
}

func (plainVoice) Notice(_ *discord.Interaction, n Notice) string {
	return "notice " + strconv.Itoa(int(n))
}

// connect runs a Dispatcher with the subcommands "ok" and "unwordable".
func connect(t *testing.T) (*Dispatcher, *discordtest.Server) {
	router := new(Router)
	for name, err := range map[string]error{"ok": nil, "unwordable": errUnwordable} {
		router.Subcommand(Route{Name: name, Handle: func(context.Context, *discord.Interaction) (Reply, error) {
			return Reply{Post: discord.Post{Content: name}}, err
		}})
	}
	return connectRouter(t, router, discordtest.Options{})
}

// connectRouter needs a synctest bubble.
func connectRouter(t *testing.T, router *Router, options discordtest.Options) (*Dispatcher, *discordtest.Server) {
	options.InMemory = true
	server, log := discordtest.New(t, options), slog.New(slog.DiscardHandler)
	api, _ := url.Parse(server.APIURL())
	client := discord.NewClient(api, discordtest.Token, log)
	client.DialWith(server.Dial)
	d, ended := New(client, router, plainVoice{}, monitor.New(), log), make(chan error)
	go func() {
		ended <- (&discord.Gateway{Client: client, Handle: d.Handle, Log: log, OnReconnect: func() {}}).Run(t.Context())
	}()
	t.Cleanup(func() {
		err := <-ended
		if err != nil {
			t.Error(err)
		}
		d.Stop()
	})
	server.AwaitLogins(1)
	return d, server
}

func want(t *testing.T, x *discordtest.Exchange, private bool, text string) {
	t.Helper()
	if m := x.Message(); m.Private() != private || m.Content != text {
		t.Errorf("private %v: %s", m.Private(), m.Content)
	}
}

func TestAPanicWhileWordingAnErrorCostsOneReply(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, server := connect(t)
		want(t, server.User("1").Slash("unwordable", nil), true, plainVoice{}.Notice(nil, Failed))
		want(t, server.User("1").Slash("ok", nil), false, "ok")
	})
}

func TestOneUsersRateIsLimited(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, server := connect(t)
		var flood []*discordtest.Exchange
		for range 2 * userBurst {
			flood = append(flood, server.User("1").Slash("ok", nil))
		}
		want(t, flood[userBurst-1], false, "ok")
		refused := 0
		for _, x := range flood {
			if m := x.Message(); m.Private() && m.Content == ErrTooFast.Error() {
				refused++
			}
		}
		if refused != userBurst {
			t.Errorf("%d were refused", refused)
		}
		want(t, server.User("2").Slash("ok", nil), false, "ok")
	})
}

func TestAFullQueueSheds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d, server := connect(t)
		d.mutex.Lock()
		d.inFlight = maxInFlight
		d.mutex.Unlock()
		want(t, server.User("1").Slash("ok", nil), true, ErrBusy.Error())
	})
}

func TestAQueueHoldsUpNoStop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lane, router := NewLane(1, 2), new(Router)
		lane.running <- struct{}{} // for good
		router.Subcommand(Route{Name: "queued", Handle: func(ctx context.Context, _ *discord.Interaction) (Reply, error) {
			return Reply{}, lane.Run(ctx, func() error { return nil })
		}})
		d, server := connectRouter(t, router, discordtest.Options{})
		waiting, stopped := server.User("1").Slash("queued", nil).Wait(), time.Now()
		d.Stop()
		if took := time.Since(stopped); took < stopTime || took > stopTime+time.Second {
			t.Errorf("the stop took %v", took)
		}
		want(t, waiting, true, ErrBusy.Error())
	})
}

func TestASecondRouteForOneThingPanics(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("it was taken")
		}
	}()
	var router Router
	router.Action("a", unknown)
	router.Action("a", unknown)
}

func TestACustomIDIsAStruct(t *testing.T) {
	type args struct {
		Name  string
		Stage int
		Level slog.Level
	}
	const action Action[args] = "a"
	if id := action.With(args{"x", 3, slog.LevelWarn}); id != "1/a/x/3/WARN" {
		t.Error(id)
	}
	for id, want := range map[string]args{"1/a/x/3/WARN": {"x", 3, slog.LevelWarn}, "1/a": {}, "1/a//3": {Stage: 3}, "1/a/x///more": {Name: "x"}} {
		if got, ok := action.Read(id); !ok || got != want {
			t.Errorf("%s gives %v, %v", id, got, ok)
		}
	}
	for _, id := range []string{"", "2/a", "1/b", "1/a/x/-1", "1/a/x/y", "1/a/x/1/LOUD"} {
		if _, ok := action.Read(id); ok {
			t.Errorf("%q was read", id)
		}
	}
}

func TestAPacedLaneTakesItsShareOfACore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const jobs, each = 1000, 20 * time.Millisecond
		l, start := NewPacedLane(1), time.Now()
		for range jobs {
			err := l.Run(t.Context(), func() error { time.Sleep(each); return nil })
			if err != nil {
				t.Fatal(err)
			}
		}
		if share := float64(jobs*each) / float64(time.Since(start)); share < pacedShare || share > 1.1*pacedShare {
			t.Errorf("it worked %.2f of the time", share)
		}
	})
}
