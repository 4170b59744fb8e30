package bot

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

func (b *Bot) solve(ctx context.Context, req request, reading parse.Reading) (reply, error) {
	return b.thinkPrivately(ctx, func(ctx context.Context) (post discord.Post, _ error) {
		board, result := reading.Board, reading.Board.Solve(ctx)
		head, hidden := bold(req.Solutions(board, result.Solutions)), "||"+inlineCode(result.Solution.String())+"||"
		asRead := req.asRead(reading)
		fix := fixButton(req, reading, solveCommand)
		switch result.Solutions {
		case sudoku.One:
			givens := board.Filled().Minus(reading.Entered)
			post.Content = lines(asRead, head, hidden)
			post.Picture = req.picture(result.Solution, render.Marks{Entered: result.Solution.Filled().Minus(givens)})
			post.Picture.Spoiler = true
		case sudoku.Many:
			text, marks := req.Difference(result)
			post = discord.Post{Content: lines(asRead, head, text, hidden), Picture: req.picture(board, marks), Rows: row(fix)}
		case sudoku.None:
			post.Content, post.Picture = req.withConflicts(lines(asRead, head), board, ""), req.picture(board, render.Marks{Entered: reading.Entered})
			post.Rows = row(mistakeButton(req, reading), fix)
		default:
			post.Content = head
		}
		return post, nil
	})
}
