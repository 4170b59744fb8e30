package checks

import (
	"cmp"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/intake"
)

// A check may be mended in place by whoever ran it and whoever sent its board. Its Fix button names both.

// arrayCommand is the check of a board that came as an array. The Fix button has no room for a flag, and its text box shows plain rows.
const arrayCommand ui.BoardCommand = "array"

// fixIDFor returns the Fix button's arguments for a check, which keeps the menders of a message that it replaces.
func fixIDFor(req ui.Request, sent *intake.Submission, replaced *discord.Message) ui.FixID {
	id := fixOn(replaced)
	id.Board, id.Author, id.Command = carry.RefTo(&sent.Shown.Position), cmp.Or(id.Author, req.UserID()), ui.CheckCommand
	if sent.Shown.Array || fixOn(cmp.Or(replaced, req.Message)).Command == arrayCommand {
		id.Command = arrayCommand
	}
	if target, isOnMessage := req.Data.Resolved.Messages[req.Data.TargetID]; isOnMessage {
		id.Sender = ui.TagOf(target.Author.ID)
	}
	return id
}

// fixOn returns the arguments of a message's Fix button, or none.
func fixOn(m *discord.Message) ui.FixID {
	id, _ := controlOn(m, ui.FixAction)
	return id
}

// mendingJob replaces a button's message for its menders, and answers anyone else in private.
func mendingJob(req ui.Request, id ui.FixID) job {
	isMender := id.Author == req.UserID() || id.Sender == ui.TagOf(req.UserID())
	if id.Command == "" || id.Command == arrayCommand {
		id.Command = ui.CheckCommand
	}
	return job{Command: id.Command, Update: isMender, Private: !isMender || req.Message.Private()}
}
