package bot

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func (b *Bot) stats(ctx context.Context, req request) (reply, error) {
	stats, err := b.games.Stats(ctx, req.action().User)
	if stats.Solved == 0 {
		return reply{post: discord.Post{Content: req.Say("stats.none"), Private: true}}, err
	}
	var grades []string
	for _, grade := range append(logic.GeneratedGrades(), logic.Extreme) {
		if of, ok := stats.ByGrade[grade]; ok {
			grades = append(grades, req.Say("stats.grade", explain.Count(of.Solved), explain.Args{"grade": req.Grade(grade), "time": clock(of.Best)}))
		}
	}
	content := lines(bold(req.Say("stats.solved", explain.Count(stats.Solved))), bullets(grades), req.Say("stats.streak", explain.Count(stats.Streak)))
	return reply{post: discord.Post{Content: content, Private: true}}, err
}
