package dispatch

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/internal/discord"
)

// Discord gives two ways to edit a message that an interaction did not come
// from. For a quarter of an hour, the token of an earlier click on it does. And a
// bot that is in the server can edit its own messages, if it sees the channel.
// Without either, the message catches up when someone next clicks on it.

// A handle is what a replica knows of how to edit a public message.
type handle struct {
	click     *discord.Interaction
	forbidden bool // to the bot itself; asking again would count towards a ban
}

func (d *Dispatcher) handleOf(message discord.ID) handle {
	h, _ := d.handles.Get(message)
	return h
}

// holdClick keeps an interaction whose token edits the public message that it came from.
func (d *Dispatcher) holdClick(in *discord.Interaction) {
	click := &discord.Interaction{ApplicationID: in.ApplicationID, Token: in.Token, Received: in.Received}
	d.handles.Add(in.Message.ID, handle{click: click, forbidden: d.handleOf(in.Message.ID).forbidden})
}

func (s *sender) mirror(m *Mirror) error {
	return s.refresh(m.Message, &m.Live, func(ctx context.Context, post discord.Post) (err error) {
		h := s.handleOf(m.Message)
		switch {
		case h.click != nil && time.Since(h.click.Received) < tokenLifetime:
			err = s.client.Edit(ctx, h.click, post)
		case !h.forbidden && s.in.Installs.Server != "":
			err = s.client.EditMessage(ctx, s.in.ChannelID, m.Message, post)
			h.forbidden = discord.Refused(err)
		}
		if discord.Refused(err) { // the message is gone or closed to us; the move itself was shown
			s.handles.Add(m.Message, handle{forbidden: h.forbidden})
			return nil
		}
		return err
	})
}
