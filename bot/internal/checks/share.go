package checks

import (
	"cmp"
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A picture with a doubt is shared only after a private question. Each answer
// takes the question's place, so that no button is left that could post it again.

type postID struct{ Board carry.Ref }

const postAction dispatch.Action[postID] = "share-read"

// shareBoard gives a board that cannot be shared as it is back to be mended.
func (s *Service) shareBoard(ctx context.Context, req ui.Request, j job, sent *intake.Submission) (ui.Reply, error) {
	j.title = cmp.Or(ui.OneLine(j.title), ui.OneLine(sent.Shown.Title))
	if givens := sent.Shown.Givens(); !givens.Unsure.Empty() {
		return askToShare(req, j, &givens), nil
	}
	shared, err := s.share(ctx, req, parse.Found{Position: sent.Shown.Position, Title: j.title, Link: sent.Shown.Link})
	if refused, isRefused := errors.AsType[*ui.Refusal](err); isRefused && refused.Board != nil {
		refused.Post = withFix(req, j, refused.Post, refused.Board)
	}
	if err != nil || !isQuestion(req.Message) {
		return shared, err
	}
	return ui.Reply{
		Post: discord.Post{Content: req.Say(msg.MendPosted), Private: true}, Update: true,
		FollowUp: func(context.Context) (*discord.Post, error) { return &shared.Post, nil },
	}, nil
}

func isQuestion(m *discord.Message) bool { return offers(m, confirmAction) || offers(m, postAction) }

// askToShare asks about the next doubt, and after the last whether to post: no digit does that, as a thumb can slip.
func askToShare(req ui.Request, j job, givens *puzzle.Position) ui.Reply {
	read, head := report.Glance(*givens), msg.ShareUnsure
	if givens.Unsure.Empty() {
		head = msg.MendReady
	}
	post := req.Post(explain.Answer{Head: req.Say(head), Scene: explain.Scene(&read)}, req.Language.Rules(&givens.Rules))
	if givens.Unsure.Empty() {
		post.Rows = ui.Row(ui.Primary(req.Button(msg.ButtonPost, postAction.With(postID{carry.RefTo(givens)}))))
	}
	post.Private = true
	return ui.Reply{Post: withTaps(req, withFix(req, j, post, givens), &read, ui.ShareCommand), Update: isQuestion(req.Message)}
}

// sharingJob is the job of a question's button.
func sharingJob(req ui.Request) job {
	_, title := ui.DraftOf(req.Message)
	return job{Command: ui.ShareCommand, title: title}
}

func (s *Service) post(ctx context.Context, req ui.Request, id postID) (ui.Reply, error) {
	if !offers(req.Message, postAction) {
		return ui.Reply{}, req.Refuse(msg.MendChanged)
	}
	p, err := ui.PositionOn(req.Message, id.Board)
	if err != nil {
		return ui.Reply{}, err
	}
	return s.doJob(ctx, req, sharingJob(req), intake.Single(p))
}
