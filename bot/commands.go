package bot

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/checks"
	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A subcommand of /sudoku.
type subcommand struct {
	name    string
	handle  ui.Handler
	private func(*discord.Interaction) bool
	options func() []discord.CommandOption
}

func always(*discord.Interaction) bool { return true }

// subcommands are in the order in which they are registered, check first.
func (b *Bot) subcommands() []subcommand {
	return []subcommand{
		{"check", b.checks.TakeBoard, checks.AsksPrivately, checkOptions},
		{"hint", b.checks.TakeBoard, checks.AsksPrivately, ruledOptions},
		{"solve", b.checks.TakeBoard, checks.AsksPrivately, ruledOptions},
		{"learn", b.lessons.Learn, nil, learnOptions},
		{"drill", b.lessons.Drill, nil, drillOptions},
		{"share", b.checks.TakeBoard, nil, shareOptions},
		{"new", b.games.NewPuzzle, nil, newOptions},
		{"daily", b.games.Daily, nil, nil},
		{"schedule", b.games.Schedule, always, scheduleOptions},
		{"stats", b.games.Stats, always, nil},
		{"forget", b.games.AskToForget, always, nil},
		{"help", b.lessons.Help, always, nil},
	}
}

func (b *Bot) route(router *dispatch.Router) {
	for _, s := range b.subcommands() {
		router.Subcommand(dispatch.Route{Name: s.name, Handle: s.handle.Dispatched(), Private: s.private})
	}
	router.MessageCommand(explain.English.Say(msg.CommandMenu), dispatch.Route{Name: "check-message", Handle: ui.Handler(b.checks.CheckMessage).Dispatched(), Private: checks.TargetIsPrivate})
	router.MessageCommand(explain.English.Say(msg.CommandHintMenu), dispatch.Route{Name: "hint-message", Handle: ui.Handler(b.checks.HintMessage).Dispatched(), Private: always})

	b.checks.Route(router)
	b.hints.Route(router)
	b.lessons.Route(router)
	b.games.Route(router)
}

// Commands returns what to register with Discord.
func Commands() []discord.Command {
	slash := discord.Command{Type: discordgo.ChatApplicationCommand, Name: "sudoku"}
	slash.Description, slash.Descriptions = localized(msg.CommandSudoku)
	for _, s := range new(Bot).subcommands() {
		o := discord.CommandOption{Type: discordgo.ApplicationCommandOptionSubCommand, Name: s.name}
		o.Description, o.Descriptions = localized(msg.Of(msg.Commands, s.name))
		if s.options != nil {
			o.Options = s.options()
		}
		slash.Options = append(slash.Options, o)
	}
	commands := []discord.Command{slash}
	for _, name := range []msg.Key{msg.CommandMenu, msg.CommandHintMenu} {
		menu := discord.Command{Type: discordgo.MessageApplicationCommand}
		menu.Name, menu.Names = localized(name)
		commands = append(commands, menu)
	}
	return commands
}

func boardOptions() []discord.CommandOption {
	return []discord.CommandOption{option("board", discordgo.ApplicationCommandOptionString), option("file", discordgo.ApplicationCommandOptionAttachment)}
}

func checkOptions() []discord.CommandOption {
	return append(boardOptions(), option("private", discordgo.ApplicationCommandOptionBoolean), option("rules", discordgo.ApplicationCommandOptionString))
}

func ruledOptions() []discord.CommandOption {
	return append(boardOptions(), option("rules", discordgo.ApplicationCommandOptionString))
}

func learnOptions() []discord.CommandOption {
	topic := option("topic", discordgo.ApplicationCommandOptionString)
	topic.Autocomplete = true
	return []discord.CommandOption{topic}
}

func drillOptions() []discord.CommandOption {
	technique := option("technique", discordgo.ApplicationCommandOptionString)
	technique.Autocomplete = true
	return []discord.CommandOption{technique}
}

func shareOptions() []discord.CommandOption {
	title := option("title", discordgo.ApplicationCommandOptionString)
	title.MaxLength = ui.MaxTitle
	return append(boardOptions(), title, option("rules", discordgo.ApplicationCommandOptionString))
}

func newOptions() []discord.CommandOption {
	difficulty := option("difficulty", discordgo.ApplicationCommandOptionString)
	for _, grade := range logic.GeneratedGrades() {
		choice := discord.Choice{Value: string(grade)}
		choice.Name, choice.Names = localized(msg.Of(msg.Grades, grade))
		difficulty.Choices = append(difficulty.Choices, choice)
	}
	size := option("size", discordgo.ApplicationCommandOptionString)
	for _, side := range game.Sizes() {
		size.Choices = append(size.Choices, discord.Choice{Name: ui.Dimensions(side), Value: strconv.Itoa(int(side))})
	}
	kind := option("kind", discordgo.ApplicationCommandOptionString)
	for _, each := range logic.Kinds() {
		choice := discord.Choice{Value: string(each)}
		choice.Name, choice.Names = localized(msg.Of(msg.Variants, each))
		kind.Choices = append(kind.Choices, choice)
	}
	return []discord.CommandOption{difficulty, size, kind}
}

func option(name string, kind discordgo.ApplicationCommandOptionType) discord.CommandOption {
	o := discord.CommandOption{Type: kind, Name: name}
	o.Description, o.Descriptions = localized(msg.Of(msg.Options, name))
	return o
}

func localized(key msg.Key) (english string, others discord.Localized) {
	others = discord.Localized{}
	for _, language := range explain.Languages {
		if language != explain.English {
			others[string(language)] = language.Say(key)
		}
	}
	return explain.English.Say(key), others
}

func scheduleOptions() []discord.CommandOption {
	channel, zone := option("channel", discordgo.ApplicationCommandOptionChannel), option("zone", discordgo.ApplicationCommandOptionString)
	channel.ChannelTypes = []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}
	zone.Autocomplete = true
	return []discord.CommandOption{channel, option("time", discordgo.ApplicationCommandOptionString), zone}
}
