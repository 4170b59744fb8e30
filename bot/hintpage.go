package bot

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/render"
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

func (h hint) page(req request, r *report.Report) page {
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

func (h hint) privatePost(req request, p page) discord.Post {
	post, posted := req.post(p.Answer, p.advice), h
	posted.posted = true
	share := solverLink(req, &h.Position)
	if !p.declines {
		share = slices.Insert(share, 0, discordgo.MessageComponent(req.button(msg.ButtonPost, posted.at(h.stage))))
	}
	post.Rows, post.Private = append(row(p.buttons...), row(share...)...), true
	if h.pad == nil {
		return req.carrying(post, &h.Position)
	}
	return post
}

// publicPost hides a digit behind a spoiler, and all of a game's hint, since others may be playing that puzzle.
func (h hint) publicPost(req request, p page) discord.Post {
	post := req.post(p.Answer)
	if withBoard := lines(post.Content, h.asRead(req)); fitsAHint(withBoard) {
		post.Content = withBoard
	}
	if !h.inGame { // the link would show the player's digits
		post.Rows = row(solverLink(req, &h.Position)...)
	}
	if p.reveals || h.inGame {
		post.Content = spoilers(post.Content)
		post.Picture.Spoiler, post.Picture.AltText = true, req.Say(msg.AltIntro)
	}
	byline := smallPrint + req.Say(msg.PostedBy, explain.Args{"user": req.name(req.action().User, req.action().Name)})
	post.Content = lines(byline, post.Content, req.privacyNote(req.ForcedPrivate()))
	if !carry.Packable(&h.Position) && h.pad == nil {
		return req.carrying(post, &h.Position)
	}
	return post
}

// asRead shows the board that the hint is for, unless it comes from a game and so was not read.
func (h hint) asRead(req request) string {
	if h.inGame {
		return ""
	}
	return req.asRead(&h.Position)
}

func fitsAHint(text string) bool {
	const roomForTheRest = 250 // the title, a byline and spoiler marks
	return discord.Length(text) < discord.MaxContent-roomForTheRest
}

// why is the reason for a step, its notation, and how to read its picture.
func why(req request, step logic.Step, scene *render.Scene) []string {
	details := []string{req.Why(step)}
	for line := range strings.Lines(explain.Eureka(step)) {
		details = append(details, inlineCode(strings.TrimSpace(line)))
	}
	if legend := req.Legend(scene); legend != "" && fitsAHint(lines(details...)+legend) {
		details = append(details, smallPrint+legend)
	}
	return details
}

func (h hint) stepPage(req request, r *report.Report) (p page) {
	theDigit, last := stage(len(r.Steps)+1), r.Steps[len(r.Steps)-1]
	now := min(h.stage, theDigit)
	switch now {
	case whereToLook:
		p.Answer = explain.Answer{Head: req.Say(msg.HintTitle), Details: []string{req.WhereToLook(r.Steps[0])}, Scene: explain.LookScene(&h.Position, r.Steps[0])}
		p.advice = lines(req.WhoseMarks(r), h.asRead(req))
		p.buttons = append(p.buttons, primary(req.button(msg.ButtonExplain, h.at(now+1))))
		if !h.Unsure.Empty() {
			p.buttons = append(p.buttons, fixButton(req, &h.Position, hintCommand))
		}
	case theDigit:
		p.Answer, p.reveals = explain.Answer{Head: req.Answer(last), Details: []string{req.Why(last)}, Scene: explain.AnswerScene(&h.Position, last)}, true
		if h.pad != nil {
			p.buttons = append(p.buttons, placeButton(req, h.pad, last.Place[0]))
		} else if !h.inGame && !p.Scene.Full() {
			p.buttons = append(p.buttons, primary(req.button(msg.ButtonNextHint, hint{Position: h.Position, advance: true}.at(whereToLook))))
		}
	default:
		step, label := r.Steps[now-1], msg.ButtonNextStep
		p.Head, p.Scene = req.Technique(step.Technique), explain.StepScene(&h.Position, step)
		if len(r.Steps) > 1 {
			p.Head = req.Say(msg.HintStep, explain.Count(len(r.Steps)), explain.Args{"number": strconv.Itoa(int(now)), "name": p.Head})
		}
		if step.Place != nil {
			label, p.reveals = msg.ButtonDigit, step.Technique.Grade() != logic.Easy // a chain or a BUG ends on its digit
		}
		p.Details, p.buttons = why(req, step, &p.Scene), append(p.buttons, primary(req.button(label, h.at(now+1))))
	}
	if now > whereToLook {
		p.buttons = append(p.buttons, req.button(msg.ButtonBack, h.at(now-1)))
	}
	if now > whereToLook && now < theDigit-1 { // a hard puzzle can have dozens of steps
		p.buttons = append(p.buttons, req.button(msg.ButtonDigit, h.at(theDigit)))
	}
	return p
}

// singlePage is the hint for a small board.
func (h hint) singlePage(req request, r *report.Report) (p page) {
	const theReason, theDigit = whereToLook + 1, whereToLook + 2
	now := min(h.stage, theDigit)
	switch now {
	case whereToLook:
		p.Answer, p.advice, p.buttons = req.SingleLook(r), h.asRead(req), append(p.buttons, primary(req.button(msg.ButtonExplain, h.at(theReason))))
	case theReason:
		p.Answer, p.buttons = req.SingleWhy(r), append(p.buttons, primary(req.button(msg.ButtonDigit, h.at(theDigit))))
	default:
		p.Answer, p.reveals = req.SingleDigit(r), true
		if h.pad != nil {
			placed := sudoku.Candidate{Cell: sudoku.CellAt(r.Single.Cell.Row(), r.Single.Cell.Column()), Digit: r.Single.Digit}
			p.buttons = append(p.buttons, placeButton(req, h.pad, placed))
		} else if !p.Scene.Full() {
			p.buttons = append(p.buttons, primary(req.button(msg.ButtonNextHint, hint{Position: h.Position, advance: true}.at(whereToLook))))
		}
	}
	if now > whereToLook {
		p.buttons = append(p.buttons, req.button(msg.ButtonBack, h.at(now-1)))
	}
	return p
}

// marksPage is the hint for a list of candidates that lacks a true digit.
func (h hint) marksPage(req request, r *report.Report) (p page) {
	switch h.stage {
	case thatItIsWrong:
		p.Answer = explain.Answer{Head: req.MistakeFirst(r), Details: []string{req.Say(msg.MarksMissing)}, Scene: explain.Scene(r)}
		p.buttons = append(p.buttons, primary(req.button(msg.ButtonMistake, h.at(whichCells))))
	case whichCells:
		p.Answer, p.buttons = req.RemovedWhere(r), append(p.buttons, req.button(msg.ButtonRightDigit, h.at(rightDigits)))
	default:
		p.Answer, p.reveals = req.RemovedDigit(r), true
		if !h.inGame { // marks cannot be typed into the text box, so the next hint goes on from the mended ones
			p.buttons = append(p.buttons, primary(req.button(msg.ButtonNextHint, hint{Position: h.Position, advance: true}.at(whereToLook))))
		}
	}
	p.advice = h.asRead(req)
	return p
}

// troublePage is the hint for a board without a single solution.
func (h hint) troublePage(req request, r *report.Report) page {
	p := page{Answer: req.NoHint(r), advice: h.asRead(req), declines: r.Solutions != sudoku.None}
	switch {
	case p.declines && !r.Hintable(): // no fix would help
		return p
	case p.declines:
	case h.stage == thatItIsWrong:
		if !r.InDoubt() {
			p.Head, p.Details = req.MistakeFirst(r), []string{req.Outlook(r)}
		}
		p.buttons = append(p.buttons, primary(req.button(msg.ButtonMistake, h.at(whichCells))))
	case r.NeedsGivens():
		p.buttons = append(p.buttons, primary(req.button(msg.ButtonGivens, givensAction.With(givensID{carry.RefTo(&h.Position)}))))
	case r.Mistake.Right == nil:
	case h.stage == whichCells:
		p.buttons = append(p.buttons, req.button(msg.ButtonRightDigit, h.at(rightDigits)))
	default:
		p.Details, p.reveals = append(p.Details, req.Correction(r)), true
	}
	if !h.inGame {
		p.buttons = append(p.buttons, fixButton(req, &h.Position, hintCommand))
	}
	return p
}
