package bot

import (
	"context"
	"errors"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A hint is one private message that goes through stages: 0 says where to look,
// then each step has one, and the last gives the digit. It is worked out anew
// at each click from what the button holds.
type hint struct {
	parse.Reading
	stage int
	// inGame hints are counted by the game, so they offer no next one and no fix.
	inGame bool
}

const inGameFlag = "g"

func (h hint) at(a action, stage int) customID {
	flags := ""
	if h.inGame {
		flags = inGameFlag
	}
	return a.with(pack(h.Reading), strconv.Itoa(stage), flags)
}

func hintOf(req request) (h hint, err error) {
	h.stage, _ = strconv.Atoi(req.arg(1))
	h.stage, h.inGame = max(0, h.stage), req.arg(2) == inGameFlag
	h.Reading, err = unpack(req.arg(0))
	return h, err
}

// openHint answers a check's button with a new message; nextStage moves that message on.
func (b *Bot) openHint(ctx context.Context, req request) (reply, error) {
	h, err := hintOf(req)
	if err != nil {
		return reply{}, err
	}
	return b.hint(ctx, req, h)
}

func (b *Bot) nextStage(ctx context.Context, req request) (reply, error) {
	r, err := b.openHint(ctx, req)
	r.update = true
	return r, err
}

func (b *Bot) hint(ctx context.Context, req request, h hint) (reply, error) {
	return b.thinkPrivately(ctx, func(ctx context.Context) (discord.Post, error) {
		steps, err := logic.Hint(ctx, h.Board)
		switch {
		case errors.Is(err, logic.ErrNotOneSolution):
			return brokenHint(ctx, req, h)
		case err != nil:
			return discord.Post{}, err
		case len(steps) == 0:
			return discord.Post{Content: bold(req.Verdict(h.Board))}, nil
		}
		return h.post(req, steps), nil
	})
}

// asRead shows the board that the hint is for, unless it comes from a game and so was not read.
func (h hint) asRead(req request) string {
	if h.inGame {
		return ""
	}
	return req.asRead(h.Reading)
}

func (h hint) post(req request, steps []logic.Step) discord.Post {
	stage, last := min(h.stage, len(steps)+1), steps[len(steps)-1]
	board, next := h.Board, h.at(stageAction, stage+1)
	var content string
	var marks render.Marks
	var label msg.Key
	switch stage {
	case 0:
		content, marks, label = lines(bold(req.Say(msg.HintTitle)), req.WhereToLook(steps[0]), h.asRead(req)), explain.LookMarks(steps[0]), msg.ButtonExplain
	case len(steps) + 1:
		content = lines(bold(req.Answer(last)), req.Why(last))
		board, marks = explain.AnswerMarks(last)
		if !h.inGame && board.Filled().Len() < len(board) {
			label, next = msg.ButtonNextHint, hint{Reading: parse.Reading{Board: board, Entered: h.Entered.Or(marks.Placed)}}.at(stageAction, 0)
		}
	default:
		step, key := steps[stage-1], smallPrint+req.Say(msg.HintKey)
		title := req.Technique(step.Technique)
		if len(steps) > 1 {
			title = req.Say(msg.HintStep, explain.Count(len(steps)), explain.Args{"number": strconv.Itoa(stage), "name": title})
		}
		if label = msg.ButtonNextStep; step.Place != nil {
			label, key = msg.ButtonDigit, ""
		}
		content, marks = lines(bold(title), req.Why(step), key), explain.StepMarks(step)
	}
	var buttons []discordgo.MessageComponent
	if label != 0 {
		buttons = append(buttons, primary(req.button(label, next)))
	}
	if stage > 0 {
		buttons = append(buttons, req.button(msg.ButtonBack, h.at(stageAction, stage-1)))
	}
	marks.Entered = h.Entered
	return discord.Post{Content: content, Picture: req.picture(board, marks), Rows: row(buttons...)}
}

// brokenHint is the hint for a board without a single solution. Its stages are
// that something is wrong, where, and the right digit.
func brokenHint(ctx context.Context, req request, h hint) (discord.Post, error) {
	var buttons []discordgo.MessageComponent
	marks, count := render.Marks{}, h.Board.Solve(ctx).Solutions
	head, text := req.Say(msg.HintMistakeFirst), req.Outlook(h.Board, count)
	switch {
	case count != sudoku.None:
		head, text = text, req.Say(msg.HintNeedsOne)
	case h.stage == 0:
		buttons = append(buttons, primary(req.button(msg.ButtonMistake, h.at(stageAction, 1))))
	default:
		mistake, err := logic.FindMistake(ctx, h.Board, h.Entered)
		if err != nil {
			return discord.Post{}, err
		}
		head = req.Solutions(h.Board, count)
		if text, marks = req.Mistake(mistake); mistake.Solution != nil && h.stage == 1 {
			buttons = append(buttons, req.button(msg.ButtonRightDigit, h.at(stageAction, 2)))
		} else if mistake.Solution != nil {
			text = lines(text, req.Correction(mistake))
		}
	}
	if !h.inGame {
		buttons = append(buttons, fixButton(req, h.Reading, hintCommand))
	}
	marks.Entered = h.Entered
	return discord.Post{Content: req.withConflicts(bold(head), h.Board, lines(text, h.asRead(req))), Picture: req.picture(h.Board, marks), Rows: row(buttons...)}, nil
}
