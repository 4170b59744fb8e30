package dispatch

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/monitor"
)

// A Reply is a post, a modal or suggestions.
type Reply struct {
	Post discord.Post
	// Update puts the post in place of the message whose button was used.
	Update bool
	// Origin, if set, is an earlier interaction whose message the post belongs in.
	Origin *discord.Interaction
	// BecomesOrigin asks to hold this interaction for a retry.
	BecomesOrigin bool
	// Live is set where the post shows stored state, which the message must end up showing the latest of.
	Live *Live
	// Mirror is another message that shows what this interaction has changed.
	Mirror *Mirror
	// FollowUp is asked for a second message once the post is sent.
	FollowUp func(context.Context) (*discord.Post, error)
	// FollowUpRefused is called if that message surely was not posted, to take back what counted on it.
	FollowUpRefused func(context.Context) error
	// Undelivered is called if the post did not arrive, to take back what counted on it.
	Undelivered func(context.Context) error

	Modal   *discord.Modal
	Choices []discord.Choice
}

// A Live reply shows state that is already stored, and that others may change.
type Live struct {
	Version int
	Latest  func(context.Context) (Snapshot, error)
	// Once is set for a message that only its one user changes. When that has been shown, a later edit could only undo their next tap.
	Once bool
}

// A Mirror is a public message in the interaction's channel, and the state that it should show.
type Mirror struct {
	Message discord.ID
	Live
}

// A Snapshot is stored state that a message can show.
type Snapshot struct {
	Version int
	Post    func() discord.Post
}

// A Notice is something that the dispatcher itself has to say.
type Notice int

// The notices.
const (
	Failed         Notice = iota // a bug
	Rejected                     // Discord objects to the reply
	TooLate                      // a modal can no longer be opened
	OriginUpdated                // the reply went into an earlier message
	StoredNotShown               // a change is stored, but its message cannot be edited
)

// A Wording puts things into the user's language.
type Wording interface {
	// Explain words a handler's error, or one of this package's.
	Explain(*discord.Interaction, error) (Reply, monitor.Outcome)
	Notice(*discord.Interaction, Notice) string
}
