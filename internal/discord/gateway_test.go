package discord

import (
	"context"
	"errors"
	"log/slog"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sudokubot/sudokubot/internal/discordtest"
)

type socket = discordtest.Socket

// quickBeats is a Discord whose silence is noticed while an interaction can still be answered.
var quickBeats = discordtest.Options{Heartbeat: 500 * time.Millisecond}

// inBubbles runs each case on a clock of its own. A goroutine that is left over fails it.
func inBubbles[Case any](t *testing.T, cases map[string]Case, test func(*testing.T, Case)) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) { synctest.Test(t, func(t *testing.T) { test(t, c) }) })
	}
}

func standIn(t *testing.T, options discordtest.Options) *discordtest.Server {
	options.InMemory, options.Unchecked = true, true
	return discordtest.New(t, options)
}

// A testBot is a running Gateway that answers every interaction alike.
type testBot struct {
	Gateway
	reconnects atomic.Int32
	stop       context.CancelFunc
	wait       func() error // for what Run returns, and for the answers under way
}

// launch starts a testBot. Whatever the test does, the log must not give a token away.
func launch(t *testing.T, d *discordtest.Server, shards Shards) *testBot {
	var logged strings.Builder
	log := slog.New(slog.NewTextHandler(&logged, nil))
	api, _ := url.Parse(d.APIURL())
	client := NewClient(api, discordtest.Token, log)
	client.DialWith(d.Dial)
	var answering sync.WaitGroup
	answer := func(in *Interaction) <-chan struct{} {
		answering.Go(func() { _ = client.Reply(t.Context(), in, Post{Content: "here"}) }) // a replay's is refused
		return nil
	}
	b := &testBot{Gateway: Gateway{Client: client, Shards: shards, Handle: answer, Log: log}}
	b.OnReconnect = func() { b.reconnects.Add(1) }
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- b.Run(ctx) }()
	b.stop, b.wait = stop, sync.OnceValue(func() error {
		defer answering.Wait()
		return <-ended
	})
	t.Cleanup(func() {
		_ = b.wait() // the tests that care have asked
		if strings.Contains(logged.String(), discordtest.Token) || strings.Contains(logged.String(), "interaction-token") {
			t.Errorf("the log holds a token:\n%s", &logged)
		}
	})
	return b
}

// start launches a testBot and waits until it is ready.
func start(t *testing.T, d *discordtest.Server) *testBot {
	b := launch(t, d, Shards{})
	discordtest.Until(t, "readiness", b.Ready)
	return b
}

func wantAnAnswer(t *testing.T, d *discordtest.Server) {
	t.Helper()
	d.User("1").Slash("any", nil).Wait()
}

type gatewayFault struct {
	spring  func(*socket)
	resumes bool
}

var gatewayFaults = map[string]gatewayFault{
	"dropped":           {(*socket).Drop, true},
	"reconnect":         {func(s *socket) { s.Send(7, "null") }, true},
	"resumable session": {func(s *socket) { s.Send(9, "true") }, true},
	"invalid session":   {func(s *socket) { s.Send(9, "false") }, false},
	"silent":            {(*socket).Mute, true},
	"unknown error":     {func(s *socket) { s.Close(4000) }, true},
	"going away":        {func(s *socket) { s.Close(1001) }, true},
	"not authenticated": {func(s *socket) { s.Close(4003) }, false},
	"session timed out": {func(s *socket) { s.Close(4009) }, false},
}

func TestTheGatewayComesBack(t *testing.T) {
	inBubbles(t, gatewayFaults, func(t *testing.T, fault gatewayFault) {
		d := standIn(t, quickBeats)
		b := start(t, d)
		wantAnAnswer(t, d)
		d.Disturb(fault.spring)
		if fault.resumes {
			wantAnAnswer(t, d) // sent while the bot is away, and replayed
		}
		logins := d.AwaitLogins(2)
		if logins[1].Resumed != fault.resumes {
			t.Errorf("logins: %+v", logins)
		}
		wantAnAnswer(t, d)
		if b.reconnects.Load() != 1 {
			t.Errorf("%d reconnects are counted", b.reconnects.Load())
		}
	})
}

