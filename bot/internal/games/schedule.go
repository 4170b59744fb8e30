package games

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/text/width"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
)

const stopScheduleAction dispatch.Action[struct{}] = "unschedule"

// Schedule shows a server's schedule, after changing it if there is any option.
func (s *Service) Schedule(ctx context.Context, req ui.Request) (ui.Reply, error) {
	if req.Type == discordgo.InteractionApplicationCommandAutocomplete {
		return ui.Reply{Choices: suggestZones(req.Option("zone"))}, nil
	}
	err := maySchedule(req)
	if err != nil {
		return ui.Reply{}, err
	}
	var schedule game.Schedule
	if req.Option("channel")+req.Option("time")+req.Option("zone") == "" {
		schedule, err = s.games.Schedule(ctx, actionOf(req).Place)
	} else {
		schedule, err = s.games.SetSchedule(ctx, actionOf(req).Place, func(old game.Schedule) (game.Settings, error) { return chooseSettings(req, old) })
	}
	if err != nil {
		return ui.Reply{}, err
	}
	return ui.Reply{Post: schedulePost(req, schedule)}, nil
}

func (s *Service) stopSchedule(ctx context.Context, req ui.Request, _ struct{}) (ui.Reply, error) {
	err := maySchedule(req)
	if err != nil {
		return ui.Reply{}, err
	}
	err = s.games.StopSchedule(ctx, actionOf(req).Place)
	return ui.Reply{Post: discord.Post{Content: req.Say(msg.ScheduleStopped), Private: true}, Update: true}, err
}

func maySchedule(req ui.Request) error {
	switch {
	case !req.InstalledInServer():
		return &ui.Refusal{Post: discord.Post{Content: ui.Lines(req.Say(msg.ScheduleNeedsServer), whatToGrant(req))}}
	case !req.ManagesServer():
		return req.Refuse(msg.ScheduleNeedsManager)
	}
	return nil
}

func whatToGrant(req ui.Request) string {
	return req.Say(msg.ScheduleGrant, explain.Args{"link": "<" + discord.Application{ID: req.ApplicationID}.InviteLink() + ">"})
}

// chooseSettings keeps what the options leave out, but for a channel that is gone.
func chooseSettings(req ui.Request, old game.Schedule) (game.Settings, error) {
	settings := old.Settings
	if old.Ended == game.ChannelGone {
		settings.Channel = ""
	}
	settings.Locale = game.Locale(req.Language)
	settings.Channel = cmp.Or(game.ChannelID(req.Option("channel")), settings.Channel, game.ChannelID(req.ChannelID))
	if typed := req.Option("time"); typed != "" {
		at, ok := parseClockTime(typed)
		if !ok {
			return settings, req.Refuse(msg.ScheduleBadTime, quotedOption(typed))
		}
		settings.At = at
	}
	if typed := req.Option("zone"); typed != "" {
		zone, found := findZone(typed)
		if !found {
			return settings, req.Refuse(msg.ScheduleBadZone, quotedOption(typed))
		}
		settings.Zone = zone
	}
	if may, known := req.BotMayPost(discord.ID(settings.Channel)); known && !may {
		return settings, &ui.Refusal{Post: discord.Post{Content: ui.Lines(req.Say(msg.ScheduleCannotPost, settingsArgs(settings)), whatToGrant(req))}}
	}
	return settings, nil
}

// parseClockTime reads a 24-hour clock unless the text says am or pm.
func parseClockTime(typed string) (game.ClockTime, bool) {
	chinese := strings.NewReplacer("点半", ":30", "點半", ":30", "点", ":", "點", ":", "分", "", "上午", "am", "早上", "am", "下午", "pm", "晚上", "pm")
	typed = chinese.Replace(strings.ToLower(strings.TrimSpace(width.Narrow.String(typed))))
	if strings.HasPrefix(typed, "am12") || strings.HasPrefix(typed, "pm12") { // 晚上12点 is midnight, and 下午12点 noon
		return 0, false
	}
	for _, layout := range []string{"15:04", "15", "3pm", "3 pm", "3:04pm", "3:04 pm", "15:", "pm3:", "pm3:04"} {
		at, err := time.Parse(layout, typed)
		if err == nil {
			return game.ClockTime(at.Hour()*60 + at.Minute()), true
		}
	}
	return 0, false
}

func quotedOption(typed string) explain.Args {
	return explain.Args{"text": ui.InlineCode(cmp.Or(ui.OneLine(typed), "…"))}
}

func settingsArgs(s game.Settings) explain.Args {
	return explain.Args{"channel": "<#" + string(s.Channel) + ">", "time": s.At.String(), "zone": ui.InlineCode(zoneLabel(s.Zone))}
}

func schedulePost(req ui.Request, s game.Schedule) discord.Post {
	// Discord shows a timestamp in each reader's own time.
	midnight := s.Due.UTC().Truncate(24 * time.Hour)
	args := settingsArgs(s.Settings)
	args["when"], args["midnight"] = fmt.Sprintf("<t:%[1]d:F> (<t:%[1]d:R>)", s.Due.Unix()), fmt.Sprintf("<t:%d:t>", midnight.Unix())
	post := discord.Post{Private: true}
	switch s.Ended {
	case game.Stopped:
		post.Content = req.Say(msg.ScheduleNone)
		if may, _ := req.BotMayPost(req.ChannelID); !may {
			post.Content = ui.Lines(post.Content, whatToGrant(req))
		}
	case game.ChannelGone:
		post.Content = ui.Lines(req.Say(msg.ScheduleGone, args), req.Say(msg.ScheduleRestart, args))
	case game.ChannelClosed:
		post.Content = ui.Lines(req.Say(msg.ScheduleClosed, args), whatToGrant(req), req.Say(msg.ScheduleRestart, args))
	default:
		post.Content = ui.Lines(ui.Bold(req.Say(msg.ScheduleRunning, args)), req.Say(msg.ScheduleNext, args), ui.SmallPrint+req.Say(msg.ScheduleMidnight, args))
		stop := req.Button(msg.ButtonStop, stopScheduleAction.With(struct{}{}))
		stop.Style = discordgo.DangerButton
		post.Rows = ui.Row(stop)
	}
	return post
}
