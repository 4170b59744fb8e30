package bot

import (
	"cmp"
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

type (
	fixID struct {
		Board   carry.Ref
		Author  discord.ID
		Command boardCommand
	}
	// A lookID is a button's board. The menu of further boards has none, and what its options do not hold instead.
	lookID struct {
		Board carry.Ref
		intake.Counts
	}
)

const (
	fixAction  dispatch.Action[fixID]  = "fix"
	lookAction dispatch.Action[lookID] = "look"
)

// check is /sudoku check. Replaced is the message that the result takes the place of, or nil.
func (b *Bot) check(ctx context.Context, req request, j job, sent *intake.Submission, replaced *discord.Message) (r reply, err error) {
	if sent.Count == 1 {
		sent.List = listOn(replaced)
	}
	checked, err := b.examine(ctx, &sent.Shown)
	if err != nil {
		return r, err
	}
	err = b.judge(ctx, sent.Shown.Extra != nil || sent.HasExtraRules(), func() {
		r.Post = checkPost(ctx, req, &checked, sent)
	})
	if sent.Fault != nil && sent.Fault.IsBrokenBoard() {
		j.Update, j.Origin = false, "" // mending that board must not replace this one
		r.FollowUp = func(context.Context) (*discord.Post, error) {
			post := refuseFault(req, j, sent.Fault).post
			post.Private = true
			return &post, nil
		}
	}
	return r, err
}

// judge does work of a fixed cost at once. What a link's rules can make costly waits its turn.
func (b *Bot) judge(ctx context.Context, mayBeCostly bool, work func()) error {
	if !mayBeCostly {
		work()
		return nil
	}
	return b.judging.Run(ctx, func() error {
		work()
		return nil
	})
}

// examine reports on a position. One that needs the general solver waits in a queue of
// its own, and where that is full or the time runs out, its solutions are honestly unknown.
func (b *Bot) examine(ctx context.Context, p *puzzle.Position) (r report.Report, err error) {
	if !p.Classic() {
		err = b.judge(ctx, p.Extra != nil, func() { r = report.Glance(*p) })
	}
	ctx, cancel := context.WithTimeout(ctx, glanceTime)
	defer cancel()
	switch {
	case err != nil:
	case p.Classic():
		r = report.Of(ctx, *p)
	case !r.Valid():
		r.Solutions = sudoku.None
	default:
		r.Solutions = sudoku.Unknown
		_ = b.solving.Run(ctx, func() error {
			r = report.Of(ctx, *p)
			return nil
		})
	}
	return r, err
}

func checkPost(ctx context.Context, req request, checked *report.Report, sent *intake.Submission) discord.Post {
	p := &sent.Shown
	buttons := []discordgo.MessageComponent{fixButton(req, p, checkCommand)}
	if checked.HasHiddenMistake() || checked.Removed != nil {
		buttons = append(buttons, mistakeButton(req, p))
	} else if checked.Outcome() == report.Solvable && checked.Hintable() {
		buttons = append(buttons, req.button(msg.ButtonHint, hintAction.With(hintAt(p, whereToLook))))
	}
	var paired string
	if sent.Paired {
		paired = req.Say(msg.NoteAttempt)
	}
	boards := carry.Boards{}
	boards.Add(carry.Shown, *p)
	others, menu := showList(ctx, req, &sent.List, boards)
	post := req.post(req.Check(checked), paired, req.asRead(p), others)
	post.Rows = append(row(append(buttons, solverLink(req, p)...)...), menu...)
	return req.carryingAll(post, boards)
}

func fixButton(req request, p *puzzle.Position, command boardCommand) discordgo.Button {
	return req.button(msg.ButtonFix, fixAction.With(fixID{carry.RefTo(p), req.UserID(), command}))
}

// fix opens the checked board for editing. Only its author's result replaces the message.
func (*Bot) fix(_ context.Context, req request, id fixID) (reply, error) {
	if req.Message == nil {
		return reply{}, dispatch.ErrUnknown
	}
	p, err := positionOn(req.Message, id.Board)
	if err != nil {
		return reply{}, err
	}
	byAuthor := id.Author == req.UserID()
	j := job{Command: cmp.Or(id.Command, checkCommand), Before: carry.RefTo(&p)} // an older button's reference says less
	j.Update, j.Private = byAuthor, !byAuthor || req.Message.Private()
	return boardModal(req, j, intake.Editable(&p)), nil
}

// look checks the board of a button or of a menu's option, in private.
func (b *Bot) look(ctx context.Context, req request, id lookID) (reply, error) {
	p, err := positionOn(req.Message, id.Board)
	if req.UsedMenu() {
		p, _, err = carry.Option(req.Data.Values[0]).Find(urlOn(req.Message).Boards())
	}
	if err != nil {
		return reply{}, err
	}
	return b.doJob(ctx, req, job{Command: checkCommand, Private: true}, intake.Single(p))
}
