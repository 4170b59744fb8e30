package checks

import (
	"context"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/parse"
)

// showList returns a line of verdict for each further board, and a menu to look at them, whose
// boards it adds to those carried. The menu holds the whole list, so that fixing the first board does not lose the rest.
func showList(ctx context.Context, req ui.Request, l *intake.List, cargo *carry.Cargo) (string, []discordgo.ActionsRow) {
	if l.Count < 2 {
		return "", nil
	}
	l.Settle()
	var items []string
	var options []discordgo.SelectMenuOption
	id := ui.LookID{Counts: l.Counts}
	for _, other := range l.Listed {
		key, args := msg.BoardNumbered, explain.Args{"number": strconv.Itoa(other.Number), "text": req.Say(msg.OthersUnreadable)}
		if other.Err != nil {
			id.Unreadable++
			if other.Err.Line > 0 {
				key, args["line"] = msg.BoardLocated, strconv.Itoa(other.Err.Line)
			}
			items = append(items, req.Say(key, args))
			continue
		}
		r := report.Glance(other.Position)
		if other.Classic() {
			r = report.Of(ctx, other.Position)
		}
		args["text"] = req.Language.Verdict(&r)
		if r.Outcome() == report.DeadEnd {
			args["text"] = req.Language.Paragraph(args["text"], req.Language.Check(&r).Aside)
		}
		if len(other.Unchecked) > 0 && r.Valid() {
			args["text"] = req.Language.Paragraph(args["text"], req.Say(msg.OthersUnchecked))
		}
		items = append(items, req.Say(key, args))
		cargo.Add(other.Number, &other.Position)
		options = append(options, discordgo.SelectMenuOption{
			Label: req.Say(msg.OthersOption, args), Description: discord.Cut(args["text"], discord.MaxOptionText), Value: string(carry.OptionFor(&other.Position, other.Number)),
		})
	}
	if l.Total() > 0 {
		items = append(items, req.Say(msg.OthersMore, explain.TallyArgs(l.Tally)))
	}
	text := ui.Lines(ui.Heading(req.Say(msg.OthersTitle, explain.Count(l.Count), explain.Args{"number": strconv.Itoa(l.First)})), ui.Bullets(items))
	return text, ui.Row(discordgo.SelectMenu{CustomID: string(ui.LookAction.With(id)), Placeholder: req.Say(msg.OthersMenu), Options: options})
}

// listOn reads a message's list back from its menu.
func listOn(m *discord.Message) (l intake.List) {
	if m == nil {
		return l
	}
	for c := range m.AllComponents() {
		id, isLook := ui.LookAction.Read(c.CustomID)
		if !isLook || len(c.Options) == 0 {
			continue
		}
		l.Counts = id.Counts
		carried := ui.URLOn(m).Boards()
		for _, option := range c.Options {
			p, number, err := carry.Option(option.Value).Find(carried)
			if err == nil {
				l.Listed = append(l.Listed, intake.Board{Found: parse.Found{Position: p}, Number: number})
				l.Count, l.First = max(l.Count, number), max(l.First, 1) // older menus lack the counts
			}
		}
	}
	return l
}
