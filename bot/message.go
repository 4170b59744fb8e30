package bot

import (
	"context"
	"strings"

	"github.com/sudokubot/sudokubot/internal/discord"
)

// checkMessage is the message command, "Check Sudoku".
func (b *Bot) checkMessage(ctx context.Context, req request) (reply, error) {
	target, j := req.Data.Resolved.Messages[req.Data.TargetID], job{command: checkCommand, private: targetIsPrivate(req)}
	if found := boardsOnControls(&target); found.count > 0 {
		return b.doJob(ctx, req, j, found)
	}
	in := input{text: strings.Join(target.Texts(), "\n"), files: target.Files(), echoes: len(target.Embeds) > 0}
	if typed, _ := draftOf(&target); target.Author.ID == req.ApplicationID && typed != "" {
		in = input{text: typed} // our own refusal: its words are not the user's
	}
	return b.readAndDo(ctx, req, j, in)
}

// boardsOnControls reads our own buttons and menu, which know more than our text: the givens, and further boards.
func boardsOnControls(m *discord.Message) (found boards) {
	for c := range m.AllComponents() {
		if _, args := customID(c.CustomID).split(); len(args) > 0 && found.count == 0 {
			if reading, err := unpack(args[0]); err == nil {
				found = single(reading)
			}
		}
		for _, option := range c.Options {
			if reading, err := unpack(discord.Cut(option.Value, packedLength)); err == nil && found.count > 0 {
				found.list(listedBoard{reading: reading})
			}
		}
	}
	return found
}

func targetIsPrivate(req request) bool {
	target := req.Data.Resolved.Messages[req.Data.TargetID]
	return target.Private()
}
