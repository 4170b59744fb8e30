package bot

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func (b *Bot) solve(ctx context.Context, req request, p puzzle.Position) (reply, error) {
	return b.thinkPrivately(ctx, &p, func(ctx context.Context) (post discord.Post, _ error) {
		r := report.Of(ctx, p)
		answer, solved, fix := req.Solve(&r), r.Completed(), fixButton(req, &p, solveCommand)
		hidden := spoiler(inlineCode(solved.String()))
		switch r.Solutions {
		case sudoku.One:
			answer.Scene.Position = solved
			post = req.post(answer, hidden)
			post.Picture.Spoiler = true
			if !p.Unsure.Empty() {
				post.Rows, post.Embeds = row(fix), req.carrying(&p)
			}
		case sudoku.Many:
			post = req.post(answer, hidden)
			post.Rows, post.Embeds = row(fix), req.carrying(&p)
		case sudoku.None:
			post = req.post(answer, req.asRead(&p))
			post.Rows, post.Embeds = row(mistakeButton(req, &p), fix), req.carrying(&p)
		default:
			post = req.post(answer)
		}
		if r.Solutions != sudoku.None { // the solution comes last
			post.Content = lines(req.asRead(&p), post.Content)
		}
		return post, nil
	})
}
