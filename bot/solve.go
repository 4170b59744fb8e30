package bot

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func (b *Bot) solve(ctx context.Context, req request, p puzzle.Position) (reply, error) {
	return b.thinkPrivately(ctx, &p, func(ctx context.Context) (post discord.Post, _ error) {
		r := report.Of(ctx, p)
		answer, solved, fix := req.Solve(&r), r.Completed(), fixButton(req, &p, solveCommand)
		answer.Details = slices.Insert(answer.Details, 0, req.asRead(&p))
		hidden := spoiler(inlineCode(solved.String()))
		switch r.Solutions {
		case sudoku.One:
			answer.Scene.Position = solved
			post = req.post(answer, hidden)
			post.Picture.Spoiler = true
			if !p.Unsure.Empty() {
				post.Rows = row(fix)
			}
		case sudoku.Many:
			post = req.post(answer, hidden)
			post.Rows = row(fix)
		case sudoku.None:
			post = req.post(answer)
			post.Rows = row(mistakeButton(req, &p), fix)
		default:
			post = req.post(answer)
		}
		if post.Rows != nil || !carry.Packable(&p) { // a message command must not take it for classic either
			post = req.carrying(post, &p)
		}
		return post, nil
	})
}