func TestLongerTroubles(t *testing.T) {
	inBubbles(t, map[string]func(*discordtest.Server){
		"no resume succeeds": func(d *discordtest.Server) {
			d.SetTraps(slices.Repeat([]discordtest.Trap{{Spring: (*socket).Drop}}, 5)...)
			d.Drop()
		},
		"a firewall in the way": func(d *discordtest.Server) {
			d.Inject(discordtest.Fault{Match: "/gateway/bot", Status: 403})
			d.Disturb(func(s *socket) { s.Send(9, "false") })
		},
	}, func(t *testing.T, trouble func(*discordtest.Server)) {
		d := standIn(t, discordtest.Options{})
		start(t, d)
		trouble(d)
		d.AwaitLogins(2)
		wantAnAnswer(t, d)
	})
}

func TestFaultsDuringTheHandshake(t *testing.T) {
	traps := map[string]discordtest.Trap{
		"early ack":       {Spring: func(s *socket) { s.Send(11, "null") }, Proceed: true},
		"early heartbeat": {Spring: func(s *socket) { s.Send(1, "null") }, Proceed: true},
		"empty hello":     {BeforeHello: true, Spring: func(s *socket) { s.Send(10, "{}") }},
	}
	for name, fault := range gatewayFaults {
		traps[name+" before hello"] = discordtest.Trap{BeforeHello: true, Spring: fault.spring}
		traps[name+" after hello"] = discordtest.Trap{Spring: fault.spring}
	}
	inBubbles(t, traps, func(t *testing.T, trap discordtest.Trap) {
		d := standIn(t, quickBeats)
		d.SetTraps(trap)
		start(t, d)
		wantAnAnswer(t, d)
		d.SetTraps(trap) // and again, while resuming
		d.Drop()
		d.AwaitLogins(2)
		wantAnAnswer(t, d)
	})
}

func TestASlowLoginIsAwaitedAtDiscordsPace(t *testing.T) {
	// Both are longer than the five seconds that the gateway gets to greet.
	const interval, delay = 5500 * time.Millisecond, 6500 * time.Millisecond
	inBubbles(t, map[string]bool{"READY": false, "RESUMED": true}, func(t *testing.T, resuming bool) {
		d := standIn(t, discordtest.Options{Heartbeat: interval})
		earlier, logins := 0, 1
		if resuming {
			start(t, d)
			wantAnAnswer(t, d)
			discordtest.Until(t, "the first beat", func() bool { return len(d.Beats()) > 0 })
			earlier, logins = len(d.Beats()), 2
			d.DelayLogins(delay)
			d.Drop()
		} else {
			d.DelayLogins(delay)
			launch(t, d, Shards{})
		}
		last := d.AwaitLogins(logins)[logins-1]
		if last.Resumed != resuming {
			t.Errorf("the login: %+v", last)
		}
		wantAnAnswer(t, d)
		beats := d.Beats()[earlier:]
		if len(beats) < 2 || !beats[1].Waiting || beats[1].At.Sub(beats[0].At) < interval-250*time.Millisecond {
			t.Fatalf("beats: %+v", beats)
		}
		const readyAndOneMore = 2
		if seen := beats[1].Sequence; (seen != nil) != resuming || resuming && *seen != readyAndOneMore {
			t.Errorf("a beat names the wrong event: %+v", beats[1])
		}
	})
}

