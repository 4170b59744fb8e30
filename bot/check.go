package bot

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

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
func (b *Bot) check(ctx context.Context, req request, j job, found boards, replaced *discord.Message) (r reply) {
	checked := b.examine(ctx, found.first, glanceTime)
	buttons := []discordgo.MessageComponent{fixButton(req, &found.first, checkCommand)}
	if checked.HasHiddenMistake() || checked.Removed != nil {
		buttons = append(buttons, mistakeButton(req, &found.first))
	} else if checked.Outcome() == report.Solvable && checked.Hintable() {
		buttons = append(buttons, req.button(msg.ButtonHint, hintAction.With(hintAt(&found.first, whereToLook))))
	}
	buttons = append(buttons, solverLink(req, &found.first)...)
	others, load := found.list, cargo{}
	if found.Count == 1 {
		others = listOn(replaced)
	}
	carried := load.add(mainBoard, found.first)
	if !carried { // its buttons would find no board
		buttons = nil
	}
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

// With more than mostMisreadGivens changed, a board is of another puzzle.
const mostMisreadGivens = 3

// mended carries over to a fixed board what its text cannot hold: the rules, the givens and the notes.
func mended(before, after puzzle.Position) puzzle.Position {
	if before.Size != after.Size {
		after.Rules = withLostRules(after.Rules, &before.Rules)
		return after
	}
	if after.Plain() {
		after.Rules = before.Rules
	}
	givens := before.Givens()
	if differing(&givens, &after).Len() > mostMisreadGivens {
		return after
	}
	givensAreKnown := !before.Entered.Empty() || slices.ContainsFunc(before.Extra, func(r puzzle.Rule) bool { return !r.Name.Global() }) // only a link has those
	if givensAreKnown && after.Entered.Empty() {
		after.TakeGivens(&givens)
	}
	if len(after.Notes) == 0 {
		after.Notes = maps.Clone(before.Notes)
		maps.DeleteFunc(after.Notes, func(c puzzle.Cell, _ puzzle.Digits) bool { return after.Digits[c] != puzzle.Blank })
	}
	return after
}

// withLostRules gives a board of another size the rules that need no cells, and names the others as not checked.
func withLostRules(rules puzzle.Rules, before *puzzle.Rules) puzzle.Rules {
	rules.Unchecked = slices.Concat(rules.Unchecked, before.Unchecked)
	for _, rule := range before.Extra {
		if rule.Name.Global() {
			rules = rules.With(rule.Name)
		} else if !slices.Contains(rules.Unchecked, rule.Name) {
			rules.Unchecked = append(rules.Unchecked, rule.Name)
		}
	}
	return rules
}

// readLike reads a fix of a board of another size in that board's own symbols, which its text alone may not tell.
func readLike(before *puzzle.Position, text string) (after puzzle.Position, ok bool) {
	symbols := strings.ToUpper(strings.Join(strings.Fields(text), ""))
	cells := slices.Collect(before.Size.Cells().All())
	after.Rules, ok = before.Rules, len(symbols) == len(cells) && before.Size != puzzle.ClassicSize
	for i := 0; ok && i < len(cells); i++ {
		after.Digits[cells[i]] = puzzle.Digit(strings.IndexByte(before.Alphabet(), symbols[i]) + 1)
		ok = after.Digits[cells[i]] != puzzle.Blank || symbols[i] == '.' || symbols[i] == '0'
	}
	return after, ok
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
