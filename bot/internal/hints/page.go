package hints

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/report"
)

// A page is a report's Page in words and buttons.
type page struct {
	report.Page
	explain.Answer
	// advice is for the asker alone.
	advice string
}

func (h Hint) page(req ui.Request, r *report.Report) page {
	p, l := page{Page: r.Page(h.Stage), advice: h.asRead(req)}, req.Language
	switch p.Shows {
	case report.StepPlace:
		p.Answer = explain.Answer{Head: req.Say(msg.HintTitle), Details: []string{l.WhereToLook(p.Step, r.FullMarks)}, Scene: explain.LookScene(&h.Position, p.Step)}
		if !r.FullMarks {
			p.advice = ui.Lines(l.WhoseMarks(r), p.advice)
		}
	case report.StepReason:
		p.Head, p.Scene = l.Technique(p.Step.Technique), explain.StepScene(&h.Position, p.Step)
		if len(r.Steps) > 1 {
			p.Head = req.Say(msg.HintStep, explain.Count(len(r.Steps)), explain.Args{"number": strconv.Itoa(int(h.Stage)), "name": p.Head})
		}
		p.Details, p.advice = ui.Why(req, p.Step, &p.Scene), ""
	case report.StepDigit:
		p.Answer, p.advice = explain.Answer{Head: l.Answer(p.Step), Details: []string{l.Why(p.Step)}, Scene: explain.AnswerScene(&h.Position, p.Step)}, ""
	case report.MarksLack:
		p.Answer = explain.Answer{Head: l.MistakeFirst(r), Details: []string{req.Say(msg.MarksMissing)}, Scene: explain.Scene(r)}
	case report.MarksCell:
		p.Answer = l.RemovedWhere(r)
	case report.MarksDigit:
		p.Answer = l.RemovedDigit(r)
	case report.MistakeExists:
		p.Answer = l.NoHint(r)
		if !r.InDoubt() {
			p.Head, p.Details = l.MistakeFirst(r), []string{l.Outlook(r)}
		}
	case report.MistakeDigits:
		p.Answer = l.Mistake(r)
		p.Details = append(p.Details, l.Correction(r))
	case report.MistakeCells:
		p.Answer = l.Mistake(r)
	case report.NoHint:
		p.Answer = l.NoHint(r)
	}
	return p
}

// stageButtons holds the buttons that take a hint to another of its stages.
var stageButtons = map[report.Act]struct {
	label   msg.Key
	primary bool
}{
	report.Explain: {msg.ButtonExplain, true}, report.NextStep: {msg.ButtonNextStep, true},
	report.ShowDigit: {msg.ButtonDigit, true}, report.SkipToDigit: {msg.ButtonDigit, false}, report.Back: {msg.ButtonBack, false},
	report.ShowMistake: {msg.ButtonMistake, true}, report.ShowRight: {msg.ButtonRightDigit, false},
}

// buttons returns a page's ways on. Those of a posted hint are for anyone, and leave it as it is.
func (h Hint) buttons(req ui.Request, p *report.Page) (buttons []discordgo.MessageComponent) {
	to, next := Hint.at, Hint{Position: h.Position, Answers: h.Answers, advance: true}
	if h.Posted {
		to = Hint.onward
	}
	for _, offer := range p.Offers {
		switch look, staysInHint := stageButtons[offer.Act]; {
		case staysInHint && look.primary:
			buttons = append(buttons, ui.Primary(req.Button(look.label, to(h, offer.To))))
		case staysInHint:
			buttons = append(buttons, req.Button(look.label, to(h, offer.To)))
		case offer.Act == report.NextHint && !h.InGame:
			buttons = append(buttons, ui.Primary(req.Button(msg.ButtonNextHint, to(next, offer.To))))
		case h.Posted: // the rest change the asker's board
		case offer.Act == report.PlaceDigit && h.Pad != nil:
			buttons = append(buttons, h.Pad.PlaceButton(req, p.Step.Place[0]))
		case offer.Act == report.AskForGivens:
			buttons = append(buttons, ui.Primary(req.Button(msg.ButtonGivens, ui.GivensAction.With(ui.GivensID{Board: carry.RefTo(&h.Position)}))))
		case offer.Act == report.Fix && !h.InGame:
			buttons = append(buttons, ui.FixButton(req, &h.Position, ui.HintCommand))
		}
	}
	if h.Posted && buttons == nil { // a check of the post finds its board in a button
		buttons = append(buttons, req.Button(msg.ButtonHint, h.onward(h.Stage)))
	}
	return buttons
}

func (h Hint) privatePost(req ui.Request, p page) discord.Post {
	post, posted := req.Post(p.Answer, p.advice), h
	posted.Posted = true
	if p.advice != "" && !h.InGame { // it names the rules, without which the digits would mislead
		post.Picture = ui.KeepDigits(post.Picture, &h.Position)
	}
	var share []discordgo.MessageComponent
	if p.Shows != report.NoHint {
		share = append(share, req.Button(msg.ButtonPost, posted.at(h.Stage)))
	}
	if !h.InGame { // there a solver would give every digit for the price of one hint
		share = append(share, ui.SolverLink(req, &h.Position)...)
	}
	post.Rows, post.Private = append(ui.Row(h.buttons(req, &p.Page)...), ui.Row(share...)...), true
	if h.Pad == nil {
		return req.Carrying(post, &h.Position)
	}
	return post
}

// publicPost hides a digit behind a spoiler, and all of a game's hint, since others may be playing that puzzle.
func (h Hint) publicPost(req ui.Request, p page) discord.Post {
	post := req.Post(p.Answer)
	if noted := ui.Lines(post.Content, h.asRead(req)); ui.FitsAHint(noted) {
		post.Content = noted
	}
	if !h.InGame || h.Pad != nil { // without its game, a button would hold the player's digits, and count nothing
		post.Rows = ui.Row(h.buttons(req, &p.Page)...)
	}
	if p.Reveals || h.InGame {
		post.Content = ui.Spoilers(post.Content)
		post.Picture.Spoiler, post.Picture.AltText = true, req.Say(msg.AltIntro)
	}
	post.Content = ui.Lines(h.byline(req), post.Content, req.PrivacyNote(req.ForcedPrivate()))
	if h.Pad != nil || h.InGame && carry.Packable(&h.Position) {
		return post
	}
	return req.Carrying(post, &h.Position)
}

// byline says who posted a hint, and links the message that it answers.
func (h Hint) byline(req ui.Request) string {
	args := explain.Args{"user": ui.InlineCode(req.UserName())}
	if h.Answers == "" {
		return ui.SmallPrint + req.Say(msg.PostedBy, args)
	}
	args["link"] = fmt.Sprintf("https://discord.com/channels/%s/%s/%s", cmp.Or(req.GuildID, "@me"), req.ChannelID, h.Answers)
	return ui.SmallPrint + req.Say(msg.PostedFor, args)
}

// asRead names the doubts and the rules of a hint's board, unless it comes from a game and so was not read.
func (h Hint) asRead(req ui.Request) string {
	if h.InGame {
		return ""
	}
	return req.Language.Notes(&h.Position)
}
