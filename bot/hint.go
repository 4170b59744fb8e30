package bot

import (
	"context"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A hint is one private message that goes through stages. It is worked out anew
// at each click from what the message holds.
type hint struct {
	puzzle.Position
	stage stage
	// inGame hints are counted by the game, so they offer no next one and no fix.
	inGame bool
	// seat is the play that the hint is for. Hints that an earlier release posted do not know it.
	seat *seatID
	// advance asks for the hint after this position's.
	advance bool
}

// A stage is how far a hint has gone: whereToLook, then one for each step, and last the digit.
type stage int

const whereToLook stage = 0

// The stages for a board with a mistake.
const (
	thatItIsWrong stage = iota
	whichCells
	rightDigits
)

type (
	hintID struct {
		Board boardRef
		Stage stage
		Flags string
	}
	givensID struct{ Board boardRef }
)

const (
	hintAction   dispatch.Action[hintID]   = "hint"  // in a new message
	stageAction  dispatch.Action[hintID]   = "stage" // in place
	givensAction dispatch.Action[givensID] = "givens"

	inGameFlag, advanceFlag = "g", "n"
)

func hintAt(p *puzzle.Position, s stage) hintID { return hintID{Board: refOf(p, mainBoard), Stage: s} }

// at returns the custom ID that takes h's message to a stage.
func (h hint) at(s stage) dispatch.CustomID {
	if h.seat != nil {
		return gameHintAction.With(gameHintID{*h.seat, s})
	}
	id := hintAt(&h.Position, s)
	if h.inGame {
		id.Flags += inGameFlag
	}
	if h.advance {
		id.Flags += advanceFlag
	}
	return stageAction.With(id)
}

func mistakeButton(req request, p *puzzle.Position) discordgo.Button {
	return req.button(msg.ButtonMistake, hintAction.With(hintAt(p, whichCells)))
}

// openHint answers a check's button with a new message; nextStage moves that message on.
func (b *Bot) openHint(ctx context.Context, req request, id hintID) (reply, error) {
	p, err := positionOn(req.Message, id.Board, mainBoard)
	if err != nil {
		return reply{}, err
	}
	return b.hint(ctx, req, hint{Position: p, stage: id.Stage, inGame: strings.Contains(id.Flags, inGameFlag), advance: strings.Contains(id.Flags, advanceFlag)})
}

func (b *Bot) nextStage(ctx context.Context, req request, id hintID) (reply, error) {
	r, err := b.openHint(ctx, req, id)
	r.Update = true
	return r, err
}

func (b *Bot) hint(ctx context.Context, req request, h hint) (reply, error) {
	return b.thinkPrivately(ctx, func(ctx context.Context) (post discord.Post, err error) {
		r := report.Of(ctx, h.Position)
		err = r.FindHint(ctx)
		if err == nil && h.advance {
			h.Position, h.advance = r.AfterHint(), false
			r = report.Of(ctx, h.Position)
			err = r.FindHint(ctx)
		}
		if err == nil && h.stage >= whichCells {
			err = r.FindMistake(ctx)
		}
		switch {
		case err != nil:
			return post, err
		case r.Outcome() == report.Solved:
			return discord.Post{Content: bold(req.Verdict(&r))}, nil
		case len(r.Steps) > 0:
			post = h.stepPost(req, r.Steps)
		default:
			post = h.troublePost(req, &r)
		}
		if h.seat == nil {
			post.Embeds = req.carrying(&h.Position)
		}
		return post, nil
	})
}

// asRead shows the board that the hint is for, unless it comes from a game and so was not read.
func (h hint) asRead(req request) string {
	if h.inGame {
		return ""
	}
	return req.asRead(&h.Position)
}

func (h hint) stepPost(req request, steps []logic.Step) discord.Post {
	theDigit, last := stage(len(steps)+1), steps[len(steps)-1]
	now := min(h.stage, theDigit)
	var answer explain.Answer
	var buttons []discordgo.MessageComponent
	switch now {
	case whereToLook:
		answer = explain.Answer{Head: req.Say(msg.HintTitle), Details: []string{req.WhereToLook(steps[0]), h.asRead(req)}, Scene: explain.LookScene(&h.Position, steps[0])}
		buttons = append(buttons, primary(req.button(msg.ButtonExplain, h.at(now+1))))
		if !h.Unsure.Empty() {
			buttons = append(buttons, fixButton(req, &h.Position, hintCommand))
		}
	case theDigit:
		answer = explain.Answer{Head: req.Answer(last), Details: []string{req.Why(last)}, Scene: explain.AnswerScene(&h.Position, last)}
		if h.seat != nil {
			buttons = append(buttons, placeButton(req, *h.seat, last.Place[0]))
		} else if !h.inGame && !answer.Scene.Full() {
			buttons = append(buttons, primary(req.button(msg.ButtonNextHint, hint{Position: h.Position, advance: true}.at(whereToLook))))
		}
	default:
		step, label, legend := steps[now-1], msg.ButtonNextStep, smallPrint+req.Say(msg.HintKey)
		title := req.Technique(step.Technique)
		if len(steps) > 1 {
			title = req.Say(msg.HintStep, explain.Count(len(steps)), explain.Args{"number": strconv.Itoa(int(now)), "name": title})
		}
		if step.Place != nil {
			label, legend = msg.ButtonDigit, ""
		}
		answer = explain.Answer{Head: title, Details: []string{req.Why(step), legend}, Scene: explain.StepScene(&h.Position, step)}
		buttons = append(buttons, primary(req.button(label, h.at(now+1))))
	}
	if now > whereToLook {
		buttons = append(buttons, req.button(msg.ButtonBack, h.at(now-1)))
	}
	post := req.post(answer)
	post.Rows = row(buttons...)
	return post
}

// troublePost is the hint for a board without a single solution.
func (h hint) troublePost(req request, r *report.Report) discord.Post {
	answer := req.NoHint(r)
	var buttons []discordgo.MessageComponent
	switch {
	case r.Solutions != sudoku.None:
	case h.stage == thatItIsWrong:
		if !r.InDoubt() {
			answer.Head, answer.Details = req.Say(msg.HintMistakeFirst), []string{req.Outlook(r)}
		}
		buttons = append(buttons, primary(req.button(msg.ButtonMistake, h.at(whichCells))))
	case r.NeedsGivens():
		buttons = append(buttons, primary(req.button(msg.ButtonGivens, givensAction.With(givensID{refOf(&h.Position, mainBoard)}))))
	case r.Mistake.Right == nil:
	case h.stage == whichCells:
		buttons = append(buttons, req.button(msg.ButtonRightDigit, h.at(rightDigits)))
	default:
		answer.Details = append(answer.Details, req.Correction(r.Mistake))
	}
	if !h.inGame {
		buttons = append(buttons, fixButton(req, &h.Position, hintCommand))
	}
	post := req.post(answer, h.asRead(req))
	post.Rows = row(buttons...)
	return post
}

func (*Bot) askForGivens(_ context.Context, req request, id givensID) (reply, error) {
	return boardModal(req, job{Command: givensCommand, Private: true, Update: true, Before: id.Board}, ""), nil
}

// withGivens returns an attempt that knows its puzzle, or refuses a puzzle that is not the attempt's.
func withGivens(req request, j job, attempt, givens puzzle.Position) (puzzle.Position, error) {
	if cells := differing(&givens, &attempt); !cells.Empty() {
		post := discord.Post{Content: req.Say(msg.ErrorOtherGivens, explain.Args{"cells": req.Cells(cells)})}
		return attempt, &refusal{post: withBoardDraft(req, j, post, draft{text: editable(&givens), button: msg.ButtonGivens})}
	}
	attempt.TakeGivens(&givens)
	return attempt, nil
}
