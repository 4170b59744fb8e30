package bot

import (
	"context"
	"strconv"

	"github.com/bwmarrin/discordgo"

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
	handle  func(*Bot, context.Context, request) (reply, error)
	private func(*discord.Interaction) bool
	options func() []discord.CommandOption
}

func always(*discord.Interaction) bool { return true }

// subcommands are in the order in which they are registered, check first.
var subcommands = []subcommand{
	{"check", (*Bot).takeBoard, asksPrivately, checkOptions},
	{"hint", (*Bot).takeBoard, asksPrivately, ruledOptions},
	{"solve", (*Bot).takeBoard, asksPrivately, ruledOptions},
	{"learn", (*Bot).learn, nil, learnOptions},
	{"drill", (*Bot).drill, nil, drillOptions},
	{"share", (*Bot).takeBoard, nil, shareOptions},
	{"new", (*Bot).newPuzzle, nil, newOptions},
	{"daily", (*Bot).daily, nil, nil},
	{"schedule", (*Bot).schedule, always, scheduleOptions},
	{"stats", (*Bot).stats, always, nil},
	{"forget", (*Bot).askToForget, always, nil},
	{"help", (*Bot).help, always, nil},
}

func (b *Bot) routes() *dispatch.Router {
	router := new(dispatch.Router)
	for _, s := range subcommands {
		router.Subcommand(dispatch.Route{Name: s.name, Handle: b.handler(s.handle), Private: s.private})
	}
	router.MessageCommand(explain.English.Say(msg.CommandMenu), dispatch.Route{Name: "check-message", Handle: b.handler((*Bot).checkMessage), Private: targetIsPrivate})
	router.MessageCommand(explain.English.Say(msg.CommandHintMenu), dispatch.Route{Name: "hint-message", Handle: b.handler((*Bot).hintMessage), Private: always})

	for _, action := range []dispatch.Action[jobID]{submitAction, oldSubmitAction} {
		route := routeOf(action, b.submit)
		route.Name, route.Private = string(oldSubmitAction), asksPrivately
		router.Action(string(action), route)
	}
	on(router, retryAction, b.retry)
	on(router, fixAction, b.fix)
	on(router, lookAction, b.look)
	on(router, hintAction, b.openHint)
	on(router, stageAction, b.nextStage)
	on(router, givensAction, b.askForGivens)
	on(router, exampleAction, b.anotherExample)
	on(router, practiseAction, b.practise)
	on(router, pickAction, b.answerDrill)

	on(router, playAction, b.play)
	on(router, enterAction, b.enterMoves)
	on(router, movesAction, b.makeMoves)
	on(router, undoAction, b.undo)
	on(router, openPadAction, b.openPad)
	on(router, padAction, b.tap)
	on(router, placeAction, b.placeHint)
	on(router, gameHintAction, b.gameHint)
	on(router, resultsAction, b.results)
	on(router, publishAction, b.publishResults)
	on(router, stopScheduleAction, b.stopSchedule)
	on(router, forgetAction, b.forget)
	return router
}

func (b *Bot) handler(handle func(*Bot, context.Context, request) (reply, error)) dispatch.Handler {
	return func(ctx context.Context, in *discord.Interaction) (reply, error) {
		return handle(b, ctx, requestOf(in))
	}
}

// An actionHandler gets the arguments of its custom ID.
type actionHandler[Args any] func(context.Context, request, Args) (reply, error)

func on[Args any](router *dispatch.Router, action dispatch.Action[Args], handle actionHandler[Args]) {
	router.Action(string(action), routeOf(action, handle))
}

func routeOf[Args any](action dispatch.Action[Args], handle actionHandler[Args]) dispatch.Route {
	return dispatch.Route{Name: string(action), Handle: func(ctx context.Context, in *discord.Interaction) (reply, error) {
		args, ok := action.Read(in.Data.CustomID)
		if !ok {
			return reply{}, dispatch.ErrUnknown
		}
		return handle(ctx, requestOf(in), args)
	}}
}

// Commands returns what to register with Discord.
func Commands() []discord.Command {
	slash := discord.Command{Type: discordgo.ChatApplicationCommand, Name: "sudoku"}
	slash.Description, slash.Descriptions = localized(msg.CommandSudoku)
	for _, s := range subcommands {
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
	title.MaxLength = maxTitle
	return append(boardOptions(), title)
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
		size.Choices = append(size.Choices, discord.Choice{Name: dimensions(side), Value: strconv.Itoa(int(side))})
	}
	return []discord.CommandOption{difficulty, size}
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
