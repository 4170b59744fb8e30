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
		if r.Solutions == sudoku.One || r.Solutions == sudoku.Many {
			answer.Details = append(answer.Details, ui.Spoiler(ui.InlineCode(solved.String())))
		}
		if r.Solutions == sudoku.One {
			answer.Scene.Position = solved
		}
		post = req.Post(answer)
		post.Picture.Spoiler = r.Solutions == sudoku.One
		switch {
		case r.Solutions == sudoku.None:
			post.Rows = ui.Row(ui.HintButton(req, msg.ButtonMistake, &p, report.WhichCells), fix)
		case r.Solutions == sudoku.Many, r.Solutions == sudoku.One && !p.Unsure.Empty():
			post.Rows = ui.Row(fix)
		}
		if post.Rows != nil || !carry.Packable(&p) { // a message command must not take it for classic either
			post = req.Carrying(post, &p)
		}
		return post, nil
	})
}
