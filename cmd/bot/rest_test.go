package main

import (
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
)

func TestARetryNeverPostsTwice(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t, discordtest.Options{})
	discord.Inject(discordtest.Fault{Match: "/applications/@me", Status: 503}, discordtest.Fault{Match: "/gateway/bot", Status: 429})
	p := start(t, discord, anyPort)
	delivered := func(n int) {
		t.Helper()
		discordtest.Until(t, "the reply to end", func() bool {
			return p.metric(`sudokubot_interaction_duration_seconds_count{command="check"}`) == float64(n)
		})
	}
	faults := []discordtest.Fault{
		{Status: 429, RetryAfter: 200 * time.Millisecond}, {Status: 500}, {Break: true}, {Status: 502, TookEffect: true}, {Break: true, TookEffect: true},
	}
	for i, fault := range faults {
		fault.Match = "callback"
		discord.Inject(fault)
		if x := wantACheck(t, discord); x.Latency < fault.RetryAfter {
			t.Errorf("a 429 was not waited out: %v", x.Latency)
		}
		delivered(i + 1)
	}
	if n := len(discord.Messages()); n != len(faults) || p.metric(`sudokubot_interactions_total{command="check",outcome="ok"}`) != float64(n) {
		t.Errorf("%d messages for %d checks", n, len(faults))
	}

	discord.Inject(discordtest.Fault{Match: "POST /api/v10/webhooks", Status: 429}, discordtest.Fault{Match: "POST /api/v10/webhooks", Status: 502, TookEffect: true})
	x := discord.User("2").Slash("check", options{"board": sample.Valid + "\n" + sample.Valid[1:]})
	delivered(len(faults) + 1)
	if len(x.FollowUps()) != 1 {
		t.Errorf("%d follow-ups", len(x.FollowUps()))
	}

	discord.Inject(discordtest.Fault{Match: "callback", Status: 429, RetryAfter: time.Minute})
	discord.User("3").Slash("check", options{"board": sample.Valid})
	delivered(len(faults) + 2)
	if !strings.Contains(p.log(), "cannot deliver") {
		t.Error("a wait beyond the deadline was not given up")
	}
}

func TestARejectedReplyIsExplained(t *testing.T) {
	discord, ann, _ := running(t)
	discord.Inject(discordtest.Fault{Match: "callback", Status: 400})
	wantPrivate(t, ann.Slash("share", options{"board": sample.Valid, "title": "rude"}), "did not accept")
}

func TestOneSlowReplyHoldsUpNoOther(t *testing.T) {
	discord, ann, _ := running(t)
	hold := make(chan struct{})
	discord.Inject(discordtest.Fault{Match: "callback", Hold: hold})
	slow := ann.Slash("check", options{"board": sample.Valid})
	discordtest.Until(t, "the slow reply", func() bool { return discord.FaultsLeft() == 0 })
	wantACheck(t, discord)
	close(hold)
	slow.Wait()
}

func TestARefusedPictureIsLeftOut(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t, discordtest.Options{NoUploads: true})
	start(t, discord)
	ann := discord.User("1001")
	checked := wantPublic(t, ann.Slash("check", options{"board": sample.Invalid + "\n" + sample.Solution}), "8 appears twice", "would not take my picture")
	wantPrivate(t, ann.Choose(checked, 0), "Solved")
	wantPublic(t, ann.Submit(ann.Click(checked, fix), sample.Valid), "Valid: no duplicates")
}

func TestEveryRefusalIsLoggedInDiscordsWords(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t, discordtest.Options{})
	p := start(t, discord)
	discord.Inject(discordtest.Fault{Match: "callback", Status: 400, Body: options{
		"code": 50035, "message": "Invalid Form Body from " + discordtest.Token,
		"errors": options{"content": options{"_errors": []options{{"code": "BASE_TYPE_MAX_LENGTH"}}}},
	}})
	discord.User("1").Slash("help", nil).Message()
	discordtest.Until(t, "the log line", func() bool { return strings.Contains(p.log(), "refused a request") })
	wantText(t, p.log(), `"code":50035`, `"message":"Invalid Form Body from [token]"`, `"errors":{"content":{"_errors":[{"code":"BASE_TYPE_MAX_LENGTH"}]}}`, "/[token]/callback")
}
