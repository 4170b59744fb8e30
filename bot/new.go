package bot

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func (b *Bot) newPuzzle(ctx context.Context, req request) (reply, error) {
	grade := logic.Grade(cmp.Or(req.Option("difficulty"), string(logic.Medium)))
	if !slices.Contains(logic.GeneratedGrades(), grade) {
		return reply{}, errUnknown
	}
	var givens sudoku.Board
	if err := b.think(ctx, func(ctx context.Context) (err error) {
		givens, err = logic.Generate(ctx, grade, nil)
		return err
	}); err != nil {
		return reply{}, err
	}
	return postPuzzle(req, "", func() (game.Puzzle, error) { return b.games.Share(ctx, req.action(), givens, grade, "") })
}

func (b *Bot) daily(ctx context.Context, req request) (reply, error) {
	return postPuzzle(req, "", func() (game.Puzzle, error) { return b.games.Daily(ctx) })
}
