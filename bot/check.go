package bot

import (
	"cmp"
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// check is /sudoku check. Replaced is the message that the result takes the place of, or nil.
func check(ctx context.Context, req request, j job, found boards, replaced *discord.Message) (r reply) {
	reading, board := found.first, found.first.Board
	others, menu := listOthers(req, found)
	if found.count == 1 {
		others, menu = keptOthers(replaced)
	}
	ctx, cancel := context.WithTimeout(ctx, glanceTime)
	defer cancel()
	buttons, count := []discordgo.MessageComponent{fixButton(req, reading, checkCommand)}, board.Solve(ctx).Solutions
	if count == sudoku.One && board.Filled().Len() < len(board) {
		buttons = append(buttons, req.button(msg.ButtonHint, hint{Reading: reading}.at(hintAction, 0)))
	} else if count == sudoku.None && (board.Valid() || !reading.Entered.Empty()) {
		buttons = append(buttons, mistakeButton(req, reading))
	}
	r.post = discord.Post{
		Content: req.withConflicts(bold(req.Headline(board, count)), board,
			lines(req.Filled(board), req.AfterHeadline(board, count), req.asRead(reading), others)),
		Picture: req.picture(board, render.Marks{Entered: reading.Entered}),
		Rows:    append(row(buttons...), menu...),
	}
	if found.fault != nil && weightOf(found.fault.err) == brokenBoard {
		j.update, j.origin = false, "" // mending that board must not replace this one
		r.followUp = func(context.Context) (*discord.Post, error) {
			post := found.fault.refusal(req, j).post
			post.Private = true
			return &post, nil
		}
	}
	return r
}

func fixButton(req request, reading parse.Reading, command boardCommand) discordgo.Button {
	return req.button(msg.ButtonFix, fixAction.with(pack(reading), string(req.UserID()), string(command)))
}

func mistakeButton(req request, reading parse.Reading) discordgo.Button {
	return req.button(msg.ButtonMistake, hint{Reading: reading}.at(hintAction, 1))
}

// fix opens the checked board for editing. Only its author's result replaces the message.
func (*Bot) fix(_ context.Context, req request) (reply, error) {
	reading, err := unpack(req.arg(0))
	if err != nil || req.Message == nil {
		return reply{}, errUnknown
	}
	byAuthor := req.arg(1) == string(req.UserID())
	j := job{command: cmp.Or(boardCommand(req.arg(2)), checkCommand), update: byAuthor, private: !byAuthor || req.Message.Private(), before: req.arg(0)}
	return boardModal(req, j, editable(reading.Board)), nil
}

// look checks the board of a button or of a menu's option, in private.
func (b *Bot) look(ctx context.Context, req request) (reply, error) {
	packed := req.arg(0)
	if len(req.Data.Values) > 0 {
		packed = discord.Cut(req.Data.Values[0], packedLength)
	}
	reading, err := unpack(packed)
	if err != nil {
		return reply{}, err
	}
	return b.doJob(ctx, req, job{command: checkCommand, private: true}, single(reading))
}
