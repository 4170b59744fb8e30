package bot

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A route is a handler and what the dispatcher must know before it returns.
type route struct {
	handle handler
	// private says whether "thinking…" should be; nil is public.
	private func(request) bool
}

func always(request) bool { return true }

// A subcommand of /sudoku.
type subcommand struct {
	name    string
	route   route
	options func() []discord.CommandOption
}

// subcommands are in the order in which they are registered, check first.
var subcommands = []subcommand{
	{"check", route{(*Bot).takeBoard, asksPrivately}, func() []discord.CommandOption {
		return append(boardOptions(), option("private", discordgo.ApplicationCommandOptionBoolean))
	}},
	{"hint", route{(*Bot).takeBoard, asksPrivately}, boardOptions},
	{"solve", route{(*Bot).takeBoard, asksPrivately}, boardOptions},
	{"learn", route{handle: (*Bot).learn}, func() []discord.CommandOption {
		topic := option("topic", discordgo.ApplicationCommandOptionString)
		topic.Autocomplete = true
		return []discord.CommandOption{topic}
	}},
	{"share", route{handle: (*Bot).takeBoard}, func() []discord.CommandOption {
		title := option("title", discordgo.ApplicationCommandOptionString)
		title.MaxLength = maxTitle
		return append(boardOptions(), title)
	}},
	{"new", route{handle: (*Bot).newPuzzle}, func() []discord.CommandOption {
		difficulty := option("difficulty", discordgo.ApplicationCommandOptionString)
		for _, grade := range logic.GeneratedGrades() {
			choice := discord.Choice{Value: string(grade)}
			choice.Name, choice.Names = localized(msg.Of(msg.Grades, grade))
			difficulty.Choices = append(difficulty.Choices, choice)
		}
		return []discord.CommandOption{difficulty}
	}},
	{"daily", route{handle: (*Bot).daily}, nil},
	{"stats", route{(*Bot).stats, always}, nil},
	{"forget", route{(*Bot).askToForget, always}, nil},
	{"help", route{(*Bot).help, always}, nil},
}

// The actions of custom IDs, with their arguments.
const (
	fixAction       action = "fix"    // board, author, command
	retryAction     action = "retry"  // job
	submitAction    action = "box"    // job; short, to leave room for the modal's random part
	oldSubmitAction action = "submit" // the same, in a modal that an earlier release opened
	lookAction      action = "look"   // board, or a menu whose values are boards
	hintAction      action = "hint"   // board, stage, flags; in a new message
	stageAction     action = "stage"  // the same, in place

	playAction     action = "play"      // puzzle, mode
	enterAction    action = "enter"     // puzzle, mode, origin
	movesAction    action = "moves"     // the same, submitted
	undoAction     action = "undo"      // puzzle, mode
	gameHintAction action = "game-hint" // puzzle, mode
	resultsAction  action = "results"   // puzzle
	forgetAction   action = "erase"     // yes or no
)

var actions = map[action]route{
	fixAction:       {handle: (*Bot).fix},
	retryAction:     {handle: (*Bot).retry},
	submitAction:    {(*Bot).submit, func(req request) bool { return jobOf(req).private }},
	oldSubmitAction: {(*Bot).submit, func(req request) bool { return jobOf(req).private }},
	lookAction:      {handle: (*Bot).look},
	hintAction:      {handle: (*Bot).openHint},
	stageAction:     {handle: (*Bot).nextStage},

	playAction:     {handle: (*Bot).play},
	enterAction:    {handle: (*Bot).enterMoves},
	movesAction:    {handle: (*Bot).makeMoves},
	undoAction:     {handle: (*Bot).undo},
	gameHintAction: {handle: (*Bot).gameHint},
	resultsAction:  {handle: (*Bot).results},
	forgetAction:   {handle: (*Bot).forget},
}

func languageOf(in *discord.Interaction) explain.Language {
	language, _ := explain.Match(in.Locale)
	return language
}

// routeOf finds an interaction's handler, and the name under which it is counted.
func routeOf(in *discord.Interaction) (name string, r route, req request) {
	req = request{Interaction: in, Language: languageOf(in)}
	var a action
	if a, req.args = customID(in.Data.CustomID).split(); actions[a].handle != nil {
		return string(a), actions[a], req
	}
	if in.Data.TargetID != "" {
		return "check-message", route{(*Bot).checkMessage, targetIsPrivate}, req
	}
	for _, s := range subcommands {
		if s.name == in.Subcommand() {
			return s.name, s.route, req
		}
	}
	return "unknown", route{handle: func(*Bot, context.Context, request) (reply, error) { return reply{}, errUnknown }}, req
}

// Commands returns what to register with Discord.
func Commands() []discord.Command {
	slash := discord.Command{Type: discordgo.ChatApplicationCommand, Name: "sudoku"}
	slash.Description, slash.Descriptions = localized(msg.CommandSudoku)
	for _, s := range subcommands {
		o := discord.CommandOption{Type: discordgo.ApplicationCommandOptionSubCommand, Name: s.name}
		if o.Description, o.Descriptions = localized(msg.Of(msg.Commands, s.name)); s.options != nil {
			o.Options = s.options()
		}
		slash.Options = append(slash.Options, o)
	}
	menu := discord.Command{Type: discordgo.MessageApplicationCommand}
	menu.Name, menu.Names = localized(msg.CommandMenu)
	return []discord.Command{slash, menu}
}

func boardOptions() []discord.CommandOption {
	return []discord.CommandOption{option("board", discordgo.ApplicationCommandOptionString), option("file", discordgo.ApplicationCommandOptionAttachment)}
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
