package checks

import (
	"cmp"
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A picture with a doubt is shared only after a private question. Each answer
// takes the question's place, so that no button is left that could post it again.

// shareBoard gives a board that cannot be shared as it is back to be mended.
func (s *Service) shareBoard(ctx context.Context, req ui.Request, j job, sent *intake.Submission) (ui.Reply, error) {
	j.title = cmp.Or(ui.OneLine(j.title), ui.OneLine(sent.Shown.Title))
	if givens := sent.Shown.Givens(); !givens.Unsure.Empty() {
		return askToShare(req, j, &givens), nil
	}
	shared, err := s.share(ctx, req, parse.Found{Position: sent.Shown.Position, Title: j.title, Link: sent.Shown.Link})
	refused, isRefused := errors.AsType[*ui.Refusal](err)
	if isRefused && refused.Board != nil {
		refused.Post = withFix(req, j, refused.Post, refused.Board)
	}
	if err != nil || !asks(req.Message) {
		return shared, err
	}
	return ui.Reply{
		Post: discord.Post{Content: req.Say(msg.MendPosted), Private: true}, Update: true,
		FollowUp: func(context.Context) (*discord.Post, error) { return &shared.Post, nil },
	}, nil
}

// askToShare asks about the next doubt, and after the last whether to post: no digit does that, as a thumb can slip.
func askToShare(req ui.Request, j job, givens *puzzle.Position) ui.Reply {
	read, head := report.Glance(*givens), msg.ShareUnsure
	if givens.Unsure.Empty() {
		head = msg.MendReady
	}
	post := req.Post(explain.Answer{Head: req.Say(head), Scene: explain.Scene(&read)}, req.Language.Rules(&givens.Rules))
	if givens.Unsure.Empty() {
		post.Rows = ui.Row(ui.Primary(req.Button(msg.ButtonPost, confirmAction.With(questionID{ui.ShareCommand, carry.StampOf(givens)}))))
	}
	post.Private = true
	return ui.Reply{Post: withTaps(req, withFix(req, j, post, givens), &read, ui.ShareCommand), Update: asks(req.Message)}
}

// sharingJob is the job of a question's button.
func sharingJob(req ui.Request) job {
	_, title := ui.DraftOf(req.Message)
	return job{Command: ui.ShareCommand, title: title}
}
