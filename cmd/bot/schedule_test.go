package main

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/discordtest"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/internal/storetest"
)

const inviteLink = "client_id=" + discordtest.ApplicationID + "&scope=bot+applications.commands&permissions=52224"

// managerOf returns someone who manages a server of their own, and the channel that they are in.
func managerOf(discord *discordtest.Server, server int) (discordtest.User, discordtest.Channel) {
	manager := discord.User(strconv.Itoa(5000 + server))
	manager.Guild, manager.Channel = strconv.Itoa(8e18+server), strconv.Itoa(7e18+server)
	manager.Permissions = discordtest.ManageServer
	return manager, discordtest.Channel(manager.Channel)
}

// thisMinute is a time that is due at once. It waits out a minute's last seconds.
func thisMinute() options {
	for time.Now().Second() >= 55 {
		time.Sleep(100 * time.Millisecond)
	}
	return options{"time": time.Now().UTC().Format("15:04")}
}

func awaitPost(t *testing.T, discord *discordtest.Server, channel discordtest.Channel) discordtest.Message {
	t.Helper()
	discordtest.Until(t, "the scheduled post", func() bool { return len(discord.Posts(channel)) > 0 })
	return discord.Posts(channel)[0]
}

func TestAScheduleIsSetShownAndStopped(t *testing.T) {
	discord, _, _ := running(t)
	ann, _ := managerOf(discord, 1)
	wantPrivate(t, ann.Slash("schedule", nil), "No daily post is scheduled")
	wantPrivate(t, ann.Slash("schedule", options{"channel": discordtest.Channel("71")}), "<#71> every day at 08:00 (`UTC`)")
	wantPrivate(t, ann.Slash("schedule", options{"zone": " america/new york"}), "<#71> every day at 08:00 (`America/New_York`)")
	at := time.Now().Add(3 * time.Hour).Truncate(time.Minute)
	inTaipei := at.In(time.FixedZone("", 8*60*60)).Format("15:04")
	ann.Slash("schedule", options{"time": strings.ReplaceAll(inTaipei, ":", "："), "zone": "Asia/Taipei"}).Wait()
	for _, typed := range []string{"24:00", "25", "13pm", "@everyone"} {
		wantPrivate(t, ann.Slash("schedule", options{"time": typed}), "can't read `"+typed+"` as a time")
	}
	for _, typed := range []string{"Local", "CST", "Mars/Olympus"} {
		wantPrivate(t, ann.Slash("schedule", options{"time": "9:00", "zone": typed}), "time zone `"+typed+"`")
	}
	wantPrivate(t, ann.Slash("schedule", options{"zone": "utc+8"}), "(`UTC+8`)", fmt.Sprintf("<t:%d:F>", at.Unix()))
	shown := wantPrivate(t, ann.Slash("schedule", nil), "<#71> every day at "+inTaipei, fmt.Sprintf("<t:%d:F>", at.Unix()))
	demoted := ann
	demoted.Permissions = 0
	wantPrivate(t, demoted.Click(shown, "Stop posting"), "Manage Server")
	wantPrivate(t, ann.Click(shown, "Stop posting"), "Stopped")
	wantPrivate(t, ann.Slash("schedule", nil), "No daily post is scheduled")
	if choices := ann.Type("schedule", "zone", "new y").Wait().Choices; len(choices) != 1 || choices[0].Value != "America/New_York" {
		t.Errorf("suggested %v", choices)
	}
}

func TestAScheduleSaysWhatToGrant(t *testing.T) {
	discord, member, _ := running(t)
	ann, channel := managerOf(discord, 1)
	eight := options{"time": "08:00"}
	wantPrivate(t, member.Slash("schedule", eight), "Manage Server")
	visiting, inADM := ann, ann
	visiting.Visiting, inADM.Guild = true, ""
	for _, user := range []discordtest.User{visiting, inADM} {
		wantPrivate(t, user.Slash("schedule", eight), "only in a server that has added me", "Attach Files", inviteLink)
	}
	discord.Grant(channel, discordtest.ToPost&^discordtest.AttachFiles)
	discord.Grant("71", 0)
	wantPrivate(t, ann.Slash("schedule", eight), "can't post in <#"+ann.Channel+">", inviteLink)
	wantPrivate(t, ann.Slash("schedule", options{"channel": discordtest.Channel("71")}), "can't post in <#71>", inviteLink)
	wantPrivate(t, ann.Slash("schedule", nil), "No daily post is scheduled", inviteLink)
	ann.Permissions = discordtest.Administrator
	wantPrivate(t, ann.Slash("schedule", options{"channel": discordtest.Channel("72")}), "<#72> every day")
}

