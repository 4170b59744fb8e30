package main

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/discordtest"
)

const serverLink, accountLink = "scope=bot", "integration_type=1"

func TestRegistrationKeepsAnEntryPoint(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t, discordtest.Options{})
	discord.AddEntryPoint(discordtest.Object{
		"name": "launch", "description": "Launch an activity", "description_localizations": discordtest.Object{"de": "Starten"},
		"handler": 2, "nsfw": true, "default_member_permissions": "8", "integration_types": []int{1}, "contexts": []int{2},
		"a_field_to_come": "kept",
	})
	before := discord.EntryPoint()
	for range 2 {
		start(t, discord).kill()
		if commands, writes := discord.Commands(); writes != 1 || len(commands) < 2 {
			t.Errorf("%d writes of %d commands", writes, len(commands))
		}
	}
	if after := discord.EntryPoint(); !reflect.DeepEqual(after, before) {
		t.Errorf("%v became %v", before, after)
	}
}

func TestRegistrationAsksForTheApplicationsInstallTypes(t *testing.T) {
	type installs struct {
		discord         discordtest.Options
		types, contexts []int
		links           []string
	}
	allAtOnce(t, map[string]installs{
		"both":       {discordtest.Options{}, []int{0, 1}, []int{0, 1, 2}, []string{serverLink, accountLink}},
		"guild only": {discordtest.Options{NoUserInstall: true}, []int{0}, []int{0, 1}, []string{serverLink}},
		"user only":  {discordtest.Options{NoGuildInstall: true}, []int{1}, []int{0, 1, 2}, []string{accountLink}},
		"unknown":    {discordtest.Options{NoUserInstall: true, InstallsUnstated: true}, nil, nil, []string{serverLink}},
	}, func(t *testing.T, want installs) {
		discord := discordtest.New(t, want.discord)
		start(t, discord).kill()
		p := start(t, discord)
		commands, writes := discord.Commands()
		if writes != 1 {
			t.Errorf("%d writes in two starts", writes)
		}
		for _, c := range commands {
			if !slices.Equal(c.IntegrationTypes, want.types) || !slices.Equal(c.Contexts, want.contexts) {
				t.Errorf("%s has the install types %v and the contexts %v", c.Name, c.IntegrationTypes, c.Contexts)
			}
		}
		discordtest.Until(t, "the log", func() bool { return strings.Contains(p.log(), "registered") })
		for _, link := range []string{serverLink, accountLink} {
			if strings.Contains(p.log(), link) != slices.Contains(want.links, link) {
				t.Errorf("the log is wrong about the link with %s", link)
			}
		}
	})
}

func TestAServersCommandsNeedGuildInstalls(t *testing.T) {
	t.Parallel()
	p := launch(t, discordtest.New(t, discordtest.Options{NoGuildInstall: true}), "DISCORD_GUILD_ID=42")
	exit := p.wait()
	if exit == allGood || strings.Contains(p.log(), serverLink) {
		t.Errorf("%v, or a link that cannot work", exit)
	}
	wantText(t, p.log(), "DISCORD_GUILD_ID needs Guild Install")
}