func TestSomeCloseCodesAreForGood(t *testing.T) {
	type closing struct {
		code    int
		meaning string
		atLogin bool
	}
	cases := map[string]closing{}
	for code, meaning := range map[int]string{
		4004: "token", 4010: "invalid shard", 4011: "sharding required", 4012: "API version", 4013: "invalid intents", 4014: "disallowed intents",
	} {
		cases[meaning+" at login"], cases[meaning+" later"] = closing{code, meaning, true}, closing{code, meaning, false}
	}
	inBubbles(t, cases, func(t *testing.T, c closing) {
		d, refuse := standIn(t, discordtest.Options{}), func(s *socket) { s.Close(c.code) }
		if c.atLogin {
			d.SetTraps(discordtest.Trap{Spring: refuse})
		}
		b := launch(t, d, Shards{Count: 1})
		if !c.atLogin {
			d.AwaitLogins(1)
			d.Disturb(refuse)
		}
		time.Sleep(time.Minute)
		b.stop()
		err := b.wait()
		if !errors.Is(err, ErrClosedForGood) || b.reconnects.Load() > 0 {
			t.Fatalf("%v, after %d reconnects", err, b.reconnects.Load())
		}
		if !strings.Contains(err.Error(), strconv.Itoa(c.code)) || !strings.Contains(err.Error(), c.meaning) {
			t.Errorf("it says %q", err)
		}
	})
}

// The stand-in itself refuses an identify that is too soon, or beyond the budget.
func TestShardsAndTheirPace(t *testing.T) {
	type sharding struct {
		discord discordtest.Options
		shards  Shards
		want    []int
	}
	inBubbles(t, map[string]sharding{
		"as recommended": {discordtest.Options{Shards: 3, MaxConcurrency: 2}, Shards{}, []int{0, 1, 2}},
		"a part":         {discordtest.Options{Shards: 4, MaxConcurrency: 4}, Shards{Count: 4, IDs: []int{1, 2, 3}}, []int{1, 2, 3}},
		"budget spent":   {discordtest.Options{SpentFor: 30 * time.Second}, Shards{}, []int{0}},
	}, func(t *testing.T, c sharding) {
		d := standIn(t, c.discord)
		discordtest.Until(t, "readiness", launch(t, d, c.shards).Ready)
		var shards []int
		for _, login := range d.Logins() {
			user := d.User("1")
			user.Guild, shards = strconv.Itoa(login.Shard<<22+1), append(shards, login.Shard)
			user.Slash("any", nil).Wait()
		}
		slices.Sort(shards)
		if !slices.Equal(shards, c.want) {
			t.Errorf("ready with shards %v", shards)
		}
	})
}

func TestAStopHandsOverAllThatTheGatewaySent(t *testing.T) {
	const lag, each = time.Second, 20
	type stopping struct {
		lag, pause time.Duration
		reconnect  bool
	}
	inBubbles(t, map[string]stopping{
		"a burst in the socket":          {lag: time.Nanosecond},
		"while the close is on its way":  {lag: lag, pause: lag / (2 * each)},
		"behind a request to reconnect":  {lag: lag, pause: lag / (2 * each), reconnect: true},
		"a close that is never answered": {lag: time.Hour, pause: lag / each},
	}, func(t *testing.T, c stopping) {
		d := standIn(t, discordtest.Options{})
		b := start(t, d)
		send := func() {
			for range each {
				d.User("1").Slash("any", nil)
				time.Sleep(c.pause)
			}
		}
		d.Disturb(func(s *socket) { s.Lag(c.lag) })
		send()
		b.stop()
		stopped := time.Now()
		if c.reconnect {
			d.Disturb(func(s *socket) { s.Send(7, "null") })
		}
		send()
		err := b.wait()
		answered := slices.DeleteFunc(d.Sent(), func(x *discordtest.Exchange) bool { return x.Requests() == 0 })
		if err != nil || len(answered) != 2*each || time.Since(stopped) > AnswerTime+time.Second {
			t.Errorf("%v after %v, with %d of %d interactions answered", err, time.Since(stopped), len(answered), 2*each)
		}
	})
}
