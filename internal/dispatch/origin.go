package dispatch

import (
	"time"

	"github.com/sudokubot/sudokubot/internal/discord"
)

// A slip in a text box that was opened from a message gets a private refusal, and
// Discord lets the retry update only that refusal. So the refused interaction,
// the origin, is held for as long as its token can still edit the first message.
// Without it (later, or on another replica), the retry posts anew.

const tokenLifetime = 14 * time.Minute // Discord's 15, less a margin

func (d *Dispatcher) holdOrigin(in *discord.Interaction) {
	held := *in
	held.Data = discord.Data{}
	d.origins.Add(in.ID, &held)
}

// Origin returns a held interaction, or nil.
func (d *Dispatcher) Origin(id discord.ID) *discord.Interaction {
	if in, ok := d.origins.Get(id); ok && time.Since(in.Received) < tokenLifetime {
		return in
	}
	return nil
}
