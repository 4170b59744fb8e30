package main

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
)

type socket = discordtest.Socket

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
	wantPublic(t, x, "Valid: no duplicates")
	return x
}

// The gateway's faults are tested in internal/discord. These tests hold the program's wiring to it.

func TestAResumeIsCountedAndItsReplayIsNotAnswered(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t, discordtest.Options{})
	p := start(t, discord, anyPort)
	before := wantACheck(t, discord)
	discord.Drop()
	logins := discord.AwaitLogins(2)
	wantACheck(t, discord)
	reconnects := p.metric("sudokubot_gateway_reconnects_total")
	if !logins[1].Resumed || before.Requests() != 1 || reconnects != 1 {
		t.Errorf("logins %+v, %d answers, %v reconnects", logins, before.Requests(), reconnects)
	}
}

func TestChosenShardsRunUntilAFatalCloseEndsTheProcess(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t, discordtest.Options{Shards: 4, MaxConcurrency: 4})
	p := launch(t, discord, anyPort, "SHARD_COUNT=4", "SHARD_IDS=1,2-3")
	discordtest.Until(t, "readiness", func() bool { return strings.HasPrefix(p.get("/readyz"), "ok") })
	discord.Disturb(func(s *socket) { s.Close(4011) })
	exit := p.wait()
	var shards []int
	for _, login := range discord.Logins() {
		shards = append(shards, login.Shard)
	}
	slices.Sort(shards)
	if exit != badSettings || !slices.Equal(shards, []int{1, 2, 3}) {
		t.Errorf("%v after logins of shards %v", exit, shards)
	}
	wantText(t, p.log(), "4011", "sharding required")
}
