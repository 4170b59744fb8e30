package bot

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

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
	publishAction dispatch.Action[resultsID] = "publish"
	forgetAction  dispatch.Action[forgetID]  = "erase"
)

// How many lines a list may have, so that a message fits with the longest names.
const privateRanks, publicRanks, pastedLines = 20, 10, 3

// results ranks the finishers of the place where it is asked.
func (b *Bot) results(ctx context.Context, req request, id resultsID) (reply, error) {
	puzzle, finishes, err := b.games.Results(ctx, id.Puzzle, req.action().Place)
	if err != nil {
		return reply{}, err
	}
	post := discord.Post{Content: req.resultsText(puzzle, finishes, privateRanks), Private: true}
	if !req.ForcedPrivate() && len(finishes) > 0 {
		post.Rows = row(req.button(msg.ButtonPost, publishAction.With(id)))
	}
	return reply{Post: post}, nil
}

// publishResults posts the results for all to see, with the week's table.
func (b *Bot) publishResults(ctx context.Context, req request, id resultsID) (reply, error) {
	place := req.action().Place
	puzzle, finishes, err := b.games.Results(ctx, id.Puzzle, place)
	if err != nil {
		return reply{}, err
	}
	week, err := b.games.Week(ctx, place)
	if err != nil {
		return reply{}, err
	}
	streak, err := b.games.PlaceStreak(ctx, place)
	content := lines(req.resultsText(puzzle, finishes, publicRanks), req.weekTable(week), req.placeStreak(streak), req.privacyNote(req.ForcedPrivate()))
	return reply{Post: discord.Post{Content: content, Rows: req.playAndResults(id.Puzzle)}}, err
}

func (req request) playAndResults(id game.PuzzleID) []discordgo.ActionsRow {
	return row(primary(req.button(msg.ButtonPlay, playAction.With(playID{Puzzle: id, Mode: alone}))), req.button(msg.ButtonResults, resultsAction.With(resultsID{id})))
}

func (req request) resultsText(puzzle game.Puzzle, finishes []game.Finish, ranks int) string {
	title := bold(req.Say(msg.ResultsTitle, explain.Args{"title": req.titleOf(puzzle)}))
	return lines(title, cmp.Or(req.ranking(finishes, ranks, req.rankLabel), req.Say(msg.ResultsNone)))
}

// ranking lists the first ranks, the first few who pasted, whoever asks, and the shared board.
func (req request) ranking(finishes []game.Finish, ranks int, label func(rank int) string) string {
	var ranked, pasted []string
	var shared, total string
	rank, unranked := 0, 0
	for _, f := range finishes {
		asks := f.User == req.action().User
		switch {
		case f.Together() && f.Pasted:
			shared = req.Say(msg.ResultsTogetherPasted)
		case f.Together():
			shared = req.Say(msg.ResultsTogether, req.finishArgs(f))
		case f.Pasted:
			unranked++
			if unranked <= pastedLines || asks {
				pasted = append(pasted, req.Say(msg.ResultsPasted, req.finishArgs(f)))
			}
		default:
			rank++
			if rank <= ranks || asks {
				ranked = append(ranked, label(rank)+" "+req.Say(msg.ResultsEntry, req.finishArgs(f)))
			}
		}
	}
	if rank+unranked > len(ranked)+len(pasted) {
		total = req.Say(msg.ResultsCount, explain.Count(rank+unranked))
	}
	return lines(lines(ranked...), lines(pasted...), total, shared)
}

func (req request) rankLabel(rank int) string {
	return req.Say(msg.ResultsRank, explain.Args{"rank": strconv.Itoa(rank)})
}

func (req request) weekTable(week []game.Standing) string {
	if len(week) == 0 {
		return ""
	}
	table := bold(req.Say(msg.ResultsWeek))
	for i, s := range week[:min(len(week), publicRanks)] {
		entry := req.Say(msg.ResultsWeekEntry, explain.Count(s.Solved), explain.Args{"user": req.name(s.User, s.Name), "time": clock(s.Took)})
		table = lines(table, req.rankLabel(i+1)+" "+entry)
	}
	return table
}

