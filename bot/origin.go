package bot

import (
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
)

// A slip in a text box that was opened from a public message gets a private
// refusal, and Discord lets the retry update only that refusal. So the refused
// interaction, the origin, is held for as long as its token can still edit the
// public message. Without it (later, or on another replica), the retry posts anew.

const tokenLifetime = 14 * time.Minute // Discord's 15, less a margin

// mayBeOrigin reports whether a request is a text box that was opened from a message
// which its refusal cannot stand in for: a public one, or a game's board.
func (req request) mayBeOrigin() bool {
	return req.Type == discordgo.InteractionModalSubmit && req.Message != nil && (!req.Message.Private() || showsPlay(req.Message))
}

// originFor returns the origin that a retry of this request should name.
func (req request) originFor(earlier discord.ID) discord.ID {
	if req.mayBeOrigin() {
		return req.ID
	}
	return earlier
}

func (b *Bot) holdOrigin(in *discord.Interaction) {
	held := *in
	held.Data = discord.Data{}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.origins.put(in.ID, &held)
}

// origin returns a held interaction, or nil.
func (b *Bot) origin(id discord.ID) *discord.Interaction {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if in, ok := b.origins.get(id); ok && time.Since(in.Received) < tokenLifetime {
		return in
	}
	return nil
}
