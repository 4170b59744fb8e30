package bot

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

const maxTitle = 80

func (b *Bot) share(ctx context.Context, req request, j job, reading parse.Reading) (reply, error) {
	givens, note := reading.Board, req.Notes(reading)
	for c := range reading.Entered.All() {
		givens[c] = sudoku.Blank
	}
	if !reading.Entered.Empty() {
		note = req.Paragraph(note, req.Say("share.givens-only"))
	}
	var grade logic.Grade
	err := b.think(ctx, func(ctx context.Context) (err error) {
		grade, err = logic.GradeOf(ctx, givens)
		if errors.Is(err, logic.ErrNotOneSolution) || givens.Filled().Len() == len(givens) {
			return &refusal{post: withBoardDraft(req, j, whyNotShared(ctx, req, givens), draft{text: editable(givens), button: "button.fix"})}
		}
		return err
	})
	if err != nil {
		return reply{}, err
	}
	return postPuzzle(req, note, func() (game.Puzzle, error) {
		return b.games.Share(ctx, req.action(), givens, grade, oneLine(j.title))
	})
}

func whyNotShared(ctx context.Context, req request, givens sudoku.Board) discord.Post {
	count, marks := givens.Solve(ctx).Solutions, render.Marks{}
	if count == sudoku.One {
		return discord.Post{Content: req.Say("share.full")}
	}
	var where string
	if count == sudoku.None && givens.Valid() {
		where, marks = req.DeadEnd(ctx, givens, sudoku.Cells{})
	}
	why := lines(req.Outlook(givens, count), where)
	return discord.Post{Content: req.withConflicts(bold(req.Say("share.refused")), givens, why), Picture: req.picture(givens, marks)}
}
