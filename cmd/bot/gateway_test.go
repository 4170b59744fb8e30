package main

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
)

type socket = discordtest.Socket

// quickBeats is a Discord whose silence is soon noticed.
var quickBeats = discordtest.Options{Heartbeat: 500 * time.Millisecond}

// allAtOnce runs subtests side by side, however few cores there are: they mostly wait.
func allAtOnce[Case any](t *testing.T, cases map[string]Case, test func(*testing.T, Case)) {
	t.Parallel()
	var running sync.WaitGroup
	for name, c := range cases {
		running.Go(func() { t.Run(name, func(t *testing.T) { test(t, c) }) })
	}
	running.Wait()
}

func wantACheck(t *testing.T, discord *discordtest.Server) *discordtest.Exchange {
	t.Helper()
	x := discord.User("1").Slash("check", options{"board": sample.Valid})
	wantPublic(t, x, "No duplicates")
	return x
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
	allAtOnce(t, gatewayFaults, func(t *testing.T, fault gatewayFault) {
		discord := discordtest.New(t, quickBeats)
		p := start(t, discord, anyPort)
		before := wantACheck(t, discord)
		discord.Disturb(fault.spring)
		if fault.resumes {
			wantACheck(t, discord) // sent while the bot is away, and replayed
		}
		logins := discord.AwaitLogins(2)
		if logins[1].Resumed != fault.resumes {
			t.Errorf("logins: %+v", logins)
		}
		wantACheck(t, discord)
		if before.Requests() != 1 {
			t.Errorf("a replayed interaction was answered %d times", before.Requests())
		}
		if p.metric("sudokubot_gateway_reconnects_total") < 1 {
			t.Error("the reconnect is not counted")
		}
	})
}

func TestLongerTroubles(t *testing.T) {
	allAtOnce(t, map[string]func(*discordtest.Server){
		"no resume succeeds": func(d *discordtest.Server) {
			d.SetTraps(slices.Repeat([]discordtest.Trap{{Spring: (*socket).Drop}}, 5)...)
			d.Drop()
		},
		"a firewall in the way": func(d *discordtest.Server) {
			d.Inject(discordtest.Fault{Match: "/gateway/bot", Status: 403})
			d.Disturb(func(s *socket) { s.Send(9, "false") })
		},
	}, func(t *testing.T, trouble func(*discordtest.Server)) {
		discord := discordtest.New(t, discordtest.Options{})
		start(t, discord)
		trouble(discord)
		discord.AwaitLogins(2)
		wantACheck(t, discord)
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
	allAtOnce(t, traps, func(t *testing.T, trap discordtest.Trap) {
		discord := discordtest.New(t, quickBeats)
		discord.SetTraps(trap)
		start(t, discord)
		wantACheck(t, discord)
		discord.SetTraps(trap) // and again, while resuming
		discord.Drop()
		discord.AwaitLogins(2)
		wantACheck(t, discord)
	})
}

func TestASlowLoginIsAwaitedAtDiscordsPace(t *testing.T) {
	// Both are longer than the five seconds that the gateway gets to greet.
	const interval, delay = 5500 * time.Millisecond, 6500 * time.Millisecond
	allAtOnce(t, map[string]bool{"READY": false, "RESUMED": true}, func(t *testing.T, resuming bool) {
		discord := discordtest.New(t, discordtest.Options{Heartbeat: interval})
		earlier, logins := 0, 1
		if resuming {
			start(t, discord)
			wantACheck(t, discord)
			discordtest.Until(t, "the first beat", func() bool { return len(discord.Beats()) > 0 })
			earlier, logins = len(discord.Beats()), 2
			discord.DelayLogins(delay)
			discord.Drop()
		} else {
			discord.DelayLogins(delay)
			launch(t, discord)
		}
		last := discord.AwaitLogins(logins)[logins-1]
		if last.Resumed != resuming {
			t.Errorf("the login: %+v", last)
		}
		wantACheck(t, discord)
		beats := discord.Beats()[earlier:]
		if len(beats) < 2 || !beats[1].Waiting || beats[1].At.Sub(beats[0].At) < interval-250*time.Millisecond {
			t.Fatalf("beats: %+v", beats)
		}
		const readyAndACheck = 2
		if seen := beats[1].Sequence; (seen != nil) != resuming || resuming && *seen != readyAndACheck {
			t.Errorf("a beat names the wrong event: %+v", beats[1])
		}
	})
}

func TestFatalCloseCodesEndTheProcess(t *testing.T) {
	meanings := map[string]string{"4004": "token", "4010": "invalid shard", "4011": "sharding required", "4012": "API version", "4013": "invalid intents", "4014": "disallowed intents"}
	t.Parallel()
	for code, meaning := range meanings {
		number, _ := strconv.Atoi(code)
		closing := func(s *socket) { s.Close(number) }
		discord := discordtest.New(t, discordtest.Options{})
		discord.SetTraps(discordtest.Trap{Spring: closing})
		duringHandshake := launch(t, discord, "SHARD_COUNT=1")
		<-duringHandshake.exited
		later := start(t, discord, "SHARD_COUNT=1")
		discord.Disturb(closing)
		for _, p := range []*process{duringHandshake, later} {
			exit := p.wait()
			if exit != badSettings || len(discord.Logins()) != 1 {
				t.Errorf("%s: %v after %+v", code, exit, discord.Logins())
			}
			wantText(t, p.log(), code, meaning)
		}
	}
}

// The stand-in itself refuses an identify that is too soon, or beyond the budget.
func TestShardsAndTheirPace(t *testing.T) {
	type sharding struct {
		discord discordtest.Options
		env     []string
		want    []int
	}
	allAtOnce(t, map[string]sharding{
		"as recommended": {discordtest.Options{Shards: 3, MaxConcurrency: 2}, nil, []int{0, 1, 2}},
		"a part":         {discordtest.Options{Shards: 4, MaxConcurrency: 4}, []string{"SHARD_COUNT=4", "SHARD_IDS=1,2-3"}, []int{1, 2, 3}},
		"budget spent":   {discordtest.Options{SpentFor: 4 * time.Second}, nil, []int{0}},
	}, func(t *testing.T, c sharding) {
		discord := discordtest.New(t, c.discord)
		p := launch(t, discord, append(c.env, anyPort)...)
		discordtest.Until(t, "readiness", func() bool { return strings.HasPrefix(p.get("/readyz"), "ok") })
		var shards []int
		for _, login := range discord.Logins() {
			user := discord.User("1")
			user.Guild, shards = strconv.Itoa(login.Shard<<22+1), append(shards, login.Shard)
			wantPublic(t, user.Slash("check", options{"board": sample.Valid}))
		}
		slices.Sort(shards)
		if !slices.Equal(shards, c.want) {
			t.Errorf("ready with shards %v", shards)
		}
	})
}
