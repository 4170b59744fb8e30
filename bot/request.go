package bot

import (
	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
)

// A request is an interaction and its user's language.
type request struct {
	*discord.Interaction
	explain.Language
}

func requestOf(in *discord.Interaction) request {
	language, _ := explain.Match(in.Locale)
	return request{in, language}
}

type reply = dispatch.Reply

func (req request) button(label msg.Key, id dispatch.CustomID) discordgo.Button {
	return discordgo.Button{Label: req.Say(label), Style: discordgo.SecondaryButton, CustomID: string(id)}
}

func primary(button discordgo.Button) discordgo.Button {
	button.Style = discordgo.PrimaryButton
	return button
}

func row(components ...discordgo.MessageComponent) []discordgo.ActionsRow {
	if len(components) == 0 {
		return nil
	}
	return []discordgo.ActionsRow{{Components: components}}
}
