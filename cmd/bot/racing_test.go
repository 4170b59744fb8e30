package main

import (
	"strings"
	"testing"
)

func TestResultsShowWhoIsPlayingAndHowFar(t *testing.T) {
	discord, ann, bob := running(t)
	shared, elsewhere := share(ann), discord.User("1003")
	wantPrivate(t, ann.Click(shared, "Results"), "Nobody here")
	elsewhere.Guild = "800000000000000002"
	elsewhere.Click(shared, "Play").Wait()
	ann.Click(shared, "Play").Wait()
	enter(bob, bob.Click(shared, "Play").Message(), "r1c3=4 r1c4=2").Wait()
	m := wantPrivate(t, ann.Click(shared, "Results"), "`name-of-1002` is playing: 2 of 51\n`name-of-1001` is playing: 0 of 51")
	if strings.Contains(m.Content, "Nobody") || strings.Contains(m.Content, "1003") || len(m.Attachments) > 0 {
		t.Errorf("it shows:\n%s", m.Content)
	}
}
