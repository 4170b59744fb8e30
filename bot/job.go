package bot

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Every door through which a user sends a board leads to doJob.

// A boardCommand is the name of a subcommand that takes a board, or givensCommand.
type boardCommand string

const (
	checkCommand boardCommand = "check"
	hintCommand  boardCommand = "hint"
	solveCommand boardCommand = "solve"
	shareCommand boardCommand = "share"
	// givensCommand takes the puzzle of the board that is being mended.
	givensCommand boardCommand = "clues"
)

// A job is what is to be done with a board. It travels in custom IDs, through
// the modal and through every retry.
type job struct {
	Command boardCommand
	Private bool
	Update  bool              // the result replaces the message that opened the modal
	Before  carry.Ref         // the board that is being fixed, if any
	Origin  discord.ID        // see dispatch.Reply
	carried carry.URL         // holds what Before does not
	rules   []puzzle.RuleName // of the option
	title   string            // travels in the modal's second box
}

// A jobID is a job as a custom ID holds it.
type jobID struct {
	Command boardCommand
	Flags   string
	Before  carry.Ref
	Origin  discord.ID
}

const (
	retryAction dispatch.Action[jobID] = "retry"
	// submitAction is short, to leave room for the modal's random part. A modal
	// that an earlier release opened comes back with oldSubmitAction.
	submitAction    dispatch.Action[jobID] = "box"
	oldSubmitAction dispatch.Action[jobID] = "submit"
)

const (
	privateFlag, updateFlag = "p", "u"
	boardBox, titleBox      = "board", "title"
)

func (j job) id() jobID {
	id := jobID{Command: j.Command, Before: j.Before, Origin: j.Origin}
	if j.Private {
		id.Flags += privateFlag
	}
	if j.Update {
		id.Flags += updateFlag
	}
	id.Flags += string(carry.LettersOf(j.rules))
	return id
}

// fixing returns j with p as the board that is being fixed. That has all the rules, so the custom ID has room for it.
func (j job) fixing(p *puzzle.Position) job {
	boards := carry.Boards{}
	boards.Add(carry.Shown, *p)
	j.Before, j.carried, j.rules = carry.RefTo(p), boards.URL(), nil
	return j
}

func (id jobID) job() job {
	return job{
		rules:   carry.Letters(id.Flags).Names(),
		Command: id.Command, Before: id.Before, Origin: id.Origin,
		Private: strings.Contains(id.Flags, privateFlag), Update: strings.Contains(id.Flags, updateFlag),
	}
}

// jobOf returns the job of a slash command or of its modal.
func jobOf(req request) job {
	for _, action := range []dispatch.Action[jobID]{submitAction, oldSubmitAction} {
		if id, ok := action.Read(req.Data.CustomID); ok {
			j := id.job()
			j.title, j.carried = req.Field(titleBox), urlOn(req.Message)
			return j
		}
	}
	command := boardCommand(req.Subcommand())
	private := req.Option("private") == "true" || command == hintCommand || command == solveCommand
	rules, _ := parse.RuleList(req.Option("rules")) // takeBoard refuses a faulty list
	return job{Command: command, Private: private, rules: rules, title: req.Option("title")}
}

func asksPrivately(in *discord.Interaction) bool { return jobOf(requestOf(in)).Private }

// takeBoard is every slash command that takes a board.
func (b *Bot) takeBoard(ctx context.Context, req request) (reply, error) {
	in := input{text: req.Option("board")}
	_, err := parse.RuleList(req.Option("rules"))
	if unknown, ok := errors.AsType[*parse.RuleListError](err); ok {
		advice := req.UnknownRule(inlineCode(cmp.Or(oneLine(unknown.Word), "…")))
		post := discord.Post{Content: advice}
		if in.text != "" { // to copy: a retry could not take the rules anew
			post.Embeds = []*discordgo.MessageEmbed{{Title: req.Say(msg.DraftTitle), Description: codeBlock(discord.Cut(in.text, discord.MaxTextBox))}}
		}
		return reply{}, &refusal{post: post}
	}
	if id := req.Option("file"); id != "" {
		in.files = append(in.files, req.Data.Resolved.Attachments[discord.ID(id)])
	} else if in.text == "" {
		return boardModal(req, jobOf(req), ""), nil
	}
	return b.readAndDo(ctx, req, jobOf(req), in)
}

func boardModal(req request, j job, text string) reply {
	modal := discord.Modal{CustomID: string(submitAction.With(j.id())), Title: req.Say(msg.ModalTitle), Boxes: []discord.TextBox{{
		CustomID: boardBox, Label: req.Say(msg.ModalLabel), Placeholder: "53..7....\n6..195...\n.98....6.\n…",
		Value: text, MaxLength: discord.MaxTextBox, Large: true,
	}}}
	if text == "" {
		modal.Upload, modal.Boxes[0].Optional = req.Say(msg.ModalUpload), true
	}
	switch j.Command {
	case shareCommand:
		modal.Boxes = append(modal.Boxes, discord.TextBox{CustomID: titleBox, Label: req.Say(msg.ModalShareTitle), Value: oneLine(j.title), MaxLength: maxTitle, Optional: true})
	case givensCommand:
		modal.Title = req.Say(msg.ModalGivens)
	}
	return reply{Modal: &modal}
}

func (b *Bot) submit(ctx context.Context, req request, _ jobID) (reply, error) {
	return b.readAndDo(ctx, req, jobOf(req), input{text: req.Field(boardBox), files: req.Uploads(), mends: req.Message != nil})
}

func (b *Bot) readAndDo(ctx context.Context, req request, j job, in input) (reply, error) {
	sent, err := b.read(ctx, req, j, in)
	if err != nil {
		return reply{}, err
	}
	if j.Command == givensCommand {
		sent.Shown, err = withGivens(req, j, sent.Shown)
	}
	if err != nil {
		return reply{}, err
	}
	return b.doJob(ctx, req, j, sent)
}

func (b *Bot) doJob(ctx context.Context, req request, j job, sent *intake.Submission) (r reply, err error) {
	origin := b.dispatcher.Origin(j.Origin)
	switch j.Command {
	case checkCommand:
		var replaced *discord.Message
		if origin != nil {
			replaced = origin.Message
		} else if j.Update {
			replaced = req.Message
		}
		r, err = b.check(ctx, req, j, sent, replaced)
	case shareCommand:
		r, err = b.share(ctx, req, j, sent.Shown)
	case hintCommand:
		r, err = b.hint(ctx, req, hint{Position: sent.Shown})
	case givensCommand:
		r, err = b.hint(ctx, req, hint{Position: sent.Shown, stage: whichCells})
	case solveCommand:
		r, err = b.solve(ctx, req, sent.Shown)
	default:
		err = dispatch.ErrUnknown
	}
	if sent.Count > 1 && j.Command != checkCommand {
		r.Post.Content = lines(r.Post.Content, smallPrint+req.Say(msg.NoteFirstOnly, explain.Count(sent.Count)))
	}
	r.Post.Private, r.Update, r.Origin = r.Post.Private || j.Private, j.Update, origin
	return r, err
}