func TestAStopWaitsForAScheduledPostAndARestartRepeatsNone(t *testing.T) {
	t.Parallel()
	discord, database := discordtest.New(t, discordtest.Options{}), "DATABASE_URL="+filepath.Join(t.TempDir(), "games.db")
	first, hold := start(t, discord, database), make(chan struct{})
	ann, channel := managerOf(discord, 1)
	ann.Locale = "zh-TW"
	discord.Inject(discordtest.Fault{Match: "/channels/", Hold: hold})
	ann.Slash("schedule", thisMinute()).Wait()
	discordtest.Until(t, "the post to be under way", func() bool { return discord.FaultsLeft() == 0 })
	wantPublic(t, discord.User("1").Slash("check", options{"board": sample.Valid}), "Valid: no duplicates")
	first.terminate()
	discordtest.Until(t, "the stop", func() bool { return strings.Contains(first.log(), "stopping") })
	time.AfterFunc(1500*time.Millisecond, func() { close(hold) })
	exit := first.wait()
	if exit != allGood || len(discord.Posts(channel)) != 1 {
		t.Fatalf("exit %v after %d posts", exit, len(discord.Posts(channel)))
	}
	post := discord.Posts(channel)[0]
	if !strings.Contains(post.Content, "每日數獨") || len(post.Attachments) != 1 {
		t.Errorf("posted %+v", post)
	}
	start(t, discord, database)
	ann.Locale = "en-US"
	shown := wantPrivate(t, ann.Slash("schedule", thisMinute()), "<t:")
	var next int64
	_, timestamp, _ := strings.Cut(shown.Content, "<t:")
	_, err := fmt.Sscanf(timestamp, "%d:", &next)
	if err != nil || time.Until(time.Unix(next, 0)) < 23*time.Hour {
		t.Errorf("%v: the next post is not tomorrow's:\n%s", err, shown.Content)
	}
	wantPrivate(t, ann.Click(post, "開始"), "Daily Sudoku")
}

func TestAPostWhoseAnswerIsLostIsNotDoubled(t *testing.T) {
	discord, _, _ := running(t)
	ann, channel := managerOf(discord, 1)
	discord.Inject(discordtest.Fault{Match: "/channels/", TookEffect: true, Break: true}, discordtest.Fault{Match: "/channels/", TookEffect: true, Status: 502})
	ann.Slash("schedule", thisMinute()).Wait()
	discordtest.Until(t, "a second try", func() bool { return discord.FaultsLeft() == 0 })
	time.Sleep(300 * time.Millisecond) // for it to take effect
	if len(discord.Posts(channel)) != 1 {
		t.Errorf("%d posts", len(discord.Posts(channel)))
	}
}

func TestAChannelThatTakesNoPostEndsItsSchedule(t *testing.T) {
	discord, _, _ := running(t)
	const gone, closed = "its channel is gone", "no longer let me post"
	says := map[discordtest.Closure]string{
		discordtest.UnknownChannel: gone, discordtest.UnknownServer: gone, discordtest.Forum: closed,
		discordtest.NoAccess: closed, discordtest.NoPermission: closed, discordtest.LockedThread: closed,
	}
	for closure := range says {
		manager, channel := managerOf(discord, int(closure))
		discord.Shut(channel, closure)
		manager.Slash("schedule", thisMinute()).Wait()
	}
	for closure, why := range says {
		manager, _ := managerOf(discord, int(closure))
		discordtest.Until(t, "the schedule to end", func() bool {
			time.Sleep(200 * time.Millisecond) // within a user's rate limit
			return strings.Contains(manager.Slash("schedule", nil).Message().Content, why)
		})
		wantPrivate(t, manager.Slash("schedule", options{"channel": discordtest.Channel("71")}), "<#71> every day")
	}
}

func TestAScheduledPostDoesWithoutItsPicture(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t, discordtest.Options{NoUploads: true})
	start(t, discord)
	ann, channel := managerOf(discord, 1)
	ann.Slash("schedule", thisMinute()).Wait()
	wantText(t, awaitPost(t, discord, channel).Content, "Daily Sudoku", "picture")
}

// The stand-in fails the test if the global rate limit is met.
func TestTwoReplicasShareTheScheduledPosts(t *testing.T) {
	t.Parallel()
	const servers = 120
	location, discord := storetest.Postgres(t), discordtest.New(t, discordtest.Options{})
	var endpoints []string
	for range 2 {
		endpoints = append(endpoints, launch(t, discord, anyPort, "DATABASE_URL="+location, "DISCORD_PUBLIC_KEY="+discord.PublicKey()).url()+"/interactions")
	}
	discord.UseEndpoints(endpoints...)
	for server := range servers {
		manager, _ := managerOf(discord, server)
		manager.Slash("schedule", thisMinute()).Message()
	}
	for server := range servers {
		_, channel := managerOf(discord, server)
		awaitPost(t, discord, channel)
	}
	if posts := len(discord.Messages()) - servers; posts != servers {
		t.Errorf("%d posts", posts)
	}
}
