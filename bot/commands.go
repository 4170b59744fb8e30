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
	options options
}

type options = []discord.CommandOption

func always(*discord.Interaction) bool { return true }

// subcommands are in the order in which they are registered, check first.
func (b *Bot) subcommands() []subcommand {
	board, file, rules := text("board"), option("file", discordgo.ApplicationCommandOptionAttachment), text("rules")
	private, title := option("private", discordgo.ApplicationCommandOptionBoolean), text("title")
	title.MaxLength = ui.MaxTitle
	channel := option("channel", discordgo.ApplicationCommandOptionChannel)
	channel.ChannelTypes = []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}
	difficulty, kind := oneOf("difficulty", msg.Grades, logic.GeneratedGrades()), oneOf("kind", msg.Variants, logic.Kinds())
	return []subcommand{
		{"check", b.checks.TakeBoard, checks.AsksPrivately, options{board, file, private, rules}},
		{"hint", b.checks.TakeBoard, checks.AsksPrivately, options{board, file, rules}},
		{"solve", b.checks.TakeBoard, checks.AsksPrivately, options{board, file, rules}},
		{"learn", b.lessons.Learn, nil, options{suggested("topic")}},
		{"drill", b.lessons.Drill, nil, options{suggested("technique")}},
		{"share", b.checks.TakeBoard, nil, options{board, file, title, rules}},
		{"new", b.games.NewPuzzle, nil, options{difficulty, sizeOption(), kind}},
		{"daily", b.games.Daily, nil, nil},
		{"schedule", b.games.Schedule, always, options{channel, text("time"), suggested("zone")}},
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
		o := discord.CommandOption{Type: discordgo.ApplicationCommandOptionSubCommand, Name: s.name, Options: s.options}
		o.Description, o.Descriptions = localized(msg.Of(msg.Commands, s.name))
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

func text(name string) discord.CommandOption {
	return option(name, discordgo.ApplicationCommandOptionString)
}

func suggested(name string) discord.CommandOption {
	o := text(name)
	o.Autocomplete = true
	return o
}

func oneOf[Value ~string](name string, names msg.Family, values []Value) discord.CommandOption {
	o := text(name)
	for _, value := range values {
		choice := discord.Choice{Value: string(value)}
		choice.Name, choice.Names = localized(msg.Of(names, value))
		o.Choices = append(o.Choices, choice)
	}
	return o
}

func sizeOption() discord.CommandOption {
	o := text("size")
	for _, side := range game.Sizes() {
		o.Choices = append(o.Choices, discord.Choice{Name: ui.Dimensions(side), Value: strconv.Itoa(int(side))})
	}
	return o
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
