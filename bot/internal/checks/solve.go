package checks

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func (s *Service) solve(ctx context.Context, req ui.Request, p puzzle.Position) (ui.Reply, error) {
	return s.queues.ThinkPrivately(ctx, &p.Rules, func(ctx context.Context) (post discord.Post, _ error) {
		r := report.Of(ctx, p)
		answer, solved, fix := req.Language.Solve(&r), r.Completed(), ui.FixButton(req, &p, ui.SolveCommand)
		answer.Details = slices.Insert(answer.Details, 0, req.AsRead(&p))
		hidden := ui.Spoiler(ui.InlineCode(solved.String()))
		switch r.Solutions {
		case sudoku.One:
			answer.Scene.Position = solved
			post = req.Post(answer, hidden)
			post.Picture.Spoiler = true
			if !p.Unsure.Empty() {
				post.Rows = ui.Row(fix)
			}
		case sudoku.Many:
			post = req.Post(answer, hidden)
			post.Rows = ui.Row(fix)
		case sudoku.None:
			post = req.Post(answer)
			post.Rows = ui.Row(ui.HintButton(req, msg.ButtonMistake, &p, report.WhichCells), fix)
		default:
			post = req.Post(answer)
		}
		if post.Rows != nil || !carry.Packable(&p) { // a message command must not take it for classic either
			post = req.Carrying(post, &p)
		}
		return post, nil
	})
}
