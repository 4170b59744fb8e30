package checks

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/report"
)

// conflictsButton offers the conflicts that a check has no line for, if there are any.
func conflictsButton(req ui.Request, checked *report.Report) []discordgo.MessageComponent {
	if _, complete := explain.ShortList(new(explain.Scene(checked))); complete {
		return nil
	}
	return []discordgo.MessageComponent{req.Button(msg.ConflictAll, ui.ConflictsAction.With(ui.LookID{Board: carry.RefTo(&checked.Position)}))}
}

// listConflicts lists, in private, as many as a message holds.
func (s *Service) listConflicts(ctx context.Context, req ui.Request, id ui.LookID) (r ui.Reply, err error) {
	p, err := ui.PositionOn(req.Message, id.Board)
	if err != nil {
		return r, err
	}
	err = s.queues.Judge(ctx, p.Extra != nil, func() {
		checked := report.Glance(p)
		head, tail := ui.Bold(req.Language.Verdict(&checked)), req.AsRead(&p)
		lines := req.Language.Conflicts(new(explain.Scene(&checked)), discord.MaxContent-discord.Length(head+"\n\n"+tail))
		r.Post = discord.Post{Content: ui.Lines(head, ui.Bullets(lines), tail), Private: true}
		if !carry.Packable(&p) {
			r.Post = req.Carrying(r.Post, &p)
		}
	})
	return r, err
}
