package hints

import (
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A page is one stage of a hint.
type page struct {
	explain.Answer
	// reveals is set where it gives a digit of the solution.
	reveals bool
	// advice is for the asker alone.
	advice  string
	buttons []discordgo.MessageComponent
	// declines is set where it only says why there is no hint, which is nothing to post.
	declines bool
}

func (h Hint) page(req ui.Request, r *report.Report) page {
	switch {
	case len(r.Steps) > 0:
		return h.stepPage(req, r)
	case r.Single != nil:
		return h.singlePage(req, r)
	case r.Removed != nil:
		return h.marksPage(req, r)
	}
	return h.troublePage(req, r)
}

func (h Hint) privatePost(req ui.Request, p page) discord.Post {
	post, posted := req.Post(p.Answer, p.advice), h
	posted.Posted = true
	share := ui.SolverLink(req, &h.Position)
	if !p.declines {
		share = slices.Insert(share, 0, discordgo.MessageComponent(req.Button(msg.ButtonPost, posted.at(h.Stage))))
	}
	post.Rows, post.Private = append(ui.Row(p.buttons...), ui.Row(share...)...), true
	if h.Pad == nil {
		return req.Carrying(post, &h.Position)
	}
	return post
}

// publicPost hides a digit behind a spoiler, and all of a game's hint, since others may be playing that puzzle.
func (h Hint) publicPost(req ui.Request, p page) discord.Post {
	post := req.Post(p.Answer)
	if withBoard := ui.Lines(post.Content, h.asRead(req)); ui.FitsAHint(withBoard) {
		post.Content = withBoard
	}
	if !h.InGame { // the link would show the player's digits
		post.Rows = ui.Row(ui.SolverLink(req, &h.Position)...)
	}
	if p.reveals || h.InGame {
		post.Content = ui.Spoilers(post.Content)
		post.Picture.Spoiler, post.Picture.AltText = true, req.Say(msg.AltIntro)
	}
	byline := ui.SmallPrint + req.Say(msg.PostedBy, explain.Args{"user": ui.InlineCode(req.UserName())})
	post.Content = ui.Lines(byline, post.Content, req.PrivacyNote(req.ForcedPrivate()))
	if !carry.Packable(&h.Position) && h.Pad == nil {
		return req.Carrying(post, &h.Position)
	}
	return post
}

// asRead shows the board that the hint is for, unless it comes from a game and so was not read.
func (h Hint) asRead(req ui.Request) string {
	if h.InGame {
		return ""
	}
	return req.AsRead(&h.Position)
}

func (h Hint) stepPage(req ui.Request, r *report.Report) (p page) {
	theDigit, last := ui.Stage(len(r.Steps)+1), r.Steps[len(r.Steps)-1]
	now := min(h.Stage, theDigit)
	switch now {
	case ui.WhereToLook:
		p.Answer = explain.Answer{Head: req.Say(msg.HintTitle), Details: []string{req.Language.WhereToLook(r.Steps[0])}, Scene: explain.LookScene(&h.Position, r.Steps[0])}
		p.advice = ui.Lines(req.Language.WhoseMarks(r), h.asRead(req))
		p.buttons = append(p.buttons, ui.Primary(req.Button(msg.ButtonExplain, h.at(now+1))))
		if !h.Unsure.Empty() {
			p.buttons = append(p.buttons, ui.FixButton(req, &h.Position, ui.HintCommand))
		}
	case theDigit:
		p.Answer, p.reveals = explain.Answer{Head: req.Language.Answer(last), Details: []string{req.Language.Why(last)}, Scene: explain.AnswerScene(&h.Position, last)}, true
		if h.Pad != nil {
			p.buttons = append(p.buttons, h.Pad.PlaceButton(req, last.Place[0]))
		} else if !h.InGame && !p.Scene.Full() {
			p.buttons = append(p.buttons, ui.Primary(req.Button(msg.ButtonNextHint, Hint{Position: h.Position, advance: true}.at(ui.WhereToLook))))
		}
	default:
		step, label := r.Steps[now-1], msg.ButtonNextStep
		p.Head, p.Scene = req.Language.Technique(step.Technique), explain.StepScene(&h.Position, step)
		if len(r.Steps) > 1 {
			p.Head = req.Say(msg.HintStep, explain.Count(len(r.Steps)), explain.Args{"number": strconv.Itoa(int(now)), "name": p.Head})
		}
		if step.Place != nil {
			label, p.reveals = msg.ButtonDigit, step.Technique.Grade() != logic.Easy // a chain or a BUG ends on its digit
		}
		p.Details, p.buttons = ui.Why(req, step, &p.Scene), append(p.buttons, ui.Primary(req.Button(label, h.at(now+1))))
	}
	if now > ui.WhereToLook {
		p.buttons = append(p.buttons, req.Button(msg.ButtonBack, h.at(now-1)))
	}
	if now > ui.WhereToLook && now < theDigit-1 { // a hard puzzle can have dozens of steps
		p.buttons = append(p.buttons, req.Button(msg.ButtonDigit, h.at(theDigit)))
	}
	return p
}

// singlePage is the hint for a small board.
func (h Hint) singlePage(req ui.Request, r *report.Report) (p page) {
	const theReason, theDigit = ui.WhereToLook + 1, ui.WhereToLook + 2
	now := min(h.Stage, theDigit)
	switch now {
	case ui.WhereToLook:
		p.Answer, p.advice, p.buttons = req.Language.SingleLook(r), h.asRead(req), append(p.buttons, ui.Primary(req.Button(msg.ButtonExplain, h.at(theReason))))
	case theReason:
		p.Answer, p.buttons = req.Language.SingleWhy(r), append(p.buttons, ui.Primary(req.Button(msg.ButtonDigit, h.at(theDigit))))
	default:
		p.Answer, p.reveals = req.Language.SingleDigit(r), true
		if h.Pad != nil {
			placed := sudoku.Candidate{Cell: sudoku.CellAt(r.Single.Cell.Row(), r.Single.Cell.Column()), Digit: r.Single.Digit}
			p.buttons = append(p.buttons, h.Pad.PlaceButton(req, placed))
		} else if !p.Scene.Full() {
			p.buttons = append(p.buttons, ui.Primary(req.Button(msg.ButtonNextHint, Hint{Position: h.Position, advance: true}.at(ui.WhereToLook))))
		}
	}
	if now > ui.WhereToLook {
		p.buttons = append(p.buttons, req.Button(msg.ButtonBack, h.at(now-1)))
	}
	return p
}

// marksPage is the hint for a list of candidates that lacks a true digit.
func (h Hint) marksPage(req ui.Request, r *report.Report) (p page) {
	switch h.Stage {
	case ui.ThatItIsWrong:
		p.Answer = explain.Answer{Head: req.Language.MistakeFirst(r), Details: []string{req.Say(msg.MarksMissing)}, Scene: explain.Scene(r)}
		p.buttons = append(p.buttons, ui.Primary(req.Button(msg.ButtonMistake, h.at(ui.WhichCells))))
	case ui.WhichCells:
		p.Answer, p.buttons = req.Language.RemovedWhere(r), append(p.buttons, req.Button(msg.ButtonRightDigit, h.at(ui.RightDigits)))
	default:
		p.Answer, p.reveals = req.Language.RemovedDigit(r), true
		if !h.InGame { // marks cannot be typed into the text box, so the next hint goes on from the mended ones
			p.buttons = append(p.buttons, ui.Primary(req.Button(msg.ButtonNextHint, Hint{Position: h.Position, advance: true}.at(ui.WhereToLook))))
		}
	}
	p.advice = h.asRead(req)
	return p
}

// troublePage is the hint for a board without a single solution.
func (h Hint) troublePage(req ui.Request, r *report.Report) page {
	p := page{Answer: req.Language.NoHint(r), advice: h.asRead(req), declines: r.Solutions != sudoku.None}
	switch {
	case p.declines && !r.Hintable(): // no fix would help
		return p
	case p.declines:
	case h.Stage == ui.ThatItIsWrong:
		if !r.InDoubt() {
			p.Head, p.Details = req.Language.MistakeFirst(r), []string{req.Language.Outlook(r)}
		}
		p.buttons = append(p.buttons, ui.Primary(req.Button(msg.ButtonMistake, h.at(ui.WhichCells))))
	case r.NeedsGivens():
		p.buttons = append(p.buttons, ui.Primary(req.Button(msg.ButtonGivens, ui.GivensAction.With(ui.GivensID{Board: carry.RefTo(&h.Position)}))))
	case r.Mistake.Right == nil:
	case h.Stage == ui.WhichCells:
		p.buttons = append(p.buttons, req.Button(msg.ButtonRightDigit, h.at(ui.RightDigits)))
	default:
		p.Details, p.reveals = append(p.Details, req.Language.Correction(r)), true
	}
	if !h.InGame {
		p.buttons = append(p.buttons, ui.FixButton(req, &h.Position, ui.HintCommand))
	}
	return p
}
