package bot

import (
	"cmp"
	"context"
	"maps"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

type (
	fixID struct {
		Board   boardRef
		Author  discord.ID
		Command boardCommand
	}
	// A lookID is a button's board. The menu of further boards has none, and what its list needs instead.
	lookID struct {
		Board boardRef
		listID
	}
)

const (
	fixAction  dispatch.Action[fixID]  = "fix"
	lookAction dispatch.Action[lookID] = "look"
)

// check is /sudoku check. Replaced is the message that the result takes the place of, or nil.
func check(ctx context.Context, req request, j job, found boards, replaced *discord.Message) (r reply) {
	ctx, cancel := context.WithTimeout(ctx, glanceTime)
	defer cancel()
	checked := report.Of(ctx, found.first)
	buttons := []discordgo.MessageComponent{fixButton(req, &found.first, checkCommand)}
	if checked.HasHiddenMistake() || checked.Removed != nil {
		buttons = append(buttons, mistakeButton(req, &found.first))
	} else if checked.Outcome() == report.Solvable {
		buttons = append(buttons, req.button(msg.ButtonHint, hintAction.With(hintAt(&found.first, whereToLook))))
	}
	buttons = append(buttons, solverLink(req, &found.first)...)
	others, load := found.list, cargo{}
	if found.Count == 1 {
		others = listOn(replaced)
	}
	load.add(mainBoard, found.first)
	othersText, menu := others.show(ctx, req, load)
	r.Post = req.post(req.Check(&checked), found.note(req), req.asRead(&found.first), othersText)
	r.Post.Rows, r.Post.Embeds = append(row(buttons...), menu...), req.embedsFor(load)
	if found.fault != nil && weightOf(found.fault.err) == brokenBoard {
		j.Update, j.Origin, j.Before = false, "", "" // mending that board must not replace this one
		r.FollowUp = func(context.Context) (*discord.Post, error) {
			post := found.fault.refusal(req, j).post
			post.Private = true
			return &post, nil
		}
	}
	return r
}

func fixButton(req request, p *puzzle.Position, command boardCommand) discordgo.Button {
	return req.button(msg.ButtonFix, fixAction.With(fixID{refOf(p, mainBoard), req.UserID(), command}))
}

// fix opens the checked board for editing. Only its author's result replaces the message.
func (*Bot) fix(_ context.Context, req request, id fixID) (reply, error) {
	if req.Message == nil {
		return reply{}, dispatch.ErrUnknown
	}
	p, err := positionOn(req.Message, id.Board, mainBoard)
	if err != nil {
		return reply{}, err
	}
	byAuthor := id.Author == req.UserID()
	j := job{Command: cmp.Or(id.Command, checkCommand), Before: id.Board}
	j.Update, j.Private = byAuthor, !byAuthor || req.Message.Private()
	return boardModal(req, j, editable(&p)), nil
}

// mended carries over to a fixed board what its text cannot hold: the rules, the givens and the notes.
func mended(before, after puzzle.Position) puzzle.Position {
	const mostMisreadGivens = 3 // with more changed, it is another puzzle
	if before.Size == after.Size && !hasOwnRules(&after) {
		after.Rules = before.Rules
	}
	givens := before.Givens()
	if differing(&givens, &after).Len() > mostMisreadGivens {
		return after
	}
	if !before.Entered.Empty() && after.Entered.Empty() {
		after.TakeGivens(&givens)
	}
	if len(after.Notes) == 0 {
		after.Notes = maps.Clone(before.Notes)
		maps.DeleteFunc(after.Notes, func(c puzzle.Cell, _ puzzle.Digits) bool { return after.Digits[c] != puzzle.Blank })
	}
	return after
}

// differing returns the cells whose digits in one position do not stand in another.
func differing(p, other *puzzle.Position) (cells puzzle.Cells) {
	for c := range p.Filled().All() {
		if p.Digits[c] != other.Digits[c] {
			cells = cells.With(c)
		}
	}
	return cells
}

// look checks the board of a button or of a menu's option, in private.
func (b *Bot) look(ctx context.Context, req request, id lookID) (reply, error) {
	ref, number := id.Board, mainBoard
	if req.UsedMenu() {
		ref, number = splitOption(req.Data.Values[0])
	}
	p, err := positionOn(req.Message, ref, number)
	if err != nil {
		return reply{}, err
	}
	return b.doJob(ctx, req, job{Command: checkCommand, Private: true}, single(p))
}
