package bot

import (
	"context"
	"strings"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku"
)

// Every door through which a user sends a board leads to doJob.

// A boardCommand is the name of a subcommand that takes a board.
type boardCommand string

const (
	checkCommand boardCommand = "check"
	hintCommand  boardCommand = "hint"
	solveCommand boardCommand = "solve"
	shareCommand boardCommand = "share"
)

// A job is what is to be done with a board. It travels in custom IDs, through
// the modal and through every retry.
type job struct {
	command boardCommand
	private bool
	update  bool       // the result replaces the message that opened the modal
	before  string     // the packed board that is being fixed, if any
	origin  discord.ID // see origin.go
	title   string     // travels in the modal's second box
}

const (
	privateFlag, updateFlag = "p", "u"
	boardBox, titleBox      = "board", "title"
)

func (j job) id(a action) customID {
	flags := ""
	if j.private {
		flags += privateFlag
	}
	if j.update {
		flags += updateFlag
	}
	return a.with(string(j.command), flags, j.before, string(j.origin))
}

// jobOf returns the job of a slash command, a modal or a retry button.
func jobOf(req request) job {
	if req.Data.CustomID == "" {
		return job{command: boardCommand(req.Subcommand()), private: asksPrivately(req), title: req.Option("title")}
	}
	return job{
		command: boardCommand(req.arg(0)), before: req.arg(2), origin: discord.ID(req.arg(3)), title: req.Field(titleBox),
		private: strings.Contains(req.arg(1), privateFlag), update: strings.Contains(req.arg(1), updateFlag),
	}
}

func asksPrivately(req request) bool {
	command := boardCommand(req.Subcommand())
	return req.Option("private") == "true" || command == hintCommand || command == solveCommand
}

// takeBoard is every slash command that takes a board.
func (b *Bot) takeBoard(ctx context.Context, req request) (reply, error) {
	in := input{text: req.Option("board")}
	if id := req.Option("file"); id != "" {
		in.files = append(in.files, req.Data.Resolved.Attachments[discord.ID(id)])
	} else if in.text == "" {
		return boardModal(req, jobOf(req), ""), nil
	}
	return b.readAndDo(ctx, req, jobOf(req), in)
}

func boardModal(req request, j job, text string) reply {
	modal := discord.Modal{CustomID: string(j.id(submitAction)), Title: req.Say(msg.ModalTitle), Boxes: []discord.TextBox{{
		CustomID: boardBox, Label: req.Say(msg.ModalLabel), Placeholder: "53..7....\n6..195...\n.98....6.\n…",
		Value: text, MaxLength: discord.MaxTextBox, Large: true,
	}}}
	if j.command == shareCommand {
		modal.Boxes = append(modal.Boxes, discord.TextBox{CustomID: titleBox, Label: req.Say(msg.ModalShareTitle), Value: oneLine(j.title), MaxLength: maxTitle, Optional: true})
	}
	return reply{modal: &modal}
}

func (b *Bot) submit(ctx context.Context, req request) (reply, error) {
	return b.readAndDo(ctx, req, jobOf(req), input{text: req.Field(boardBox)})
}

func (b *Bot) readAndDo(ctx context.Context, req request, j job, in input) (reply, error) {
	found, err := b.read(ctx, req, j, in)
	if err != nil {
		return reply{}, err
	}
	// A check lists every board. The other commands take the first, and must not pass over a broken one.
	if found.firstNumber == 0 || found.firstNumber > 1 && j.command != checkCommand && found.fault != nil {
		return reply{}, found.fault.refusal(req, j)
	}
	if before, err := unpack(j.before); err == nil && !before.Entered.Empty() && found.first.Entered.Empty() {
		found.first.Entered = enteredSince(before, found.first.Board)
	}
	return b.doJob(ctx, req, j, found)
}

// enteredSince keeps givens and a player's digits apart through a fix, whose text cannot.
func enteredSince(before parse.Reading, after sudoku.Board) sudoku.Cells {
	givens := before.Board.Filled().Minus(before.Entered)
	for c := range givens.All() {
		if after[c] != before.Board[c] {
			return sudoku.Cells{} // another puzzle
		}
	}
	return after.Filled().Minus(givens)
}

func (b *Bot) doJob(ctx context.Context, req request, j job, found boards) (r reply, err error) {
	origin := b.origin(j.origin)
	switch j.command {
	case checkCommand:
		var replaced *discord.Message
		if origin != nil {
			replaced = origin.Message
		} else if j.update {
			replaced = req.Message
		}
		r = check(ctx, req, j, found, replaced)
	case shareCommand:
		r, err = b.share(ctx, req, j, found.first)
	case hintCommand:
		r, err = b.hint(ctx, req, hint{Reading: found.first})
	case solveCommand:
		r, err = b.solve(ctx, req, found.first)
	default:
		err = errUnknown
	}
	if found.count > 1 && j.command != checkCommand {
		r.post.Content = lines(r.post.Content, smallPrint+req.Say(msg.NoteFirstOnly, explain.Count(found.count)))
	}
	r.post.Private, r.update, r.origin = r.post.Private || j.private, j.update, origin
	return r, err
}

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
