package bot

import (
	"context"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

type (
	resultsID struct{ Puzzle game.PuzzleID }
	forgetID  struct{ Answer string }
)

const (
	resultsAction dispatch.Action[resultsID] = "results"
	forgetAction  dispatch.Action[forgetID]  = "erase"
)

// results ranks the finishers of the place where it is asked: the first twenty, and whoever asks.
func (b *Bot) results(ctx context.Context, req request, id resultsID) (reply, error) {
	const maxRanked = 20
	puzzle, finishes, err := b.games.Results(ctx, id.Puzzle, req.action().Place)
	if err != nil {
		return reply{}, err
	}
	var ranked []string
	rank, last := 0, ""
	for _, f := range finishes {
		if f.Together() {
			last = req.Say(msg.ResultsTogether, req.finishArgs(f))
			continue
		}
		rank++
		if rank <= maxRanked || f.User == req.action().User {
			ranked = append(ranked, req.Say(msg.ResultsEntry, req.finishArgs(f), explain.Args{"rank": strconv.Itoa(rank)}))
		}
	}
	if len(finishes) == 0 {
		last = req.Say(msg.ResultsNone)
	} else if rank > maxRanked {
		last = lines(req.Say(msg.ResultsCount, explain.Count(rank)), last)
	}
	title := bold(req.Say(msg.ResultsTitle, explain.Args{"title": req.titleOf(puzzle)}))
	return reply{Post: discord.Post{Content: lines(title, lines(ranked...), last), Private: true}}, nil
}

func (b *Bot) stats(ctx context.Context, req request) (reply, error) {
	stats, err := b.games.Stats(ctx, req.action().User)
	if stats.Solved == 0 {
		return reply{Post: discord.Post{Content: req.Say(msg.StatsNone), Private: true}}, err
	}
	var grades []string
	for _, grade := range append(logic.GeneratedGrades(), logic.Extreme) {
		if of, ok := stats.ByGrade[grade]; ok {
			grades = append(grades, req.Say(msg.StatsGrade, explain.Count(of.Solved), explain.Args{"grade": req.Grade(grade), "time": clock(of.Best)}))
		}
	}
	content := lines(bold(req.Say(msg.StatsSolved, explain.Count(stats.Solved))), bullets(grades), req.Say(msg.StatsStreak, explain.Count(stats.Streak)))
	return reply{Post: discord.Post{Content: content, Private: true}}, err
}

const confirmed, declined = "yes", "no"

func (*Bot) askToForget(_ context.Context, req request) (reply, error) {
	confirm := req.button(msg.ButtonForget, forgetAction.With(forgetID{confirmed}))
	confirm.Style = discordgo.DangerButton
	return reply{Post: discord.Post{
		Content: req.Say(msg.ForgetAsk), Rows: row(confirm, req.button(msg.ButtonKeep, forgetAction.With(forgetID{declined}))), Private: true,
	}}, nil
}

func (b *Bot) forget(ctx context.Context, req request, id forgetID) (reply, error) {
	if id.Answer != confirmed {
		return reply{Post: discord.Post{Content: req.Say(msg.ForgetKept), Private: true}, Update: true}, nil
	}
	err := b.games.Forget(ctx, req.action().User)
	return reply{Post: discord.Post{Content: req.Say(msg.ForgetDone), Private: true}, Update: true}, err
}
