package checks

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// check is /sudoku check. Replaced is the message that the result takes the place of, or nil.
func (s *Service) check(ctx context.Context, req ui.Request, j job, sent *intake.Submission, replaced *discord.Message) (r ui.Reply, err error) {
	if sent.Count == 1 {
		sent.List = listOn(replaced)
	}
	checked, err := s.examine(ctx, &sent.Shown.Position)
	if err != nil {
		return r, err
	}
	err = s.queues.Judge(ctx, sent.Shown.Extra != nil || sent.HasExtraRules(), func() {
		r.Post = checkPost(ctx, req, &checked, sent, fixIDFor(req, sent, replaced))
	})
	if sent.Fault != nil && sent.Fault.IsBrokenBoard() {
		j.Update, j.Origin = false, "" // mending that board must not replace this one
		r.FollowUp = func(context.Context) (*discord.Post, error) {
			post := refuseFault(req, j, sent.Fault).Post
			post.Private = true
			return &post, nil
		}
	}
	return r, err
}

// examine reports on a position. One that needs the general solver waits in a queue of
// its own, and where that is full or the time runs out, its solutions are honestly unknown.
func (s *Service) examine(ctx context.Context, p *puzzle.Position) (r report.Report, err error) {
	if !p.Classic() {
		err = s.queues.Judge(ctx, p.Extra != nil, func() { r = report.Glance(*p) })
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
		_ = s.queues.Solving.Run(ctx, func() error {
			r = report.Of(ctx, *p)
			return nil
		})
	}
	return r, err
}

func checkPost(ctx context.Context, req ui.Request, checked *report.Report, sent *intake.Submission, fix ui.FixID) discord.Post {
	p := &sent.Shown.Position
	buttons := []discordgo.MessageComponent{req.Button(msg.ButtonFix, ui.FixAction.With(fix))}
	if checked.HasHiddenMistake() || checked.Removed != nil {
		buttons = append(buttons, ui.HintButton(req, msg.ButtonMistake, p, report.WhichCells))
	} else if checked.Outcome() == report.Solvable && checked.Hintable() {
		buttons = append(buttons, ui.HintButton(req, msg.ButtonHint, p, report.WhereToLook))
	}
	if len(intake.UncheckedDiagonals(&p.Rules)) > 0 {
		buttons = append(buttons, req.Button(msg.ButtonDiagonals, ui.DiagonalsAction.With(ui.FixID{Board: carry.RefTo(p), Author: req.UserID()})))
	}
	buttons = append(buttons, conflictsButton(req, checked)...)
	var indices, paired string
	if fix.Command == arrayCommand && checked.Conflicts != nil {
		indices = ui.SmallPrint + ui.InlineCode(explain.Indices(checked.Conflicts))
	}
	if sent.Paired {
		paired = req.Say(msg.NoteAttempt)
	}
	cargo := carry.CargoOf(p)
	others, menu := showList(ctx, req, &sent.List, cargo)
	post := req.Post(req.Language.Check(checked), indices, paired, req.Language.Rules(&p.Rules), ui.BoardLine(p), others)
	if p.Filled().Empty() {
		post.Picture = ui.KeepDigits(post.Picture, p)
	}
	post.Rows = append(ui.Row(append(buttons, ui.SolverLink(req, p)...)...), menu...)
	return withTaps(req, req.CarryingAll(post, cargo), checked, ui.CheckCommand)
}

// fix opens the checked board for editing.
func (*Service) fix(_ context.Context, req ui.Request, id ui.FixID) (ui.Reply, error) {
	if req.Message == nil {
		return ui.Reply{}, dispatch.ErrUnknown
	}
	p, err := ui.PositionOn(req.Message, id.Board)
	if err != nil {
		return ui.Reply{}, err
	}
	j := mendingJob(req, id)
	j.Before = carry.RefTo(&p) // an older button's reference says less
	return boardModal(req, j, intake.Editable(&p)), nil
}

// checkDiagonals checks a board again, with the diagonals that were only seen on it.
func (s *Service) checkDiagonals(ctx context.Context, req ui.Request, id ui.FixID) (ui.Reply, error) {
	p, err := ui.PositionOn(req.Message, id.Board)
	if err != nil {
		return ui.Reply{}, err
	}
	p.Rules = intake.WithDiagonals(p.Rules, p.Unchecked)
	return s.doJob(ctx, req, mendingJob(req, fixOn(req.Message)), intake.Single(p))
}

// look checks the board of a button or of a menu's option, in private.
func (s *Service) look(ctx context.Context, req ui.Request, id ui.LookID) (ui.Reply, error) {
	p, err := ui.PositionOn(req.Message, id.Board)
	if req.UsedMenu() {
		p, _, err = carry.Option(req.Data.Values[0]).Find(ui.URLOn(req.Message).Boards())
	}
	if err != nil {
		return ui.Reply{}, err
	}
	return s.doJob(ctx, req, job{Command: ui.CheckCommand, Private: true}, intake.Single(p))
}
