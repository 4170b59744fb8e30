package checks

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func (*Service) askForGivens(_ context.Context, req ui.Request, id ui.GivensID) (ui.Reply, error) {
	return boardModal(req, job{Command: ui.GivensCommand, Private: true, Update: true, Before: id.Board}, ""), nil
}

// withGivens returns the attempt that is being mended with its original puzzle, or refuses one that is not the attempt's.
func withGivens(req ui.Request, j job, original puzzle.Position) (puzzle.Position, error) {
	attempt, err := j.Before.Find(j.carried)
	if err != nil {
		return attempt, err
	}
	attempt, err = intake.WithGivens(attempt, original)
	other, isOther := errors.AsType[*intake.OtherPuzzleError](err)
	if !isOther {
		return attempt, err
	}
	why := req.Say(msg.ErrorOtherGivens, explain.Args{"cells": req.Language.Cells(other.Cells)})
	if original.Size != attempt.Size {
		why = req.Say(msg.ErrorOtherSize, explain.Args{"other": ui.Dimensions(original.Size), "size": ui.Dimensions(attempt.Size)})
	}
	return attempt, &ui.Refusal{Post: withBoardDraft(req, j, discord.Post{Content: why}, ui.Draft{Text: req.Field(boardBox), Button: msg.ButtonGivens})}
}
