package checks

import (
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
)

// controlOn returns the arguments of a message's first control with an action. The message may be nil.
func controlOn[Args any](m *discord.Message, action dispatch.Action[Args]) (none Args, found bool) {
	if m == nil {
		return none, false
	}
	for c := range m.AllComponents() {
		if args, isIt := action.Read(c.CustomID); isIt {
			return args, true
		}
	}
	return none, false
}
