package bot

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/render"
)

func check(_ context.Context, req request, j job, found boards) (r reply, err error) {
	reading, board := found.first, found.first.Board
	others, menu := listOthers(req, found)
	if j.update && found.count == 1 {
		others, menu = keptOthers(req.Message)
	}
	buttons := []discordgo.MessageComponent{req.button("button.fix", fixAction.with(pack(reading), string(req.UserID())))}
	r.post = discord.Post{
		Content: req.withConflicts(bold(req.Verdict(board)), board,
			lines(req.Filled(board), req.Notes(reading), inlineCode(board.String()), others)),
		Picture: req.picture(board, render.Marks{Entered: reading.Entered}),
		Rows:    append(row(buttons...), menu...),
	}
	if found.fault != nil && weightOf(found.fault.err) == brokenBoard {
		r.followUp = &found.fault.refusal(req, j).post
		r.followUp.Private = true
	}
	return r, nil
}

// fix opens the checked board for editing. Only its author's result replaces the message.
func (*Bot) fix(_ context.Context, req request) (reply, error) {
	reading, err := unpack(req.arg(0))
	if err != nil || req.Message == nil {
		return reply{}, errUnknown
	}
	byAuthor := req.arg(1) == string(req.UserID())
	j := job{command: "check", update: byAuthor, private: !byAuthor || req.Message.Private(), before: req.arg(0)}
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
	return b.doJob(ctx, req, job{command: "check", private: true}, single(reading))
}
