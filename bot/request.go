package bot

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/parse"
)

// A handler works out the answer to a request.
type handler func(b *Bot, ctx context.Context, req request) (reply, error)

// A request is an interaction and its user's language.
type request struct {
	*discord.Interaction
	explain.Language
	args []string // of its custom_id
}

// arg returns an argument of the custom_id, or "".
func (req request) arg(i int) string {
	if i < len(req.args) {
		return req.args[i]
	}
	return ""
}

// A reply is a post, a modal or suggestions.
type reply struct {
	post discord.Post
	// update puts the post in place of the message whose button was used.
	update bool
	// origin, if set, is an earlier interaction whose message the post belongs in.
	origin *discord.Interaction
	// becomesOrigin asks to hold this interaction for a retry.
	becomesOrigin bool
	// live is set where the post shows stored state, which the message must end up showing the latest of.
	live *live
	// followUp is asked for a second message once the post is sent.
	followUp func(context.Context) (*discord.Post, error)

	modal   *discord.Modal
	choices []discord.Choice
}

// A refusal is an error that the user can mend. Its post is always private.
type refusal struct {
	post  discord.Post
	cause parse.Cause // if a board could not be read
}

func (*refusal) Error() string { return "refused" }

func (req request) refuse(key msg.Key, args ...explain.Args) *refusal {
	return &refusal{post: discord.Post{Content: req.Say(key, args...)}}
}

func (req request) button(label msg.Key, id customID) discordgo.Button {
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
