package bot

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// brokenHint is the hint for a board without a single solution. Its stages are
// that something is wrong, where, and the right digit.
func brokenHint(ctx context.Context, req request, h hint) (discord.Post, error) {
	var buttons []discordgo.MessageComponent
	marks, count := render.Marks{}, h.Board.Solve(ctx).Solutions
	head, text := req.Say("hint.mistake-first"), req.Outlook(h.Board, count)
	switch {
	case count != sudoku.None:
		head, text = text, req.Say("hint.needs-one")
	case h.stage == 0:
		buttons = append(buttons, primary(req.button("button.mistake", h.at(stageAction, 1))))
	default:
		mistake, err := logic.FindMistake(ctx, h.Board, h.Entered)
		if err != nil {
			return discord.Post{}, err
		}
		head = req.Solutions(h.Board, count)
		if text, marks = req.Mistake(mistake); mistake.Solution != nil && h.stage == 1 {
			buttons = append(buttons, req.button("button.right-digit", h.at(stageAction, 2)))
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