func (req request) placeStreak(days int) string {
	if days == 0 {
		return ""
	}
	return req.Say(msg.ResultsStreak, explain.Count(days))
}

// finishCard announces a finish. It is public, so it holds no board. A finish is
// announced only once, so the card does without a rank or a streak that cannot be read.
func (b *Bot) finishCard(ctx context.Context, req request, play *game.Play) discord.Post {
	const readTime = 5 * time.Second // which leaves time to send it
	ctx, cancel := context.WithTimeout(ctx, readTime)
	defer cancel()
	finish, _ := play.Finish()
	rank, rankErr := b.rankOf(ctx, req, finish)
	streak, streakErr := b.streakOf(ctx, req, finish)
	err := errors.Join(rankErr, streakErr)
	if err != nil {
		b.log.Warn("a finish is announced without its rank or streak", "error", err)
	}
	headline := req.Say(finishSentence(finish), req.finishArgs(finish), explain.Args{"title": req.titleOf(play.Puzzle)})
	return discord.Post{Content: lines(headline, rank, streak), Rows: req.playAndResults(play.Puzzle.ID)}
}

func finishSentence(f game.Finish) msg.Key {
	switch {
	case f.Together() && f.Pasted:
		return msg.FinishTogetherPasted
	case f.Together():
		return msg.FinishTogether
	case f.Pasted:
		return msg.FinishPasted
	}
	return msg.FinishAlone
}

func (b *Bot) rankOf(ctx context.Context, req request, finish game.Finish) (string, error) {
	if !finish.Ranked() {
		return "", nil
	}
	_, finishes, err := b.games.Results(ctx, finish.Puzzle, req.action().Place)
	finishes = slices.DeleteFunc(finishes, func(f game.Finish) bool { return !f.Ranked() })
	at := slices.IndexFunc(finishes, func(f game.Finish) bool { return f.User == finish.User })
	if err != nil || at < 0 {
		return "", err
	}
	return req.Say(msg.FinishRank, explain.Count(len(finishes)), explain.Args{"rank": req.rankLabel(at + 1)}), nil
}

// streakOf gives the player's streak or, for a shared board, the place's.
func (b *Bot) streakOf(ctx context.Context, req request, finish game.Finish) (string, error) {
	if finish.Together() {
		days, err := b.games.PlaceStreak(ctx, finish.Place)
		return req.placeStreak(days), err
	}
	stats, err := b.games.Stats(ctx, finish.User)
	if err != nil || stats.Streak == 0 {
		return "", err
	}
	return "🔥 " + req.Say(msg.StatsStreak, explain.Count(stats.Streak)), nil
}

func (b *Bot) stats(ctx context.Context, req request) (reply, error) {
	stats, err := b.games.Stats(ctx, req.action().User)
	if stats.Solved == 0 {
		return reply{Post: discord.Post{Content: req.Say(msg.StatsNone), Private: true}}, err
	}
	head := req.Say(msg.StatsSolved, explain.Count(stats.Solved))
	if stats.Together > 0 {
		head = req.Say(msg.StatsTogether, explain.Count(stats.Solved), explain.Args{"together": strconv.Itoa(stats.Together)})
	}
	var grades []string
	for _, grade := range append(logic.GeneratedGrades(), logic.Extreme) {
		of, says := stats.ByGrade[grade], msg.StatsGrade
		if of.Timed == 0 { // all were pasted, or solved together
			says = msg.StatsGradeUntimed
		}
		if of.Solved > 0 {
			grades = append(grades, req.Say(says, explain.Count(of.Solved), explain.Args{"grade": req.Grade(grade), "time": clock(of.Best)}))
		}
	}
	content := lines(bold(head), bullets(grades), req.Say(msg.StatsStreak, explain.Count(stats.Streak)))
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
