package checks

import (
	"cmp"
	"context"
	"slices"

	"github.com/bwmarrin/discordgo"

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

// The doubts of a picture are settled by taps, a cell at a time.

type (
	// A questionID says which board a question was about. The board itself is that of the message's Fix button.
	questionID struct {
		Command ui.BoardCommand
		Board   carry.Stamp
	}
	tapID struct {
		questionID
		Cell  puzzle.Cell
		Digit int
	}
)

const (
	tapAction     dispatch.Action[tapID]      = "is"
	confirmAction dispatch.Action[questionID] = "read-right"
)

// withTaps asks about a board's next doubt, in at most three rows. A post that lacks its embed cannot ask, and names the doubts.
func withTaps(req ui.Request, post discord.Post, r *report.Report, command ui.BoardCommand) discord.Post {
	const buttonsInRow = 5
	if r.Unsure.Empty() {
		return post
	}
	named := ui.Lines(post.Content, req.Language.Doubts(r.Unsure))
	if post.WithoutURL != nil {
		post.WithoutURL.Content = named
	}
	_, isCarried := ui.URLOn(&discord.Message{Embeds: post.Embeds}).Boards()[carry.Shown]
	if !isCarried {
		post.Content = named
		return post
	}
	id := questionID{command, carry.StampOf(&r.Position)}
	question, buttons := ask(req, r, id)
	var rows []discordgo.ActionsRow
	for row := range slices.Chunk(append(buttons, req.Button(msg.MendRight, confirmAction.With(id))), buttonsInRow) {
		rows = append(rows, ui.Row(row...)...)
	}
	post.Content, post.Rows = ui.Lines(post.Content, ui.Bold(question)), append(rows, post.Rows...)
	return post
}

// ask returns a question and its digits, of which the one that was read stands out.
func ask(req ui.Request, r *report.Report, id questionID) (question string, buttons []discordgo.MessageComponent) {
	cells := r.DigitsToAsk()
	switch {
	case cells.Empty() && r.Regions != nil:
		return req.Say(msg.MendRegions), nil
	case cells.Empty():
		return req.Say(msg.MendCages), nil
	}
	cell := cells.First()
	for i := range int(r.Size) + 1 {
		digit := puzzle.Digit((i + 1) % (int(r.Size) + 1)) // the blank comes last
		button := req.Button(msg.MendBlank, tapAction.With(tapID{id, cell, int(digit)}))
		if digit != puzzle.Blank {
			button.Label = r.Symbol(digit)
		}
		if digit == r.Digits[cell] {
			button = ui.Primary(button)
		}
		buttons = append(buttons, button)
	}
	return req.Say(msg.MendCell, explain.Args{"cell": cell.String()}), buttons
}

// board returns what the question was about, unless its message has moved on.
func (id questionID) board(req ui.Request) (puzzle.Position, error) {
	retry, _ := controlOn(req.Message, retryAction)
	p, err := ui.PositionOn(req.Message, cmp.Or(fixOn(req.Message).Board, retry.Before))
	switch {
	case err == nil && carry.StampOf(&p) == id.Board:
		return p, nil
	case asks(req.Message) && ui.URLOn(req.Message) == "":
		return p, carry.ErrLost
	}
	return p, req.Refuse(msg.MendChanged)
}

// asks reports whether a message, which may be nil, has a question that is still open.
func asks(m *discord.Message) bool {
	_, isOpen := controlOn(m, confirmAction)
	return isOpen
}

func (s *Service) tap(ctx context.Context, req ui.Request, id tapID) (ui.Reply, error) {
	p, err := id.board(req)
	if err != nil {
		return ui.Reply{}, err
	}
	if !p.Unsure.Has(id.Cell) || id.Digit > int(p.Size) {
		return ui.Reply{}, dispatch.ErrUnknown
	}
	p = intake.Reread(p, id.Cell, puzzle.Digit(id.Digit))
	if id.Command == ui.ShareCommand {
		return askToShare(req, sharingJob(req), &p), nil
	}
	return s.doJob(ctx, req, mendingJob(req, fixOn(req.Message)), intake.Single(p))
}

// confirm takes all of a board as it was read.
func (s *Service) confirm(ctx context.Context, req ui.Request, id questionID) (ui.Reply, error) {
	p, err := id.board(req)
	if err != nil {
		return ui.Reply{}, err
	}
	p.Unsure, p.UnsureRules = puzzle.Cells{}, puzzle.Cells{}
	j := mendingJob(req, fixOn(req.Message))
	if id.Command == ui.ShareCommand {
		j = sharingJob(req)
	}
	return s.doJob(ctx, req, j, intake.Single(p))
}
