package bot

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/text/width"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
)

const stopScheduleAction dispatch.Action[struct{}] = "unschedule"

func scheduleOptions() []discord.CommandOption {
	channel, zone := option("channel", discordgo.ApplicationCommandOptionChannel), option("zone", discordgo.ApplicationCommandOptionString)
	channel.ChannelTypes = []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}
	zone.Autocomplete = true
	return []discord.CommandOption{channel, option("time", discordgo.ApplicationCommandOptionString), zone}
}

// schedule shows a server's schedule, after changing it if there is any option.
func (b *Bot) schedule(ctx context.Context, req request) (reply, error) {
	if req.Type == discordgo.InteractionApplicationCommandAutocomplete {
		return reply{Choices: suggestZones(req.Option("zone"))}, nil
	}
	err := req.maySchedule()
	if err != nil {
		return reply{}, err
	}
	var schedule game.Schedule
	if req.Option("channel")+req.Option("time")+req.Option("zone") == "" {
		schedule, err = b.games.Schedule(ctx, req.action().Place)
	} else {
		schedule, err = b.games.SetSchedule(ctx, req.action().Place, req.chooseSettings)
	}
	if err != nil {
		return reply{}, err
	}
	return reply{Post: req.schedulePost(schedule)}, nil
}

func (b *Bot) stopSchedule(ctx context.Context, req request, _ struct{}) (reply, error) {
	err := req.maySchedule()
	if err != nil {
		return reply{}, err
	}
	err = b.games.StopSchedule(ctx, req.action().Place)
	return reply{Post: discord.Post{Content: req.Say(msg.ScheduleStopped), Private: true}, Update: true}, err
}

func (req request) maySchedule() error {
	switch {
	case !req.InstalledInServer():
		return &refusal{post: discord.Post{Content: lines(req.Say(msg.ScheduleNeedsServer), req.whatToGrant())}}
	case !req.ManagesServer():
		return req.refuse(msg.ScheduleNeedsManager)
	}
	return nil
}

func (req request) whatToGrant() string {
	return req.Say(msg.ScheduleGrant, explain.Args{"link": "<" + discord.Application{ID: req.ApplicationID}.InviteLink() + ">"})
}

// chooseSettings keeps what the options leave out, but for a channel that is gone.
func (req request) chooseSettings(old game.Schedule) (game.Settings, error) {
	settings := old.Settings
	if old.Ended == game.ChannelGone {
		settings.Channel = ""
	}
	settings.Locale = game.Locale(req.Language)
	settings.Channel = cmp.Or(game.ChannelID(req.Option("channel")), settings.Channel, game.ChannelID(req.ChannelID))
	if typed := req.Option("time"); typed != "" {
		at, ok := parseClockTime(typed)
		if !ok {
			return settings, req.refuse(msg.ScheduleBadTime, quotedOption(typed))
		}
		settings.At = at
	}
	if typed := req.Option("zone"); typed != "" {
		zone, found := findZone(typed)
		if !found {
			return settings, req.refuse(msg.ScheduleBadZone, quotedOption(typed))
		}
		settings.Zone = zone
	}
	if may, known := req.BotMayPost(discord.ID(settings.Channel)); known && !may {
		return settings, &refusal{post: discord.Post{Content: lines(req.Say(msg.ScheduleCannotPost, settingsArgs(settings)), req.whatToGrant())}}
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
	return explain.Args{"text": inlineCode(cmp.Or(oneLine(typed), "…"))}
}

func settingsArgs(s game.Settings) explain.Args {
	return explain.Args{"channel": "<#" + string(s.Channel) + ">", "time": s.At.String(), "zone": inlineCode(zoneLabel(s.Zone))}
}

func (req request) schedulePost(s game.Schedule) discord.Post {
	// Discord shows a timestamp in each reader's own time.
	midnight := s.Due.UTC().Truncate(24 * time.Hour)
	args := settingsArgs(s.Settings)
	args["when"], args["midnight"] = fmt.Sprintf("<t:%[1]d:F> (<t:%[1]d:R>)", s.Due.Unix()), fmt.Sprintf("<t:%d:t>", midnight.Unix())
	post := discord.Post{Private: true}
	switch s.Ended {
	case game.Stopped:
		post.Content = req.Say(msg.ScheduleNone)
		if may, _ := req.BotMayPost(req.ChannelID); !may {
			post.Content = lines(post.Content, req.whatToGrant())
		}
	case game.ChannelGone:
		post.Content = lines(req.Say(msg.ScheduleGone, args), req.Say(msg.ScheduleRestart, args))
	case game.ChannelClosed:
		post.Content = lines(req.Say(msg.ScheduleClosed, args), req.whatToGrant(), req.Say(msg.ScheduleRestart, args))
	default:
		post.Content = lines(bold(req.Say(msg.ScheduleRunning, args)), req.Say(msg.ScheduleNext, args), smallPrint+req.Say(msg.ScheduleMidnight, args))
		stop := req.button(msg.ButtonStop, stopScheduleAction.With(struct{}{}))
		stop.Style = discordgo.DangerButton
		post.Rows = row(stop)
	}
	return post
}
