// Package ui is what the features of package bot share: a request, Discord's markup,
// the layout of an answer, refusals and their drafts, and the queues of slow work.
package ui

import (
	"cmp"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
)

// A Request is an interaction and its user's language.
type Request struct {
	*discord.Interaction
	Language explain.Language
}

// RequestOf finds an interaction's language.
func RequestOf(in *discord.Interaction) Request {
	language, _ := explain.Match(in.Locale)
	return Request{in, language}
}

// A Reply is what a handler returns.
type Reply = dispatch.Reply

// Button returns a grey button in the user's language.
func (req Request) Button(label msg.Key, id dispatch.CustomID) discordgo.Button {
	return discordgo.Button{Label: req.Say(label), Style: discordgo.SecondaryButton, CustomID: string(id)}
}

// Primary makes a button the one to press.
func Primary(button discordgo.Button) discordgo.Button {
	button.Style = discordgo.PrimaryButton
	return button
}

// Row returns one row, or none for no components.
func Row(components ...discordgo.MessageComponent) []discordgo.ActionsRow {
	if len(components) == 0 {
		return nil
	}
	return []discordgo.ActionsRow{{Components: components}}
}

// Say returns a sentence in the user's language.
func (req Request) Say(key msg.Key, args ...explain.Args) string {
	return req.Language.Say(key, args...)
}

// UserName returns the name to show for whoever acted.
func (req Request) UserName() string {
	return discord.Cut(cmp.Or(OneLine(req.DisplayName()), req.Member.User.Username, req.User.Username), MaxName) // a nickname can be invisible
}

// FromPublicMessage reports whether the request is a text box that was opened from a message which everyone sees.
func (req Request) FromPublicMessage() bool {
	return req.Type == discordgo.InteractionModalSubmit && req.Message != nil && !req.Message.Private()
}
