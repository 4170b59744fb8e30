package bot

import (
	"context"
	"strconv"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/game"
)

// results ranks the finishers of the place where it is asked: the first twenty, and whoever asks.
func (b *Bot) results(ctx context.Context, req request) (reply, error) {
	const maxRanked = 20
	puzzle, finishes, err := b.games.Results(ctx, game.PuzzleID(req.arg(0)), req.action().Place)
	if err != nil {
		return reply{}, err
	}
	var ranked []string
	rank, last := 0, ""
	for _, f := range finishes {
		if f.Together() {
			last = req.Say("results.together", req.finishArgs(f))
		} else if rank++; rank <= maxRanked || f.User == req.action().User {
			ranked = append(ranked, req.Say("results.entry", req.finishArgs(f), explain.Args{"rank": strconv.Itoa(rank)}))
		}
	}
	if len(finishes) == 0 {
		last = req.Say("results.none")
	} else if rank > maxRanked {
		last = lines(req.Say("results.count", explain.Count(rank)), last)
	}
	title := bold(req.Say("results.title", explain.Args{"title": req.titleOf(puzzle)}))
	return reply{post: discord.Post{Content: lines(title, lines(ranked...), last), Private: true}}, nil
}
