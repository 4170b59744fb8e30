package main

import (
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
)

func (p *process) terminate() {
	err := p.cmd.Process.Signal(syscall.SIGTERM)
	if err != nil {
		p.tb.Fatal(err)
	}
}

// askForHelp has n users send an interaction each, with a pause after each.
func askForHelp(discord *discordtest.Server, n int, pause time.Duration) (sent []*discordtest.Exchange) {
	for user := range n {
		sent = append(sent, discord.User(strconv.Itoa(user+1)).Slash("help", nil))
		time.Sleep(pause)
	}
	return sent
}

func wantAllAnswered(t *testing.T, p *process, sent []*discordtest.Exchange) {
	t.Helper()
	exit, lost := p.wait(), 0
	for _, x := range sent {
		if x.Requests() == 0 {
			lost++
		}
	}
	if exit != allGood || lost > 0 || len(sent) == 0 {
		t.Errorf("%v, with %d of %d interactions unanswered", exit, lost, len(sent))
	}
}

func TestAStopAnswersAllThatTheGatewaySent(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t, discordtest.Options{})
	p := start(t, discord)
	wantACheck(t, discord)
	askForHelp(discord, 54, 0)
	p.terminate()
	askForHelp(discord, 20, 0)
	wantAllAnswered(t, p, discord.Sent())
}

func TestAStopAnswersWhatALoadBalancerStillSends(t *testing.T) {
	allAtOnce(t, map[string]bool{"running": false, "still registering": true}, func(t *testing.T, starting bool) {
		discord := discordtest.New(t, discordtest.Options{})
		if starting {
			discord.Inject(discordtest.Fault{Match: "/commands", Hold: make(chan struct{})})
		}
		p := launch(t, discord, anyPort, "DISCORD_PUBLIC_KEY="+discord.PublicKey())
		discord.UseEndpoints(p.url() + "/interactions")
		wantACheck(t, discord)
		discordtest.Until(t, "the registration", func() bool { return starting || strings.Contains(p.log(), "registered") })
		sent := askForHelp(discord, 20, 0)
		p.terminate()
		wantAllAnswered(t, p, append(sent, askForHelp(discord, 20, 25*time.Millisecond)...))
	})
}

func TestAJPEGOfEndlessScansHoldsUpNeitherPicturesNorAStop(t *testing.T) {
	discord := discordtest.New(t, discordtest.Options{})
	p := start(t, discord)
	wantACheck(t, discord)
	endless := options{"file": discord.Attach("a.jpg", sample.ProgressiveJPEG(6000, 8000))}
	wantPrivate(t, discord.User("1").Slash("check", endless), "too long to read")
	wantPublic(t, discord.User("2").Slash("check", options{"file": discord.Attach("a.png", drawn(t, sample.Valid))}), "Valid: no duplicates")
	last := discord.User("3").Slash("check", endless)
	p.terminate()
	wantAllAnswered(t, p, []*discordtest.Exchange{last})
}
