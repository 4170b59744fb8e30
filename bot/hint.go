package bot

import (
	"context"
	"errors"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A hint is one private message that goes through stages. It is worked out anew
// at each click from what the message holds.
type hint struct {
	puzzle.Position
	stage stage
	// inGame hints are counted by the game, so they offer no next one and no fix.
	inGame bool
	// pad is the one whose place the hint takes. Hints that an earlier release posted do not know it.
	pad *padID
	// advance asks for the hint after this position's.
	advance bool
	// posted asks for this stage as a public message.
	posted bool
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
		Board carry.Ref
		Stage stage
		Flags string
	}
	givensID struct{ Board carry.Ref }
)

const (
	hintAction   dispatch.Action[hintID]   = "hint"  // in a new message
	stageAction  dispatch.Action[hintID]   = "stage" // in place
	givensAction dispatch.Action[givensID] = "givens"

	inGameFlag, advanceFlag, postedFlag = "g", "n", "p"
)

func hintAt(p *puzzle.Position, s stage) hintID { return hintID{Board: carry.RefTo(p), Stage: s} }

// at returns the custom ID that takes h's message to a stage.
func (h hint) at(s stage) dispatch.CustomID {
	var flags string
	for _, flag := range []struct {
		letter string
		set    bool
	}{{inGameFlag, h.inGame}, {advanceFlag, h.advance}, {postedFlag, h.posted}} {
		if flag.set {
			flags += flag.letter
		}
	}
	if h.pad != nil {
		return gameHintAction.With(gameHintID{h.pad.seatID, s, flags, h.pad.Writes})
	}
	return stageAction.With(hintID{carry.RefTo(&h.Position), s, flags})
}

func mistakeButton(req request, p *puzzle.Position) discordgo.Button {
	return req.button(msg.ButtonMistake, hintAction.With(hintAt(p, whichCells)))
}

// openHint answers a check's button with a new message; nextStage moves that message on.
func (b *Bot) openHint(ctx context.Context, req request, id hintID) (reply, error) {
	p, err := positionOn(req.Message, id.Board)
	if err != nil {
		return reply{}, err
	}
	return b.hint(ctx, req, hint{Position: p, stage: id.Stage, inGame: strings.Contains(id.Flags, inGameFlag), advance: strings.Contains(id.Flags, advanceFlag), posted: strings.Contains(id.Flags, postedFlag)})
}

func (b *Bot) nextStage(ctx context.Context, req request, id hintID) (reply, error) {
	r, err := b.openHint(ctx, req, id)
	r.Update = r.Post.Private
	return r, err
}

func (b *Bot) hint(ctx context.Context, req request, h hint) (answer reply, err error) {
	err = thinkIn(ctx, b.laneFor(&h.Position), func(ctx context.Context) error {
		r := report.Of(ctx, h.Position)
		err := r.FindHint(ctx)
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
		case r.Outcome() == report.Solved:
			answer.Post = discord.Post{Content: bold(req.Verdict(&r)), Private: true}
		case h.posted:
			answer.Post = h.publicPost(req, h.page(req, &r))
		default:
			answer.Post = h.privatePost(req, h.page(req, &r))
		}
		return err
	})
	return answer, err
}

func (*Bot) askForGivens(_ context.Context, req request, id givensID) (reply, error) {
	return boardModal(req, job{Command: givensCommand, Private: true, Update: true, Before: id.Board}, ""), nil
}

// withGivens returns the attempt that is being mended with its original puzzle, or refuses one that is not the attempt's.
func withGivens(req request, j job, original puzzle.Position) (puzzle.Position, error) {
	attempt, err := j.Before.Find(j.carried)
	if err != nil {
		return attempt, err
	}
	attempt, err = intake.WithGivens(attempt, original)
	other, isOther := errors.AsType[*intake.OtherPuzzleError](err)
	if !isOther {
		return attempt, err
	}
	why := req.Say(msg.ErrorOtherGivens, explain.Args{"cells": req.Cells(other.Cells)})
	if original.Size != attempt.Size {
		why = req.Say(msg.ErrorOtherSize, explain.Args{"other": dimensions(original.Size), "size": dimensions(attempt.Size)})
	}
	return attempt, &refusal{post: withBoardDraft(req, j, discord.Post{Content: why}, draft{text: req.Field(boardBox), button: msg.ButtonGivens})}
}
