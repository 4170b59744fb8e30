package checks

import (
	"context"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/hints"
	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Every door through which a user sends a board leads to doJob.

// A job is what is to be done with a board. It travels in custom IDs, through
// the modal and through every retry.
type job struct {
	Command ui.BoardCommand
	Private bool
	Update  bool              // the result replaces the message that opened the modal
	Before  carry.Ref         // the board that is being fixed, if any
	Origin  discord.ID        // see dispatch.Reply
	carried carry.URL         // holds what Before does not
	rules   []puzzle.RuleName // of the option
	title   string            // travels in the modal's second box

	asksRules bool   // the option was mistyped, so the modal has a box for it
	mistyped  string // what that box starts with
}

// A jobID is a job as a custom ID holds it.
type jobID struct {
	Command ui.BoardCommand
	Flags   string
	Before  carry.Ref
	Origin  discord.ID
}

type retryID struct {
	jobID
	MistypedRules string
}

const (
	retryAction dispatch.Action[retryID] = "retry"
	// submitAction is short, to leave room for the modal's random part. A modal
	// that an earlier release opened comes back with oldSubmitAction.
	submitAction    dispatch.Action[jobID] = "box"
	oldSubmitAction dispatch.Action[jobID] = "submit"
)

const (
	privateFlag, updateFlag, rulesFlag = "p", "u", "?"
	boardBox, titleBox, rulesBox       = "board", "title", "rules"
)

func (j job) id() jobID {
	id := jobID{Command: j.Command, Before: j.Before, Origin: j.Origin}
	if j.Private {
		id.Flags += privateFlag
	}
	if j.Update {
		id.Flags += updateFlag
	}
	if j.asksRules {
		id.Flags += rulesFlag
	}
	id.Flags += string(carry.LettersOf(j.rules))
	return id
}

// fixing returns j with p as the board that is being fixed. That has all the rules, so the custom ID has room for it.
func (j job) fixing(p *puzzle.Position) job {
	j.Before, j.carried, j.rules = carry.RefTo(p), carry.CargoOf(p).URL, nil
	return j
}

func (id jobID) job() job {
	return job{
		rules:   carry.Letters(id.Flags).Names(),
		Command: id.Command, Before: id.Before, Origin: id.Origin,
		Private: strings.Contains(id.Flags, privateFlag), Update: strings.Contains(id.Flags, updateFlag),
		asksRules: strings.Contains(id.Flags, rulesFlag),
	}
}

// jobOf returns the job of a slash command or of its modal.
func jobOf(req ui.Request) job {
	for _, action := range []dispatch.Action[jobID]{submitAction, oldSubmitAction} {
		if id, ok := action.Read(req.Data.CustomID); ok {
			j := id.job()
			j.title, j.carried = req.Field(titleBox), ui.URLOn(req.Message)
			if j.asksRules {
				return j.withRules(req.Field(rulesBox))
			}
			return j
		}
	}
	command := ui.BoardCommand(req.Subcommand())
	private := req.Option("private") == "true" || command == ui.HintCommand || command == ui.SolveCommand
	return job{Command: command, Private: private, title: req.Option("title")}.withRules(req.Option("rules"))
}

// AsksPrivately reports whether the answer to a command that takes a board is private.
func AsksPrivately(in *discord.Interaction) bool { return jobOf(ui.RequestOf(in)).Private }

// TakeBoard is every slash command that takes a board.
func (s *Service) TakeBoard(ctx context.Context, req ui.Request) (ui.Reply, error) {
	in := input{text: req.Option("board")}
	err := refuseRules(req, req.Option("rules"), in.text)
	if err != nil {
		return ui.Reply{}, err
	}
	if id := req.Option("file"); id != "" {
		in.files = append(in.files, req.Data.Resolved.Attachments[discord.ID(id)])
	} else if in.text == "" {
		return boardModal(req, jobOf(req), ""), nil
	}
	return s.readAndDo(ctx, req, jobOf(req), in)
}

func boardModal(req ui.Request, j job, text string) ui.Reply {
	modal := discord.Modal{CustomID: string(submitAction.With(j.id())), Title: req.Say(msg.ModalTitle), Boxes: []discord.TextBox{{
		CustomID: boardBox, Label: req.Say(msg.ModalLabel), Placeholder: "53..7....\n6..195...\n.98....6.\n…",
		Value: text, MaxLength: discord.MaxTextBox, Large: true,
	}}}
	if text == "" || j.asksRules { // a file may have come with the text
		modal.Upload, modal.Boxes[0].Optional = req.Say(msg.ModalUpload), true
	}
	switch j.Command {
	case ui.ShareCommand:
		modal.Boxes = append(modal.Boxes, discord.TextBox{CustomID: titleBox, Label: req.Say(msg.ModalShareTitle), Value: ui.OneLine(j.title), MaxLength: ui.MaxTitle, Optional: true})
	case ui.GivensCommand:
		modal.Title = req.Say(msg.ModalGivens)
	}
	if j.asksRules {
		modal.Boxes = append(modal.Boxes, discord.TextBox{CustomID: rulesBox, Label: req.Say(msg.MendRules), Value: j.mistyped, MaxLength: discord.MaxTextBox, Optional: true})
	}
	return ui.Reply{Modal: &modal}
}

func (s *Service) submit(ctx context.Context, req ui.Request, _ jobID) (ui.Reply, error) {
	err := refuseRules(req, req.Field(rulesBox), req.Field(boardBox))
	if err != nil {
		return ui.Reply{}, err
	}
	return s.readAndDo(ctx, req, jobOf(req), input{text: req.Field(boardBox), files: req.Uploads(), mends: req.Message != nil})
}

func (s *Service) readAndDo(ctx context.Context, req ui.Request, j job, in input) (ui.Reply, error) {
	sent, err := s.read(ctx, req, j, in)
	if err == nil && j.Command == ui.GivensCommand {
		sent.Shown.Position, err = withGivens(req, j, sent.Shown.Position)
	}
	if err != nil {
		return ui.Reply{}, err
	}
	return s.doJob(ctx, req, j, sent)
}

func (s *Service) doJob(ctx context.Context, req ui.Request, j job, sent *intake.Submission) (r ui.Reply, err error) {
	origin := s.dispatcher.Origin(j.Origin)
	switch j.Command {
	case ui.CheckCommand:
		var replaced *discord.Message
		if origin != nil {
			replaced = origin.Message
		} else if j.Update {
			replaced = req.Message
		}
		r, err = s.check(ctx, req, j, sent, replaced)
	case ui.ShareCommand:
		r, err = s.shareBoard(ctx, req, j, sent)
	case ui.HintCommand:
		r, err = s.hints.Answer(ctx, req, hints.Hint{Position: sent.Shown.Position})
	case ui.GivensCommand:
		r, err = s.hints.Answer(ctx, req, hints.Hint{Position: sent.Shown.Position, Stage: report.WhichCells})
	case ui.SolveCommand:
		r, err = s.solve(ctx, req, sent.Shown.Position)
	default:
		err = dispatch.ErrUnknown
	}
	if sent.Count > 1 && j.Command != ui.CheckCommand {
		r.Post.Content = ui.Lines(r.Post.Content, ui.SmallPrint+req.Say(msg.NoteFirstOnly, explain.Count(sent.Count)))
	}
	r.Post.Private, r.Update, r.Origin = r.Post.Private || j.Private, r.Update || j.Update, origin
	return r, err
}
